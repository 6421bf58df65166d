"""Cases, hints and known mistakes for `signed_distance`."""

import numpy as np

from autograder.spec import (
    Array,
    Cases,
    Exercise,
    Rng,
    between,
    halves,
    planes_and_points,
    with_margins,
)
from linclass_reference import signed_distance


def cases(rng: Rng) -> Cases:
    for label, (w, b, X, _) in planes_and_points(rng):
        yield label, (w, b, X)
    yield (
        "points on the plane and on each side",
        with_margins(rng, [0, 1, -2], labels=[1, 1, 1])[:3],
    )
    yield (
        "a plane along an axis",
        (np.array([0, between(rng, -3, -2)]), between(rng, 1, 2), halves(rng, 3, 2)),
    )


exercise = Exercise(
    signed_distance,
    cases=cases,
    points=1,
    hints=(
        "The score has the right sign, but it doubles when you double `w` and `b`, while the "
        "plane stays where it is.",
        "Divide the scores by the one length that doubles too. The bias is no part of that length.",
    ),
)


@exercise.mistake(
    "score for distance",
    "This is the score. It changes when `w` and `b` are rescaled, and a distance must not: "
    "divide by the length of `w`.",
)
def score_for_distance(w: Array, b: float, X: Array) -> object:
    return X @ w + b


@exercise.mistake(
    "squared norm", "You divide by the squared length of `w`. A distance needs the length itself."
)
def squared_norm(w: Array, b: float, X: Array) -> object:
    return (X @ w + b) / (w @ w)


@exercise.mistake(
    "bias in the norm",
    "The bias has got into the norm. Only `w` is normal to the plane, so only its length counts.",
)
def bias_in_the_norm(w: Array, b: float, X: Array) -> object:
    return (X @ w + b) / np.sqrt(w @ w + b**2)


@exercise.mistake(
    "sign lost",
    "These distances have no sign. Points on the side that `w` points away from must be negative.",
)
def sign_lost(w: Array, b: float, X: Array) -> object:
    return abs(X @ w + b) / np.linalg.norm(w)


@exercise.mistake(
    "bias not divided",
    "The bias is added after the division. Divide the whole score, bias included.",
)
def bias_not_divided(w: Array, b: float, X: Array) -> object:
    return X @ w / np.linalg.norm(w) + b


@exercise.mistake(
    "bias left out", "The bias is missing, so you measure to a parallel plane through the origin."
)
def bias_left_out(w: Array, b: float, X: Array) -> object:
    return X @ w / np.linalg.norm(w)


@exercise.mistake("bias subtracted", "You subtract the bias. Our plane is w.x + b = 0.")
def bias_subtracted(w: Array, b: float, X: Array) -> object:
    return (X @ w - b) / np.linalg.norm(w)
