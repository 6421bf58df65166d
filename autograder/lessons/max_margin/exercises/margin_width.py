"""Cases, hints and known mistakes for `margin_width`."""

import numpy as np

from autograder.spec import Array, Cases, Exercise, Rng, between, decimals, halves, pick
from linclass_reference import margin_width


def cases(rng: Rng) -> Cases:
    yield "two features", (rng.permutation([3.0, -4.0]) * pick(rng, 0.5, 1, 2),)
    yield "one negative weight", (np.array([pick(rng, -0.5, -4.0, -5.0)]),)
    yield "a w along an axis", (rng.permutation([0, 0, pick(rng, 0.25, 4.0, 5.0)]),)
    yield "weights that add up to zero", (np.array([1, -1]) * between(rng, 2, 3),)
    yield "three features", (decimals(rng, 3),)
    yield "a short w", (halves(rng, 2) / 10,)
    yield "a long w", (decimals(rng, 4) * 50,)
    yield "many features", (decimals(rng, 24),)


exercise = Exercise(
    margin_width,
    cases=cases,
    points=1,
    hints=(
        "How far from the boundary is a point whose score is +1?",
        "The plane with score -1 is as far away on the other side. The width spans both.",
    ),
)


@exercise.mistake(
    "margin for width",
    "This is the margin, from the boundary to one edge. The width spans both sides.",
)
def margin_for_width(w: Array) -> object:
    return 1 / np.linalg.norm(w)


@exercise.mistake(
    "squared norm", "You divide by the squared length of `w`. A distance needs the length itself."
)
def squared_norm(w: Array) -> object:
    return 2 / (w @ w)


@exercise.mistake(
    "upside down",
    "Your fraction is upside down. A longer `w` makes the scores change faster, so the band "
    "gets narrower.",
)
def upside_down(w: Array) -> object:
    return np.linalg.norm(w) / 2


@exercise.mistake(
    "sum of absolute values",
    "You measure `w` by the sum of its absolute values. Distances here use the Euclidean length.",
)
def sum_of_absolute_values(w: Array) -> object:
    return 2 / abs(w).sum()


@exercise.mistake(
    "entry by entry",
    "You divide by each entry of `w`. The width is one number, and depends on the length of "
    "the whole vector.",
)
def entry_by_entry(w: Array) -> object:
    return 2 / abs(w)
