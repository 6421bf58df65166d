"""Notebook 01: the sigmoid and maximum likelihood. Labels are 0 and 1."""

import numpy as np

from linclass_reference._arguments import ZERO_ONE, checked
from linclass_reference._conditions import no_nan
from linclass_reference._results import explains_failure


@checked(no_nan, unbounded="s", s=None)
def sigmoid(s: np.ndarray | float) -> np.ndarray:
    """Turn scores into probabilities.

    s: a number, or an array of any shape, of floats or integers. |s| may be as large as 1000.

    Returns the sigmoid of each score, in the shape of s.
    """
    # 1 / (1 + e^-s) where s >= 0, and the equal e^s / (1 + e^s) where s < 0.
    # No exponent is ever positive, so nothing overflows.
    return np.exp(np.minimum(s, 0)) / (1 + np.exp(-np.abs(s)))


@checked(labels=ZERO_ONE)
def log_likelihood(theta: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    """Measure how well the weights explain the labels.

    theta: weights, shape (d,).
    X: points, one a row, shape (n, d). Their scores may be as large as 1000, of either sign.
    y: labels, 0 or 1, shape (n,).

    Returns the log-likelihood L(theta), a number: a sum over the points, not a mean.
    """
    s = X @ theta
    # log p = -log(1 + e^-s) and log(1 - p) = -log(1 + e^s). The label picks one of the two.
    return float(-np.sum(np.logaddexp(0, np.where(y == 1, -s, s))))


@checked(labels=ZERO_ONE)
def log_likelihood_gradient(theta: np.ndarray, X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Find the direction in which the log-likelihood rises fastest.

    theta: weights, shape (d,).
    X: points, one a row, shape (n, d).
    y: labels, 0 or 1, shape (n,).

    Returns the gradient of L at theta, shape (d,).
    """
    p = sigmoid(X @ theta)
    return X.T @ (y - p)


@checked(labels=ZERO_ONE)
def gradient_ascent(
    theta0: np.ndarray, X: np.ndarray, y: np.ndarray, learning_rate: float, n_steps: int
) -> np.ndarray:
    """Climb the log-likelihood, and record the path.

    theta0: the starting weights, shape (d,).
    X: points, one a row, shape (n, d).
    y: labels, 0 or 1, shape (n,).
    learning_rate: the step size, eta.
    n_steps: how many steps to take. It may be 0.

    Returns the path, shape (n_steps + 1, d): row 0 is theta0, row t the weights after t steps.
    """
    path = [theta0]
    for _ in range(n_steps):
        theta = path[-1]
        path.append(theta + learning_rate * log_likelihood_gradient(theta, X, y))
    return np.array(path)


@checked()
def log_likelihood_hessian(theta: np.ndarray, X: np.ndarray) -> np.ndarray:
    """Find the curvature of the log-likelihood.

    theta: weights, shape (d,).
    X: points, one a row, shape (n, d).

    Returns the matrix of second derivatives of L at theta, shape (d, d).
    """
    # p (1 - p) is the same for s and -s. With the smaller p, 1 - p loses no digits.
    p = sigmoid(-np.abs(X @ theta))
    # -X^T diag(p (1 - p)) X. Scaling the rows avoids building the n by n diagonal matrix.
    scaled = X * np.sqrt(p * (1 - p))[:, None]
    return -(scaled.T @ scaled)


@checked(labels=ZERO_ONE)
@explains_failure
def fit_logistic(X: np.ndarray, y: np.ndarray, l2: float) -> np.ndarray:
    """Fit logistic regression with an L2 penalty.

    X: points, one a row, shape (n, d). For an intercept, include a constant column.
    y: labels, 0 or 1, shape (n,).
    l2: the strength of the penalty, 0 or more. Every coordinate is penalised.

    Returns the theta, shape (d,), that maximises L(theta) - (l2 / 2) * ||theta||^2.
    """
    n, d = X.shape
    sign, penalty = 2.0 * y - 1, l2 * np.eye(d)
    theta = _head_start(X, y, l2) if n > 2000 + 100 * d else np.zeros(d)
    s = X @ theta
    size, stale = np.inf, True
    for _ in range(300):
        if stale:
            curvature = penalty - log_likelihood_hessian(theta, X)
        # sign * sigmoid(-sign * s) is y - p, in a form that keeps its digits when p is near 1.
        gradient = X.T @ (sign * sigmoid(-sign * s)) - l2 * theta
        step = np.linalg.solve(curvature, gradient)  # Newton: to the top of the local parabola
        change = X @ step
        previous, size = size, np.abs(change).max()
        if size < 1e-2 and (np.abs(change) < 1e-7 * (1 + np.abs(s))).all():
            return theta + step  # the scores have settled
        # The parabola is a safe guide only while no score moves by more than 1.
        t = _step_length(sign * s, sign * change, theta, step, l2) if size > 1 else 1.0
        theta, s = theta + t * step, s + t * change
        # The Hessian is the costly part. Keep it while the steps are small and shrinking fast.
        stale = size > min(0.3, previous / 10)
    raise ValueError("Newton's method did not settle. Separable data needs l2 > 0.")


def _step_length(
    margins: np.ndarray, change: np.ndarray, theta: np.ndarray, step: np.ndarray, l2: float
) -> float:
    """Choose a multiple t of the step that does not overshoot. It adds t * change to margins."""
    t = 2.0  # far from the top, Newton's step is often too short
    # The objective is concave, so it has risen all the way to any t where its slope is positive.
    while change @ sigmoid(-margins - t * change) < l2 * (theta + t * step) @ step:
        t /= 2
        if t * np.abs(change).max() <= 1:
            break
    return t


def _head_start(X: np.ndarray, y: np.ndarray, l2: float) -> np.ndarray:
    """For large data only: start from a few Newton steps on every 11th row."""
    rows, labels, theta = X[::11].copy(), y[::11], np.zeros(X.shape[1])
    for _ in range(4):
        curvature = l2 / 11 * np.eye(len(theta)) - log_likelihood_hessian(theta, rows)
        gradient = log_likelihood_gradient(theta, rows, labels) - l2 / 11 * theta
        try:
            theta = theta + np.linalg.solve(curvature, gradient)
        except np.linalg.LinAlgError:  # these rows do not determine every weight
            break
    # Never start where the sigmoid is flat: there the Hessian is no guide.
    return theta / max(1, np.abs(X @ theta).max() / 20)
