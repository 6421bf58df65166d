"""Cases, hints and known mistakes for `fit_naive_bayes`."""

from typing import Any

import numpy as np

from autograder.lessons.choosing_a_classifier.exercises._inputs import data_to_fit, two_classes
from autograder.spec import Array, Cases, Exercise, Rng, decimals, zero_one
from linclass_reference import fit_naive_bayes


def cases(rng: Rng) -> Cases:
    yield from data_to_fit(rng)
    X, y = two_classes(rng, 3, 4, 2)
    yield "a tiny variance", (X * [0.005, 3], y)
    yield (
        "more features than points",
        (
            decimals(rng, 1, 6) + rng.permutation(5)[:, None] * decimals(rng, 6) / 2,
            zero_one(rng, 5),
        ),
    )


exercise = Exercise(
    fit_naive_bayes,
    cases=cases,
    points=2,
    hints=(
        "Deal with one class at a time. `X[y == k]` picks out its rows.",
        "You need that class's share of the rows, and each column's mean and variance: mind the "
        "`axis`. Maximum likelihood divides by the class size, as `np.var` does by default.",
    ),
)


def _each(X: Array, y: Array, statistic: Any, **options: int) -> Array:
    return np.array([statistic(X[y == k], axis=0, **options) for k in (0, 1)])


@exercise.mistake(
    "divides by size minus one",
    "Your variances divide by the class size minus 1. Maximum likelihood divides by the class "
    "size.",
)
def divides_by_size_minus_one(X: Array, y: Array) -> object:
    return np.bincount(y) / len(y), _each(X, y, np.mean), _each(X, y, np.var, ddof=1)


@exercise.mistake(
    "standard deviations", "These are standard deviations. Return the variances, their squares."
)
def standard_deviations(X: Array, y: Array) -> object:
    return np.bincount(y) / len(y), _each(X, y, np.mean), _each(X, y, np.std)


@exercise.mistake(
    "counts for priors", "Your priors are counts. They are shares of the rows, and add up to 1."
)
def counts_for_priors(X: Array, y: Array) -> object:
    return np.bincount(y), _each(X, y, np.mean), _each(X, y, np.var)


@exercise.mistake("equal priors", "Your priors are always one half. Estimate them from the labels.")
def equal_priors(X: Array, y: Array) -> object:
    return [0.5, 0.5], _each(X, y, np.mean), _each(X, y, np.var)


@exercise.mistake(
    "priors swapped",
    "Your priors are in the wrong order. The mean of y is the share of class 1, and class 0 "
    "comes first.",
)
def priors_swapped(X: Array, y: Array) -> object:
    return [y.mean(), 1 - y.mean()], _each(X, y, np.mean), _each(X, y, np.var)


@exercise.mistake(
    "class 1 first",
    "Your classes are in the wrong order. Class 0 comes first, whichever label the data "
    "starts with.",
)
def class_1_first(X: Array, y: Array) -> object:
    return np.bincount(1 - y) / len(y), _each(X, 1 - y, np.mean), _each(X, 1 - y, np.var)


@exercise.mistake(
    "variance of all the data",
    "Both classes get the variance of all the rows. Each has its own, about its own mean.",
)
def variance_of_all_the_data(X: Array, y: Array) -> object:
    return np.bincount(y) / len(y), _each(X, y, np.mean), [X.var(axis=0)] * 2


@exercise.mistake(
    "smoothed",
    "You add a small constant to the variances. That is common in practice, but this exercise "
    "has no smoothing.",
)
def smoothed(X: Array, y: Array) -> object:
    return np.bincount(y) / len(y), _each(X, y, np.mean), _each(X, y, np.var) + 1e-6


@exercise.mistake(
    "variances divided by n",
    "Your variances divide by the number of all rows. Each divides by the size of its own class.",
)
def variances_divided_by_n(X: Array, y: Array) -> object:
    priors = np.bincount(y) / len(y)
    return priors, _each(X, y, np.mean), _each(X, y, np.var) * priors[:, None]
