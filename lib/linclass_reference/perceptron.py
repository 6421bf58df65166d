"""Notebook 02: the perceptron. Labels are -1 and +1."""

import numpy as np

from linclass_reference import _tuned
from linclass_reference._arguments import checked
from linclass_reference._conditions import u_separates


@checked()
def predict(theta: np.ndarray, X: np.ndarray) -> np.ndarray:
    """Label each point by the sign of its score. A score of zero predicts +1.

    theta: weights, shape (d,).
    X: points, one a row, shape (n, d).

    Returns the labels, -1 or +1, shape (n,).
    """
    return np.where(X @ theta >= 0, 1, -1)


@checked(y="")
def perceptron_step(theta: np.ndarray, x: np.ndarray, y: int, learning_rate: float) -> np.ndarray:
    """Show the perceptron one point. A score of zero counts as a mistake.

    theta: weights, shape (d,).
    x: the point, shape (d,).
    y: its label, -1 or +1.
    learning_rate: the step size, eta.

    Returns the weights afterwards, shape (d,): updated after a mistake, otherwise the same.
    """
    if y * (theta @ x) <= 0:
        return theta + learning_rate * y * x
    return theta.copy()


@checked()
@_tuned.twin
def train_perceptron(X: np.ndarray, y: np.ndarray, max_epochs: int) -> tuple[np.ndarray, int, bool]:
    """Train a perceptron from zero weights, with learning rate 1, visiting the rows in order.

    X: points, one a row, shape (n, d).
    y: labels, -1 or +1, shape (n,).
    max_epochs: the most passes to make over the rows. It may be 0.

    Returns (theta, n_updates, converged): the last weights, shape (d,); the number of updates
    in all; and whether one of the passes made no update.
    """
    theta = np.zeros(X.shape[1])
    n_updates = 0
    for _ in range(max_epochs):
        updates_before = n_updates
        for x_i, y_i in zip(X, y):
            if y_i * (theta @ x_i) <= 0:
                theta = perceptron_step(theta, x_i, y_i, 1.0)
                n_updates += 1
        if n_updates == updates_before:  # a clean pass: no later pass would change anything
            return theta, n_updates, True
    return theta, n_updates, False


@checked(u_separates)
def mistake_bound(X: np.ndarray, y: np.ndarray, u: np.ndarray) -> float:
    """Find the most updates that the convergence theorem allows.

    X: points, one a row, shape (n, d).
    y: labels, -1 or +1, shape (n,).
    u: weights that separate the data, shape (d,). They need not have length 1.

    Returns the theorem's bound, a number, not rounded.
    """
    R = np.max(np.linalg.norm(X, axis=1))
    gamma = np.min(y * (X @ u)) / np.linalg.norm(u)
    return float((R / gamma) ** 2)


@checked()
@_tuned.twin
def pocket_perceptron(X: np.ndarray, y: np.ndarray, max_epochs: int) -> np.ndarray:
    """Train as train_perceptron does, and keep the best weights met on the way.

    X: points, one a row, shape (n, d).
    y: labels, -1 or +1, shape (n,).
    max_epochs: the most passes to make over the rows. It may be 0.

    Returns weights, shape (d,), with the fewest mistakes of all that training passes through,
    the start included. A score of zero counts as a mistake.
    """
    theta = np.zeros(X.shape[1])
    pocket, fewest = theta, len(y)  # zero weights score 0, a mistake, on every row
    for _ in range(max_epochs):
        for x_i, y_i in zip(X, y):
            if y_i * (theta @ x_i) <= 0:
                theta = perceptron_step(theta, x_i, y_i, 1.0)
                mistakes = int(np.sum(y * (X @ theta) <= 0))
                if mistakes < fewest:
                    pocket, fewest = theta, mistakes
    return pocket


@checked(y="")
def logistic_sgd_step(theta: np.ndarray, x: np.ndarray, y: int, learning_rate: float) -> np.ndarray:
    """Take one gradient ascent step on the log-probability of one point's label.

    theta: weights, shape (d,).
    x: the point, shape (d,).
    y: its label, -1 or +1.
    learning_rate: the step size, eta.

    Returns the weights after the step, shape (d,).
    """
    # The probability of the wrong label, 1 / (1 + e^(y s)), written so that it cannot overflow.
    p_wrong = np.exp(-np.logaddexp(0, y * (theta @ x)))
    return theta + learning_rate * p_wrong * y * x


@checked(whole="k")
def hard_for_perceptron(k: int) -> tuple[np.ndarray, np.ndarray]:
    """Make a tiny data set on which the perceptron converges, but only after k or more updates.

    k: the least number of updates, a whole number from 1 to 100.

    Returns (X, y): 1 to 4 points with two features, shape (n, 2), and labels -1 or +1, shape (n,).
    """
    # The first row sets theta to (k, k). The second wants the first weight below 0, and is so
    # short that each of its updates lowers that weight by only 1.
    X = np.array([[k, k], [1, 0]], dtype=float)
    return X, np.array([1, -1])
