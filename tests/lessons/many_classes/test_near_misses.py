"""Answers that are nearly right fail on every seed, and not by luck."""

from functools import partial

import numpy as np
import pytest
from scipy.special import log_softmax, softmax

from tests.exercises.answers import BARE, hidden, passes, public


def ascent(X, y, k, l2, rate=None, steps=100_000, stop=lambda g: abs(g).max() < 1e-4):
    W, Y = np.zeros((X.shape[1], k)), np.eye(k)[y]
    for _ in range(steps):
        gradient = X.T @ (Y - softmax(X @ W, axis=1)) - l2 * W
        if stop(gradient):
            break
        W = W + (rate or 1 / (np.sum(X**2) / 2 + l2)) * gradient
    return W


def search(S, y, grid):
    return grid[log_softmax(S / grid[:, None, None], axis=2)[:, range(len(y)), y].sum(1).argmax()]


def perceptron(X, y, k, max_epochs, lead=0, cap=np.inf, skip_last=False):
    W, visits = np.zeros((X.shape[1], k)), list(zip(X, y)) * min(max_epochs, cap)
    for x, label in visits[:-1] if skip_last and max_epochs > 1 else visits:
        rival = max((c for c in range(k) if c != label), key=lambda c: x @ W[:, c])
        if x @ (W[:, label] - W[:, rival]) <= lead:
            W[:, [label, rival]] += np.outer(x, [1, -1])
    return W


def at_least_one_pass(X, y, k, max_epochs):
    return BARE["train_multiclass_perceptron"](X, y, k, max(1, max_epochs))


NEAR_MISSES = {
    "fit_softmax": {
        "1,000 safe steps": partial(ascent, steps=1000),
        "a fixed rate": partial(ascent, rate=0.005, steps=3000),
        "a loose tolerance": partial(ascent, stop=lambda g: abs(g).max() < 2e-4),
        "the smallest entry": partial(ascent, stop=lambda g: abs(g).min() < 1e-8),
    },
    "fit_temperature": {
        "steps of 0.01": partial(search, grid=np.arange(0.1, 10, 0.01)),
        "steps of 0.005": partial(search, grid=np.arange(0.1, 10, 0.005)),
        "200 even in log T": partial(search, grid=np.geomspace(0.1, 10, 200)),
        "201 even in log T": partial(search, grid=np.geomspace(0.1, 10, 201)),
        "only up to 9": partial(search, grid=np.geomspace(0.1, 9, 400)),
        "only down to 0.11": partial(search, grid=np.geomspace(0.11, 10, 400)),
    },
    "train_multiclass_perceptron": {
        "a small lead": partial(perceptron, lead=0.1),
        "at most 100 passes": partial(perceptron, cap=100),
        "no last visit": partial(perceptron, skip_last=True),
        "at least one pass": at_least_one_pass,
    },
}


@pytest.mark.parametrize(
    "name, fault", [(name, fault) for name, faults in NEAR_MISSES.items() for fault in faults]
)
def test_a_near_miss_fails_the_check_and_the_grader(name, fault):
    suites = [public(name), *(hidden(name, seed) for seed in (1, 2, 3))]
    assert not any(passes(suite, NEAR_MISSES[name][fault]) for suite in suites)


@pytest.mark.parametrize(
    "name, answer",
    [
        ("fit_softmax", ascent),
        ("fit_temperature", partial(search, grid=np.geomspace(0.1, 10, 400))),
        ("train_multiclass_perceptron", perceptron),
    ],
)
def test_the_same_code_passes_without_the_fault(name, answer):
    assert passes(hidden(name), answer)
