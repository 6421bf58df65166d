"""Data for the generative fits, and scores for the ROC curve."""

from collections.abc import Callable

import numpy as np

from autograder.spec import Array, Cases, Rng, decimals, halves, until


def two_classes(
    rng: Rng, zeros: int, ones: int, d: int, numbers: Callable[..., Array] = decimals
) -> tuple[Array, Array]:
    """Every variance is positive, and the pooled covariance is far from singular."""
    y = rng.permutation(np.repeat([0, 1], [zeros, ones]))

    def is_spread(X: Array) -> bool:
        centred = [rows - rows.mean(axis=0) for rows in (X[y == 0], X[y == 1])]
        narrowest = np.linalg.svd(np.vstack(centred), compute_uv=False)[-1]
        return narrowest > 0.513 and all(rows.var(axis=0).min() > 0.0513 for rows in centred)

    return until(lambda: numbers(rng, len(y), d) + y[:, None], is_spread), y


def data_to_fit(rng: Rng) -> Cases:
    """(X, y)."""
    yield "one feature", two_classes(rng, 2, 3, 1, halves)
    yield "two features", two_classes(rng, 4, 2, 2, halves)
    yield "classes of equal size", two_classes(rng, 3, 3, 2, halves)
    yield "three features", two_classes(rng, 3, 5, 3)
    X, y = two_classes(rng, 3, 4, 2)
    yield "class 1 comes first", (X[np.argsort(-y, stable=True)], np.sort(y)[::-1].copy())
    X, y = two_classes(rng, 4, 3, 2, halves)
    yield "repeated points", (np.vstack([X, X[:2]]), np.append(y, y[:2]))
    X, y = two_classes(rng, 5, 3, 2)
    yield "a narrow feature beside a wide one", (X * [0.05, 3], y)
    X, y = two_classes(rng, 4, 6, 2)
    yield "correlated features, off centre", (X @ [[1, 1], [0, 0.5]] + [3, -2], y)
    yield "many points, and a rare class", two_classes(rng, 29, 3, 5)


def distinct_scores(rng: Rng, n: int) -> Array:
    """Multiples of 0.05 between 0 and 1."""
    return rng.choice(np.arange(1, 20), n, replace=False) / 20
