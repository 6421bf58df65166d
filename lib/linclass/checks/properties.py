"""The judges. Most exercises have one right value; the others are judged by a property.

Students can read this file, so a judge holds no exercise's formula. It works from facts that the
build recorded in `attempt.expected`.
"""

from collections.abc import Callable

import numpy as np

from linclass.checks.compare import NOT_FINITE, Wrong, WrongForm, as_shape, close, require_equal
from linclass.checks.programs import Program
from linclass.checks.suite import Attempt
from linclass.checks.values import numbers, show

FLAT = 1e-4  # the largest entry of a gradient that counts as zero


def equal(attempt: Attempt) -> None:
    require_equal(attempt.got, attempt.expected)


def near_the_top(attempt: Attempt) -> None:
    """Facts: the maximiser, and the curvature there. Together they estimate a gradient."""
    top, curvature = attempt.expected
    theta = as_shape(attempt.got, top.shape)
    # The estimate can be a few per cent too high, and must not fail a right answer.
    require_flat(curvature @ (theta - top) / 1.1, theta, top)


def require_flat(gradient: np.ndarray, theta: np.ndarray, top: np.ndarray) -> None:
    steepest = abs(gradient).max()
    if steepest <= FLAT:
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


def valid_or_not(attempt: Attempt) -> None:
    """Whether a matrix is a Gram matrix."""
    answer = as_shape(attempt.got, ())
    if answer not in (0, 1):
        raise WrongForm(f"The result should be True or False, but it is {show(attempt.got)}.")
    if answer != attempt.expected:
        raise Wrong(f"It should return {attempt.expected} here, but it returned {bool(answer)}.")
    # So that a constant answer earns nothing, it must also get a plain opposite case right.
    opposite = np.diag([1.0, -1.0 if answer else 1.0])
    if as_shape(attempt.call(opposite), ()) != 1 - answer:
        raise Wrong(
            f"It is right to return {bool(answer)} here, but for {show(opposite)} it should return "
            f"{not answer}, and does not.",
            seen="the same for its opposite",
        )


def few_mistakes(attempt: Attempt) -> None:
    """Facts: the fewest mistakes that training reaches, and weights that make so few."""
    X, y, _ = attempt.args
    fewest, best = attempt.expected
    theta = _finite(as_shape(attempt.got, best.shape))
    mistakes = len(y) - int(np.sum(y * (X @ theta) > 0))
    if mistakes > fewest:
        raise Wrong(
            f"Your weights get {mistakes} of the {len(y)} rows wrong, but training passes through "
            f"weights that get {fewest} wrong. A score of zero counts as wrong.",
            f"The best on the way: {show(best)}\nGot:                 {show(theta)}",
        )


def same_indices(attempt: Attempt) -> None:
    """The expected indices, each once, in any order or as a set."""
    got = list(attempt.got) if isinstance(attempt.got, set) else attempt.got
    found, expected = numbers(got), attempt.expected.tolist()
    if isinstance(got, tuple) and found is not None and found.ndim == 2 and len(got) == 1:
        raise WrongForm(
            "The result is a tuple with the indices inside it. `np.where` and `np.nonzero` return "
            "one array for each axis: take the first."
        )
    indices = sorted(as_shape(got, (None,)).tolist())
    details = f"Expected: {show(expected)}, in any order\nGot:      {show(attempt.got)}"
    if indices and np.asarray(got).dtype == bool:
        raise WrongForm("The result holds True and False. It should hold row numbers.", details)
    if indices != expected:
        if np.array_equal(got, np.isin(range(len(attempt.args[2])), expected)):
            raise WrongForm(
                "The result is a mask of 0s and 1s. It should hold row numbers.", details
            )
        repeats = sorted(set(indices)) == expected
        headline = "An index occurs twice." if repeats else "These are not the right rows."
        raise Wrong(headline, details, seen=indices)


def same_minimiser(attempt: Attempt) -> None:
    """A quadratic program with the same unique solution as the expected one."""

    def compare(z: np.ndarray, right: Program) -> None:
        best = right.solve()
        if (abs(z - best) > 1e-4 * np.maximum(1, abs(best))).any():
            raise Wrong(
                "Your problem has a different solution from the SVM's.",
                f"The SVM's z = (w, b): {_rounded(best)}\nYours gives:          {_rounded(z)}",
            )

    _judge_program(attempt, compare)


def same_minimum(attempt: Attempt) -> None:
    """A quadratic program whose solution is feasible, and as good, in the expected one."""

    def compare(alpha: np.ndarray, right: Program) -> None:
        _, y, C = attempt.args
        _require_feasible(alpha, y, C, "Your problem's solution")
        best, value = -right.value(right.solve()), -right.value(alpha)
        if value < best * (1 - 1e-6):
            raise Wrong(
                f"Your problem's solution has the dual value {value:.7g}, not {best:.7g}.",
                f"alpha = {_rounded(alpha)}",
            )

    _judge_program(attempt, compare)


def _judge_program(attempt: Attempt, compare: Callable[[np.ndarray, Program], None]) -> None:
    theirs, right = Program.read(attempt.got, attempt.expected), Program(attempt.expected)
    if theirs.differences(right):  # otherwise it is the same problem, and needs no solver
        try:
            compare(theirs.solve(), right)
        except Wrong as wrong:
            raise theirs.objection(wrong, right) from None


def in_interval(attempt: Attempt) -> None:
    """Facts: the lowest and highest right values, which may be the same."""
    low, high = attempt.expected
    b = _finite(as_shape(attempt.got, ())).item()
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
    alpha = _finite(as_shape(attempt.got, y.shape))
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
    alpha = _finite(as_shape(attempt.got, y.shape))
    _require_feasible(alpha, y, C, "Your alpha")
    value, best = -Program((P, q)).value(alpha), -least
    if value < best * (1 - 1e-3):
        raise Wrong(
            f"Your alpha is feasible, but its dual value is {value + 0:.6g}. It must be within "
            f"0.1% of the maximum, {best:.6g}. Keep going until no pair can gain.",
            f"alpha = {_rounded(alpha)}",
            seen="short" if alpha.any() else "zero",
        )


def _require_feasible(alpha: np.ndarray, y: np.ndarray, C: float, what: str) -> None:
    if fault := _infeasibility(alpha, y, C):
        raise Wrong(
            f"{what} is not feasible: it {fault[0]}.", f"alpha = {_rounded(alpha)}", fault[1]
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


def same_dot_products(attempt: Attempt) -> None:
    """Facts: other points Z, and the kernel's values among the rows of X and Z together."""
    X, c = attempt.args
    Z, kernel = attempt.expected
    n = len(X)
    features = _finite(as_shape(attempt.got, (n, None)))
    own = features @ features.T
    if not close(own, kernel[:n, :n]):
        raise Wrong(
            "The dot products of your features are not the kernel's values.",
            f"The kernel:   {show(kernel[:n, :n])}\nYour Φ @ Φ.T: {show(own)}",
            seen=own,
        )
    others = as_shape(attempt.call(Z, c), (len(Z), None), f"The result for {show(Z)}")
    if others.shape[1] != features.shape[1] or not close(
        np.vstack([features, others]) @ others.T, kernel[:, n:]
    ):
        raise Wrong(
            "Your features give the kernel among the rows of X, but not with the features of other "
            "points, Z, from a second call.",
            f"Z = {show(Z)}",
            seen="fits only X",
        )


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


def _finite(result: np.ndarray) -> np.ndarray:
    if not np.isfinite(result).all():
        raise Wrong(NOT_FINITE.format("The result"), f"Got: {show(result.tolist())}")
    return result


def _rounded(solution: np.ndarray) -> str:
    """Without a solver's last digits, which mean nothing."""
    return show(solution.round(7) + 0.0)
