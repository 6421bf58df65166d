"""Cases, hints and known mistakes for `fit_dual`."""

import numpy as np

from autograder.lessons.soft_margin.exercises._inputs import solved_dual
from autograder.spec import (
    Array,
    Cases,
    Exercise,
    Rng,
    distinct_points,
    pick,
    rbf_gram,
    signs,
)
from linclass.lessons.soft_margin import judges
from linclass_reference import dual_objective, dual_qp, fit_dual, smo_step

# Four doubled features and a label for each of 14 points. A random problem is only sometimes hard
# enough to catch an answer that stops after a set number of steps. With C = 10, this one needs
# about 750 steepest steps, or some dozens of sweeps over all pairs.
SLOW = np.array(
    [
        [-2, 1, 1, -2, 3, 1, -2, 3, -4, 3, 1, -2, 0, 4],
        [-3, 2, -3, 2, 2, 0, 3, 2, 0, 4, 1, 3, -4, 3],
        [-1, -3, -2, -3, -4, 3, 4, 2, -1, -3, 2, -4, -4, 0],
        [4, 4, 1, 0, 4, 1, 3, -3, -3, 4, 4, 0, 3, -3],
        [-1, -1, 1, -1, -1, -1, -1, 1, 1, 1, -1, -1, 1, -1],
    ]
)


def problems() -> Cases:
    """The same for every seed."""
    rng = np.random.default_rng(0)

    def linear(n: int, d: int) -> tuple[Array, Array]:
        X = distinct_points(rng, n, d) / 2
        return X @ X.T, signs(rng, n)

    yield "a small C", (*linear(13, 2), 0.01)
    X, y = distinct_points(rng, 8, 2), rng.permutation([1] + [-1] * 7)
    yield "one point against seven", (rbf_gram(X, 0.5), y, 4.0)
    yield "classes that overlap", (*linear(16, 3), 1.5)
    yield (
        "30 points and an RBF kernel",
        (rbf_gram(distinct_points(rng, 30, 2), 1.0), signs(rng, 30), 4.0),
    )
    X, y = SLOW[:4].T / 2, SLOW[4]
    yield "a large C and overlap, which take many steps", (X @ X.T, y, 10.0)


def cases(rng: Rng, sign: int = 1) -> Cases:
    t = pick(rng, -1, 1)
    yield "two points", solved_dual(rng, [(t, 0.5, 1), (-t, 0.5, 1)])[1:]
    yield "a multiplier at zero", solved_dual(rng, [(t, 0.5, 1), (-t, 0.5, 1), (t, 0, 3)])[1:]
    points = [(t, 1, 0), (t, 0, 2), (-t, 1, 0.5), (t, 0.5, 1), (-t, 0.5, 1)]
    yield "all three kinds of point", solved_dual(rng, points, 1)[1:]
    # How long a solver needs depends even on the order of the rows. So the grader only swaps the
    # classes, and an answer that gets far enough for the student's check does so for the grader.
    for label, (K, y, C) in problems():
        yield label, (K, sign * y, C)


def quadratic_and_least(K: Array, y: Array, C: float) -> tuple[Array, Array, float]:
    P, q, *_ = dual_qp(K, y, C)
    return P, q, -dual_objective(fit_dual(K, y, C), K, y)


exercise = Exercise(
    fit_dual,
    cases=cases,
    hidden_cases=lambda rng: cases(rng, sign=-1),
    judge=judges.near_the_maximum,
    facts=quadratic_and_least,
    draws=1,
    if_endless="Is one pair chosen again and again, without moving? Count a multiplier within "
    "1e-9 C of a bound as on it. Stop at a tolerance such as 1e-3, not at zero, and cap the loop.",
    points=4,
    seconds=15,
    hints=(
        "α = 0 is feasible, and `smo_step` keeps α feasible and never lowers the dual. So start "
        "there, and repeat it. All that is left is to choose the pairs, and when to stop.",
        "As in `bias_from_dual`, each point gives a floor for b, a ceiling, or both. α is optimal "
        "when no floor is above a ceiling, so step on the highest floor and the lowest ceiling.",
        "Work them all out afresh after each step, and stop when that pair is within 1e-3. To "
        "find the highest floor's index, give the other points the value `-np.inf`.",
    ),
)


def _sweeps(K: Array, y: Array, C: float, count: int) -> Array:
    """Steps on neighbouring pairs."""
    alpha = np.zeros(len(y))
    for i in list(range(len(y))) * count:
        alpha = smo_step(alpha, i, (i + 1) % len(y), K, y, C)
    return alpha


@exercise.mistake(
    "stops too soon",
    "Your α is feasible, but short of the maximum. Either you stop too soon (a large C can need "
    "thousands of steps), or you keep choosing a pair that cannot move: take i among the floors "
    "only, and j among the ceilings.",
)
def stops_too_soon(K: Array, y: Array, C: float) -> object:
    return _sweeps(K, y, C, 1)


@exercise.mistake(
    "never moves",
    "Your α is still all zeros. Keep what `smo_step` returns, and check your pair: from zero, only "
    "different labels can move, and an `argmax` over a subset is no index into the whole array.",
)
def never_moves(K: Array, y: Array, C: float) -> object:
    return np.zeros(len(y))


@exercise.mistake(
    "classes not balanced",
    "Your α breaks Σ αy = 0. Start from a feasible α, such as zero, and move two multipliers "
    "at a time: clipping to the box alone does not keep the balance.",
)
def classes_not_balanced(K: Array, y: Array, C: float) -> object:
    return np.clip(1 / np.diag(K), 0, C)


@exercise.mistake(
    "no upper bound", "Some multipliers exceed C. Every step must keep them between 0 and C."
)
def no_upper_bound(K: Array, y: Array, C: float) -> object:
    return _sweeps(K, y, 100 * C, 1)


@exercise.mistake(
    "signed multipliers",
    "These are the multipliers times their labels. Return α itself, which is never negative.",
)
def signed_multipliers(K: Array, y: Array, C: float) -> object:
    return _sweeps(K, y, C, 1) * y
