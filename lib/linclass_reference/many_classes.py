"""Notebook 09: softmax, and other ways to more than two classes. Labels are 0 to k - 1."""

from collections.abc import Callable
from functools import partial

import numpy as np

from linclass_reference._arguments import checked


def _labels_below_k(y: np.ndarray, k: int, **_: object) -> None:
    if k < 2:
        raise ValueError(f"There must be at least 2 classes, not {k}.")
    if y.max() >= k:
        raise ValueError(f"Labels must run from 0 to {k - 1} here, but y holds {y.max()}.")


def _labels_fit_W(y: np.ndarray, W: np.ndarray, **_: object) -> None:
    _labels_below_k(y, W.shape[1])


def _labels_fit_S(y: np.ndarray, S: np.ndarray) -> None:
    _labels_below_k(y, S.shape[1])


def _penalised(l2: float, **_: object) -> None:
    if l2 == 0:
        raise ValueError("l2 must be above 0: with no penalty, no W is the only maximiser.")


_checked = partial(checked, labels=None, whole="y k", W="dk", S="nk")


@_checked(_labels_below_k, as_given="fit")
def one_vs_rest(fit: Callable, X: np.ndarray, y: np.ndarray, k: int) -> np.ndarray:
    """Make a classifier for k classes out of a learner for two.

    fit: a function. fit(X, signs) takes labels -1 and +1, and returns weights, shape (d,).
    X: points, one a row, shape (n, d).
    y: labels, 0 to k - 1, shape (n,). Every class occurs.
    k: the number of classes.

    Returns W, shape (d, k): column c holds the weights for class c against all the others.
    """
    return np.column_stack([fit(X, np.where(y == c, 1, -1)) for c in range(k)])


@_checked()
def log_softmax(S: np.ndarray) -> np.ndarray:
    """Turn each row of scores into log-probabilities.

    S: scores, one row a point and one column a class, shape (n, k). They may be as large as 1000,
       of either sign, and the rows may be far apart.

    Returns the logarithm of each class's probability for each point, shape (n, k).
    """
    shifted = S - S.max(axis=1, keepdims=True)  # each row's largest is now 0, so its sum is >= 1
    return shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))


@_checked(_labels_fit_W)
def softmax_log_likelihood(W: np.ndarray, X: np.ndarray, y: np.ndarray) -> float:
    """Measure how well the weights explain the labels.

    W: weights, one column a class, shape (d, k).
    X: points, one a row, shape (n, d). Their scores may be as large as 1000, of either sign.
    y: labels, 0 to k - 1, shape (n,). A class may be absent.

    Returns the log-likelihood L(W), a number: a sum over the points, not a mean.
    """
    log_P = log_softmax(X @ W)
    return float(np.sum(log_P[np.arange(len(y)), y]))  # from row i, the entry in column y_i


@_checked(_labels_fit_W)
def softmax_gradient(W: np.ndarray, X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Find the direction in which the log-likelihood rises fastest.

    W: weights, one column a class, shape (d, k).
    X: points, one a row, shape (n, d).
    y: labels, 0 to k - 1, shape (n,). A class may be absent.

    Returns the gradient of L at W, shape (d, k): entry [j, c] is the slope of L in W[j, c].
    """
    # Point i's term is s_y - log(sum of e^s). By its score s_c, the first part has slope 1 if
    # c = y_i, else 0. The second has slope e^(s_c) / (sum of e^s), which is p_c.
    Y = np.eye(W.shape[1])[y]
    P = np.exp(log_softmax(X @ W))
    # By W[j, c], that score has slope x_ij. Multiply, and add up over the points.
    return X.T @ (Y - P)


@_checked(_labels_below_k)
def train_multiclass_perceptron(
    X: np.ndarray, y: np.ndarray, k: int, max_epochs: int
) -> np.ndarray:
    """Train a multiclass perceptron from zero weights, visiting the rows in order.

    X: points, one a row, shape (n, d).
    y: labels, 0 to k - 1, shape (n,). A class may be absent.
    k: the number of classes, 2 or more.
    max_epochs: the most passes to make over the rows. It may be 0.

    Returns the last weights, shape (d, k). A tie with the rival counts as a mistake.
    """
    W = np.zeros((X.shape[1], k))
    for _ in range(max_epochs):
        for x_i, y_i in zip(X, y):
            scores = x_i @ W
            # Hide the true class. Of equal scores, argmax takes the first.
            rival = np.argmax(np.where(np.arange(k) == y_i, -np.inf, scores))
            if scores[y_i] <= scores[rival]:
                W[:, y_i] += x_i
                W[:, rival] -= x_i
    return W


@_checked(_labels_below_k, _penalised)
def fit_softmax(X: np.ndarray, y: np.ndarray, k: int, l2: float) -> np.ndarray:
    """Fit softmax regression with an L2 penalty.

    X: points, one a row, shape (n, d). For a bias, include a constant column.
    y: labels, 0 to k - 1, shape (n,). A class may be absent.
    k: the number of classes.
    l2: the strength of the penalty, above 0. Every entry of W is penalised.

    Returns the W, shape (d, k), that maximises L(W) - (l2 / 2) * ||W||^2.
    """
    M = np.sum(X**2) / 2 + l2  # no slice bends more than this
    momentum = (np.sqrt(M) - np.sqrt(l2)) / (np.sqrt(M) + np.sqrt(l2))
    W = landing = np.zeros((X.shape[1], k))
    for _ in range(100_000):
        gradient = softmax_gradient(W, X, y) - l2 * W
        if np.linalg.norm(gradient) < 5e-5:
            return W
        previous, landing = landing, W + gradient / M  # where a plain step lands
        W = landing + momentum * (landing - previous)  # and on, the way that we were going
    raise ValueError("The ascent did not settle. Rescale X or raise l2.")


@_checked(_labels_fit_S)
def fit_temperature(S: np.ndarray, y: np.ndarray) -> float:
    """Find the temperature under which the labels are likeliest.

    S: scores, one row a point and one column a class, shape (n, k).
    y: labels, 0 to k - 1, shape (n,).

    Returns the T from 0.1 to 10, to within 1%, that maximises the log-likelihood of S / T.
    """

    def height(T: float) -> float:
        return np.sum(log_softmax(S / T)[np.arange(len(y)), y])

    low, high = 0.1, 10.0
    while high > 1.001 * low:
        left, right = (2 * low + high) / 3, (low + 2 * high) / 3
        if height(left) < height(right):
            low = left  # there is one hill, so its top cannot lie to the left of this point
        else:
            high = right
    return (low + high) / 2
