"""The data of notebook 08. CREDITS.md, beside this file, says where the heart data comes from."""

from pathlib import Path

import numpy as np

from linclass.datasets import Data

FILE = Path(__file__).with_name("heart_disease.csv")
COLUMNS = (
    *("age", "sex", "cp", "trestbps", "chol", "fbs", "restecg"),
    *("thalach", "exang", "oldpeak", "slope", "ca", "thal"),
)


def heart_disease() -> Data:
    """920 patients, as recorded: the 13 COLUMNS, with NaN for a blank; +1 for disease."""
    table = np.genfromtxt(FILE, delimiter=",", skip_header=1, encoding="utf-8")
    return table[:, 1:-1], np.where(table[:, -1] > 0, 1, -1)


def hospitals() -> np.ndarray:
    """The name of each patient's hospital."""
    return np.loadtxt(FILE, dtype=str, delimiter=",", skiprows=1, usecols=0, encoding="utf-8")


def known_odds(n: int, seed: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """(X, y, p): 10 Gaussian features, and labels that are +1 with a known probability p."""
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(n, 10))
    p = 1 / (1 + np.exp(-X @ np.linspace(-1, 1, 10)))
    return X, np.where(rng.random(n) < p, 1, -1), p
