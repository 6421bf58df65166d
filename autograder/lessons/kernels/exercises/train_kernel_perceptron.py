"""Cases, hints and known mistakes for `train_kernel_perceptron`."""

from typing import Any

import numpy as np

from autograder.spec import (
    Array,
    Cases,
    Exercise,
    Rng,
    distinct_points,
    halves,
    rbf_gram,
    signs,
    training_runs,
    until,
)
from linclass_reference import train_kernel_perceptron


def clear_of_zero(args: tuple[Array, Array, int]) -> bool:
    """Whether a cut-off a little to either side of zero would give the same run."""
    below = _train(*args, lambda f, label: f == 0 or label * f < -1e-4)
    return np.array_equal(below, _train(*args, lambda f, label: label * f < 1e-4))


def cases(rng: Rng) -> Cases:
    for label, (X, y, max_epochs) in training_runs(rng):
        if "clean" not in label and "XOR" not in label:
            yield label, (X @ X.T, y, max_epochs)
    X = np.array([[1, 1], [1, -1], [-1, 1], [-1, -1]]) + halves(rng, 4, 2) / 4
    yield "XOR, with a quadratic kernel", ((X @ X.T + 1) ** 2, np.array([-1, 1, 1, -1]), 12)
    yield (
        "an RBF kernel",
        until(lambda: (rbf_gram(distinct_points(rng, 6, 2), 0.2), signs(rng, 6), 5), clear_of_zero),
    )


exercise = Exercise(
    train_kernel_perceptron,
    cases=cases,
    draws=1,
    if_endless="On data that the kernel cannot separate, no pass is ever clean. Stop after "
    "`max_epochs` passes.",
    points=2,
    hints=(
        "This is `train_perceptron` with the weights replaced by a count for each row. An update "
        "adds 1 to that row's count.",
        "Row i's score is a sum over all rows j, of count times label times kernel value. Work it "
        "out afresh for each row, with the newest counts. A score of zero is a mistake.",
    ),
)


def _train(
    K: Array,
    y: Array,
    max_epochs: int,
    is_wrong: Any = lambda f, label: label * f <= 0,
    most: float = np.inf,
) -> Array:
    signed = np.zeros(len(y))
    for i in list(range(len(y))) * max_epochs:
        if is_wrong(K[i] @ signed, y[i]) and abs(signed[i]) < most:
            signed[i] += y[i]
    return abs(signed)


@exercise.mistake(
    "zero is not a mistake",
    "The counts never leave zero. There every score is 0, and a score of zero must count as a "
    "mistake.",
)
def zero_is_not_a_mistake(K: Array, y: Array, max_epochs: int) -> object:
    return np.zeros(len(y))


@exercise.mistake(
    "compares the prediction",
    "You update when the prediction differs from the label. That misses a positive point with "
    "a score of zero, which is a mistake in training.",
)
def compares_the_prediction(K: Array, y: Array, max_epochs: int) -> object:
    return _train(K, y, max_epochs, lambda f, label: (f >= 0) != (label > 0))


@exercise.mistake(
    "signed counts",
    "Your counts carry the labels' signs. Return how often each row caused an update, which "
    "is never negative.",
)
def signed_counts(K: Array, y: Array, max_epochs: int) -> object:
    return _train(K, y, max_epochs) * y


@exercise.mistake(
    "labels left out of the sum",
    "The labels are missing from the sum, so every past mistake votes for the positive class. "
    "Row j's term has yⱼ.",
)
def labels_left_out_of_the_sum(K: Array, y: Array, max_epochs: int) -> object:
    return _train(K * y, y, max_epochs)


@exercise.mistake(
    "own label inside the sum",
    "You use row i's label for every term of the sum. Each term has the label of its own row, j.",
)
def own_label_inside_the_sum(K: Array, y: Array, max_epochs: int) -> object:
    return _train(K * np.outer(y, y), y, max_epochs)


@exercise.mistake(
    "count set to 1",
    "You set a row's count to 1. A row can cause many updates, so add 1 each time.",
)
def count_set_to_1(K: Array, y: Array, max_epochs: int) -> object:
    return _train(K, y, max_epochs, most=1)


@exercise.mistake("one pass too many", "You make one pass more than `max_epochs` allows.")
def one_pass_too_many(K: Array, y: Array, max_epochs: int) -> object:
    return _train(K, y, max_epochs + 1)


@exercise.mistake(
    "scores once a pass",
    "You find all the mistakes at the start of a pass. Score each row with the newest counts, "
    "just after the row before it.",
)
def scores_once_a_pass(K: Array, y: Array, max_epochs: int) -> object:
    counts = np.zeros(len(y))
    for _ in range(max_epochs):
        counts += y * (K @ (counts * y)) <= 1e-12
    return counts


@exercise.mistake(
    "one update a pass",
    "You go back to the first row after each update. A pass carries on through all the rows, "
    "and may update many times.",
)
def one_update_a_pass(K: Array, y: Array, max_epochs: int) -> object:
    counts = np.zeros(len(y))
    for _ in range(max_epochs):
        counts[np.flatnonzero(y * (K @ (counts * y)) <= 1e-12)[:1]] += 1
    return counts
