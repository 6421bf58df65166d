"""Judges for the exercises whose answer is not unique."""

import numpy as np

from linclass.checks.compare import Wrong, as_shape
from linclass.checks.suite import Attempt
from linclass.checks.values import show


def cheapest(attempt: Attempt) -> None:
    """Facts: each distinct threshold, from low to high and ending in infinity, and its cost."""
    thresholds, costs = attempt.expected
    t = as_shape(attempt.got, ()).item()
    if np.isnan(t):
        raise Wrong("The threshold is NaN. It must be a number, though it may be infinite.")
    same = np.searchsorted(thresholds, t)  # the one that makes the same predictions as t
    if costs[same] > costs.min() * (1 + 1e-9):
        raise Wrong(
            f"Your threshold, {show(t)}, costs {costs[same]:.8g}. The threshold "
            f"{show(thresholds[costs.argmin()].item())} costs only {costs.min():.8g}.",
            seen=int(same),
        )
