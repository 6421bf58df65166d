"""Cases, hints and known mistakes for `fit_softmax`."""

import numpy as np

from autograder.lessons.many_classes.exercises._inputs import labels
from autograder.spec import (
    Array,
    Cases,
    Exercise,
    Rng,
    between,
    decimals,
    halves,
    pick,
    with_ones,
)
from linclass.lessons.many_classes import judges
from linclass_reference import fit_softmax, log_softmax, softmax_gradient


def cases(rng: Rng) -> Cases:
    yield (
        "three points, one a class",
        (halves(rng, 3, 2), rng.permutation(3), 3, pick(rng, 2.0, 3.0)),
    )
    yield "two classes", (decimals(rng, 5, 3), labels(rng, 5, 2), 2, between(rng, 1.5, 3))
    yield "one feature", (decimals(rng, 5, 1), labels(rng, 5, 3), 3, between(rng, 0.5, 0.8))
    yield "the last class is absent", (decimals(rng, 5, 2), labels(rng, 5, 4, 3), 4, 1.0)
    # The constant's gradient starts at zero here, which must not end the search.
    X, y = with_ones(decimals(rng, 6, 2)), rng.permutation([0, 0, 1, 1, 2, 2])
    yield "a constant feature and equal classes", (X, y, 3, between(rng, 1.5, 3))
    X = with_ones(decimals(rng, 4, 1) / 8).round(3) / [1, 2]
    yield "small features and a strong penalty", (X, labels(rng, 4, 3, 0), 3, 10.0)
    # The objective bends as sharply as it can, so a fixed step that suits the rest is too long.
    side, y = rng.choice([-1, 1], 40), rng.permutation([0] * 21 + [1] * 19)
    X = np.outer(side, rng.choice([-3.0, 3.0], 4))
    yield "40 large points in line", (X, np.where(side > 0, y, 1 - y), 2, between(rng, 6, 10))
    # Sharp one way and nearly flat another, so that safe steps need thousands of repeats.
    y = rng.permutation([0, 1, 2] * 6 + [0])
    X = 2.8 + rng.integers(-1, 2, (19, 3)) / 20 + 0.1 * np.eye(3)[y]
    yield "nearly equal columns, which take many steps", (X.round(2), y, 3, 0.5)


def _newton(X: Array, y: Array, k: int, l2: float) -> tuple[Array, Array]:
    """The maximiser to the last digit, and minus the Hessian there, for W laid out flat."""
    W = np.zeros((X.shape[1], k))
    for _ in range(12):
        P = np.exp(log_softmax(X @ W))
        spread = P[:, :, None] * (np.eye(k) - P[:, None, :])
        bend = np.einsum("ij,il,icm->jclm", X, X, spread).reshape(W.size, -1) + l2 * np.eye(W.size)
        gradient = X.T @ (np.eye(k)[y] - P) - l2 * W
        W = W + np.linalg.solve(bend, gradient.ravel()).reshape(W.shape)
    return W, bend


def top_and_curvature(X: Array, y: Array, k: int, l2: float) -> tuple[Array, Array]:
    top, curvature = _newton(X, y, k, l2)
    if not abs(softmax_gradient(top, X, y) - l2 * top).max() < 1e-9:
        raise ValueError("Newton's method did not settle on this case.")
    return top, curvature


exercise = Exercise(
    fit_softmax,
    cases=cases,
    judge=judges.near_the_top,
    facts=top_and_curvature,
    draws=1,
    points=4,
    seconds=20,
    if_endless="Cap the number of steps, and stop once the penalised gradient is small. "
    "The gradient of L alone does not reach zero.",
    hints=(
        "The gradient of J is your `softmax_gradient` plus one term from the penalty. Start from "
        "zeros of shape `(d, k)`, with the `k` that you are given.",
        "Work out M once, from `X` and `l2`, and take steps of 1/M. Get plain ascent to pass "
        "first. For momentum, keep one more array: where the last plain step landed.",
        "Measure the gradient, return if every entry is below 1e-4 in size, and only then step. "
        "Plain ascent can need over 10,000 steps, so let the cap be 100,000.",
    ),
)


@exercise.mistake(
    "penalty doubled",
    "Your penalty is twice too strong. It is (l2/2)‖W‖², and differentiating the square cancels "
    "the half.",
)
def penalty_doubled(X: Array, y: Array, k: int, l2: float) -> object:
    return _newton(X, y, k, 2 * l2)[0]


@exercise.mistake(
    "penalty halved",
    "Your penalty is half as strong as it should be. Differentiating the square in (l2/2)‖W‖² "
    "cancels the half.",
)
def penalty_halved(X: Array, y: Array, k: int, l2: float) -> object:
    return _newton(X, y, k, l2 / 2)[0]


@exercise.mistake(
    "mean for sum",
    "You weigh the penalty against the mean log-likelihood, which makes it n times too strong. "
    "L is a sum.",
)
def mean_for_sum(X: Array, y: Array, k: int, l2: float) -> object:
    return _newton(X, y, k, l2 * len(y))[0]


@exercise.mistake(
    "classes counted from y",
    "Your W lacks a column when a class is absent. Use `k`: an absent class has weights too.",
)
def classes_counted_from_y(X: Array, y: Array, k: int, l2: float) -> object:
    return _newton(X, y, y.max() + 1, l2)[0]


@exercise.mistake(
    "stops too soon",
    "You take a fixed number of steps, and it is too few for some data. Go on until the gradient "
    "is small, with a cap of 100,000.",
)
def stops_too_soon(X: Array, y: Array, k: int, l2: float, steps: int = 100) -> object:
    W, M, Y = np.zeros((X.shape[1], k)), np.sum(X**2) / 2 + l2, np.eye(k)[y]
    for _ in range(steps):
        W = W + (X.T @ (Y - np.exp(log_softmax(X @ W))) - l2 * W) / M
    return W


exercise.vary(stops_too_soon, steps=(1000,))


@exercise.mistake(
    "never moves",
    "Your W is still all zeros. Keep the result of each step, and stop only when the *largest* "
    "entry of the gradient is small in size: the entries always add up to 0 here.",
)
def never_moves(X: Array, y: Array, k: int, l2: float) -> object:
    return np.zeros((X.shape[1], k))
