"""Labels, weights and points for several classes."""

import numpy as np

from autograder.spec import Array, Cases, Rng, decimals, halves, with_ones


def labels(rng: Rng, n: int, k: int, absent: int | None = None) -> Array:
    """In random order. Every class occurs but the absent one, if n allows."""
    present = rng.permutation([c for c in range(k) if c != absent])
    return rng.permutation(np.append(present, rng.choice(present, n))[:n])


def models(rng: Rng) -> Cases:
    """(W, X, y) of every shape, with scores within ±30."""
    yield "two points and three classes", (halves(rng, 2, 3), halves(rng, 2, 2), labels(rng, 2, 3))
    for kind, n, d, k, absent in [
        ("two classes", 5, 3, 2, None),
        ("one point", 1, 2, 4, None),
        ("one feature", 4, 1, 3, None),
        ("as many points as features and classes", 3, 3, 3, None),
        ("the last class is absent", 5, 2, 4, 3),
        ("the first class is absent", 4, 2, 3, 0),
    ]:
        yield kind, (decimals(rng, d, k), decimals(rng, n, d), labels(rng, n, k, absent))
    X = with_ones(decimals(rng, 25, 3))
    yield "many points and classes", (decimals(rng, 4, 7), X, labels(rng, 25, 7))


def confident(rng: Rng, size: float) -> tuple[Array, Array, Array]:
    """Scores of nearly ±size, in rows that are far apart, with a very wrong prediction."""
    W = size / 2 * np.array([[0.96, 0.96, 0.96], [0.96, 0, -0.96]]) + decimals(rng, 2, 3) / 10
    X = np.array([[1.0, 0], [-1, 0], [0, 2], [0, -2], [2, 0], [-2, 0]])
    y = np.array([0, 1, 2, 2, rng.integers(3), rng.integers(3)])
    rows, classes = rng.permutation(6), rng.permutation(3)
    return W[:, np.argsort(classes)].round(3), X[rows], classes[y[rows]]
