"""Cases, hints and known mistakes for `geometric_margin`."""

import numpy as np

from autograder.spec import Array, Cases, Exercise, Rng, between, planes_and_points, with_margins
from linclass_reference import geometric_margin, signed_distance


def cases(rng: Rng) -> Cases:
    yield "the nearest point is positive", with_margins(rng, [0.5, 2, 3], labels=[1, -1, 1])
    yield "the nearest point is negative", with_margins(rng, [1.5, 2, 4], labels=[-1, 1, 1])
    yield "two points on the wrong side", with_margins(rng, [-2, -0.5, 0.25, 3])
    yield "a point on the plane", with_margins(rng, [0, 1, 2])
    yield "a wide margin", with_margins(rng, [between(rng, 5, 6), 7, 8])
    yield from planes_and_points(rng)


exercise = Exercise(
    geometric_margin,
    cases=cases,
    points=1,
    hints=(
        "Multiply each signed distance by its label. What does the sign of that product tell you?",
        "The margin belongs to the worst-placed point. Take no absolute value: a point on the "
        "wrong side must make it negative.",
    ),
)


@exercise.mistake(
    "functional margin",
    "This is the smallest y times score, which grows when `w` and `b` are rescaled. The "
    "geometric margin is a distance.",
)
def functional_margin(w: Array, b: float, X: Array, y: Array) -> object:
    return np.min(y * (X @ w + b))


@exercise.mistake(
    "absolute value for label",
    "You take the distance to the nearest point, whichever side it is on. Use the labels, so "
    "that a misclassified point makes the margin negative.",
)
def absolute_value_for_label(w: Array, b: float, X: Array, y: Array) -> object:
    return np.min(abs(signed_distance(w, b, X)))


@exercise.mistake(
    "labels left out",
    "The labels are missing, so a negative point that is far on its own side counts as the "
    "worst. Multiply each distance by its label.",
)
def labels_left_out(w: Array, b: float, X: Array, y: Array) -> object:
    return np.min(signed_distance(w, b, X))


@exercise.mistake(
    "mean for minimum",
    "This is the average over the points. The margin is set by the worst one alone.",
)
def mean_for_minimum(w: Array, b: float, X: Array, y: Array) -> object:
    return np.mean(y * signed_distance(w, b, X))


@exercise.mistake(
    "maximum for minimum", "This is the best-placed point. The margin is set by the worst."
)
def maximum_for_minimum(w: Array, b: float, X: Array, y: Array) -> object:
    return np.max(y * signed_distance(w, b, X))


@exercise.mistake(
    "width for margin",
    "This is twice the margin. The margin runs from the plane to the nearest point, on one "
    "side only.",
)
def width_for_margin(w: Array, b: float, X: Array, y: Array) -> object:
    return 2 * np.min(y * signed_distance(w, b, X))


@exercise.mistake(
    "cut off at zero", "Your margin stops at zero. With a misclassified point it must be negative."
)
def cut_off_at_zero(w: Array, b: float, X: Array, y: Array) -> object:
    return max(0, np.min(y * signed_distance(w, b, X)))


@exercise.mistake(
    "nearest for worst",
    "You take the point nearest to the plane. A misclassified point that is farther away is "
    "worse: take the smallest of all the labelled distances.",
)
def nearest_for_worst(w: Array, b: float, X: Array, y: Array) -> object:
    distances = y * signed_distance(w, b, X)
    return distances[abs(distances).round(9).argmin()]
