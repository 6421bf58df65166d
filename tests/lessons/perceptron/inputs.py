"""What this notebook promises about graded inputs, and random inputs that keep the promises."""

import numpy as np

from tests.exercises.promises import conventions, exact, moderate_scores, separates
from tests.exercises.valid_inputs import separated, usual


def every_case(name, values):
    both = name in ("pocket_perceptron", "train_perceptron")
    conventions(values, labels={-1, 1}, both=both, whole={"y", "max_epochs", "k"})


def _perceptron(X=None, x=None, theta=0, **_):
    rows = np.atleast_2d(x if X is None else X)
    assert rows.any(axis=1).all()
    if np.ndim(theta) == 0 or theta.any():
        exact(rows, theta)


def _from_1_to_100(k):
    assert 1 <= k <= 100


def _one_point(v, rng):
    v["y"] = int(v["y"][0])


PROMISES = {
    "hard_for_perceptron": _from_1_to_100,
    "logistic_sgd_step": moderate_scores,
    "mistake_bound": separates,
    "perceptron_step": _perceptron,
    "pocket_perceptron": _perceptron,
    "predict": _perceptron,
    "train_perceptron": _perceptron,
}
VALID = {
    "hard_for_perceptron": lambda rng: (int(rng.integers(1, 101)),),
    "logistic_sgd_step": usual("logistic_sgd_step", _one_point),
    "mistake_bound": usual("mistake_bound", lambda v, rng: separated(v, rng, bias=0)),
    "perceptron_step": usual("perceptron_step", _one_point),
    "pocket_perceptron": usual("pocket_perceptron"),
    "predict": usual("predict"),
    "train_perceptron": usual("train_perceptron"),
}
