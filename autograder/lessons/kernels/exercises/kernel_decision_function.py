"""Cases, hints and known mistakes for `kernel_decision_function`."""

import numpy as np

from autograder.spec import (
    Array,
    Cases,
    Exercise,
    Rng,
    between,
    decimals,
    halves,
    multipliers,
    pick,
    rbf_gram,
    signs,
)
from linclass_reference import kernel_decision_function


def cases(rng: Rng) -> Cases:
    for label, alpha, X, y in multipliers(rng):
        new = halves(rng, 2 if len(X) > 2 else 3, X.shape[1])
        yield label, (alpha, y, pick(rng, -1.5, -0.5, 0.5, 2.0), new @ X.T)
    for label, m in ("as many new points as training points", 3), ("one new point", 1):
        K = rbf_gram(decimals(rng, m, 2), 0.2, decimals(rng, 3, 2))
        yield label, (abs(decimals(rng, 3)), signs(rng, 3), between(rng, -2, -1), K)


exercise = Exercise(
    kernel_decision_function,
    cases=cases,
    points=1,
    hints=(
        "Row k of `K` holds the kernel between new point k and every training point. Its score is "
        "a weighted sum along that row, plus the bias.",
        "Training point i has the weight αᵢyᵢ. A matrix `(m, n)` times a vector `(n,)` gives all "
        "m sums.",
    ),
)


@exercise.mistake(
    "labels left out",
    "The labels are missing, so every training point votes for the positive class.",
)
def labels_left_out(alpha: Array, y: Array, b: float, K: Array) -> object:
    return K @ alpha + b


@exercise.mistake("bias left out", "The bias is missing from the scores.")
def bias_left_out(alpha: Array, y: Array, b: float, K: Array) -> object:
    return K @ (alpha * y)


@exercise.mistake("bias subtracted", "You subtract the bias. In this course it is added.")
def bias_subtracted(alpha: Array, y: Array, b: float, K: Array) -> object:
    return K @ (alpha * y) - b


@exercise.mistake(
    "bias added for each point",
    "The bias is inside the sum, so it is added once for each training point. Add it once, "
    "after the sum.",
)
def bias_added_for_each_point(alpha: Array, y: Array, b: float, K: Array) -> object:
    return (K * alpha * y + b).sum(axis=1)


@exercise.mistake("labels for scores", "These are the signs of the scores. Return f itself.")
def labels_for_scores(alpha: Array, y: Array, b: float, K: Array) -> object:
    return np.sign(K @ (alpha * y) + b)


@exercise.mistake(
    "K transposed",
    "You sum down the columns of K. Its rows are the new points, so sum along each row.",
)
def k_transposed(alpha: Array, y: Array, b: float, K: Array) -> object:
    return (alpha * y) @ K + b


@exercise.mistake(
    "multipliers left out", "The multipliers are missing, so every training point counts the same."
)
def multipliers_left_out(alpha: Array, y: Array, b: float, K: Array) -> object:
    return K @ y + b
