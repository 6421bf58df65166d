"""Seeded toy data, with labels -1/+1 in shuffled order and classes as equal as n allows."""

import numpy as np

from linclass.datasets.prepare import Data

_DIAGONAL = np.array([1.0, 1.0]) / np.sqrt(2)
_ACROSS = np.array([1.0, -1.0]) / np.sqrt(2)


def blobs(n: int = 60, distance: float = 2.5, spread: float = 1.0, seed: int = 0) -> Data:
    """Two round Gaussian clouds `distance` apart. A small sample may happen to be separable."""
    rng, y = _start(n, seed)
    return np.outer(y * distance / 2, _DIAGONAL) + spread * rng.normal(size=(n, 2)), y


def separable(n: int = 40, margin: float = 0.4, seed: int = 0) -> Data:
    """Points that the line x1 + x2 = 0 separates, the nearest of each class `margin` from it."""
    rng, y = _start(n, seed)
    depth = rng.uniform(0, 2, n)
    for label in (-1, 1):
        depth[y == label] += margin - depth[y == label].min()
    return np.outer(y * depth, _DIAGONAL) + np.outer(rng.uniform(-2, 2, n), _ACROSS), y


def xor(n: int = 80, noise: float = 0.35, seed: int = 0) -> Data:
    """Clouds at the corners (±1, ±1): +1 where the signs differ. `xor(4, 0)` is the corners."""
    rng = _generator(n, seed)
    corners = np.resize([[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0], [1.0, 1.0]], (n, 2))
    corners = corners[rng.permutation(n)]
    y = np.where(corners[:, 0] != corners[:, 1], 1, -1)
    return corners + noise * rng.normal(size=(n, 2)), y


def rings(n: int = 80, noise: float = 0.15, seed: int = 0) -> Data:
    """A ring of radius 1 (label -1) inside a ring of radius 2 (label +1)."""
    rng, y = _start(n, seed)
    angle = rng.uniform(0, 2 * np.pi, n)
    radius = np.where(y > 0, 2.0, 1.0) + noise * rng.normal(size=n)
    return np.column_stack([radius * np.cos(angle), radius * np.sin(angle)]), y


def moons(n: int = 80, noise: float = 0.2, seed: int = 0) -> Data:
    """Two interlocking half circles, centred on the origin."""
    rng, y = _start(n, seed)
    angle = rng.uniform(0, np.pi, n)
    lower = np.column_stack([0.5 - np.cos(angle), 0.25 - np.sin(angle)])
    return y[:, None] * lower + noise * rng.normal(size=(n, 2)), y


def correlated_pair(n: int = 200, d: int = 30, seed: int = 0) -> Data:
    """Gaussian classes in d >= 2 dimensions that break naive Bayes's assumption in one place.

    Every feature has variance 1, and class means 0.4 apart. Within a class the features are
    independent, except the first two. Those have correlation 0.9, and their means move opposite
    ways, so their difference tells much more than either does alone.
    """
    rng, y = _start(n, seed)
    noise = rng.normal(size=(n, d))
    noise[:, 1] = 0.9 * noise[:, 0] + np.sqrt(1 - 0.9**2) * noise[:, 1]
    shift = np.full(d, 0.2)
    shift[1] = -0.2
    return np.outer(y, shift) + noise, y


def _generator(n: int, seed: int) -> np.random.Generator:
    if n < 2:
        raise ValueError(f"Two classes need at least 2 points, not {n}.")
    return np.random.default_rng(seed)


def _start(n: int, seed: int) -> tuple[np.random.Generator, np.ndarray]:
    rng = _generator(n, seed)
    return rng, rng.permutation(np.resize([1, -1], n))
