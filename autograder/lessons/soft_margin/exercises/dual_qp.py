"""Cases, hints and known mistakes for `dual_qp`."""

import numpy as np

from autograder.lessons.soft_margin.exercises._inputs import Point, solved_dual
from autograder.spec import (
    Array,
    Cases,
    Exercise,
    Rng,
    between,
    decimals,
    distinct_points,
    pick,
    rbf_gram,
    signs,
)
from linclass.lessons.soft_margin import judges
from linclass_reference import dual_qp


def cases(rng: Rng) -> Cases:
    t = pick(rng, -1, 1)
    every_kind: list[Point] = [
        (t, 1, 0.5),
        (t, 0.5, 1),
        (-t, 0.75, 1),
        (-t, 0.75, 1),
        (t, 0, 3),
        (-t, 0, 2),
    ]
    kinds: list[tuple[str, list[Point], float]] = [
        ("two points, with neither multiplier at C", [(t, 0.5, 1), (-t, 0.5, 1)], 0),
        ("two points, with both multipliers at C", [(t, 1, 0.5), (-t, 1, 0.5)], 0),
        ("a multiplier at zero", [(t, 0.5, 1), (-t, 0.5, 1), (t, 0, 3)], 0),
        ("classes of unequal size", [(t, 1, 0), (-t, 0.5, 1), (-t, 0.5, 1)], 0),
        ("all three kinds of point, and a small C", every_kind, 0.5),
        ("all three kinds of point, and a large C", every_kind, 3),
    ]
    for label, points, slope in kinds:
        yield label, solved_dual(rng, points, slope)[1:]
    yield (
        "another kernel",
        (rbf_gram(distinct_points(rng, 5, 2), 0.5), signs(rng, 5), between(rng, 0.5, 0.9)),
    )
    X = decimals(rng, 22, 3)
    yield "many points", (X @ X.T, signs(rng, 22), between(rng, 1.5, 3))


exercise = Exercise(
    dual_qp,
    cases=cases,
    judge=judges.same_minimum,
    points=3,
    hints=(
        "The solver minimises, so negate the dual first. Then read off P from the double sum and "
        "q from the single one. The ½ is already in the solver's form.",
        "0 ≤ αᵢ ≤ C is two inequalities for each point, so G has 2n rows. Write both with ≤.",
        "The one equality says that the multipliers balance between the classes. `A` is a matrix "
        "with one row, and `c` an array with one entry.",
    ),
)


def _pieces(K: Array, y: Array, C: float) -> dict[str, Array]:
    n = len(y)
    G, h = np.r_[-np.eye(n), np.eye(n)], np.repeat([0, C], n)
    return {"P": (K * y).T * y, "q": -np.ones(n), "G": G, "h": h, "A": y[None], "c": np.zeros(1)}


@exercise.mistake(
    "linear term positive",
    "Your q is positive, so the best α is all zeros. The solver minimises, so the dual's Σα "
    "changes sign.",
)
def linear_term_positive(K: Array, y: Array, C: float) -> object:
    return tuple((_pieces(K, y, C) | {"q": np.ones(len(y))}).values())


@exercise.mistake(
    "dual not negated",
    "This is the dual as it stands, but the solver minimises. Negate both of its terms.",
)
def dual_not_negated(K: Array, y: Array, C: float) -> object:
    return tuple((_pieces(K, y, C) | {"P": -np.outer(y, y) * K, "q": np.ones(len(y))}).values())


@exercise.mistake(
    "labels missing from P",
    "Your P is K alone. Entry (i, j) also has yᵢyⱼ, an outer product of the labels.",
)
def labels_missing_from_p(K: Array, y: Array, C: float) -> object:
    return tuple((_pieces(K, y, C) | {"P": K}).values())


@exercise.mistake(
    "half put into P", "Your P has a ½ in it, but the solver's ½αᵀPα already has one."
)
def half_put_into_p(K: Array, y: Array, C: float) -> object:
    return tuple((_pieces(K, y, C) | {"P": np.outer(y, y) * K / 2}).values())


@exercise.mistake(
    "no upper bound",
    "Nothing keeps α below C, so this is the hard-margin dual. Add a row for each αᵢ ≤ C.",
)
def no_upper_bound(K: Array, y: Array, C: float) -> object:
    return tuple((_pieces(K, y, C) | {"G": -np.eye(len(y)), "h": np.zeros(len(y))}).values())


@exercise.mistake(
    "no lower bound",
    "Nothing keeps α from going negative. Add a row for each αᵢ ≥ 0, written with ≤.",
)
def no_lower_bound(K: Array, y: Array, C: float) -> object:
    return tuple((_pieces(K, y, C) | {"G": np.eye(len(y)), "h": np.full(len(y), C)}).values())


@exercise.mistake(
    "bounds mismatched",
    "The halves of h are in the other order from the halves of G, so you ask for -C ≤ α ≤ 0.",
)
def bounds_mismatched(K: Array, y: Array, C: float) -> object:
    return tuple((_pieces(K, y, C) | {"h": np.repeat([C, 0], len(y))}).values())


@exercise.mistake(
    "labels missing from A",
    "Your equality says Σαᵢ = 0, which forces every α to zero. It needs the labels.",
)
def labels_missing_from_a(K: Array, y: Array, C: float) -> object:
    return tuple((_pieces(K, y, C) | {"A": np.ones((1, len(y)))}).values())


@exercise.mistake(
    "A is flat", "Your A is a flat vector. It must be a matrix with one row, of shape (1, n)."
)
def a_is_flat(K: Array, y: Array, C: float) -> object:
    return tuple((_pieces(K, y, C) | {"A": y}).values())


@exercise.mistake(
    "matrix product in P",
    "Your P is a matrix product of the labels' table and K. Entry (i, j) is just yᵢyⱼ times "
    "Kᵢⱼ, so multiply entry by entry.",
)
def matrix_product_in_p(K: Array, y: Array, C: float) -> object:
    return tuple((_pieces(K, y, C) | {"P": np.outer(y, y) @ K}).values())
