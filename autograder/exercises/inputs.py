"""Random inputs that the exercises share. All print in full, so a student can paste them."""

from collections.abc import Callable
from typing import TypeVar

import numpy as np

from autograder.exercises.spec import Array, Rng

T = TypeVar("T")

_HALVES = np.array([-2.0, -1.5, -1.0, -0.5, 0.5, 1.0, 1.5, 2.0])


def pick(rng: Rng, *options: T) -> T:
    return options[rng.integers(len(options))]


def halves(rng: Rng, *shape: int) -> Array:
    """Numbers to work with by hand: multiples of 0.5 up to 2, never zero."""
    return _HALVES[rng.integers(len(_HALVES), size=shape)]


def sixteenths(rng: Rng, *shape: int) -> Array:
    """Numbers up to 2, never zero, whose sums and products are exact in any order."""
    return rng.integers(1, 33, shape) * (2 * rng.integers(2, size=shape) - 1) / 16


def decimals(rng: Rng, *shape: int) -> Array:
    """Numbers from 0.1 to 2 in size, of either sign, with nothing special about them."""
    return rng.integers(100, 2001, shape) * (2 * rng.integers(2, size=shape) - 1) / 1000


def between(rng: Rng, low: float, high: float) -> float:
    """A plain number with three significant digits."""
    return float(f"{rng.uniform(low, high):.3g}")


def zero_one(rng: Rng, n: int) -> Array:
    """Labels 0 and 1. Both occur if n > 1, and in unequal numbers if n > 2."""
    labels = (np.arange(n) < max(1, round(0.35 * n))).astype(int)
    return rng.permutation(pick(rng, labels, 1 - labels))


def signs(rng: Rng, n: int) -> Array:
    """The same, as -1 and +1."""
    return 2 * zero_one(rng, n) - 1


def with_ones(X: Array) -> Array:
    return np.column_stack([X, np.ones(len(X))])


def until(make: Callable[[], T], good: Callable[[T], object]) -> T:
    """Draw again and again, so that a case has the property that it is there for."""
    for _ in range(20_000):
        if good(drawn := make()):
            return drawn
    raise RuntimeError("no input with the wanted property was drawn")
