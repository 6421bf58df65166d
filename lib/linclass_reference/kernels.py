"""Notebook 05: the kernel trick. Labels are -1 and +1."""

import numpy as np

from linclass_reference._arguments import checked
from linclass_reference._conditions import has_real_features


@checked(has_real_features)
def quadratic_features(X: np.ndarray, c: float) -> np.ndarray:
    """Map each point to features whose dot products are the kernel (x.z + c)^2.

    X: points, one a row, shape (n, d).
    c: the kernel's constant, 0 or more.

    Returns the features, one row a point, shape (n, m). The choice of m is yours.
    """
    n, d = X.shape
    # (x.z + c)^2 = sum over j, k of (x_j x_k)(z_j z_k) + 2c x.z + c^2: one block for each term.
    products = (X[:, :, None] * X[:, None, :]).reshape(n, d * d)
    return np.column_stack([products, np.sqrt(2 * c) * X, np.full(n, c)])


@checked()
def polynomial_kernel(X: np.ndarray, Z: np.ndarray, degree: int, c: float) -> np.ndarray:
    """Evaluate the polynomial kernel on every pair of a row of X and a row of Z.

    X: points, one a row, shape (n, d).
    Z: points, one a row, shape (m, d).
    degree: a whole number, 1 or more.
    c: the kernel's constant.

    Returns the kernel's values, shape (n, m).
    """
    return (X @ Z.T + c) ** degree


@checked()
def rbf_kernel(X: np.ndarray, Z: np.ndarray, gamma: float) -> np.ndarray:
    """Evaluate the RBF kernel on every pair of a row of X and a row of Z.

    X: points, one a row, shape (n, d).
    Z: points, one a row, shape (m, d).
    gamma: how quickly the kernel falls with squared distance.

    Returns the kernel's values, shape (n, m).
    """
    if X.size * len(Z) > 10_000:
        return _large_rbf_kernel(X, Z, gamma)  # the same values, in less time and memory
    differences = X[:, None, :] - Z[None, :, :]  # entry [i, j] is the vector x_i - z_j
    return np.exp(-gamma * np.sum(differences**2, axis=2))


def _large_rbf_kernel(X: np.ndarray, Z: np.ndarray, gamma: float) -> np.ndarray:
    """Find -gamma ||x - z||^2 as one dot product: gamma (2x, -1, -||x||^2) . (z, ||z||^2, 1)."""
    centre = Z.mean(axis=0)  # centring changes no distance, and keeps the three terms small
    right = np.ones((len(Z), Z.shape[1] + 2))
    z = np.subtract(Z, centre, out=right[:, :-2])
    right[:, -2] = np.einsum("ij,ij->i", z, z)
    K = np.empty((len(X), len(Z)))
    mirror = Z is X and X.shape[1] > 10  # K is symmetric, and copying is quicker than computing
    for start in range(0, len(X), 100):  # a band of rows at a time stays in the processor's cache
        rows = slice(start, start + 100)
        x = X[rows] - centre
        xx = np.einsum("ij,ij->i", x, x)
        rounding = 2e-14 * xx  # added to each squared distance, so that none comes out negative
        left = np.column_stack([2 * gamma * x, np.full(len(x), -gamma), -gamma * (xx + rounding)])
        end = rows.stop if mirror else len(Z)
        band = np.matmul(left, right[:end].T, out=K[rows, :end])
        for i in np.flatnonzero(gamma * rounding > 1e-10):
            # This point is so far out that the terms cancel. Use the definition for its neighbours.
            near = np.flatnonzero(band[i] > -750 - 2 * gamma * rounding[i])
            band[i, near] = -gamma * np.sum((X[start + i] - Z[near]) ** 2, axis=1)
        np.exp(band, out=band)
        if mirror:
            K[:start, rows] = band[:, :start].T
    return K


@checked()
def is_valid_gram(K: np.ndarray) -> bool:
    """Say whether a matrix could be a kernel's Gram matrix.

    K: a square matrix, shape (n, n). It may be singular.

    Returns whether K is symmetric and positive semidefinite, up to rounding.
    """
    rounding = 1e-13 * len(K) * np.max(np.abs(K)) + 1e-11  # errors grow with the matrix
    if np.max(np.abs(K - K.T)) > rounding:
        return False  # test this first: eigvalsh reads only one triangle
    return bool(np.min(np.linalg.eigvalsh(K)) >= -rounding)


@checked(K="mn")
def kernel_decision_function(
    alpha: np.ndarray, y: np.ndarray, b: float, K: np.ndarray
) -> np.ndarray:
    """Score new points with a kernel classifier.

    alpha: the training points' multipliers, shape (n,).
    y: the training labels, -1 or +1, shape (n,).
    b: the bias, a number.
    K: kernel values, new points by training points, shape (m, n).

    Returns the score f of each new point, shape (m,).
    """
    return K @ (alpha * y) + b


@checked()
def train_kernel_perceptron(K: np.ndarray, y: np.ndarray, max_epochs: int) -> np.ndarray:
    """Train a perceptron on kernel values alone: no bias, from zero, the rows in order.

    K: the Gram matrix, shape (n, n).
    y: labels, -1 or +1, shape (n,).
    max_epochs: the most passes to make over the rows. It may be 0.

    Returns how many updates each row caused, shape (n,). A score of zero counts as a mistake.
    """
    counts = np.zeros(len(y), dtype=int)
    for _ in range(max_epochs):
        updates_before = counts.sum()
        for i in range(len(y)):
            if y[i] * (K[i] @ (counts * y)) <= 0:
                counts[i] += 1  # the same as adding y_i phi(x_i) to the weights
        if counts.sum() == updates_before:
            break
    return counts
