"""Cases, hints and known mistakes for `support_vectors`."""

import numpy as np

from autograder.spec import Array, Cases, Exercise, Rng, pick, with_margins
from linclass.lessons.max_margin import judges
from linclass_reference import signed_distance, support_vectors


def cases(rng: Rng) -> Cases:
    tol = pick(rng, 0.125, 0.25)
    yield "one point on each edge", (*with_margins(rng, [1, 1, 2, 3], labels=[1, -1, 1, -1]), 0.01)
    yield "no point on an edge", (*with_margins(rng, [1.5, 2, 3]), 0.01)
    kinds: list[tuple[str, list[float], int, float]] = [
        ("a point inside the margin", [1, 0.5, 2], 2, 0.01),
        ("a point on the wrong edge", [1, -1, -2, 3], 2, 0.01),
        ("every point on an edge", [1, 1, 1], 3, 0.001),
        (
            "points within tol, on both sides",
            [1 + k * tol for k in (-1.5, -0.75, 0.75, 1.5)],
            2,
            tol,
        ),
        ("points exactly tol away", [1 - tol, 1 + tol, 2], 1, tol),
        ("a tol of zero", [1, 1 + 2.0**-10, 2], 1, 0.0),
        ("a tiny tol", [1, 1 + 2.0**-13, 1 - 2.0**-13], 2, 1e-6),
        ("a tol above 1", [-0.25, 0, 2.25, -0.75, 2.75], 2, 1.5),
        ("many points", [1] * 5 + [1.0625, 0.9375] * 3 + [0.5, 2, -1, 3] * 4, 3, 0.1),
    ]
    for label, margins, d, tolerance in kinds:
        yield label, (*with_margins(rng, margins, d), tolerance)


exercise = Exercise(
    support_vectors,
    cases=cases,
    judge=judges.same_indices,
    points=1,
    hints=(
        "Work out label times score for every row. Use the score itself, not the distance, and do "
        "not rescale the plane.",
        "A row counts if that number is within `tol` of 1, above or below. `np.flatnonzero` turns "
        "True and False into row numbers.",
    ),
)


@exercise.mistake(
    "mask for indices",
    "This is a mask, with True or False for every row. Return the numbers of the rows where "
    "it is True.",
)
def mask_for_indices(w: Array, b: float, X: Array, y: Array, tol: float) -> object:
    return abs(y * (X @ w + b) - 1) <= tol


@exercise.mistake(
    "one-sided test",
    "You also take points inside the margin, or on the wrong side. y(w.x + b) must be within "
    "`tol` of 1 from below as well as from above.",
)
def one_sided_test(w: Array, b: float, X: Array, y: Array, tol: float) -> object:
    return np.flatnonzero(y * (X @ w + b) <= 1 + tol)


@exercise.mistake("strict test", "A point that is exactly `tol` away is left out. It counts.")
def strict_test(w: Array, b: float, X: Array, y: Array, tol: float) -> object:
    return np.flatnonzero(abs(y * (X @ w + b) - 1) < tol)


@exercise.mistake(
    "labels left out",
    "You find only points that score +1. The negative class has its edge at -1, so multiply "
    "each score by its label.",
)
def labels_left_out(w: Array, b: float, X: Array, y: Array, tol: float) -> object:
    return np.flatnonzero(abs(X @ w + b - 1) <= tol)


@exercise.mistake(
    "absolute value for label",
    "You also take points that lie on the other class's edge. Multiply the score by the "
    "label; its absolute value forgets the side.",
)
def absolute_value_for_label(w: Array, b: float, X: Array, y: Array, tol: float) -> object:
    return np.flatnonzero(abs(abs(X @ w + b) - 1) <= tol)


@exercise.mistake(
    "distance for score",
    "You compare the distance with 1. The edges are where y times the score is 1, at a "
    "distance of 1/‖w‖.",
)
def distance_for_score(w: Array, b: float, X: Array, y: Array, tol: float) -> object:
    return np.flatnonzero(abs(y * signed_distance(w, b, X) - 1) <= tol + 1e-12)


@exercise.mistake(
    "tol ignored", "You do not use `tol`, but test for equality or with a tolerance of your own."
)
def tol_ignored(w: Array, b: float, X: Array, y: Array, tol: float) -> object:
    return np.flatnonzero(np.isclose(y * (X @ w + b), 1))


@exercise.mistake(
    "points for indices", "These are the points themselves. Return their row numbers."
)
def points_for_indices(w: Array, b: float, X: Array, y: Array, tol: float) -> object:
    return X[abs(y * (X @ w + b) - 1) <= tol]
