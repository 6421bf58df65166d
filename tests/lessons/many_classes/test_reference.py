"""This lesson's reference against SciPy, scikit-learn and finite differences."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy import special
from scipy.optimize import approx_fprime
from sklearn.metrics import log_loss
from sklearn.multiclass import OneVsRestClassifier

import linclass_reference as ref
from linclass.lessons.many_classes import digits


def sample(seed, n=20, d=3, k=4):
    rng = np.random.default_rng(seed)
    return rng.normal(size=(d, k)), rng.normal(size=(n, d)), np.arange(n) % k


@settings(max_examples=20)
@given(st.integers(0, 2**32))
def test_the_likelihood_and_its_gradient(seed):
    W, X, y = sample(seed)
    assert_allclose(ref.log_softmax(300 * X), special.log_softmax(300 * X, axis=1), atol=1e-12)
    loss = log_loss(y, special.softmax(X @ W, axis=1), normalize=False)
    assert_allclose(ref.softmax_log_likelihood(W, X, y), -loss)
    slopes = approx_fprime(W.ravel(), lambda w: ref.softmax_log_likelihood(w.reshape(3, 4), X, y))
    assert_allclose(ref.softmax_gradient(W, X, y).ravel(), slopes, atol=1e-4)


def test_the_fits_match_the_libraries_on_digits():
    (X, y), (X_valid, y_valid), _ = digits.split()
    W = ref.fit_softmax(X, y, 10, 1)
    assert_allclose(W, digits.weights(X, y, 1), atol=1e-4)
    S = X_valid @ W
    assert_allclose(ref.fit_temperature(S, y_valid), digits.temperature(S, y_valid), rtol=1e-3)
    apart = ref.one_vs_rest(lambda X, signs: ref.fit_logistic(X, signs > 0, 1), X, y, 10)
    peer = OneVsRestClassifier(digits.model(1)).fit(X, y)
    assert_allclose(X @ apart, peer.decision_function(X), atol=1e-3)


@settings(max_examples=20)
@given(st.integers(0, 2**32), st.integers(0, 4))
def test_with_two_classes_the_perceptron_is_the_binary_one(seed, epochs):
    _, X, y = sample(seed, k=2)
    theta = ref.train_perceptron(X, 2 * y - 1, epochs)[0]
    assert_allclose(ref.train_multiclass_perceptron(X, y, 2, epochs), np.outer(theta, [-1, 1]))


@pytest.mark.parametrize(
    "y, k, l2, message",
    [
        ([1, 2, 3], 3, 1, "from 0 to 2"),
        ([-1, 1, 1], 2, 1, "0 or more"),
        ([0, 0.5, 1], 2, 1, "whole number"),
        ([0, 0, 0], 1, 1, "at least 2"),
        ([0, 1, 2], 3, 0, "above 0"),
    ],
)
def test_bad_input_is_named(y, k, l2, message):
    with pytest.raises(ValueError, match=message):
        ref.fit_softmax([[1], [2], [3]], y, k, l2)
