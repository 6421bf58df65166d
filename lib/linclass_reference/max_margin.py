"""Notebook 03: from distances to the hard-margin quadratic program. Labels are -1 and +1."""

import numpy as np

from linclass_reference._arguments import checked
from linclass_reference._conditions import is_plane, plane_separates


def _can_reach_the_plane(w: np.ndarray, free: np.ndarray, **_: object) -> None:
    if not np.isin(free, (0, 1)).all():
        raise ValueError("free must hold True or False for each feature.")
    if not np.any(w * free):
        raise ValueError("No free feature has a weight, so no allowed move changes the score.")


@checked(is_plane)
def signed_distance(w: np.ndarray, b: float, X: np.ndarray) -> np.ndarray:
    """Measure how far each point lies from the plane w.x + b = 0.

    w: the plane's normal, shape (d,), not zero. It need not have length 1.
    b: the bias, a number.
    X: points, one a row, shape (n, d).

    Returns the distances, shape (n,): positive on the side that w points to, else negative.
    """
    return (X @ w + b) / np.linalg.norm(w)


@checked(is_plane)
def project_onto_hyperplane(w: np.ndarray, b: float, X: np.ndarray) -> np.ndarray:
    """Move each point to the nearest point of the plane w.x + b = 0.

    w: the plane's normal, shape (d,), not zero. It need not have length 1.
    b: the bias, a number.
    X: points, one a row, shape (n, d).

    Returns the projections, one a row, shape (n, d).
    """
    unit_normal = w / np.linalg.norm(w)
    # Walk back along the normal, each point by its own signed distance.
    return X - np.outer(signed_distance(w, b, X), unit_normal)


@checked(is_plane)
def geometric_margin(w: np.ndarray, b: float, X: np.ndarray, y: np.ndarray) -> float:
    """Measure the room between the plane and its worst-placed point.

    w: the plane's normal, shape (d,), not zero.
    b: the bias, a number.
    X: points, one a row, shape (n, d).
    y: labels, -1 or +1, shape (n,).

    Returns the margin, a number. It is negative if a point is on the wrong side.
    """
    return float(np.min(y * signed_distance(w, b, X)))


@checked(plane_separates)
def canonical_form(
    w: np.ndarray, b: float, X: np.ndarray, y: np.ndarray
) -> tuple[np.ndarray, float]:
    """Rescale a separating plane so that the smallest y (w.x + b) is 1.

    w: the plane's normal, shape (d,).
    b: the bias, a number.
    X: points, one a row, shape (n, d), all strictly on the right side of the plane.
    y: labels, -1 or +1, shape (n,).

    Returns (w, b) of the same plane in canonical form: shape (d,), and a number.
    """
    smallest = np.min(y * (X @ w + b))
    return w / smallest, float(b / smallest)


@checked(is_plane)
def margin_width(w: np.ndarray) -> float:
    """Measure the distance between the planes w.x + b = +1 and w.x + b = -1.

    w: their normal, shape (d,), not zero.

    Returns the width, a number.
    """
    return float(2 / np.linalg.norm(w))


@checked()
def hard_margin_qp(X: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, ...]:
    """Write the hard-margin SVM as: minimise (1/2) z.P z + q.z subject to G z <= h.

    The unknown is z = (w, b), with b last.

    X: points, one a row, shape (n, d).
    y: labels, -1 or +1, shape (n,).

    Returns (P, q, G, h), with shapes (d + 1, d + 1), (d + 1,), (n, d + 1) and (n,).
    """
    n, d = X.shape
    P = np.eye(d + 1)
    P[d, d] = 0  # the objective is ||w||^2 / 2, so b costs nothing
    q = np.zeros(d + 1)
    # y_i (w.x_i + b) >= 1, times -1, is -y_i (x_i, 1).z <= -1.
    G = -y[:, None] * np.column_stack([X, np.ones(n)])
    h = -np.ones(n)
    return P, q, G, h


@checked()
def support_vectors(
    w: np.ndarray, b: float, X: np.ndarray, y: np.ndarray, tol: float
) -> np.ndarray:
    """Find the points that lie on their own edge of the margin.

    w: weights, shape (d,). The plane need not be the best one, nor separate the data.
    b: the bias, a number.
    X: points, one a row, shape (n, d).
    y: labels, -1 or +1, shape (n,).
    tol: how far y (w.x + b) may be from 1, on either side. Exactly tol still counts.

    Returns the indices of those rows (not a mask), in any order. There may be none.
    """
    return np.flatnonzero(np.abs(y * (X @ w + b) - 1) <= tol)


@checked(_can_reach_the_plane, free="d")
def nearest_flip(w: np.ndarray, b: float, x: np.ndarray, free: np.ndarray) -> np.ndarray:
    """Find the nearest point of the plane w.x + b = 0 when only some features may change.

    w: weights, shape (d,). At least one free feature has a weight that is not 0.
    b: the bias, a number.
    x: one point, shape (d,).
    free: True for each feature that may change, shape (d,).

    Returns the new point, shape (d,).
    """
    # The fixed features only add to the bias. Among the free ones, the plane's normal is w's
    # free part, so walk along that until the score is zero.
    normal = np.where(free, w, 0)
    return x - (w @ x + b) / (normal @ normal) * normal
