"""Each graded key, settled by a run. A function returns its question's answer."""

import numpy as np
from scipy.optimize import brentq
from scipy.special import softmax
from scipy.stats import multinomial

import linclass_reference as ref

rng = np.random.default_rng(0)
X, W, y = rng.normal(size=(12, 2)), rng.normal(size=(2, 4)), np.arange(12) % 3


def tf_09_a():
    old, new = softmax(X @ W[:, :3], axis=1), softmax(X @ W, axis=1)
    return np.allclose(old[:, 0] / old[:, 1], new[:, 0] / new[:, 1])


def tf_09_b():
    cold, mild, hot = (softmax(np.array([1, 0.9, -5]) / T)[1] for T in (0.01, 1, 100))
    return cold < mild > hot


def tf_09_c():
    runs = (ref.train_multiclass_perceptron(X, y, 3, epochs) for epochs in range(20))
    return any((X @ weights > 1e-9).all(axis=1).any() for weights in runs)


def tf_09_d():
    return np.allclose(ref.softmax_gradient(W, X, y % 2)[:, 2], 0)


def number_09():
    length = np.linalg.norm(ref.fit_softmax(X, y % 2, 2, 3) @ [-1, 1])
    return brentq(lambda l2: np.linalg.norm(ref.fit_logistic(X, y % 2, l2)) - length, 0.1, 10)


def own_09(s1, s2, s3, T):
    weights = np.exp([s1, s2, s3]) ** (1 / T)
    return multinomial.logpmf([1, 0, 0], 1, weights / weights.sum())
