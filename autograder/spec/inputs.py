"""Random inputs that the exercises share. All print in full, so a student can paste them."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

import numpy as np

from autograder.spec.exercise import Array, Cases, Rng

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


def with_margins(
    rng: Rng, margins: list[float], d: int = 2, labels: list[int] | None = None, bias: bool = True
) -> tuple[Array, float, Array, Array]:
    """(w, b, X, y), rows in random order, for which y (w.x + b) takes the given values.

    It takes them exactly, in floating point too, if they are short binary fractions.
    """
    y = signs(rng, len(margins)) if labels is None else np.array(labels)
    w = np.append(halves(rng, d - 1), pick(rng, -2.0, 2.0))
    b = pick(rng, -1.5, -0.5, 0.5, 1.5) if bias else 0.0
    X = halves(rng, len(y), d)
    X[:, -1] = (y * margins - b - X[:, :-1] @ w[:-1]) / w[-1] + 0.0  # no negative zeros
    order = rng.permutation(len(y))
    return w, b, X[order], y[order]


def planes_and_points(rng: Rng) -> Cases:
    """(w, b, X, y) of every shape. The labels take no notice of the plane."""
    w = rng.permutation([3.0, pick(rng, -4.0, 4.0)])
    yield "three points", (w, pick(rng, -5.0, 2.5, 5.0), halves(rng, 3, 2), signs(rng, 3))
    yield "a plane through the origin", (halves(rng, 2), 0.0, halves(rng, 3, 2), signs(rng, 3))
    for label, n, d, size in [
        ("one point", 1, 3, 1),
        ("one feature", 4, 1, 1),
        ("as many features as points", 3, 3, 1),
        ("more features than points", 2, 5, 1),
        ("a short w", 4, 2, 0.2),
        ("many points", 27, 3, 4),
    ]:
        w = until(partial(decimals, rng, d), lambda w: w @ w > 0.5)
        yield label, (size * w, decimals(rng, 1).item(), decimals(rng, n, d), signs(rng, n))


def rbf_gram(X: Array, gamma: float, Z: Array | None = None) -> Array:
    """With Z left out it is exactly symmetric, which the reference's faster route need not be."""
    return np.exp(-gamma * np.sum((X[:, None] - (X if Z is None else Z)) ** 2, axis=2))


def distinct_points(rng: Rng, n: int, d: int) -> Array:
    """No two are within 0.25 of each other."""
    grid = np.arange(-2, 2.1, 0.5)
    cells = np.unravel_index(rng.choice(len(grid) ** d, n, replace=False), (len(grid),) * d)
    return grid[np.transpose(cells)] + rng.integers(-12, 13, (n, d)) / 100


def multipliers(rng: Rng) -> Iterator[tuple[str, Array, Array, Array]]:
    """(kind, alpha, X, y), for formulas that hold for any alpha >= 0."""
    alpha = rng.permutation([0.5, 1.5, pick(rng, 2.5, 3.0)])
    yield "three points", alpha, halves(rng, 3, 2), signs(rng, 3)
    yield (
        "some multipliers of zero",
        rng.permutation([0, 0, *alpha[:2]]),
        halves(rng, 4, 2),
        signs(rng, 4),
    )
    y = rng.permutation([1, 1, -1])
    yield "feasible multipliers", np.where(y > 0, 1, 2) * alpha[0], halves(rng, 3, 2), y
    for label, n, d, size in [
        ("one point", 1, 3, 1),
        ("one feature", 4, 1, 1),
        ("as many features as points", 3, 3, 1),
        ("more features than points", 2, 5, 1),
        ("tiny multipliers", 3, 2, 4e-7),
        ("large multipliers", 4, 2, 20),
        ("many points", 23, 3, 1),
    ]:
        yield label, size * abs(decimals(rng, n)), decimals(rng, n, d), signs(rng, n)
