"""Decorators for the faults that show only once a function has run."""

from collections.abc import Callable
from functools import wraps
from typing import cast

import numpy as np

from linclass_reference._arguments import Function
from linclass_reference._conditions import nearly_dependent

KKT_TOLERANCE = 1e-2  # on y f(x). Loose enough for other solvers' default settings.


def explains_failure(fit_logistic: Function) -> Function:
    """Return only a maximiser that the data determines. Otherwise say why there is none."""

    @wraps(fit_logistic)
    def wrapper(X: np.ndarray, y: np.ndarray, l2: float) -> np.ndarray:
        try:
            with np.errstate(all="ignore"):
                theta = fit_logistic(X, y, l2)
        except ValueError:  # it did not settle, or the Hessian was singular
            raise ValueError(_why_no_maximiser(X, l2)) from None
        # Newton's method can also come to rest where rounding has flattened the objective.
        flat = X.ravel(order="K")
        if l2 <= 1e-12 * (flat @ flat):  # a larger penalty supplies enough curvature itself
            odds = np.exp(-np.abs(X @ theta))
            if nearly_dependent(X * (np.sqrt(odds) / (1 + odds))[:, None], ridge=l2):
                raise ValueError(_why_no_maximiser(X, l2))
        return theta

    return cast(Function, wrapper)


def _why_no_maximiser(X: np.ndarray, l2: float) -> str:
    if nearly_dependent(X / 10, ridge=l2):
        return (
            "The columns of X are linearly dependent, or nearly, so many theta fit equally well. "
            "Drop repeated or zero columns, centre any that have a large offset, or raise l2."
        )
    if l2 == 0:
        return (
            "The likelihood has no maximiser: a plane separates the classes, apart perhaps from "
            "points on the plane itself, so theta grows without limit. Use l2 > 0."
        )
    return f"l2 = {l2:g} is lost in rounding beside features of this size. Rescale X or raise l2."


def demands_optimum(bias_from_dual: Callable[..., float]) -> Callable[..., float]:
    """Refuse an alpha for which no b closes the duality gap."""

    @wraps(bias_from_dual)
    def wrapper(alpha: np.ndarray, K: np.ndarray, y: np.ndarray, C: float) -> float:
        b = bias_from_dual(alpha, K, y, C)
        excess = y * (K @ (alpha * y) + b) - 1
        # Lying beyond the margin is a breach unless alpha is 0, and inside it unless alpha is C.
        breach = np.where(excess > 0, excess * alpha / (alpha.max() or 1), excess * (alpha / C - 1))
        if breach.max() > KKT_TOLERANCE:
            raise ValueError(
                "No b meets the KKT conditions, so alpha is not optimal for this K, y and C."
            )
        return b

    return wrapper
