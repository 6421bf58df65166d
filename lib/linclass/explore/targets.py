"""The right answers that several lessons draw, all obtained from SciPy or scikit-learn.

Students can read this file. An exercise may not call those libraries, so nothing here solves one.
"""

import pickle
import warnings
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVar

import numpy as np
from scipy import linalg, optimize
from sklearn import config_context
from sklearn.linear_model import Perceptron

T = TypeVar("T")


def remembered(function: Callable[..., T]) -> Callable[..., T]:
    """Keep a function's latest results, since most controls leave most of a picture as it was."""

    @lru_cache(maxsize=64)
    def compute(key: bytes) -> tuple[T, list[warnings.WarningMessage]]:
        with (
            config_context(assume_finite=True, skip_parameter_validation=True),
            warnings.catch_warnings(record=True, action="always") as caught,
        ):
            return function(*pickle.loads(key)), caught

    @wraps(function)
    def recall(*args: Any) -> T:
        result, caught = compute(pickle.dumps(args))
        for warning in caught:  # a solver that did not finish says so each time
            warnings.warn(warning.message, stacklevel=2)
        return result

    return recall


def scores(w: np.ndarray, b: float | np.ndarray, X: np.ndarray) -> np.ndarray:
    """Each row's linear score, rounded so that a point on the boundary scores exactly zero."""
    return linalg.blas.dgemv(1.0, X, w, 1.0, np.broadcast_to(b, len(X))).round(12)


def shortest_moves(w: np.ndarray, b: float | np.ndarray, X: np.ndarray) -> np.ndarray:
    """For each row, the shortest move that makes its score zero."""
    return linalg.lstsq(w[None], -scores(w, b, X)[None], check_finite=False)[0].T


@remembered
def perceptron(X: np.ndarray, y: np.ndarray, passes: int) -> tuple[np.ndarray, int]:
    """The weights after some passes from zero, and how many updates they took."""
    if passes == 0 or len(y) == 0:
        return np.zeros(X.shape[1]), 0
    # scikit-learn does not count updates, but the weight of an extra feature does. It is so tiny
    # that its share of a score underflows to zero.
    tiny = 2.0**-600
    rows = np.column_stack([X, tiny * y])
    # It also wants both classes. A row of zeros supplies one, and never changes the weights.
    rows, labels = np.vstack([rows, np.zeros((1, rows.shape[1]))]), np.append(y, -y[0])
    model = Perceptron(fit_intercept=False, shuffle=False, max_iter=passes, tol=None)
    weights = model.fit(rows, labels).coef_[0]
    return weights[:-1], round(weights[-1] / tiny)


def separable(X: np.ndarray, y: np.ndarray) -> bool:
    """Whether the classes' convex hulls are apart: no average of one is an average of the other."""
    equations: Any = np.vstack([X.T * y, y > 0, y < 0])
    return bool(optimize.nnls(equations, np.array([0.0, 0.0, 1.0, 1.0]))[1] > 1e-7)
