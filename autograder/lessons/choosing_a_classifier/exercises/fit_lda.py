"""Cases, hints and known mistakes for `fit_lda`."""

import numpy as np

from autograder.lessons.choosing_a_classifier.exercises._inputs import data_to_fit
from autograder.spec import Array, Exercise
from linclass_reference import fit_lda

exercise = Exercise(
    fit_lda,
    cases=data_to_fit,
    points=3,
    hints=(
        "Take from each row the mean of its own class. The pooled covariance comes from all those "
        "centred rows together, divided by n.",
        "`w` solves a linear system in that covariance and the difference of the means. Use "
        "`np.linalg.solve`.",
        "Halfway between the two means the densities are equal, so there the log-odds are those "
        "of the priors. That fixes `b`.",
    ),
)


def _scatter(X: Array, y: Array, k: int) -> Array:
    centred = X[y == k] - X[y == k].mean(axis=0)
    return centred.T @ centred


def _plane(X: Array, y: Array, covariance: Array, prior: int = 1) -> tuple[Array, float]:
    low, high = X[y == 0].mean(axis=0), X[y == 1].mean(axis=0)
    w = np.linalg.solve(covariance, high - low)
    return w, prior * np.log(y.mean() / (1 - y.mean())) - w @ (low + high) / 2


@exercise.mistake(
    "divides by n minus 2", "Your pooled covariance divides by n - 2. Here it divides by n."
)
def divides_by_n_minus_2(X: Array, y: Array) -> object:
    return _plane(X, y, (_scatter(X, y, 0) + _scatter(X, y, 1)) / (len(y) - 2))


@exercise.mistake(
    "divides by n minus 1",
    "Your pooled covariance divides by n - 1, as `np.cov` does by default. Here it divides by n.",
)
def divides_by_n_minus_1(X: Array, y: Array) -> object:
    return _plane(X, y, (_scatter(X, y, 0) + _scatter(X, y, 1)) / (len(y) - 1))


@exercise.mistake(
    "scatter not divided",
    "You never divide by n, so this is the scatter matrix. The direction of `w` is right, but "
    "the log-odds need the covariance.",
)
def scatter_not_divided(X: Array, y: Array) -> object:
    return _plane(X, y, _scatter(X, y, 0) + _scatter(X, y, 1))


@exercise.mistake(
    "classes weighted equally",
    "You average the two classes' covariances equally. The larger class must count for more: "
    "weight each by its share of the rows.",
)
def classes_weighted_equally(X: Array, y: Array) -> object:
    return _plane(X, y, (_scatter(X, y, 0) / np.sum(y == 0) + _scatter(X, y, 1) / np.sum(y)) / 2)


@exercise.mistake(
    "total covariance",
    "You use the covariance about the overall mean, which includes the gap between the "
    "classes. Centre each row on its own class's mean.",
)
def total_covariance(X: Array, y: Array) -> object:
    return _plane(X, y, _scatter(X, 0 * y, 0) / len(y))


@exercise.mistake(
    "diagonal covariance",
    "You keep only the variances, as naive Bayes does. LDA uses the whole covariance matrix.",
)
def diagonal_covariance(X: Array, y: Array) -> object:
    return _plane(X, y, (_scatter(X, y, 0) + _scatter(X, y, 1)) * np.eye(X.shape[1]) / len(y))


@exercise.mistake(
    "priors left out",
    "`w` is right, but `b` lacks the priors' log-odds. They matter when the classes differ in "
    "size.",
)
def priors_left_out(X: Array, y: Array) -> object:
    return _plane(X, y, (_scatter(X, y, 0) + _scatter(X, y, 1)) / len(y), prior=0)


@exercise.mistake(
    "priors swapped",
    "`w` is right, but the priors' ratio in `b` is upside down. Class 1 goes on top.",
)
def priors_swapped(X: Array, y: Array) -> object:
    return _plane(X, y, (_scatter(X, y, 0) + _scatter(X, y, 1)) / len(y), prior=-1)


@exercise.mistake(
    "half left out of b",
    "`w` is right, but `b` lacks a ½. The densities are equal halfway between the means, not "
    "at their sum.",
)
def half_left_out_of_b(X: Array, y: Array) -> object:
    w, b = _plane(X, y, (_scatter(X, y, 0) + _scatter(X, y, 1)) / len(y))
    return w, b - w @ (X[y == 0].mean(axis=0) + X[y == 1].mean(axis=0)) / 2
