"""Cases, hints and known mistakes for `canonical_form`."""

import numpy as np

from autograder.spec import Array, Cases, Exercise, Rng, between, decimals, with_margins
from linclass_reference import canonical_form, geometric_margin


def cases(rng: Rng) -> Cases:
    yield "the nearest point is positive", with_margins(rng, [2, 3, 4], labels=[1, -1, 1])
    yield "the nearest point is negative", with_margins(rng, [0.5, 2, 3], labels=[-1, 1, 1])
    yield "a plane that is already canonical", with_margins(rng, [1, 2, 3])
    yield "a plane through the origin", with_margins(rng, [0.25, 1, 2], bias=False)
    yield "one feature", with_margins(rng, [between(rng, 1.2, 1.9), 2, 3], 1)
    yield "as many features as points", with_margins(rng, [between(rng, 0.3, 0.9), 2, 3], 3)
    yield "more features than points", with_margins(rng, [between(rng, 1.2, 1.9), 3], 5)
    yield "a point very near the plane", with_margins(rng, [between(rng, 0.02, 0.05), 1, 2])
    w, b, X, y = with_margins(rng, [between(rng, 1.2, 1.9), 2, 3, 4])
    order = np.argsort(y * (X @ w + b))
    yield "a short w, the nearest point first", (w / 10, b / 10, X[order], y[order])
    yield "a long w, the nearest point last", (w * 20, b * 20, X[order[::-1]], y[order[::-1]])
    yield "many points", with_margins(rng, list(abs(decimals(rng, 25)) + 0.2), 3)


exercise = Exercise(
    canonical_form,
    cases=cases,
    points=1,
    hints=(
        "Dividing `w` and `b` by the same positive number leaves the plane where it is, and "
        "divides every score by that number.",
        "Find the smallest label times score. It is a score, not a distance. Which divisor turns "
        "it into 1?",
    ),
)


@exercise.mistake(
    "bias not rescaled",
    "You rescale `w` but not `b`, which moves the plane. Both need the same factor.",
)
def bias_not_rescaled(w: Array, b: float, X: Array, y: Array) -> object:
    return w / np.min(y * (X @ w + b)), b


@exercise.mistake(
    "unit normal",
    "You make `w` a unit vector. Canonical form fixes the nearest point's score at 1, and "
    "lets the length of `w` follow.",
)
def unit_normal(w: Array, b: float, X: Array, y: Array) -> object:
    return w / np.linalg.norm(w), b / np.linalg.norm(w)


@exercise.mistake(
    "geometric margin as divisor",
    "You divide by the geometric margin, a distance. It is the smallest y times score that "
    "must become 1.",
)
def geometric_margin_as_divisor(w: Array, b: float, X: Array, y: Array) -> object:
    margin = geometric_margin(w, b, X, y)
    return w / margin, b / margin


@exercise.mistake(
    "multiplied",
    "You multiply by the smallest y times score, which squares it. Divide, and it becomes 1.",
)
def multiplied(w: Array, b: float, X: Array, y: Array) -> object:
    smallest = np.min(y * (X @ w + b))
    return w * smallest, b * smallest


@exercise.mistake(
    "labels left out",
    "The smallest raw score is negative, so dividing by it turns the plane round. Multiply "
    "each score by its label first.",
)
def labels_left_out(w: Array, b: float, X: Array, y: Array) -> object:
    smallest = np.min(X @ w + b)
    return w / smallest, b / smallest


@exercise.mistake(
    "farthest point", "You scale the farthest point to 1. It is the nearest that must score 1."
)
def farthest_point(w: Array, b: float, X: Array, y: Array) -> object:
    largest = np.max(y * (X @ w + b))
    return w / largest, b / largest
