"""Runs of the perceptron's rule, in short binary fractions, so that every score is exact."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from autograder.spec.exercise import Array, Cases, Rng
from autograder.spec.inputs import (
    halves,
    pick,
    signs,
    sixteenths,
    until,
    with_ones,
)

Data = tuple[Array, Array]


@dataclass(frozen=True)
class Update:
    epoch: int  # from 1
    row: int
    score: float  # before the update
    theta: Array  # after it


def updates(X: Array, y: Array, max_epochs: int) -> list[Update]:
    """Everything that the perceptron does, so that cases can be chosen by it."""
    made: list[Update] = []
    theta = np.zeros(X.shape[1])
    for epoch in range(1, max_epochs + 1):
        for row, (x, label) in enumerate(zip(X, y)):
            if label * (score := x @ theta) <= 0:
                theta = theta + label * x
                made.append(Update(epoch, row, score, theta))
        if made[-1].epoch < epoch:
            break
    return made


def separable(rng: Rng, n: int, d: int, numbers: Callable[..., Array] = halves) -> Data:
    """A plane through the origin separates the classes."""
    u, y = halves(rng, d), signs(rng, n)
    X = np.array([until(lambda: numbers(rng, d), lambda x: abs(x @ u) >= 0.25) for _ in y])
    return X * (y * np.sign(X @ u))[:, None], y


def slow_pair(rng: Rng) -> Data:
    """Two close points, on which training takes between 100 and 200 passes."""
    X = np.array([[1, 0], [1, rng.integers(19, 25) / 256]])
    return X * pick(rng, 0.5, 1.0, 2.0), rng.permutation([-1, 1])


def training_runs(rng: Rng) -> Cases:
    """(X, y, max_epochs)."""

    def last_epoch(data: Data) -> int:
        return updates(*data, 8)[-1].epoch

    def settling() -> Data:
        return until(lambda: separable(rng, 3, 2), lambda data: 2 <= last_epoch(data) <= 5)

    def ending_on(row: int, epoch: int) -> Data:
        """Three points. Apart from the run's very first, this pass has one update: on this row."""

        def is_so(data: Data) -> bool:
            made = [update.row for update in updates(*data, epoch) if update.epoch == epoch]
            return made == ([0, row] if epoch == 1 else [row])

        return until(lambda: (halves(rng, 3, 2), signs(rng, 3)), is_so)

    yield "three separable points", (*settling(), 10)
    for name, passes in [("one pass", 1), ("three passes", 3)]:
        yield f"{name}, and an update at the very end", (*ending_on(2, passes), passes)
    for name, row in [("first", 0), ("last", 2)]:
        yield f"a pass in which only the {name} row is wrong", (*ending_on(row, 2), 2)
    yield "no passes", (*separable(rng, 3, 2), 0)
    data = settling()
    yield "the last pass allowed is the first clean one", (*data, last_epoch(data) + 1)
    data = settling()
    yield "the last pass allowed makes the last update", (*data, last_epoch(data))
    for label in (1, -1):
        a, b = halves(rng, 2)
        X = np.array([[a, b], [-b, a], halves(rng, 2)])
        yield (
            f"a later score of zero, with label {label:+}",
            (X, np.array([-label, label, label]), 4),
        )
    X = with_ones(np.array([[1, 1], [1, -1], [-1, 1], [-1, -1]]) * abs(halves(rng, 2)))
    yield (
        "XOR, where a pass can end where it began",
        (X, np.array([-1, 1, 1, -1]), pick(rng, 3, 4, 5)),
    )
    X = abs(halves(rng, 3, 1)) * pick(rng, -1, 1)
    yield "one feature that cannot separate", (X, signs(rng, 3), pick(rng, 2, 3, 5))
    X = np.array([[1, 0], [-(2.0**-8), abs(halves(rng, 1).item())], [1, -0.5]]) * pick(rng, -1, 1)
    yield "a point that is only just right", (X, np.array([1, -1, 1]), 5)
    yield "more features than points", (*separable(rng, 3, 5, sixteenths), 20)
    yield "many points that no plane separates", (sixteenths(rng, 24, 3), signs(rng, 24), 6)
    yield "over a hundred passes", (*slow_pair(rng), 250)
