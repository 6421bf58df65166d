"""The right answers that scenes draw, all obtained from SciPy or scikit-learn.

Students can read this file. An exercise may not call those libraries, so nothing here solves one.
"""

import pickle
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, wraps
from typing import Any, TypeVar

import numpy as np
from scipy import linalg, optimize
from sklearn import config_context
from sklearn.linear_model import Perceptron
from sklearn.metrics import hinge_loss
from sklearn.svm import SVC

T = TypeVar("T")


def remembered(function: Callable[..., T]) -> Callable[..., T]:
    """Keep a function's latest results, since most controls leave most of a picture as it was."""

    @lru_cache(maxsize=64)
    def recall(key: bytes) -> T:
        with config_context(assume_finite=True, skip_parameter_validation=True):
            return function(*pickle.loads(key))

    return wraps(function)(lambda *args: recall(pickle.dumps(args)))


def scores(w: np.ndarray, b: float | np.ndarray, X: np.ndarray) -> np.ndarray:
    """Each row's linear score, rounded so that a point on the boundary scores exactly zero."""
    return linalg.blas.dgemv(1.0, X, w, 1.0, np.broadcast_to(b, len(X))).round(12)


def shortest_moves(w: np.ndarray, b: float | np.ndarray, X: np.ndarray) -> np.ndarray:
    """For each row, the shortest move that makes its score zero."""
    return linalg.lstsq(w[None], -scores(w, b, X)[None], check_finite=False)[0].T


def distances(w: np.ndarray, b: float, X: np.ndarray) -> np.ndarray:
    """The length of each shortest move, with the sign of the score."""
    return np.copysign(np.hypot(*shortest_moves(w, b, X).T), scores(w, b, X))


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


@dataclass(frozen=True)
class Svm:
    w: np.ndarray
    b: float
    alpha: np.ndarray
    finished: bool
    slack: float  # the total


@remembered
def svm(X: np.ndarray, y: np.ndarray, C: float, steps: int = 200_000, tol: float = 1e-7) -> Svm:
    """The linear SVM, after at most `steps` steps of libsvm's SMO."""
    model = SVC(kernel="linear", C=C, tol=tol, max_iter=steps, shrinking=False).fit(X, y)
    alpha = np.zeros(len(y))
    alpha[model.support_] = np.abs(model.dual_coef_[0])
    w, b = np.array(model.coef_[0]), float(model.intercept_[0])
    return Svm(w, b, alpha, model.fit_status_ == 0, len(y) * hinge_loss(y, scores(w, b, X)))


def hard_margin_svm(X: np.ndarray, y: np.ndarray) -> Svm | None:
    """The SVM that allows no slack, or None if no line separates the classes."""
    return svm(X, y, 1e9) if separable(X, y) else None


def separable(X: np.ndarray, y: np.ndarray) -> bool:
    """Whether the classes' convex hulls are apart: no average of one is an average of the other."""
    equations: Any = np.vstack([X.T * y, y > 0, y < 0])
    return bool(optimize.nnls(equations, np.array([0.0, 0.0, 1.0, 1.0]))[1] > 1e-7)
