"""Real data sets. None needs a network."""

from pathlib import Path

import numpy as np

from linclass.datasets.prepare import Data


def challenger() -> Data:
    """23 shuttle flights: launch temperature in °F, `(23, 1)`; 1 where an O-ring was damaged."""
    table = _table("challenger.csv")
    return table[:, :1].astype(float), table[:, 1].astype(np.int64)


def penguins(first: str = "Adelie", second: str = "Gentoo") -> Data:
    """Bill length and bill depth in mm of two species: `first` is -1 and `second` is +1."""
    table = _table("penguins.csv")
    return _two_classes(table[:, 1:].astype(float), table[:, 0], first, second)


def digits(first: int = 3, second: int = 8) -> Data:
    """8 x 8 images of two digits, as 64 pixels from 0 to 1: `first` is -1 and `second` is +1."""
    from sklearn.datasets import load_digits

    pixels, digit = load_digits(return_X_y=True)
    return _two_classes(pixels / 16, digit, first, second)


def breast_cancer() -> Data:
    """569 tumours, with 30 unscaled measurements of their cell nuclei; 1 where malignant."""
    from sklearn.datasets import load_breast_cancer

    X, benign = load_breast_cancer(return_X_y=True)
    return X, (1 - benign).astype(np.int64)


def _table(name: str) -> np.ndarray:
    path = Path(__file__).with_name(name)
    return np.loadtxt(path, dtype=str, delimiter=",", skiprows=1, encoding="utf-8")


def _two_classes(X: np.ndarray, classes: np.ndarray, first: object, second: object) -> Data:
    known = np.unique(classes).tolist()
    if first == second or first not in known or second not in known:
        raise ValueError(
            f"Choose two different classes from {known}, not {first!r} and {second!r}."
        )
    keep = (classes == first) | (classes == second)
    return X[keep], np.where(classes[keep] == second, 1, -1)
