"""Each graded key, settled by a run. A function returns its question's answer."""

import numpy as np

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
