"""What this notebook promises about graded inputs, and random inputs that keep the promises."""

import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax

from tests.exercises.promises import conventions


def every_case(name, values):
    numbers = {key: value for key, value in values.items() if key != "fit"}
    conventions(numbers, labels=set(range(_classes(**values))), whole={"y", "k", "max_epochs"})


def _classes(k=None, W=None, S=None, **_):
    return k or (S if W is None else W).shape[1]


def _scores_within(limit):
    def promise(S=None, W=None, X=None, **_):
        assert abs(X @ W if S is None else S).max() <= limit

    return promise


def _all_occur(y, **values):
    assert len(set(y)) == _classes(**values)


def _quarters(X, k, **_):
    assert k >= 2 and X.any(axis=1).all() and np.array_equal(4 * X, np.round(4 * X))


def _small(X, y, k, l2):
    assert len(X) <= 40 and X.shape[1] <= 4 and abs(X).max() <= 3
    assert 2 <= k <= 4 and 0.5 <= l2 <= 10


def _best(S, y):
    def loss(T):
        return -log_softmax(S / T, axis=1)[np.arange(len(y)), y].sum()

    return minimize_scalar(loss, bounds=(0.05, 20)).x


def _has_a_temperature(S, y):
    assert len(S) <= 200 and S.shape[1] <= 6 and abs(S).max() <= 30
    assert 0.101 < _best(S, y) < 9.9
    _all_occur(y, S=S)


def _data(rng):
    n, d, k = rng.choice([1, 2, 4, 9, 20]), rng.integers(1, 5), int(rng.integers(2, 5))
    return (
        rng.integers(1, 9, (n, d)) * rng.choice([-0.25, 0.25], (n, d)),
        rng.integers(k, size=n),
        k,
    )


def weighted_sum(X, signs):
    return np.dot(np.sin(np.arange(len(X))) + signs, X)


def _learner_and_data(rng):
    X, y, k = _data(rng)
    return weighted_sum, np.vstack([X, rng.normal(size=(k, X.shape[1]))]), np.r_[y, :k], k


def _scores(rng):
    return (rng.uniform(-1, 1, rng.integers(1, 5, 2) + [0, 1]) * rng.choice([3, 40, 1000]),)


def _model(*sizes):
    def draw(rng):
        X, y, k = _data(rng)
        W = rng.normal(size=(X.shape[1], k))
        return W * rng.choice(sizes) / abs(X @ W).max(), X, y

    return draw


def _scores_and_labels(rng):
    while True:
        y = rng.integers(3, size=rng.choice([6, 30]))
        S = (rng.normal(size=(len(y), 3)) + np.eye(3)[y]) * 10 ** rng.uniform(-1, 0.8)
        if abs(S).max() <= 30 and 0.1 < _best(S, y) < 10:
            return S, y


PROMISES = {
    "one_vs_rest": _all_occur,
    "log_softmax": _scores_within(1000),
    "softmax_log_likelihood": _scores_within(1000),
    "softmax_gradient": _scores_within(30),
    "train_multiclass_perceptron": _quarters,
    "fit_softmax": _small,
    "fit_temperature": _has_a_temperature,
}
VALID = {
    "one_vs_rest": _learner_and_data,
    "log_softmax": _scores,
    "softmax_log_likelihood": _model(3, 40, 1000),
    "softmax_gradient": _model(3, 30),
    "train_multiclass_perceptron": lambda rng: (*_data(rng), int(rng.choice([0, 1, 2, 7]))),
    "fit_softmax": lambda rng: (*_data(rng), rng.uniform(0.5, 10)),
    "fit_temperature": _scores_and_labels,
}
SLOW = ["fit_softmax", "fit_temperature"]
