"""What this notebook promises about graded inputs, and random inputs that keep the promises."""

import numpy as np

from tests.exercises.promises import conventions
from tests.exercises.valid_inputs import usual


def every_case(name, values):
    conventions(values, labels={-1, 1}, both=name in ("train_kernel_perceptron",))


def _not_borderline(K):
    assert not 5e-13 < max(abs(K - K.T).max(), -np.linalg.eigvalsh(K)[0]) < 1.05e-3


def _is_gram(K):
    assert (K == K.T).all() and np.linalg.eigvalsh(K)[0] > -1e-11


def _perhaps_spoilt(v, rng):
    K = v["K"] * rng.choice([0.1, 1, 1])
    size = rng.choice([0, 1e-13, 2e-3, 1]) * rng.choice([-1, 1])
    K += size * np.eye(len(K), k=rng.integers(-1, 2))
    v["K"] = K
    fault = max(abs(K - K.T).max(), -np.linalg.eigvalsh(K)[0])
    return not 1e-12 <= fault <= 1e-3


def _new_points(v, rng):
    v["K"] = v["Z"] @ v["X"].T


PROMISES = {
    "squared_distance_to_mean": _is_gram,
    "is_valid_gram": _not_borderline,
}
VALID = {
    "squared_distance_to_mean": usual("squared_distance_to_mean"),
    "is_valid_gram": usual("is_valid_gram", _perhaps_spoilt),
    "kernel_decision_function": usual("kernel_decision_function", _new_points),
    "polynomial_kernel": usual("polynomial_kernel"),
    "quadratic_features": usual("quadratic_features"),
    "rbf_kernel": usual("rbf_kernel"),
    "train_kernel_perceptron": usual("train_kernel_perceptron"),
}
