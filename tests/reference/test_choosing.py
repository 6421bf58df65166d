"""Notebook 06's reference against scikit-learn and brute force."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from sklearn import metrics
from sklearn.datasets import load_breast_cancer
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.naive_bayes import GaussianNB

import linclass_reference as ref

X, y = load_breast_cancer(return_X_y=True)
scored = st.lists(st.tuples(st.integers(-3, 3) | st.floats(-1e9, 1e9), st.integers(0, 1)))


@pytest.mark.parametrize("stretch", [1, 100])  # at 100 the densities underflow
def test_naive_bayes_matches_scikit_learn(stretch):
    peer = GaussianNB(var_smoothing=0).fit(X, y)
    model = ref.fit_naive_bayes(X, y)
    for ours, theirs in zip(model, (peer.class_prior_, peer.theta_, peer.var_)):
        assert_allclose(ours, theirs, rtol=1e-12)
    joint = peer.predict_joint_log_proba(stretch * X)
    assert_allclose(ref.naive_bayes_log_odds(*model, stretch * X), joint[:, 1] - joint[:, 0])


def test_lda_matches_scikit_learn_whatever_the_units():
    scaled = (X - X.mean(axis=0)) / X.std(axis=0)
    expected = LinearDiscriminantAnalysis(solver="lsqr").fit(scaled, y).decision_function(scaled)
    for data in X, X * 10.0 ** np.arange(-15, 15):
        w, b = ref.fit_lda(data, y)
        assert_allclose(data @ w + b, expected, atol=1e-7)


@given(scored)
def test_roc_matches_scikit_learn(pairs):
    scores, labels = np.array([(0, 0), (1, 1), *pairs]).T
    expected = metrics.roc_curve(labels, scores, drop_intermediate=False)[:2]
    assert_allclose(ref.roc_curve(scores, labels), expected)


@given(scored, st.integers(0, 9), st.integers(0, 9))
def test_no_threshold_is_cheaper(pairs, cost_fp, cost_fn):
    scores, labels = np.array([(2, 0), *pairs]).T

    def cost(t):
        return sum(cost_fp * (1 - k) if s >= t else cost_fn * k for s, k in zip(scores, labels))

    best = ref.best_threshold(scores, labels, cost_fp, cost_fn)
    assert cost(best) == min(cost(t) for t in [*scores, np.inf])
