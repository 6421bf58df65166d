"""Each graded key, settled by a run. A function returns its question's answer."""

import numpy as np
from sklearn.linear_model import Perceptron

import linclass_reference as ref
from tests.keyed.data import S, X, same, t, y


def tf_02_a():
    flip = np.where(np.arange(len(y)) == 0, -1, 1)
    return same(*(ref.train_perceptron(X * f[:, None], y * f, 5)[0] for f in (flip, flip**2)))


def tf_02_b():
    u = np.ones(2)
    return ref.mistake_bound(np.vstack([S, 9 * u]), np.append(t, 1), u) <= ref.mistake_bound(
        S, t, u
    )


def tf_02_c():
    rows, theta, updates = 3 * X / np.linalg.norm(X, axis=1).max(), np.zeros(2), 0
    while updates < 100:
        worst = np.argmin(y * (rows @ theta))
        theta, updates = ref.perceptron_step(theta, rows[worst], y[worst], 1), updates + 1
    return np.linalg.norm(theta) <= 30


def tf_02_d():
    return ref.perceptron_step(np.zeros(2), np.array([1.0, 1.0]), 1, 1) @ [-2, 1] < 0


def own_02(t1, t2, eta, a1, a2, b1, b2, c1, c2):
    model = Perceptron(eta0=eta, fit_intercept=False, shuffle=False, max_iter=1, tol=None)
    model.fit([[a1, a2], [b1, b2], [c1, c2]], [1, -1, -1], coef_init=np.array([[t1, t2]]))
    return model.decision_function([[c1, c2]])[0]
