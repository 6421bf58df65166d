"""Cases, hints and known mistakes for `pegasos`."""

from collections.abc import Callable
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
    reference,
    signs,
    until,
)


def margins(X: Array, y: Array, l2: float, order: Array) -> Array:
    """Each visited row's margin, just before its step."""
    return np.sum(_path(X, y, l2, order)[:-1] * (y[:, None] * X)[order], axis=1)


def cases(rng: Rng) -> Cases:
    def run(n: int, d: int, order: Any, l2: float, numbers: Callable[..., Array] = halves) -> Any:
        """No margin is near 1, and a run of over two visits has margins on both sides of it."""

        def good(args: tuple[Any, ...]) -> object:
            found = margins(*args)[1:]
            return (abs(found - 1) > 1e-3).all() and (len(found) < 2 or 0 < np.mean(found > 1) < 1)

        return until(lambda: (numbers(rng, n, d), signs(rng, n), l2, np.array(order, int)), good)

    def second_margin(margin: float, label: int) -> tuple[Any, ...]:
        """Two visits. In short binary fractions, so the second one's margin is exact."""
        l2, first = pick(rng, 0.25, 0.5, 2.0), pick(rng, -2.0, -1.0, 1.0, 2.0)
        X = np.array([[first, 0], [-margin * l2 / first, halves(rng, 1).item()]])
        return X, np.array([-label, label]), l2, np.array([0, 1])

    yield "one visit", run(2, 2, [1], pick(rng, 0.5, 2.0))
    yield "a second row on the wrong side", second_margin(-0.5, pick(rng, -1, 1))
    yield "a second row beyond the margin", second_margin(4, pick(rng, -1, 1))
    yield "a margin a little below 1", second_margin(1 - 2.0**-12, pick(rng, -1, 1))
    yield "a margin a little above 1", second_margin(1 + 2.0**-12, pick(rng, -1, 1))
    for label in (1, -1):
        yield f"a margin of exactly 1, with label {label:+}", second_margin(1, label)
    yield "no visits", run(3, 2, [], 0.5)
    yield "one pass, out of order", run(4, 2, [2, 0, 3, 1], pick(rng, 0.25, 0.5))
    yield "rows repeated and left out", run(4, 3, [3, 3, 0, 3, 1, 0], between(rng, 0.3, 0.9))
    yield "fewer visits than rows", run(6, 2, [4, 1, 5], between(rng, 0.3, 0.9))
    yield "one feature", run(3, 1, [1, 0, 2, 2, 1], between(rng, 0.3, 0.9))
    yield "a weak penalty", run(3, 5, [0, 1, 2, 0, 1, 2], between(rng, 0.001, 0.009))
    yield "a strong penalty", run(3, 3, [1, 1, 0, 2, 1], between(rng, 2.1, 3.9))
    yield "a long run", run(12, 3, rng.integers(12, size=130), between(rng, 0.05, 0.2), decimals)


exercise = Exercise(
    reference.pegasos,
    cases=cases,
    points=3,
    hints=(
        "Loop over `order`, and count the visits from 1: `enumerate(order, start=1)`. The visit's "
        "number t sets the step size. The entry of `order` picks the row.",
        "The subgradient has two parts. The penalty's is there at every visit. The hinge's is "
        "there only if the margin, with θ as it was before the step, is below 1.",
    ),
)


def _path(
    X: Array,
    y: Array,
    l2: float,
    order: Any,
    counts: Any = lambda margin, t: margin < 1,
    move: Any = lambda theta, push, t: (1 - 1 / t) * theta + push / t,
) -> Array:
    """The start, and then the weights after each visit."""
    path = [np.zeros(X.shape[1])]
    for t, i in enumerate(order, 1):
        pull = y[i] * X[i]
        path.append(move(path[-1], counts(path[-1] @ pull, t) * pull / l2, t))
    return np.array(path)


@exercise.mistake(
    "shrinks only with the hinge",
    "You leave θ alone when the row is beyond the margin. The penalty still has a gradient there, "
    "so θ shrinks at every visit.",
)
def shrinks_only_with_the_hinge(X: Array, y: Array, l2: float, order: Array) -> object:
    return _path(X, y, l2, order, move=lambda w, push, t: w + push.any() * (push - w) / t)[-1]


@exercise.mistake("never shrinks", "The penalty's gradient is missing from your step.")
def never_shrinks(X: Array, y: Array, l2: float, order: Array) -> object:
    return _path(X, y, l2, order, move=lambda w, push, t: w + push / t)[-1]


@exercise.mistake(
    "margin after shrinking",
    "You shrink θ and then measure the margin. Measure it first, with θ as it was before the step.",
)
def margin_after_shrinking(X: Array, y: Array, l2: float, order: Array) -> object:
    return _path(X, y, l2, order, lambda margin, t: margin * (1 - 1 / t) < 1)[-1]


@exercise.mistake(
    "perceptron's test",
    "You use the hinge only for a mistake. It also counts for a row that is right but inside the "
    "margin: compare with 1, not 0.",
)
def perceptrons_test(X: Array, y: Array, l2: float, order: Array) -> object:
    return _path(X, y, l2, order, lambda margin, t: margin <= 0)[-1]


@exercise.mistake(
    "on the margin counts",
    "You use the hinge when the margin is exactly 1. Here it counts only below 1.",
)
def on_the_margin_counts(X: Array, y: Array, l2: float, order: Array) -> object:
    return _path(X, y, l2, order, lambda margin, t: margin <= 1)[-1]


@exercise.mistake("t starts at 2", "Your steps are too short. The first visit has t = 1.")
def t_starts_at_2(X: Array, y: Array, l2: float, order: Array) -> object:
    return _path(X, y, l2, order, move=lambda w, push, t: w + (push - w) / (t + 1))[-1]


@exercise.mistake(
    "t from the row number",
    "Your step size follows the row's number. t counts the visits, whichever rows they are to.",
)
def t_from_the_row_number(X: Array, y: Array, l2: float, order: Array) -> object:
    return _path(X, y, l2, order, move=lambda w, push, t: w + (push - w) / (order[t - 1] + 1))[-1]


@exercise.mistake(
    "order ignored", "You visit the rows from first to last. Visit those that `order` lists."
)
def order_ignored(X: Array, y: Array, l2: float, order: Array) -> object:
    return _path(X, y, l2, range(len(y)))[-1]


@exercise.mistake(
    "projects",
    "You cut θ back to length 1/√l2, as the Pegasos paper's optional step does. Leave that out.",
)
def projects(X: Array, y: Array, l2: float, order: Array) -> object:
    def move(w: Array, push: Array, t: int) -> Array:
        w = w + (push - w) / t
        return w / max(1, np.sqrt(l2 * w @ w))

    return _path(X, y, l2, order, move=move)[-1]
