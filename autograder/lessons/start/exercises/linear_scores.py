"""Cases, hints and known mistakes for `linear_scores`."""

import numpy as np

from autograder.spec import Array, Cases, Exercise, Rng, between, decimals, halves, pick
from linclass_reference import linear_scores


def cases(rng: Rng) -> Cases:
    yield "three points", (halves(rng, 2), pick(rng, -1.5, 0.5, 2.0), halves(rng, 3, 2))
    yield "no bias", (halves(rng, 2), 0.0, halves(rng, 3, 2))
    yield "one point", (halves(rng, 3), between(rng, -2, -1), halves(rng, 1, 3))
    yield "one feature", (halves(rng, 1), between(rng, 1, 2), halves(rng, 4, 1))
    yield "as many features as points", (decimals(rng, 3), between(rng, 1, 2), decimals(rng, 3, 3))
    yield "more features than points", (decimals(rng, 5), between(rng, -2, -1), decimals(rng, 2, 5))
    yield "many points", (decimals(rng, 3), between(rng, -2, -1), decimals(rng, 25, 3))


exercise = Exercise(
    linear_scores,
    cases=cases,
    hints=(
        "A point's score is the dot product of its row with `w`, plus `b`. You need one for each "
        "row.",
        "A matrix of shape `(n, d)` times a vector of shape `(d,)` gives all n dot products at "
        "once. In NumPy that product is `@`, while `*` multiplies entry by entry.",
    ),
)


@exercise.mistake("bias left out", "The bias is missing. Every score has `b` added to it.")
def bias_left_out(w: Array, b: float, X: Array) -> object:
    return X @ w


@exercise.mistake("bias subtracted", "You subtract the bias. In this course it is added.")
def bias_subtracted(w: Array, b: float, X: Array) -> object:
    return X @ w - b


@exercise.mistake(
    "entrywise product",
    "`*` multiplies entry by entry, and leaves a matrix. A score adds up the products along "
    "its row, as the matrix product does.",
)
def entrywise_product(w: Array, b: float, X: Array) -> object:
    return X * w + b


@exercise.mistake(
    "bias added for each feature",
    "The bias is added once for each feature. Add it once, after the sum.",
)
def bias_added_for_each_feature(w: Array, b: float, X: Array) -> object:
    return (X * w + b).sum(axis=1)


@exercise.mistake(
    "labels for scores", "These are the signs of the scores. Return the scores themselves."
)
def labels_for_scores(w: Array, b: float, X: Array) -> object:
    return np.sign(X @ w + b)
