"""Distances and the widest street, from SciPy."""

from dataclasses import dataclass

import numpy as np
from scipy.optimize import nnls

from linclass.explore import targets


def distances(w: np.ndarray, b: float, X: np.ndarray) -> np.ndarray:
    """The length of each point's shortest move to the line, with the sign of its score."""
    return np.copysign(np.hypot(*targets.shortest_moves(w, b, X).T), targets.scores(w, b, X))


@dataclass(frozen=True)
class Street:
    w: np.ndarray
    b: float
    width: float
    on_edge: np.ndarray  # which points are support vectors


def widest_street(X: np.ndarray, y: np.ndarray) -> Street | None:
    """The hard-margin SVM, or None if no line separates the classes.

    The street lies across the shortest arrow from one class's convex hull to the other's. An
    active-set method finds that arrow exactly, however narrow the street is.
    """
    if not targets.separable(X, y):
        return None
    arrows = (X[y > 0, None] - X[y < 0]).reshape(-1, 2)
    shares = nnls(np.vstack([arrows.T, np.ones(len(arrows))]), np.array([0.0, 0.0, 1.0]))[0]
    across = shares @ arrows
    across /= np.hypot(*across)
    along = X @ across
    low, high = along[y < 0].max(), along[y > 0].min()
    width = high - low
    on_edge = np.abs(along - np.where(y > 0, high, low)) < 1e-6 * width
    return Street(2 * across / width, -(high + low) / width, width, on_edge)
