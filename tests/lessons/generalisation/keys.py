"""Each graded key, settled by a run. A function returns its question's answer."""

import numpy as np
from scipy.optimize import brentq
from sklearn.linear_model import LogisticRegression

import linclass_reference as ref
from tests.keyed.data import X, same, y


def tf_08_a():
    return same(ref.hoeffding_radius(200, 0.05, 40), ref.hoeffding_radius(100, 0.05, 1))


def tf_08_b():
    def commoner(X, y):
        return np.zeros(1), y.sum()

    errors = ref.cross_validate(commoner, np.ones((40, 1)), np.repeat([-1, 1], 20), np.arange(40))
    return errors.mean() == 0.5


def tf_08_c():
    column = np.array([[1], [np.nan], [5]])
    return same(ref.impute_and_scale(column, column).std(), 1)


def tf_08_d():
    def probabilities(scale, C):
        return LogisticRegression(C=C, tol=1e-9).fit(scale * X, y).predict_proba(scale * X)

    return same(probabilities(1, 0.5), probabilities(10, 0.005))


def tf_08_e():
    errors = np.array([[0.25, 0.25], [0.2, 0.2], [0.09, 0.29]])
    return ref.one_standard_error_rule(errors) < ref.one_standard_error_rule(errors[:2])


def own_08(M, n, k):
    return brentq(lambda end: M * 2 * np.exp(-2 * n * (end - k / n) ** 2) - 0.05, k / n, 1)
