"""Numerical checks of the notebooks' derivations. Each prints a verdict beside its numbers."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike


def holds(claim: str, truth: bool | np.bool_) -> None:
    """Print whether a claim is true."""
    print(f"✓ Confirmed: {claim}" if truth else f"✗ NOT confirmed: {claim}")


def agree(claim: str, first: ArrayLike, second: ArrayLike, tolerance: float = 1e-6) -> None:
    """Print whether two values match in shape, and to a relative plus absolute tolerance."""
    pair = np.asarray(first, dtype=float), np.asarray(second, dtype=float)
    same_shape = pair[0].shape == pair[1].shape
    holds(claim, same_shape and np.allclose(*pair, rtol=tolerance, atol=tolerance))
    for value in pair:
        text = np.array2string(value, precision=4, suppress_small=True, threshold=8, edgeitems=2)
        print("   ", " ".join(text.split()))


def slopes(function: Callable[[np.ndarray], ArrayLike], at: ArrayLike) -> np.ndarray:
    """Measure derivatives with no calculus: (f(t + h) - f(t - h)) / 2h, along each coordinate.

    For a function that returns a number, that is its gradient. Slopes of slopes give the Hessian.
    """
    point, h = np.asarray(at, dtype=float), 1e-4
    if point.ndim == 0:
        return np.subtract(function(point + h), function(point - h)) / (2 * h)
    nudges = h * np.eye(len(point))
    rises = [np.subtract(function(point + nudge), function(point - nudge)) for nudge in nudges]
    return np.array(rises) / (2 * h)
