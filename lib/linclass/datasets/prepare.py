"""Small steps that get data ready for a classifier."""

import numpy as np

Data = tuple[np.ndarray, np.ndarray]


def with_constant(X: np.ndarray) -> np.ndarray:
    """X with a last column of ones, whose weight acts as the bias."""
    return np.column_stack([X, np.ones(len(X))])


def zero_one(y: np.ndarray) -> np.ndarray:
    """Labels -1/+1 as 0/1."""
    return (np.asarray(y) > 0).astype(np.int64)


def standardise(X: np.ndarray, like: np.ndarray | None = None) -> np.ndarray:
    """Shift and scale each column by the mean and standard deviation of `like` (by default, X).

    Pass the training rows as `like`, so that held-out rows have no say in the scaling.
    """
    like = X if like is None else like
    varies = np.ptp(like, axis=0) > 0
    return (X - like.mean(axis=0)) / np.where(varies, like.std(axis=0), 1.0)


def split(X: np.ndarray, y: np.ndarray, *shares: float, seed: int = 0) -> list[Data]:
    """Shuffle the rows, and cut them into one `(X, y)` for each share, then one for the rest."""
    if not shares or min(shares) <= 0 or sum(shares) >= 1:
        raise ValueError("Give positive shares that add up to less than 1, as in split(X, y, 0.7).")
    if len(X) != len(y):
        raise ValueError(f"X has {len(X)} rows, but y has {len(y)} labels.")
    order = np.random.default_rng(seed).permutation(len(y))
    cuts = np.round(np.cumsum(shares) * len(y)).astype(int)
    return [(X[rows], y[rows]) for rows in np.split(order, cuts)]
