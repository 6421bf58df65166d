"""All ten digits, and the library fits that this lesson's pictures and experiments share."""

from functools import cache

import numpy as np
from scipy import optimize, special
from sklearn.datasets import load_digits
from sklearn.linear_model import LogisticRegression

from linclass import datasets

EDGES = np.array([0, 0.5, 0.7, 0.9, 0.99, 1])  # of the bins of a reliability diagram


@cache
def _load() -> datasets.Data:
    pixels, digit = load_digits(return_X_y=True)
    return datasets.with_constant(pixels / 16), digit


def split(seed: int = 1) -> list[datasets.Data]:
    """Training, validation and test data: a half and two quarters. The constant comes last."""
    return datasets.split(*_load(), 0.5, 0.25, seed=seed)


def model(l2: float) -> LogisticRegression:
    """scikit-learn's softmax regression, with our penalty. For two classes it is logistic."""
    return LogisticRegression(C=1 / l2, fit_intercept=False, solver="newton-cg", tol=1e-8)


def weights(X: np.ndarray, y: np.ndarray, l2: float) -> np.ndarray:
    """That model's W, (d, k), for three classes or more."""
    return model(l2).fit(X, y).coef_.T


def log_loss(S: np.ndarray, y: np.ndarray) -> float:
    """-L / n. scikit-learn's clips the probabilities, which would flatter a confident model."""
    return -float(np.choose(y, special.log_softmax(S, axis=1).T).mean())


def temperature(S: np.ndarray, y: np.ndarray) -> float:
    """SciPy's choice of T."""
    return optimize.minimize_scalar(lambda T: log_loss(S / T, y), bounds=(0.1, 10)).x


def confidence(S: np.ndarray) -> np.ndarray:
    """The probability of each point's predicted class."""
    return special.softmax(S, axis=1).max(axis=1)


def reliability(S: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Rows of mean confidence, share right and count, for the bins that hold 5 points or more."""
    sure, right = confidence(S), S.argmax(axis=1) == y
    bins = np.digitize(sure, EDGES[1:-1])
    members = [bins == index for index in np.flatnonzero(np.bincount(bins) >= 5)]
    return np.array([(sure[rows].mean(), right[rows].mean(), rows.sum()) for rows in members]).T
