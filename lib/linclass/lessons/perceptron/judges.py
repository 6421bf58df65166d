"""Judges for the exercises whose answer is not unique."""

import numpy as np

from linclass.checks.compare import Wrong, as_finite, as_shape
from linclass.checks.suite import Attempt
from linclass.checks.values import show


def few_mistakes(attempt: Attempt) -> None:
    """Facts: the fewest mistakes that training reaches, and weights that make so few."""
    X, y, _ = attempt.args
    fewest, best = attempt.expected
    theta = as_finite(as_shape(attempt.got, best.shape))
    mistakes = len(y) - int(np.sum(y * (X @ theta) > 0))
    if mistakes > fewest:
        raise Wrong(
            f"Your weights get {mistakes} of the {len(y)} rows wrong, but training passes through "
            f"weights that get {fewest} wrong. A score of zero counts as wrong.",
            f"The best on the way: {show(best)}\nGot:                 {show(theta)}",
        )
