"""Cases, hints and known mistakes for `squared_distance_to_mean`."""

import numpy as np

from autograder.spec import (
    Array,
    Cases,
    Exercise,
    Rng,
    decimals,
    distinct_points,
    halves,
    rbf_gram,
    until,
)
from linclass_reference import squared_distance_to_mean


def cases(rng: Rng) -> Cases:
    def linear(X: Array) -> tuple[Array]:
        return (X @ X.T,)

    def off_centre(n: int, d: int) -> Array:
        return until(
            lambda: halves(rng, n, d),
            lambda X: min(abs(X.mean(axis=0)).min(), X.std(axis=0).min()) > 0.3,
        )

    yield "three points on a line", linear(off_centre(3, 1))
    yield "two points", linear(off_centre(2, 2))
    yield "one point", linear(decimals(rng, 1, 2))
    yield "more features than points", linear(decimals(rng, 3, 5))
    X = off_centre(2, 2)
    yield "a repeated point", linear(rng.permutation(X[[0, 0, 0, 1]]))
    yield "a point at the mean", linear(rng.permutation(np.vstack([X, X.mean(axis=0)])))
    yield "a point at the origin", linear(rng.permutation(np.vstack([X, [0, 0]])))
    yield "negative kernel values", linear(np.vstack([X, -2 * X[0]]))
    yield "points close together", linear(1 + decimals(rng, 4, 2) / 50)
    X = off_centre(4, 2)
    yield "a quadratic kernel", ((X @ X.T + 1) ** 2,)
    yield "an RBF kernel", (rbf_gram(distinct_points(rng, 5, 2), 0.5),)
    yield "many points", linear(decimals(rng, 17, 3) + 0.5)


exercise = Exercise(
    squared_distance_to_mean,
    cases=cases,
    draws=1,
    points=3,
    hints=(
        "You cannot get at the features, only at their dot products. How did we turn a squared "
        "distance into dot products for the RBF kernel?",
        "The mean is a combination of the points' features. Put it into your expansion, and "
        "multiply out until each term is a dot product of two points. Give each sum its own index.",
        "Test it with the linear kernel, where the features are the rows of `X` themselves, so "
        "that you can measure the distances directly.",
    ),
)


@exercise.mistake(
    "length of the mean left out",
    "Every result is too small by the same amount. Expanding a squared difference gives three "
    "terms: one is the mean with itself.",
)
def length_of_the_mean_left_out(K: Array) -> object:
    return np.diag(K) - 2 * K.mean(axis=1)


@exercise.mistake(
    "cross term once",
    "The cross term, of a point with the mean, is counted once. Expanding the square gives it "
    "twice.",
)
def cross_term_once(K: Array) -> object:
    return np.diag(K) - K.mean(axis=1) + K.mean()


@exercise.mistake(
    "mean of the squared distances",
    "This is the mean of the squared distances to the points, which is more than the squared "
    "distance to their mean. The mean with itself is a double sum, over all pairs.",
)
def mean_of_the_squared_distances(K: Array) -> object:
    return np.diag(K) - 2 * K.mean(axis=1) + np.diag(K).mean()


@exercise.mistake(
    "double sum divided once",
    "The mean's dot product with itself is n times too large. Each of the two means brings its "
    "own 1/n.",
)
def double_sum_divided_once(K: Array) -> object:
    return np.diag(K) - 2 * K.mean(axis=1) + K.sum() / len(K)


@exercise.mistake(
    "sum for mean", "This is the distance to the sum of the features, not to their mean."
)
def sum_for_mean(K: Array) -> object:
    return np.diag(K) - 2 * K.sum(axis=1) + K.sum()


@exercise.mistake("not squared", "These are the distances. Return their squares.")
def not_squared(K: Array) -> object:
    return np.sqrt(abs(np.diag(K) - 2 * K.mean(axis=1) + K.mean()))


@exercise.mistake(
    "rows taken for features",
    "You treat each row of `K` as a point's features. Its entries are dot products of features.",
)
def rows_taken_for_features(K: Array) -> object:
    return np.sum((K - K.mean(axis=0)) ** 2, axis=1)


@exercise.mistake(
    "diagonal taken to be 1",
    "You take a point's kernel value with itself to be 1. That is true of the RBF kernel, but not"
    " of others.",
)
def diagonal_taken_to_be_1(K: Array) -> object:
    return 1 - 2 * K.mean(axis=1) + K.mean()
