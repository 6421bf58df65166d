"""What must be true of the arguments for an answer to exist. Each raises ValueError if not."""

import numpy as np

from linclass_reference._arguments import LARGEST, check_size

GRAM_ROUNDING = 1e-7  # relative; a Gram matrix may have been computed in single precision
GRAM_SAMPLE = 100  # rows tested for definiteness, since testing n rows takes n^3 operations


def no_nan(s: np.ndarray, **_: object) -> None:
    if np.isnan(s).any():
        raise ValueError("s holds NaN, which is not a score.")


def finite_scores(scores: np.ndarray, **_: object) -> None:
    if not np.isfinite(scores).all():
        raise ValueError("scores must be finite, but holds NaN or infinity.")


def both_classes(y: np.ndarray, **_: object) -> None:
    if y.min() == y.max():
        raise ValueError(f"Both classes are needed, but every label is {y[0]}.")


def is_plane(w: np.ndarray, **_: object) -> None:
    if w @ w == 0:
        raise ValueError("w is zero, so w.x + b = 0 is not a plane.")


def u_separates(u: np.ndarray, X: np.ndarray, y: np.ndarray) -> None:
    plane_separates(u, 0, X, y)


def plane_separates(w: np.ndarray, b: float, X: np.ndarray, y: np.ndarray) -> None:
    wrong = np.flatnonzero(y * (X @ w + b) <= 0)
    if len(wrong):
        raise ValueError(
            f"The plane must separate the data, but row {wrong[0]} is on it or on its wrong side."
        )


def has_real_features(c: float, **_: object) -> None:
    if c < 0:
        raise ValueError(f"c must be 0 or more, not {c:g}: otherwise (x.z + c)^2 is no kernel.")


def feasible(alpha: np.ndarray, y: np.ndarray, C: float, **_: object) -> None:
    slack = 1e-5 * min(
        C, np.abs(alpha).max()
    )  # an outside solver meets the constraints only so well
    if alpha.min() < -slack or alpha.max() > C + slack:
        raise ValueError(f"alpha is not feasible: its entries must lie between 0 and C = {C:g}.")
    if abs(alpha @ y) > slack * len(y):
        raise ValueError(f"alpha is not feasible: the sum of alpha * y is {alpha @ y:g}, not 0.")


def is_pair(i: int, j: int, y: np.ndarray, **_: object) -> None:
    if i == j or max(i, j) >= len(y):
        raise ValueError(f"i and j must be different indices below {len(y)}, not {i} and {j}.")


def is_gram(K: np.ndarray, **_: object) -> None:
    """A quicker is_valid_gram: exact for small K, and beyond that definite on a sample of rows."""
    n = len(K)
    probe = 2 + np.cos(np.arange(n) ** 2)  # irregular, so that faults in K do not cancel
    asymmetry = np.zeros(n)  # (K - K^T) probe, in bands so that K is fetched from memory once
    height = max(1, 80_000 // n)
    with np.errstate(all="ignore"):
        for start in range(0, n, height):
            rows = slice(start, start + height)
            asymmetry[rows] += K[rows] @ probe
            asymmetry -= probe[rows] @ K[rows]
    worst, scale = np.max(np.abs(asymmetry)), np.max(np.abs(K.diagonal()))
    if not worst + scale < LARGEST:
        check_size("K", K)
    if worst > GRAM_ROUNDING * n * scale:
        raise ValueError("K is not symmetric, so it is not the Gram matrix of one set of points.")
    stride = -(-n // GRAM_SAMPLE)
    sample = K[::stride, ::stride].copy()
    sample.flat[:: len(sample) + 1] += GRAM_ROUNDING * np.trace(sample) + 1 / LARGEST
    if K.diagonal().min() < -GRAM_ROUNDING * scale or not _is_definite(sample):
        raise ValueError("K is not positive semidefinite, so it is no kernel's Gram matrix.")


def varies_in_each_class(X: np.ndarray, y: np.ndarray) -> None:
    for label in (0, 1):
        constant = np.flatnonzero(np.ptp(X[y == label], axis=0) == 0)
        if len(constant):
            raise ValueError(
                f"Column {constant[0]} of X is constant in class {label}, and no Gaussian has "
                "variance 0. Drop the column, or collect more rows."
            )


def has_invertible_covariance(X: np.ndarray, y: np.ndarray) -> None:
    # Subtracting a row of the class, not its mean, leaves a constant column exactly zero.
    spread = X - np.where(y[:, None] == 1, X[np.argmax(y)], X[np.argmin(y)])
    if nearly_dependent(spread):
        raise ValueError(
            "The pooled covariance has no inverse: within the classes, a column of X is constant "
            "or nearly a combination of the others, or there are too few rows. Drop columns."
        )


def nearly_dependent(A: np.ndarray, ridge: float = 0) -> bool:
    """Whether A^T A + ridge I is singular to rounding, whatever the units of A's columns."""
    product = A.T @ A + ridge * np.eye(A.shape[1])
    return not _is_definite(product - 1e-13 * np.diag(product.diagonal()))


def _is_definite(matrix: np.ndarray) -> bool:
    try:
        np.linalg.cholesky(matrix)
    except np.linalg.LinAlgError:
        return False
    return True
