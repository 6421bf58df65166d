"""Notebook 05: the kernel trick. Labels are -1 and +1."""

import numpy as np

from linclass_reference import _tuned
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
@_tuned.twin
def rbf_kernel(X: np.ndarray, Z: np.ndarray, gamma: float) -> np.ndarray:
    """Evaluate the RBF kernel on every pair of a row of X and a row of Z.

    X: points, one a row, shape (n, d).
    Z: points, one a row, shape (m, d).
    gamma: how quickly the kernel falls with squared distance.

    Returns the kernel's values, shape (n, m).
    """
    differences = X[:, None, :] - Z[None, :, :]  # entry [i, j] is the vector x_i - z_j
    return np.exp(-gamma * np.sum(differences**2, axis=2))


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


@checked()
def squared_distance_to_mean(K: np.ndarray) -> np.ndarray:
    """Find how far each point's features are from the mean of all the points' features.

    K: the Gram matrix, shape (n, n).

    Returns the squared distances, shape (n,).
    """
    # With mu for the mean, ||phi_i - mu||^2 = phi_i.phi_i - 2 phi_i.mu + mu.mu.
    # A dot product with a mean is the mean of the dot products.
    return np.diag(K) - 2 * K.mean(axis=1) + K.mean()
