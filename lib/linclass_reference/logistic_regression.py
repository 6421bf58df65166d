"""Notebook 01: the sigmoid and maximum likelihood. Labels are 0 and 1."""

import numpy as np

from linclass_reference import _tuned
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
@_tuned.twin
def log_likelihood_hessian(theta: np.ndarray, X: np.ndarray) -> np.ndarray:
    """Find the curvature of the log-likelihood.

    theta: weights, shape (d,).
    X: points, one a row, shape (n, d).

    Returns the matrix of second derivatives of L at theta, shape (d, d).
    """
    p = sigmoid(X @ theta)
    # -X^T diag(p (1 - p)) X. Scaling the columns of X^T avoids building the n by n diagonal.
    return -(X.T * (p * (1 - p))) @ X


@checked(labels=ZERO_ONE)
@explains_failure
@_tuned.twin
def fit_logistic(X: np.ndarray, y: np.ndarray, l2: float) -> np.ndarray:
    """Fit logistic regression with an L2 penalty.

    X: points, one a row, shape (n, d). For an intercept, include a constant column.
    y: labels, 0 or 1, shape (n,).
    l2: the strength of the penalty, 0 or more. Every coordinate is penalised.

    Returns the theta, shape (d,), that maximises L(theta) - (l2 / 2) * ||theta||^2.
    """
    d = X.shape[1]
    theta = np.zeros(d)
    for _ in range(100):
        gradient = log_likelihood_gradient(theta, X, y) - l2 * theta
        if np.linalg.norm(gradient) < 1e-8:
            break
        hessian = log_likelihood_hessian(theta, X) - l2 * np.eye(d)
        theta = theta - np.linalg.solve(hessian, gradient)  # Newton: to the top of the parabola
    return theta


@checked(labels=ZERO_ONE, weights="n")
def weighted_gradient(
    theta: np.ndarray, X: np.ndarray, y: np.ndarray, weights: np.ndarray
) -> np.ndarray:
    """Find the gradient of a log-likelihood in which some rows count more than others.

    theta: the model's weights, shape (d,).
    X: points, one a row, shape (n, d).
    y: labels, 0 or 1, shape (n,).
    weights: how much each row counts, shape (n,). They need not sum to 1.

    Returns the gradient in theta, shape (d,).
    """
    # A row's weight does not depend on theta, so it just multiplies that row's pull.
    p = sigmoid(X @ theta)
    return X.T @ (weights * (y - p))
