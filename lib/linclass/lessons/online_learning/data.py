"""The data of notebook 10. CREDITS.md, beside this file, says where it comes from."""

import csv
from pathlib import Path

import numpy as np

Messages = tuple[list[str], np.ndarray]


def sms_spam(repeats: bool = False) -> Messages:
    """4,908 different text messages, +1 where spam. With `repeats`, all 5,314 as collected."""
    with Path(__file__).with_name("sms_spam.csv").open(encoding="utf-8", newline="") as file:
        rows = [(row["text"], row["label"]) for row in csv.DictReader(file)]
    if not repeats:
        rows = list(dict.fromkeys(rows))
    return [text for text, _ in rows], np.array([1 if kind == "spam" else -1 for _, kind in rows])


def split(texts: list[str], y: np.ndarray, n_train: int, seed: int = 0) -> list[Messages]:
    """Shuffle the messages, and cut them into `n_train` to train on, and the rest."""
    order = np.random.default_rng(seed).permutation(len(y))
    return [([texts[i] for i in rows], y[rows]) for rows in np.split(order, [n_train])]
