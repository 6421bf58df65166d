"""The soft-margin SVM, from scikit-learn."""

from dataclasses import dataclass

import numpy as np
from sklearn.metrics import hinge_loss
from sklearn.svm import SVC

from linclass.explore import targets


@dataclass(frozen=True)
class Svm:
    w: np.ndarray
    b: float
    alpha: np.ndarray
    finished: bool
    slack: float  # the total


@targets.remembered
def svm(X: np.ndarray, y: np.ndarray, C: float, steps: int = 200_000, tol: float = 1e-7) -> Svm:
    """The linear SVM, after at most `steps` steps of libsvm's SMO."""
    model = SVC(kernel="linear", C=C, tol=tol, max_iter=steps, shrinking=False).fit(X, y)
    alpha = np.zeros(len(y))
    alpha[model.support_] = np.abs(model.dual_coef_[0])
    w, b = np.array(model.coef_[0]), float(model.intercept_[0])
    return Svm(w, b, alpha, model.fit_status_ == 0, len(y) * hinge_loss(y, targets.scores(w, b, X)))
