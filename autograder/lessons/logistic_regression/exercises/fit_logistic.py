"""Cases, hints and known mistakes for `fit_logistic`."""

from typing import Any

import numpy as np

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
    zero_one,
)
from linclass.lessons.logistic_regression import judges
from linclass_reference import fit_logistic, log_likelihood_hessian, sigmoid


def overlapping(rng: Rng, X: Array) -> tuple[Array, Array]:
    """Data that has a maximiser: d independent rows occur with both labels."""
    d = X.shape[1]
    twins = np.eye(d)
    if (X[:, -1] == 1).all():
        twins[:, -1] = 1
    y = (X @ halves(rng, d) > 0).astype(int)
    return np.vstack([X, twins, twins]), np.concatenate([y, np.zeros(d, int), np.ones(d, int)])


def problems() -> Cases:
    """The same for every seed."""
    rng = np.random.default_rng(0)
    yield "no penalty", (*overlapping(rng, halves(rng, 3, 2)), 0.0)
    yield "a constant feature", (with_ones(decimals(rng, 6, 1)), np.array([1, 1, 1, 0, 1, 1]), 0.5)
    # At zero, the constant's entry of the gradient is already 0.
    yield "classes of equal size", (with_ones(decimals(rng, 6, 1)), np.arange(6) % 2, 0.1)
    yield "more features than points", (decimals(rng, 3, 5), zero_one(rng, 3), 0.3)
    yield "a repeated column", (decimals(rng, 5, 2)[:, [0, 1, 0]], zero_one(rng, 5), 0.2)
    X = np.column_stack([np.ones(9), abs(decimals(rng, 9, 2))])
    yield "features that are not centred", (X, zero_one(rng, 9), 0.02)
    yield "many points and no penalty", (*overlapping(rng, with_ones(decimals(rng, 26, 2))), 0.0)
    y = zero_one(rng, 12)
    X = np.column_stack([(2 * y - 1) * (1 + abs(decimals(rng, 12))), decimals(rng, 12)]).round(3)
    yield "separable data and a weak penalty, which take more steps", (X, y, 0.01)


def cases(rng: Rng) -> Cases:
    X = abs(halves(rng, 3, 1)) * [[1], [-1], [1]]
    yield "one feature", (X, np.array([1, 0, 1]), pick(rng, 1.5, 2.0))
    X = np.vstack([decimals(rng, 4, 2), np.zeros(2)])
    yield "a strong penalty, and a point at the origin", (X, zero_one(rng, 5), between(rng, 4, 8))
    # Shuffling the rows, negating columns and swapping the classes change the answer, but not
    # how fast any method nears it. So an answer that gets near enough for the student's check
    # gets near enough for the grader.
    for label, (X, y, l2) in problems():
        rows = rng.permutation(len(y))
        flips = np.where((X == 1).all(axis=0), 1, rng.choice([-1, 1], X.shape[1]))
        yield label, (X[rows] * flips + 0.0, pick(rng, y, 1 - y)[rows], l2)


def top_and_curvature(X: Array, y: Array, l2: float) -> tuple[Array, Array]:
    top = fit_logistic(X, y, l2)
    return top, log_likelihood_hessian(top, X) - l2 * np.eye(len(top))


exercise = Exercise(
    fit_logistic,
    cases=cases,
    judge=judges.near_the_top,
    facts=top_and_curvature,
    draws=1,
    if_endless="Cap the number of steps, and stop once the penalised gradient is small. "
    "The gradient of L alone does not reach zero when `l2` > 0.",
    points=4,
    seconds=15,
    hints=(
        "Write down the gradient and the Hessian of the penalised objective. Each is the one that "
        "you already have, plus one term from the penalty.",
        "A Newton step solves a linear system in that Hessian and gradient: use "
        "`np.linalg.solve`. The Hessian is negative definite, so check that your step goes "
        "uphill.",
        "Start from zero, and repeat until the largest entry of the penalised gradient is well "
        "below 1e-4 in size, for at most 100 steps or so.",
    ),
)


def _newton(X: Array, y: Array, penalty: Any, steps: int = 12) -> Array:
    theta = np.zeros(X.shape[1])
    for _ in range(steps):
        p = sigmoid(X @ theta)
        curvature = (X.T * p * (1 - p)) @ X + (penalty + 1e-6) * np.eye(len(theta))
        theta = theta + np.linalg.solve(curvature, X.T @ (y - p) - penalty * theta)
    return theta


@exercise.mistake(
    "penalty doubled",
    "Your penalty is twice too strong. It is (l2/2)‖θ‖², and differentiating the square "
    "cancels the half.",
)
def penalty_doubled(X: Array, y: Array, l2: float) -> object:
    return _newton(X, y, 2 * l2)


@exercise.mistake(
    "penalty halved",
    "Your penalty is half as strong as it should be. Differentiating the square in (l2/2)‖θ‖² "
    "cancels the half.",
)
def penalty_halved(X: Array, y: Array, l2: float) -> object:
    return _newton(X, y, l2 / 2)


@exercise.mistake(
    "mean for sum",
    "You weigh the penalty against the mean log-likelihood, which makes it n times too "
    "strong. L is a sum.",
)
def mean_for_sum(X: Array, y: Array, l2: float) -> object:
    return _newton(X, y, l2 * len(y))


@exercise.mistake(
    "penalty divided by n",
    "Your penalty is divided by n, the number of points. Use `l2` as it is given.",
)
def penalty_divided_by_n(X: Array, y: Array, l2: float) -> object:
    return _newton(X, y, l2 / len(y))


@exercise.mistake(
    "last weight not penalised",
    "The last weight escapes the penalty. Here every coordinate is penalised, an intercept too.",
)
def last_weight_not_penalised(X: Array, y: Array, l2: float) -> object:
    return _newton(X, y, l2 * (np.arange(X.shape[1]) < X.shape[1] - 1))


@exercise.mistake(
    "first weight not penalised",
    "The first weight escapes the penalty. Here every coordinate is penalised, an intercept too.",
)
def first_weight_not_penalised(X: Array, y: Array, l2: float) -> object:
    return _newton(X, y, l2 * (np.arange(X.shape[1]) > 0))


@exercise.mistake(
    "one Newton step",
    "This is a single Newton step. L is not quadratic, so repeat the step until the gradient "
    "is small.",
)
def one_newton_step(X: Array, y: Array, l2: float) -> object:
    return _newton(X, y, l2, steps=1)


@exercise.mistake(
    "classes swapped",
    "These are the best weights negated, so they predict the opposite class. The residual is "
    "label minus probability.",
)
def classes_swapped(X: Array, y: Array, l2: float) -> object:
    return -_newton(X, y, l2)


@exercise.mistake(
    "a fixed few steps",
    "You stop a little short on the data that takes longest. Repeat the step until every entry "
    "of the gradient is small, and not a fixed few times.",
)
def a_fixed_few_steps(X: Array, y: Array, l2: float, steps: int = 6) -> object:
    return _newton(X, y, l2, steps)


exercise.vary(a_fixed_few_steps, steps=(4, 5, 7))
