"""Cases, hints and known mistakes for `predict`."""

import numpy as np

from autograder.spec import Array, Cases, Exercise, Rng, halves, pick, sixteenths, with_margins
from linclass_reference import predict


def scoring(rng: Rng, *scores: float, d: int = 2) -> tuple[Array, Array]:
    theta, _, X, _ = with_margins(rng, list(scores), d, [1] * len(scores), bias=False)
    return theta, X


def cases(rng: Rng) -> Cases:
    yield "three points", scoring(rng, 2, -1.5, pick(rng, -3, 3))
    yield "a score of zero", scoring(rng, 0, -1, 2)
    yield "zero weights", (np.zeros(2), halves(rng, 3, 2))
    yield "scores between -1 and 1", scoring(rng, 0.25, -0.25, 0.75, -0.75)
    yield "scores very near zero", scoring(rng, 2.0**-12, -(2.0**-12), 1)
    yield "one point", scoring(rng, pick(rng, -1.5, -0.5), d=3)
    yield "one feature", scoring(rng, 1, -2, 0.5, -0.5, d=1)
    yield "as many features as points", scoring(rng, -1, 0, 2, d=3)
    yield "more features than points", scoring(rng, -1, 0.5, d=5)
    yield "many points", (sixteenths(rng, 4), sixteenths(rng, 26, 4))


exercise = Exercise(
    predict,
    cases=cases,
    points=1,
    hints=(
        "Find all the scores with one matrix product. Then turn each into a label.",
        "`np.sign` gives 0 for a score of zero, and 0 is not a label. `np.where` chooses between "
        "two values, entry by entry.",
    ),
)


@exercise.mistake(
    "sign of zero",
    "A score of zero gives you 0, which is not a label: `np.sign` has three values. Here a "
    "score of zero predicts +1.",
)
def sign_of_zero(theta: Array, X: Array) -> object:
    return np.sign(X @ theta)


@exercise.mistake(
    "zero predicts -1", "A score of exactly zero gives you -1. In this course it predicts +1."
)
def zero_predicts_1(theta: Array, X: Array) -> object:
    return np.where(X @ theta > 0, 1, -1)


@exercise.mistake(
    "labels 0 and 1",
    "These are 0 and 1, or False and True. In this notebook the labels are -1 and +1.",
)
def labels_0_and_1(theta: Array, X: Array) -> object:
    return (X @ theta >= 0).astype(int)


@exercise.mistake(
    "threshold of a half",
    "You compare the score with 0.5. That is a threshold for a probability; for a score it is 0.",
)
def threshold_of_a_half(theta: Array, X: Array) -> object:
    return np.where(X @ theta >= 0.5, 1, -1)


@exercise.mistake("scores for labels", "These are the scores. Turn each into a label, -1 or +1.")
def scores_for_labels(theta: Array, X: Array) -> object:
    return X @ theta


@exercise.mistake(
    "classes swapped", "The labels are the wrong way round. A positive score predicts +1."
)
def classes_swapped(theta: Array, X: Array) -> object:
    return np.where(X @ theta >= 0, -1, 1)
