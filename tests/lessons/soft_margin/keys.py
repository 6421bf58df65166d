"""Each graded key, settled by a run. A function returns its question's answer."""

import numpy as np
from sklearn.svm import SVC

import linclass_reference as ref
from linclass.qp import solve_qp
from tests.keyed.data import X, y


def tf_04_a():
    return ref.soft_margin_objective(np.zeros(2), 0.0, X, y, 3) <= 3 * len(y)


def tf_04_b():
    labels = np.repeat([1, -1], [3, 100])
    _, q, G, h, A, c = ref.dual_qp(np.eye(103), labels, 1)
    return solve_qp(np.zeros((103, 103)), q, G, h, A, c).sum() >= 10


def tf_04_c():
    alpha = solve_qp(*ref.dual_qp(X @ X.T, y, 0.1))
    m = y * (X @ ref.weights_from_dual(alpha, X, y) + ref.bias_from_dual(alpha, X @ X.T, y, 0.1))
    return alpha[m < 0].max() > alpha[(m > 0) & (m < 0.99)].min() + 1e-6


def tf_04_d():
    return not ref.smo_step(np.zeros(len(y)), *np.flatnonzero(y > 0)[:2], X @ X.T, y, 1).any()


def tf_04_e():
    return ref.soft_margin_subgradient(np.zeros(2), 0.0, X[1:], y[1:], 1)[1] == 0


def own_04(p1, q1, p2, q2):
    points = [[p1, p2], [q1, q2]]
    return SVC(kernel="linear", C=10, tol=1e-9).fit(points, [1, -1]).intercept_[0]
