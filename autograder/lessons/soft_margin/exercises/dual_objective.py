"""Cases, hints and known mistakes for `dual_objective`."""

import numpy as np

from autograder.spec import Array, Cases, Exercise, Rng, decimals, multipliers, rbf_gram, signs
from linclass_reference import dual_objective


def cases(rng: Rng) -> Cases:
    for label, alpha, X, y in multipliers(rng):
        yield label, (alpha, X @ X.T, y)
    yield (
        "another kernel",
        (abs(decimals(rng, 4)), rbf_gram(decimals(rng, 4, 2), 0.3), signs(rng, 4)),
    )


exercise = Exercise(
    dual_objective,
    cases=cases,
    points=1,
    hints=(
        "The double sum runs over every ordered pair (i, j), with i = j included.",
        "Each αᵢ appears beside its yᵢ, so form that product first. The double sum is then a "
        "quadratic form: vector, matrix, vector.",
    ),
)


@exercise.mistake(
    "negated",
    "This is the negative of the dual, the form that a solver minimises. Return the dual itself.",
)
def negated(alpha: Array, K: Array, y: Array) -> object:
    return (alpha * y) @ K @ (alpha * y) / 2 - alpha.sum()


@exercise.mistake(
    "labels left out", "The labels are missing from the double sum. Each term has yᵢyⱼ."
)
def labels_left_out(alpha: Array, K: Array, y: Array) -> object:
    return alpha.sum() - alpha @ K @ alpha / 2


@exercise.mistake("half left out", "The ½ in front of the double sum is missing.")
def half_left_out(alpha: Array, K: Array, y: Array) -> object:
    return alpha.sum() - (alpha * y) @ K @ (alpha * y)


@exercise.mistake(
    "labels in the first sum", "The first sum has labels in it. It adds up the multipliers alone."
)
def labels_in_the_first_sum(alpha: Array, K: Array, y: Array) -> object:
    return alpha @ y - (alpha * y) @ K @ (alpha * y) / 2


@exercise.mistake(
    "diagonal only", "Only the terms with i = j are here. The double sum runs over all pairs."
)
def diagonal_only(alpha: Array, K: Array, y: Array) -> object:
    return alpha.sum() - alpha**2 @ np.diag(K) / 2


@exercise.mistake(
    "quadratic term added",
    "You add the double sum. It is subtracted, which is what gives the dual a maximum.",
)
def quadratic_term_added(alpha: Array, K: Array, y: Array) -> object:
    return alpha.sum() + (alpha * y) @ K @ (alpha * y) / 2


@exercise.mistake(
    "Gram matrix taken for X",
    "You treat K as the points, and take dot products again. K already holds them.",
)
def gram_matrix_taken_for_x(alpha: Array, K: Array, y: Array) -> object:
    return alpha.sum() - np.sum(((alpha * y) @ K) ** 2) / 2


@exercise.mistake(
    "entrywise for outer product",
    "Each term of your double sum has the same multiplier twice. It needs αᵢyᵢ for the row "
    "and αⱼyⱼ for the column: an outer product.",
)
def entrywise_for_outer_product(alpha: Array, K: Array, y: Array) -> object:
    return alpha.sum() - np.sum(alpha**2 * K) / 2
