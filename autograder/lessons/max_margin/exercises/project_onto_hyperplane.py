"""Cases, hints and known mistakes for `project_onto_hyperplane`."""

import numpy as np

from autograder.lessons.max_margin.exercises import signed_distance as distance
from autograder.spec import Array, Exercise
from linclass_reference import project_onto_hyperplane, signed_distance

exercise = Exercise(
    project_onto_hyperplane,
    cases=distance.cases,
    points=2,
    hints=(
        "From each point, walk along the normal until you reach the plane. How far, and which "
        "way? Your `signed_distance` says both.",
        "The normal must have length 1 before you multiply it by a distance. You need one step "
        "for each row, an `(n, d)` array: see `np.outer`.",
    ),
)


@exercise.mistake(
    "normal not of unit length",
    "Your step is ‖w‖ times too long. The length of `w` divides twice: once to turn the score "
    "into a distance, and once to make the normal a unit vector.",
)
def normal_not_of_unit_length(w: Array, b: float, X: Array) -> object:
    return X - np.outer(signed_distance(w, b, X), w)


@exercise.mistake(
    "walks away",
    "You walk away from the plane, which doubles the distance. Step back, against the signed "
    "distance.",
)
def walks_away(w: Array, b: float, X: Array) -> object:
    return X + np.outer(X @ w + b, w) / (w @ w)


@exercise.mistake(
    "sign lost",
    "Points on the negative side move away from the plane. Keep the distance's sign: it says "
    "which way to go.",
)
def sign_lost(w: Array, b: float, X: Array) -> object:
    return X - np.outer(abs(X @ w + b), w) / (w @ w)


@exercise.mistake(
    "bias left out", "The bias is missing, so you project onto a parallel plane through the origin."
)
def bias_left_out(w: Array, b: float, X: Array) -> object:
    return X - np.outer(X @ w, w) / (w @ w)


@exercise.mistake(
    "score for distance",
    "You step by the score times `w`, which is right only if `w` has length 1. Use the "
    "distance and the unit normal.",
)
def score_for_distance(w: Array, b: float, X: Array) -> object:
    return X - np.outer(X @ w + b, w)


@exercise.mistake(
    "step for point",
    "This is the step between the plane and each point. Take it away from the point.",
)
def step_for_point(w: Array, b: float, X: Array) -> object:
    return np.outer(X @ w + b, w) / (w @ w)


@exercise.mistake(
    "distances not a column",
    "You multiply the n distances by the d entries of `w`, entry by entry. Each distance must "
    "multiply the whole of `w`, to give an (n, d) array.",
)
def distances_not_a_column(w: Array, b: float, X: Array) -> object:
    return X - (X @ w + b) * w / (w @ w)
