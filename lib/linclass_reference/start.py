"""Notebook 00: the practice exercise."""

import numpy as np

from linclass_reference._arguments import checked


@checked()
def linear_scores(w: np.ndarray, b: float, X: np.ndarray) -> np.ndarray:
    """Give each point its score under a linear classifier.

    w: weights, shape (d,).
    b: the bias, a number.
    X: points, one a row, shape (n, d).

    Returns the scores, shape (n,).
    """
    return X @ w + b
