"""Each graded key, settled by a run. A function returns its question's answer."""

import numpy as np
from scipy.special import log_expit

import linclass_reference as ref
from tests.keyed.data import THETA, S, X, same, y01


def tf_01_a():
    return same(ref.log_likelihood(THETA, X, y01), ref.log_likelihood(-THETA, X, 1 - y01))


def tf_01_b():
    return same(
        ref.fit_logistic(X, y01, 5), ref.fit_logistic(np.vstack([X, X]), np.tile(y01, 2), 5)
    )


def tf_01_c():
    grown = np.vstack([X, [0, 0]]), np.append(y01, 1)
    return not same(ref.fit_logistic(X, y01, 0), ref.fit_logistic(*grown, 0))


def tf_01_d():
    traces = [np.trace(ref.log_likelihood_hessian(theta, X)) for theta in [np.zeros(2), *S]]
    return np.argmin(traces) == 0


def own_01(x1, x2, theta, eta):
    ends = theta + np.array([-1e-6, 1e-6])
    low, high = log_expit(ends * x1) + log_expit(-ends * x2)
    return theta + eta * (high - low) / 2e-6
