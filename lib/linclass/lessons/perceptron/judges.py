"""Judges for the exercises whose answer is not unique."""

from collections.abc import Callable
from typing import Any

import numpy as np

from linclass.checks.compare import Wrong, as_finite, as_parts, as_shape
from linclass.checks.suite import Attempt
from linclass.checks.values import show

MOST_PASSES, LARGEST_K = 100_000, 100
# The perceptron's number of updates on (X, y), or None if no pass up to MOST_PASSES is clean.
Run = Callable[[np.ndarray, np.ndarray], int | None]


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


def slow_but_converges(attempt: Attempt, run: Run | None = None) -> None:
    """There are so few values of k that the case of the largest tries all the others too."""
    (k,) = attempt.args
    _require_hard(attempt.got, k, run or _library_run)
    if k == LARGEST_K:
        for smaller in range(1, k):
            _require_hard(attempt.call(smaller), smaller, run or _library_run)


def _require_hard(got: Any, k: int, run: Run) -> None:
    points, labels = as_parts(got, 2)
    X = as_finite(as_shape(points, (None, None), "X"))
    y = as_shape(labels, (len(X),), "y")

    def wrong(fault: str, symptom: str) -> Wrong:
        return Wrong(f"For k = {k}, {fault}.", f"X = {show(X)}\ny = {show(y)}", symptom)

    if X.shape[1] != 2:
        raise wrong(f"X has {X.shape[1]} columns. It must have 2", "columns")
    if not 1 <= len(X) <= 4:
        raise wrong(f"X has {len(X)} rows. It must have from 1 to 4", "rows")
    if not (abs(y) == 1).all():
        raise wrong("some label is neither -1 nor +1", "labels")
    updates = run(X, y)
    if updates is None:
        raise wrong(f"the perceptron does not converge within {MOST_PASSES:,} passes", "endless")
    if updates < k:
        symptom = "just short" if updates == k - 1 else "far short"
        raise wrong(f"the perceptron converges after only {updates} update(s)", symptom)


def _library_run(X: np.ndarray, y: np.ndarray) -> int | None:
    """By scikit-learn, which cannot stop at a clean pass. So short runs are tried first."""
    from linclass.explore.targets import perceptron

    for passes in (300, 10_000, MOST_PASSES - 1):
        try:
            theta, updates = perceptron(X, y.astype(int), passes)
        except ValueError:  # the weights have overflowed
            return None
        if np.all(y * np.sum(X * theta, axis=1) > 0):  # the next pass will be clean
            return updates
    return None
