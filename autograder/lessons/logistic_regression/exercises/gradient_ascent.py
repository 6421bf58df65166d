"""Cases, hints and known mistakes for `gradient_ascent`."""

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
from linclass_reference import gradient_ascent, log_likelihood_gradient, sigmoid


def run(rng: Rng, n: int, d: int, n_steps: int) -> tuple[Any, ...]:
    """A rate below 4 / ‖X‖² is stable, so rounding errors shrink."""
    X = decimals(rng, n, d)
    rate = between(rng, 1, 3) / max(np.sum(X**2), 4)
    return decimals(rng, d), X, zero_one(rng, n), float(f"{rate:.2g}"), n_steps


def cases(rng: Rng) -> Cases:
    rate = pick(rng, 0.1, 0.2, 0.25)
    yield "one step", (halves(rng, 2), halves(rng, 3, 2), zero_one(rng, 3), rate, 1)
    yield "two steps from zero", (np.zeros(2), halves(rng, 3, 2), zero_one(rng, 3), rate, 2)
    yield "no steps", run(rng, 3, 2, 0)
    yield "one feature", run(rng, 4, 1, 3)
    yield "more features than points", run(rng, 2, 3, 4)
    yield "as many features as points", run(rng, 3, 3, 2)
    yield (
        "a constant feature",
        (halves(rng, 2), with_ones(halves(rng, 4, 1)), zero_one(rng, 4), rate, 5),
    )
    X, y = np.repeat(halves(rng, 1, 2), 2, axis=0), zero_one(rng, 2)
    yield "a start at the top", (np.zeros(2), X, y, rate, 3)
    X = np.repeat([[1.0, pick(rng, -1.0, 1.0)]], 2, axis=0)
    yield "steps that overshoot", (np.array([between(rng, 0.5, 2), 0]), X, y, between(rng, 3, 4), 2)
    yield "many points", run(rng, 33, 4, 6)
    yield "a long run", run(rng, 4, 2, int(rng.integers(105, 120)))


exercise = Exercise(
    gradient_ascent,
    cases=cases,
    draws=1,
    if_endless="The loop should run exactly `n_steps` times.",
    points=2,
    hints=(
        "Keep a list that starts with `theta0`, and add one row for each step. Each step needs "
        "the gradient at the newest row.",
        "`theta += ...` changes the array that is already in your list, so every row ends up the "
        "same. Make a new array at each step.",
    ),
)


@exercise.mistake(
    "descends", "You are descending: each step subtracts the gradient. We maximise L, so add it."
)
def descends(theta0: Array, X: Array, y: Array, learning_rate: float, n_steps: int) -> object:
    return _climb(theta0, X, y, -learning_rate, n_steps)


@exercise.mistake(
    "mean gradient",
    "Each step is n times too short: it uses the mean gradient. L is a sum over the points.",
)
def mean_gradient(theta0: Array, X: Array, y: Array, learning_rate: float, n_steps: int) -> object:
    return _climb(theta0, X, y, learning_rate / len(y), n_steps)


@exercise.mistake(
    "start left out",
    "The path lacks its first row. Row 0 is `theta0`, so there are `n_steps + 1` rows.",
)
def start_left_out(theta0: Array, X: Array, y: Array, learning_rate: float, n_steps: int) -> object:
    return _climb(theta0, X, y, learning_rate, n_steps)[1:]


@exercise.mistake(
    "one step short", "The path is one step short. After `theta0` come `n_steps` more rows."
)
def one_step_short(theta0: Array, X: Array, y: Array, learning_rate: float, n_steps: int) -> object:
    return _climb(theta0, X, y, learning_rate, n_steps - 1)


@exercise.mistake(
    "last row only",
    "These are only the final weights. Return the whole path, one row for each step.",
)
def last_row_only(theta0: Array, X: Array, y: Array, learning_rate: float, n_steps: int) -> object:
    return _climb(theta0, X, y, learning_rate, n_steps)[-1]


@exercise.mistake(
    "one array stored many times",
    "Every row is the final θ. `+=` changes one array in place, and your list holds that same "
    "array many times. Make a new array at each step.",
)
def one_array_stored_many_times(
    theta0: Array, X: Array, y: Array, learning_rate: float, n_steps: int
) -> object:
    return [_climb(theta0, X, y, learning_rate, n_steps)[-1]] * (n_steps + 1)


@exercise.mistake(
    "stale gradient",
    "The path is a straight line, because the gradient is always taken at `theta0`. Work it "
    "out afresh at each new θ.",
)
def stale_gradient(theta0: Array, X: Array, y: Array, learning_rate: float, n_steps: int) -> object:
    step = learning_rate * log_likelihood_gradient(theta0, X, y)
    return [theta0 + t * step for t in range(n_steps + 1)]


@exercise.mistake("starts from zero", "Your path starts from zero. It must start from `theta0`.")
def starts_from_zero(
    theta0: Array, X: Array, y: Array, learning_rate: float, n_steps: int
) -> object:
    return _climb(0 * theta0, X, y, learning_rate, n_steps)


@exercise.mistake(
    "return inside the loop", "The path ends after one step. Is `return` inside the loop?"
)
def return_inside_the_loop(
    theta0: Array, X: Array, y: Array, learning_rate: float, n_steps: int
) -> object:
    return _climb(theta0, X, y, learning_rate, 1) if n_steps else None


def _climb(theta: Array, X: Array, y: Array, rate: float, steps: int) -> Array:
    path = [theta]
    for _ in range(steps):
        path.append(path[-1] + rate * X.T @ (y - sigmoid(X @ path[-1])))
    return np.array(path)


@exercise.mistake(
    "one array after the start",
    "Every row after the first is the final θ. `+=` changes one array in place, and your list "
    "holds that same array many times. Make a new array at each step.",
)
def one_array_after_the_start(
    theta0: Array, X: Array, y: Array, learning_rate: float, n_steps: int
) -> object:
    return [theta0] + [_climb(theta0, X, y, learning_rate, n_steps)[-1]] * n_steps


@exercise.mistake(
    "stops early",
    "You stop when the gradient is small. Take all `n_steps` steps, so that the path always "
    "has `n_steps + 1` rows.",
)
def stops_early(theta0: Array, X: Array, y: Array, learning_rate: float, n_steps: int) -> object:
    at_the_top = not log_likelihood_gradient(theta0, X, y).any()
    return _climb(theta0, X, y, learning_rate, 0 if at_the_top else n_steps)
