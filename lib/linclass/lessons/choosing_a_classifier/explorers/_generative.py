"""The student's naive Bayes and LDA, each run beside scikit-learn's."""

from typing import Any

import numpy as np
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.naive_bayes import GaussianNB

from linclass.explore import targets
from linclass.explore.student import StudentCode


def naive_bayes() -> GaussianNB:
    return GaussianNB(var_smoothing=0)


def lda() -> LinearDiscriminantAnalysis:
    return LinearDiscriminantAnalysis(solver="lsqr")  # this solver's covariance divides by n


def log_odds(model: Any, X: np.ndarray) -> np.ndarray:
    """A fitted model's score for class 1."""
    if isinstance(model, GaussianNB):
        return np.diff(model.predict_joint_log_proba(X))[:, 0]
    return targets.scores(model.coef_[0], model.intercept_[0], X)


def your_naive_bayes(
    student: StudentCode, model: GaussianNB, X: np.ndarray, y: np.ndarray, new: np.ndarray
) -> np.ndarray | None:
    """Log-odds at `new` from the student's two functions. The library fills in for one missing."""
    right = (model.class_prior_, model.theta_, model.var_)
    fitted = student.ask("fit_naive_bayes", X, y, target=right)
    if fitted and min(fitted[0].min(), fitted[2].min()) <= 0:
        student.reject("fit_naive_bayes", "returned a prior or a variance that is not positive.")
        fitted = None
    theirs = naive_bayes()
    theirs.classes_, theirs.n_features_in_ = model.classes_, X.shape[1]
    theirs.class_prior_, theirs.theta_, theirs.var_ = parameters = fitted or right
    expected = log_odds(theirs, new)
    yours = student.ask("naive_bayes_log_odds", *parameters, new, target=expected)
    return expected if yours is None and fitted else yours


def your_lda(
    student: StudentCode, model: Any, X: np.ndarray, y: np.ndarray, new: np.ndarray
) -> np.ndarray | None:
    """Log-odds at `new` from the student's `fit_lda`."""
    fitted = student.ask("fit_lda", X, y, target=(model.coef_[0], model.intercept_[0]))
    return fitted and targets.scores(fitted[0], fitted[1], new)
