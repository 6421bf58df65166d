"""Cases, hints and known mistakes for `mistake_bound`."""

import numpy as np

from autograder.spec import Array, Cases, Exercise, Rng, between, decimals, with_margins
from linclass_reference import mistake_bound


def separated(
    rng: Rng, margins: list[float], d: int, labels: list[int] | None = None
) -> tuple[Array, ...]:
    u, _, X, y = with_margins(rng, margins, d, labels, bias=False)
    return X, y, u


def cases(rng: Rng) -> Cases:
    yield "the nearest point is positive", separated(rng, [0.5, 2, 3], 2, [1, -1, 1])
    yield "the nearest point is negative", separated(rng, [1.5, 2, 4], 2, [-1, 1, 1])
    yield "one feature", separated(rng, [between(rng, 0.5, 1), 2, 3], 1)
    yield "as many features as points", separated(rng, [between(rng, 0.5, 1), 2, 3], 3)
    yield "more features than points", separated(rng, [between(rng, 0.5, 1), 2], 5)
    yield "a narrow margin", separated(rng, [between(rng, 0.05, 0.09), 1, 2, 3], 2)
    X, y, u = separated(rng, [between(rng, 5, 6), 7, 8], 2)
    yield "a wide margin and a short u", (X, y, u / 10)
    X, y, u = separated(rng, [1, 2, 3, between(rng, 8, 9)], 2)
    order = np.argsort(y * (X @ u))
    yield "small points, the nearest first", (X[order] / 10, y[order], u)
    yield "the nearest point last", (X[order[::-1]], y[order[::-1]], 5 * u)
    yield "many points", separated(rng, list(abs(decimals(rng, 25)) + 0.2), 3)


exercise = Exercise(
    mistake_bound,
    cases=cases,
    points=2,
    hints=(
        "Find R and γ separately. R is a largest value over the rows, and γ is a smallest.",
        "`np.linalg.norm` needs `axis=1` to give one length for each row. γ is a distance, so "
        "doubling `u` must not change it.",
    ),
)


@exercise.mistake(
    "u not normalised",
    "Your γ changes when `u` is rescaled. It is a distance, so divide by the length of `u`.",
)
def u_not_normalised(X: Array, y: Array, u: Array) -> object:
    return np.sum(X**2, axis=1).max() / np.min(y * (X @ u)) ** 2


@exercise.mistake("not squared", "This is R/γ. The bound is its square.")
def not_squared(X: Array, y: Array, u: Array) -> object:
    return np.sqrt(np.sum(X**2, axis=1).max() * (u @ u)) / np.min(y * (X @ u))


@exercise.mistake(
    "norm of the whole matrix",
    "Your R is the norm of the whole matrix. It should be the length of the longest row.",
)
def norm_of_the_whole_matrix(X: Array, y: Array, u: Array) -> object:
    return np.sum(X**2) * (u @ u) / np.min(y * (X @ u)) ** 2


@exercise.mistake(
    "norms of the columns",
    "Your R is the length of the longest column. A point is a row, so take the norms along "
    "the other axis.",
)
def norms_of_the_columns(X: Array, y: Array, u: Array) -> object:
    return np.sum(X**2, axis=0).max() * (u @ u) / np.min(y * (X @ u)) ** 2


@exercise.mistake(
    "labels left out",
    "Your γ is the smallest score, which belongs to the farthest negative point. Multiply "
    "each score by its label first.",
)
def labels_left_out(X: Array, y: Array, u: Array) -> object:
    return np.sum(X**2, axis=1).max() * (u @ u) / np.min(X @ u) ** 2


@exercise.mistake(
    "largest margin", "Your γ comes from the farthest point. The margin is set by the nearest."
)
def largest_margin(X: Array, y: Array, u: Array) -> object:
    return np.sum(X**2, axis=1).max() * (u @ u) / np.max(y * (X @ u)) ** 2


@exercise.mistake("rounded down", "You round the bound to a whole number. Return it as it is.")
def rounded_down(X: Array, y: Array, u: Array) -> object:
    return int(np.sum(X**2, axis=1).max() * (u @ u) / np.min(y * (X @ u)) ** 2 + 1e-7)


@exercise.mistake(
    "R squared twice",
    "R is squared twice. If you take the largest sum of squares, you already have R².",
)
def r_squared_twice(X: Array, y: Array, u: Array) -> object:
    return np.sum(X**2, axis=1).max() ** 2 * (u @ u) / np.min(y * (X @ u)) ** 2
