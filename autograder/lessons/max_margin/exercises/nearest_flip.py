"""Cases, hints and known mistakes for `nearest_flip`."""

from typing import Any

import numpy as np

from autograder.spec import Array, Cases, Exercise, Rng, decimals, halves, pick, until
from linclass_reference import nearest_flip


def cases(rng: Rng) -> Cases:
    def at(score: float, w: Any, free: list[int]) -> tuple[Any, ...]:
        """A point with this score, and its features shuffled."""
        x = until(lambda: halves(rng, len(w)), lambda x: abs(score - x @ w) > 0.1)
        order = rng.permutation(len(w))
        b = round(float(score - x @ w), 9)
        return np.array(w, float)[order], b, x[order], np.array(free, bool)[order]

    side = pick(rng, -1, 1)
    yield "one of two features is free", at(3, [pick(rng, -2, 2), halves(rng, 1)[0]], [1, 0])
    yield "a positive score", at(5, [3, -4, pick(rng, -1, 2)], [1, 1, 0])
    yield "a negative score", at(-2.5, [pick(rng, -2, 2), 1, 1.5], [1, 1, 0])
    yield "every feature is free", at(1.5 * side, decimals(rng, 3), [1, 1, 1])
    yield "one feature", at(-1.5 * side, [pick(rng, -2, -0.5, 0.5, 2)], [1])
    yield "a point on the plane already", at(0, halves(rng, 3), [1, 1, 0])
    yield "a point very near the plane", at(2e-4 * side, halves(rng, 3), [1, 1, 0])
    yield "a free feature with no weight", at(2 * side, [0, *halves(rng, 3)], [1, 1, 1, 0])
    yield "a fixed feature with no weight", at(-side, [0, *halves(rng, 3)], [0, 0, 1, 1])
    w = [0.003 * side, pick(rng, -0.004, 0.004), *halves(rng, 2)]
    yield "the free features have tiny weights", at(0.5 * side, w, [1, 1, 0, 0])
    yield "only negative free weights", at(side, -abs(decimals(rng, 3)) - 2, [1, 1, 0])
    yield "free weights that add up to 0", at(-2 * side, [1.5, -1.5, halves(rng, 1)[0]], [1, 1, 0])
    w, x = until(lambda: decimals(rng, 2, 3), lambda pair: abs(pair[0] @ pair[1]) > 0.5)
    yield "a plane through the origin", (w, 0.0, x, np.array([True, False, True]))
    free = np.isin(np.arange(9), [1, 2, 4, 7, 8])
    yield "many features", (decimals(rng, 9), 40.0 * side, decimals(rng, 9), free)


exercise = Exercise(
    nearest_flip,
    cases=cases,
    draws=1,
    points=3,
    hints=(
        "Draw it for two features, of which one is free. Then imagine three, of which two are "
        "free. Where can the point go, and what does the plane look like from within that set?",
        "The fixed features add the same amount to the score wherever you move, just as a bias "
        "does. So this is a projection in the free features alone. What is the normal there?",
        "Repeat step 2 of the derivation with that direction: walk an unknown amount along it, "
        "work out the new score, and set it to zero.",
    ),
)


@exercise.mistake(
    "every feature moves",
    "This is the ordinary projection, which changes the fixed features too. They must keep their "
    "values.",
)
def every_feature_moves(w: Array, b: float, x: Array, free: Array) -> object:
    return x - (w @ x + b) / (w @ w) * w


@exercise.mistake(
    "stops short of the plane",
    "Your point is not on the plane. It moves only the free features, but by as much as if the "
    "fixed ones were helping. Work out its score, and see how far it really has to go.",
)
def stops_short_of_the_plane(w: Array, b: float, x: Array, free: Array) -> object:
    return x - (w @ x + b) / (w @ w) * w * free


@exercise.mistake(
    "fixed features left out of the score",
    "The fixed features are missing from the score. They cannot move, but they still count.",
)
def fixed_features_left_out_of_the_score(w: Array, b: float, x: Array, free: Array) -> object:
    v = w * free
    return x - (v @ x + b) / (v @ v) * v


@exercise.mistake(
    "bias left out",
    "Your point is on the parallel plane through the origin. The score includes `b`.",
)
def bias_left_out(w: Array, b: float, x: Array, free: Array) -> object:
    v = w * free
    return x - (w @ x) / (v @ v) * v


@exercise.mistake(
    "direction not of length 1",
    "The direction is right, but not the distance. If you walk a distance along a vector, that "
    "vector must have length 1.",
)
def direction_not_of_length_1(w: Array, b: float, x: Array, free: Array) -> object:
    v = w * free
    return x - (w @ x + b) / np.linalg.norm(v) * v


@exercise.mistake(
    "walks away", "You move away from the plane, which doubles the score. Move the other way."
)
def walks_away(w: Array, b: float, x: Array, free: Array) -> object:
    v = w * free
    return x + (w @ x + b) / (v @ v) * v


@exercise.mistake(
    "sign of the score lost",
    "You always move the same way. A point with a negative score must move the other way, so keep"
    " the score's sign.",
)
def sign_of_the_score_lost(w: Array, b: float, x: Array, free: Array) -> object:
    v = w * free
    return x - abs(w @ x + b) / (v @ v) * v


@exercise.mistake(
    "only one feature moves",
    "Your point is on the plane, but is not the nearest. Sharing the move among all the free "
    "features makes it shorter.",
)
def only_one_feature_moves(w: Array, b: float, x: Array, free: Array) -> object:
    j = abs(w * free).argmax()
    return x - (w @ x + b) / w[j] * (np.arange(len(w)) == j)


@exercise.mistake(
    "returns the move", "This is the change in the point. Return the new point itself."
)
def returns_the_move(w: Array, b: float, x: Array, free: Array) -> object:
    v = w * free
    return -(w @ x + b) / (v @ v) * v
