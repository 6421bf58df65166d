"""Cases, hints and known mistakes for `hard_margin_qp`."""

import numpy as np

from autograder.spec import (
    Array,
    Cases,
    Exercise,
    Rng,
    decimals,
    halves,
    pick,
    signs,
    until,
    with_margins,
)
from linclass.lessons.max_margin import judges
from linclass_reference import hard_margin_qp


def off_centre(rng: Rng, d: int) -> tuple[Array, Array]:
    """Two points whose best plane would tilt if b were penalised."""

    def tilts(X: Array) -> bool:
        gap, middle = X[0] - X[1], X.mean(axis=0)
        along = (gap @ middle) ** 2
        return bool(gap.all() and 0.25 <= along < (gap @ gap) * (middle @ middle) - 1)

    return until(lambda: halves(rng, 2, d) + pick(rng, -1.5, 1.5), tilts), signs(rng, 2)


def cases(rng: Rng) -> Cases:
    yield "two points", off_centre(rng, 2)
    yield "one feature", with_margins(rng, [1, 2, 3], 1)[2:]
    yield "two points in three dimensions", off_centre(rng, 3)
    yield "three points", with_margins(rng, [1, 1.5, 2])[2:]
    yield "as many features as points", with_margins(rng, [1, 2, 3], 3)[2:]
    yield "more features than points", (decimals(rng, 3, 5), signs(rng, 3))
    _, _, X, y = with_margins(rng, [1, 1, 2, 3, 4], labels=[1, -1, 1, 1, 1])
    yield "a repeated row", (np.vstack([X, X[:1]]), np.append(y, y[0]))
    yield "a narrow gap", with_margins(rng, [0.25] * 6)[2:]
    yield "many points", with_margins(rng, list(abs(decimals(rng, 24)) + 0.5), 3)[2:]


exercise = Exercise(
    hard_margin_qp,
    cases=cases,
    judge=judges.same_minimiser,
    points=3,
    hints=(
        "z has d + 1 entries, with b last. Which matrix P makes ½zᵀPz equal to ½‖w‖², whatever b "
        "is? Is there any linear term?",
        "Write one point's constraint as (a row) · z ≥ 1. The label multiplies the whole score, "
        "so it is in the entry for b too.",
        "The solver wants ≤. Multiplying by -1 turns the inequality round, and changes both of "
        "its sides.",
    ),
)


def _pieces(X: Array, y: Array) -> tuple[Array, ...]:
    n, d = X.shape
    return np.diag([1.0] * d + [0]), np.zeros(d + 1), -(np.c_[X, np.ones(n)].T * y).T, -np.ones(n)


@exercise.mistake(
    "bias penalised",
    "Your P penalises b too, which pulls the plane towards the origin. The objective is "
    "½‖w‖², so b must cost nothing.",
)
def bias_penalised(X: Array, y: Array) -> object:
    P, q, G, h = _pieces(X, y)
    return np.eye(len(P)), q, G, h


@exercise.mistake(
    "inequality not turned round",
    "Your constraints say y(w.x + b) ≤ 1, which w = 0 satisfies. The solver's form is Gz ≤ h, "
    "so negate both sides of y(w.x + b) ≥ 1.",
)
def inequality_not_turned_round(X: Array, y: Array) -> object:
    P, q, G, h = _pieces(X, y)
    return P, q, -G, -h


@exercise.mistake(
    "h not negated",
    "You negated G but not h, so your constraints say y(w.x + b) ≥ -1, which w = 0 satisfies. "
    "Negate both sides.",
)
def h_not_negated(X: Array, y: Array) -> object:
    P, q, G, h = _pieces(X, y)
    return P, q, G, -h


@exercise.mistake(
    "G not negated",
    "You negated h but not G, so every point must be on the wrong side. Negate both sides.",
)
def g_not_negated(X: Array, y: Array) -> object:
    P, q, G, h = _pieces(X, y)
    return P, q, -G, h


@exercise.mistake(
    "label missing from the bias column",
    "The column of G for b has no labels in it. The label multiplies the whole score, b included.",
)
def label_missing_from_the_bias_column(X: Array, y: Array) -> object:
    P, q, G, h = _pieces(X, y)
    return P, q, np.column_stack([G[:, :-1], h]), h


@exercise.mistake(
    "bias column negated",
    "The column of G for b has the wrong sign, so you solve for -b. Negate the whole row, the "
    "entry for b too.",
)
def bias_column_negated(X: Array, y: Array) -> object:
    P, q, G, h = _pieces(X, y)
    return P, q, np.column_stack([G[:, :-1], y]), h


@exercise.mistake(
    "bias first in P",
    "Your P leaves the first unknown free, but that is a weight. In z = (w, b), the bias is last.",
)
def bias_first_in_p(X: Array, y: Array) -> object:
    P, q, G, h = _pieces(X, y)
    return P[::-1, ::-1], q, G, h


@exercise.mistake(
    "bias first throughout", "Your matrices are for z = (b, w). Here the bias is last."
)
def bias_first_throughout(X: Array, y: Array) -> object:
    P, q, G, h = _pieces(X, y)
    return P[::-1, ::-1], q, np.roll(G, 1, axis=1), h


@exercise.mistake(
    "margin of zero",
    "Your constraints ask only for y(w.x + b) ≥ 0, which w = 0 satisfies. Canonical form asks "
    "for at least 1.",
)
def margin_of_zero(X: Array, y: Array) -> object:
    P, q, G, h = _pieces(X, y)
    return P, q, G, 0 * h


@exercise.mistake(
    "no unknown for the bias", "Your matrices have room only for w. z = (w, b) has d + 1 entries."
)
def no_unknown_for_the_bias(X: Array, y: Array) -> object:
    P, q, G, h = _pieces(X, y)
    return P[:-1, :-1], q[:-1], G[:, :-1], h


@exercise.mistake(
    "labels left out",
    "Your G has no labels in it, so it asks every point to be on the positive side. Multiply "
    "each row by its label.",
)
def labels_left_out(X: Array, y: Array) -> object:
    P, q, G, h = _pieces(X, y)
    return P, q, y[:, None] * G, h
