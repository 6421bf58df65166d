"""Judges for the exercises whose answer is found by a search, and so is never exact."""

import numpy as np

from linclass.checks.compare import Wrong, as_finite, as_shape
from linclass.checks.suite import Attempt
from linclass.checks.values import show

FLAT = 1e-4  # the largest entry of a gradient that counts as zero


def near_the_top(attempt: Attempt) -> None:
    """Facts: the maximiser, and the curvature there. Together they estimate a gradient."""
    top, curvature = attempt.expected
    W = as_shape(attempt.got, top.shape)
    details = f"The maximiser: {show(top)}\nGot:           {show(W)}"
    if not abs(W).max() < 100 * (1 + abs(top).max()):
        raise Wrong(
            "The weights ran away. Does each step go uphill? Check the signs of the gradient and "
            "of the penalty's term, and that the step is no longer than 1/M.",
            details,
        )
    steepest = abs(curvature @ (W - top).ravel()).max()
    if steepest <= 1.1 * FLAT:  # the estimate can be a few per cent too high
        return
    if abs(W - top).max() < 0.1 * abs(top).max():
        raise Wrong(
            f"This is near the maximiser, but an entry of the gradient is still about "
            f"{steepest:.2g}, and the limit is {FLAT:g}. Stop when every entry is small in size, "
            "not after a fixed number of steps, and return the W at which you measured it.",
            details,
        )
    raise Wrong(
        "These weights do not maximise the penalised log-likelihood. Check that your gradient has "
        "the penalty's term, that the loop runs until it is small, and that the step is worked "
        "out from X: a fixed one that suits small data bounces about on large data.",
        details,
    )


def within_one_percent(attempt: Attempt) -> None:
    best = float(attempt.expected)
    T = float(as_finite(as_shape(attempt.got, ())))
    if abs(T - best) <= 0.0102 * best:  # 1% of either number
        return
    details = f"The best temperature: {best:.4f}\nGot:                  {T:.4f}"
    if np.isclose(T, best, rtol=0.06):
        raise Wrong(
            f"This is {abs(T / best - 1):.1%} from the best temperature, and the limit is 1%. "
            "Search more finely: near T = 0.1, 1% is only 0.001.",
            details,
        )
    raise Wrong(
        "This is not the temperature with the highest log-likelihood. Divide the scores by T "
        "before the softmax, and search the whole range from 0.1 to 10.",
        details,
    )
