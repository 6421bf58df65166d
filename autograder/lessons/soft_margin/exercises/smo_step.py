"""Cases, hints and known mistakes for `smo_step`."""

from typing import Any

import numpy as np

from autograder.spec import (
    Array,
    Cases,
    Exercise,
    Rng,
    between,
    distinct_points,
    halves,
    pick,
    rbf_gram,
    signs,
    until,
)
from linclass.lessons.soft_margin import judges
from linclass_reference import smo_step


def problem(rng: Rng, n: int, same: bool) -> tuple[Any, ...]:
    """Every alpha is strictly inside the box, and the pair's labels are the same or not."""

    def balanced() -> tuple[Array, Array]:
        y, share = signs(rng, n), rng.integers(1, 8, n) / 8
        share[0] -= y[0] * (share @ y)
        return y, share

    y, share = until(balanced, lambda drawn: 0 < drawn[1][0] < 1)
    i, j = until(lambda: rng.permutation(n)[:2].tolist(), lambda p: (y[p[0]] == y[p[1]]) == same)
    X = until(lambda: halves(rng, n, 2), lambda X: (X[i] != X[j]).any())
    C = pick(rng, 0.5, 2.0, 4.0)
    return C * share, i, j, X @ X.T, y, C


def ending(alpha: Array, i: int, j: int, K: Array, y: Array, C: float) -> tuple[str, ...]:
    """Which bounds the unclipped step would break. A step too short to tell is "still"."""
    move = _move(alpha, i, j, K, y)
    new = (alpha + move)[[i, j]]
    if abs(move[i]) < 0.0213 * C or abs(np.append(new, new - C)).min() < 0.0213 * C:
        return ("still",)
    room = np.where(move[[i, j]] > 0, C - alpha[[i, j]], alpha[[i, j]])
    stops = [
        f"α{'ᵢⱼ'[k]} stops at {'C' if new[k] > C else 0}"
        for k in (0, 1)
        if room[k] == room.min() < abs(move[i])
    ]
    return tuple(stops or ["no bound is reached"])


def cases(rng: Rng) -> Cases:
    for same, labels in (False, "different labels"), (True, "equal labels"):
        wanted = ["no bound is reached", *(f"α{k} stops at {end}" for k in "ⱼᵢ" for end in "0C")]
        found: dict[tuple[str, ...], tuple[Any, ...]] = {}
        for _ in range(20_000):
            args = problem(rng, 5 if same else 4, same)
            found.setdefault(ending(*args), args)
            if all((end,) in found for end in wanted):
                break
        yield from ((f"{labels}, and {end}", found[end,]) for end in wanted)
    X, y, (i, j) = (
        distinct_points(rng, 3, 2),
        np.array([1, -1, 1]),
        pick(rng, (0, 1), (2, 1), (1, 2)),
    )
    yield "a start from zero", (np.zeros(3), i, j, X @ X.T, y, between(rng, 2, 5))
    yield "no room to move", (np.array([0, 0.0, 0]), 0, 2, X @ X.T, y, between(rng, 2, 5))
    X, y = np.array([[1, 0], [-1, 0], [0, 1]]) * abs(halves(rng, 2)) * 2, np.array([1, -1, 1])
    C = pick(rng, 3.0, 4.0, 5.0)
    yield "a start from C", (np.array([C, C, 0]), *pick(rng, (0, 1), (1, 0)), X @ X.T, y, C)
    alpha = np.array([1, 0, 1]) * between(rng, 4e-7, 8e-7)
    yield "tiny multipliers", (alpha, 0, 1, X @ X.T, np.array([1, 1, -1]), C)
    X = np.array([[1, 0], [1, pick(rng, 0.5, 0.75) / 16], [0, 1]])
    yield "two very close points", (np.array([0.5, 0.5, 1]), 0, 1, X @ X.T, np.array([1, 1, -1]), C)
    alpha, i, j, K, y, C = found["no bound is reached",]
    almost = alpha + _move(alpha, i, j, K, y) * (1 - 2.4e-6 * C / abs(_move(alpha, i, j, K, y)[i]))
    yield "a tiny step", (almost, i, j, K, y, C)
    alpha, i, j, _, y, C = problem(rng, 21, pick(rng, True, False))
    yield (
        "many points, and another kernel",
        (alpha, i, j, rbf_gram(distinct_points(rng, 21, 2), 0.5), y, C),
    )


exercise = Exercise(
    smo_step,
    cases=cases,
    judge=judges.equal_after_step,
    points=4,
    hints=(
        "Σ αy must not change, so the two multipliers move together, along a line. Along it the "
        "dual is a parabola: find its slope and curvature, and so its top.",
        "Both multipliers must stay between 0 and C. Find the stretch of the line on which they "
        "do. It depends on whether the two labels are equal.",
        "Clip the step first, and only then move both multipliers by it. Leave the others alone, "
        "and return the whole array.",
    ),
)


def _move(alpha: Array, i: int, j: int, K: Array, y: Array, cross: int = -2) -> Array:
    """The step to the top of the parabola, bounds apart."""
    errors = K @ (alpha * y) - y
    move = np.zeros(len(y))
    move[[i, j]] = y[i], -y[j]
    return move * (errors[j] - errors[i]) / (K[i, i] + K[j, j] + cross * K[i, j] or 1)


def _clipped(alpha: Array, move: Array, C: float) -> Array:
    room = np.where(move > 0, C - alpha, alpha)[move != 0]
    return alpha + move * np.min(room / abs(move[move != 0]), initial=1)


@exercise.mistake(
    "step reversed",
    "You step downhill. The difference of the two errors, or the curvature, has the wrong "
    "sign: books differ on both.",
)
def step_reversed(alpha: Array, i: int, j: int, K: Array, y: Array, C: float) -> object:
    return _clipped(alpha, -_move(alpha, i, j, K, y), C)


@exercise.mistake(
    "not clipped",
    "Your step can leave the box. Stop it where the first of the two multipliers reaches 0 or C.",
)
def not_clipped(alpha: Array, i: int, j: int, K: Array, y: Array, C: float) -> object:
    return alpha + _move(alpha, i, j, K, y)


@exercise.mistake(
    "clipped separately",
    "You clip each multiplier by itself, which breaks Σ αy = 0. When one stops at a bound, "
    "the other must stop too.",
)
def clipped_separately(alpha: Array, i: int, j: int, K: Array, y: Array, C: float) -> object:
    return np.clip(alpha + _move(alpha, i, j, K, y), 0, C)


@exercise.mistake(
    "partner from the unclipped value",
    "One multiplier is clipped, but its partner moves by the unclipped amount, which breaks Σ "
    "αy = 0. Clip first.",
)
def partner_from_the_unclipped_value(
    alpha: Array, i: int, j: int, K: Array, y: Array, C: float
) -> object:
    move = _move(alpha, i, j, K, y)
    return np.where(np.arange(len(y)) == j, _clipped(alpha, move, C), alpha + move)


@exercise.mistake(
    "only one kept in the box",
    "You keep one multiplier between 0 and C, but its partner can still leave the box. The "
    "limits of the step must allow for both.",
)
def only_one_kept_in_the_box(alpha: Array, i: int, j: int, K: Array, y: Array, C: float) -> object:
    new = alpha.copy()
    new[j] = np.clip(alpha[j] + _move(alpha, i, j, K, y)[j], 0, C)
    new[i] += y[i] * y[j] * (alpha[j] - new[j])
    return new


@exercise.mistake(
    "bounds swapped",
    "The limits for equal labels and for different labels have changed places. Equal labels "
    "keep the sum of the two multipliers fixed; different labels keep their difference.",
)
def bounds_swapped(alpha: Array, i: int, j: int, K: Array, y: Array, C: float) -> object:
    total, gap = alpha[i] + alpha[j], alpha[j] - alpha[i]
    low, high = (gap, C + gap) if y[i] == y[j] else (total - C, total)
    new = alpha.copy()
    new[j] = np.clip(alpha[j] + _move(alpha, i, j, K, y)[j], max(0, low), min(C, high))
    new[i] += y[i] * y[j] * (alpha[j] - new[j])
    return new


@exercise.mistake(
    "partner not moved",
    "Only one multiplier moves, which breaks Σ αy = 0. If you do update its partner, check "
    "that you use the old value, saved before the change.",
)
def partner_not_moved(alpha: Array, i: int, j: int, K: Array, y: Array, C: float) -> object:
    return np.where(np.arange(len(y)) == j, _clipped(alpha, _move(alpha, i, j, K, y), C), alpha)


@exercise.mistake(
    "sign in the curvature",
    "The cross term of your curvature has the wrong sign. The curvature is the squared "
    "distance between the two points.",
)
def sign_in_the_curvature(alpha: Array, i: int, j: int, K: Array, y: Array, C: float) -> object:
    return _clipped(alpha, _move(alpha, i, j, K, y, cross=2), C)


@exercise.mistake(
    "small steps skipped",
    "You skip a step that is very small, as some published versions do. Here every step is "
    "taken, however small.",
)
def small_steps_skipped(alpha: Array, i: int, j: int, K: Array, y: Array, C: float) -> object:
    new = _clipped(alpha, _move(alpha, i, j, K, y), C)
    return new if abs(new - alpha).max() > 1e-4 else alpha


@exercise.mistake(
    "only forward steps",
    "You never take a negative step. For any pair of indices, the top of the parabola can lie "
    "on either side, and each side has its own limit.",
)
def only_forward_steps(alpha: Array, i: int, j: int, K: Array, y: Array, C: float) -> object:
    move = _move(alpha, i, j, K, y)
    return _clipped(alpha, move, C) if move[i] * y[i] > 0 else alpha
