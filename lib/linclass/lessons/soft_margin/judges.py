"""Judges for the exercises whose answer is not unique."""

import numpy as np

from linclass.checks.compare import Wrong, as_finite, as_shape
from linclass.checks.judging import equal
from linclass.checks.quadratic_program import QuadraticProgram, judge_program, show_solution
from linclass.checks.suite import Attempt
from linclass.checks.values import show


def same_minimum(attempt: Attempt) -> None:
    """A quadratic program whose solution is feasible, and as good, in the expected one."""

    def compare(alpha: np.ndarray, right: QuadraticProgram) -> None:
        _, y, C = attempt.args
        _require_feasible(alpha, y, C, "Your problem's solution")
        best, value = -right.value(right.solve()), -right.value(alpha)
        if value < best * (1 - 1e-6):
            raise Wrong(
                f"Your problem's solution has the dual value {value:.7g}, not {best:.7g}.",
                f"alpha = {show_solution(alpha)}",
            )

    judge_program(attempt, compare)


def in_interval(attempt: Attempt) -> None:
    """Facts: the lowest and highest right values, which may be the same."""
    low, high = attempt.expected
    b = as_finite(as_shape(attempt.got, ())).item()
    slack = 1e-6 * max(1, abs(low), abs(high))
    if not low - slack <= b <= high + slack:
        if high - low < slack:
            wanted, rule = show(low), "A point with 0 < α < C must lie exactly on its edge."
        else:
            wanted = f"any b from {show(low)} to {show(high)}"
            rule = "No α is free here, so b must lie between the highest floor and lowest ceiling."
        raise Wrong(
            f"With this b, some point breaks its KKT condition. {rule}",
            f"Expected: {wanted}\nGot:      {show(b)}",
        )


def equal_after_step(attempt: Attempt) -> None:
    """As `equal`, but it also says which constraint a wrong step breaks."""
    _, _, _, _, y, C = attempt.args
    alpha = as_finite(as_shape(attempt.got, y.shape))
    try:
        equal(attempt)
    except Wrong as wrong:
        if fault := _infeasibility(alpha, y, C):
            wrong.headline = f"Your new alpha is not feasible: it {fault[0]}."
        raise


def near_the_maximum(attempt: Attempt) -> None:
    """Facts: a quadratic and its least feasible value. Methods differ, so `seen` is a symptom."""
    _, y, C = attempt.args
    P, q, least = attempt.expected
    alpha = as_finite(as_shape(attempt.got, y.shape))
    _require_feasible(alpha, y, C, "Your alpha")
    value, best = -QuadraticProgram((P, q)).value(alpha), -least
    if value < best * (1 - 1e-3):
        raise Wrong(
            f"Your alpha is feasible, but its dual value is {value + 0:.6g}. It must be within "
            f"0.1% of the maximum, {best:.6g}. Keep going until no pair can gain.",
            f"alpha = {show_solution(alpha)}",
            seen="short" if alpha.any() else "zero",
        )


def _require_feasible(alpha: np.ndarray, y: np.ndarray, C: float, what: str) -> None:
    if fault := _infeasibility(alpha, y, C):
        raise Wrong(
            f"{what} is not feasible: it {fault[0]}.", f"alpha = {show_solution(alpha)}", fault[1]
        )


def _infeasibility(alpha: np.ndarray, y: np.ndarray, C: float) -> tuple[str, str] | None:
    """What is wrong, in words and as a symptom."""
    if alpha.min() < -1e-6:
        signed = (alpha * y).min() > -1e-6
        return f"has a negative entry, {alpha.min():.6g}", "signed" if signed else "negative"
    if alpha.max() > C + 1e-6:
        return f"has an entry of {alpha.max():.8g}, above C", "above C"
    if abs(alpha @ y) > 1e-6:
        return f"has Σ αᵢyᵢ = {alpha @ y:.6g}, which should be 0", "unbalanced"
    return None
