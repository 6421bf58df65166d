"""Each graded key, settled by a run. A function returns its question's answer."""

from statistics import NormalDist

import numpy as np
from scipy.optimize import brentq
from sklearn.metrics import roc_auc_score

import linclass_reference as ref
from tests.keyed.data import X, same, y, y01


def tf_06_a():
    rows = np.repeat(np.arange(len(y)), np.where(y01, 1, 3))
    return not np.allclose(ref.roc_curve(X[:, 0], y01), ref.roc_curve(X[rows, 0], y01[rows]))


def tf_06_b():
    rows = np.repeat(np.arange(len(y)), 1 + y01)
    w, again = ref.fit_lda(X, y01)[0], ref.fit_lda(X[rows], y01[rows])[0]
    return not same(w / np.linalg.norm(w), again / np.linalg.norm(again))


def tf_06_c():
    return same(
        *(ref.naive_bayes_log_odds(*ref.fit_naive_bayes(Z, y01), Z) for Z in (X, X * [1e3, 1]))
    )


def tf_06_d():
    scores = np.repeat(np.arange(1, 20) / 20, 20)
    labels = (np.tile(np.arange(20) / 20, 19) < scores).astype(int)  # exactly calibrated
    return same(ref.best_threshold(scores, labels, 1, 3), ref.best_threshold(scores, labels, 3, 5))


def tf_06_e():
    return same(roc_auc_score(y, X[:, 0].round()) + roc_auc_score(y, -X[:, 0].round()), 1)


def own_06(mu0, mu1, sigma, prior):
    def posterior(x):
        one, zero = NormalDist(mu1, sigma).pdf(x), NormalDist(mu0, sigma).pdf(x)
        return prior * one / (prior * one + (1 - prior) * zero)

    return brentq(lambda x: posterior(x) - 0.5, -30, 30)
