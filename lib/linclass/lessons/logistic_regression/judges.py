"""Judges for the exercises whose answer is not unique."""

from linclass.checks.compare import Wrong, as_shape
from linclass.checks.suite import Attempt
from linclass.checks.values import show

FLAT = 1e-4  # the largest entry of a gradient that counts as zero


def near_the_top(attempt: Attempt) -> None:
    """Facts: the maximiser, and the curvature there. Together they estimate a gradient."""
    top, curvature = attempt.expected
    theta = as_shape(attempt.got, top.shape)
    # The estimate can be one per cent too high, and must not fail a right answer.
    steepest = abs(curvature @ (theta - top)).max()
    if steepest <= 1.02 * FLAT:
        return
    details = f"The maximiser: {show(top)}\nGot:           {show(theta)}"
    if not abs(theta).max() < 100 * (1 + abs(top).max()):
        raise Wrong(
            "The weights ran away. Does each step go uphill? Check the signs of the gradient, the "
            "Hessian and the penalty, and that the step is not too long.",
            details,
        )
    if abs(theta - top).max() < 0.05 * abs(top).max():
        raise Wrong(
            f"This is near the maximiser, but an entry of the gradient is still about "
            f"{steepest:.2g}, and the limit is {FLAT:g}. Stop when the gradient is small, not "
            "after a fixed number of steps.",
            details,
        )
    raise Wrong(
        "These weights do not maximise the penalised log-likelihood. Check that the gradient in "
        "your step has the penalty's term, and that the loop runs until that gradient is small.",
        details,
    )
