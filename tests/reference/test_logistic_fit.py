"""Notebook 01's reference against SciPy, statsmodels, scikit-learn and finite differences."""

import numpy as np
import pytest
import statsmodels.api as sm
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.optimize import approx_fprime, linprog
from scipy.special import expit
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression

import linclass_reference as ref

seeds = st.integers(0, 2**32)


def sample(seed, n=60, d=3):
    rng = np.random.default_rng(seed)
    X = np.column_stack([rng.normal(size=(n, d - 1)), np.ones(n)])
    theta = rng.normal(size=d) / 2
    return theta, X, (rng.random(n) < expit(X @ theta)).astype(int)


def assert_stationary(theta, X, y, l2):
    """The terms of the gradient cancel to eight digits, however small they all are."""
    s = X @ theta
    residual = np.where(y == 1, expit(-s), -expit(s))
    assert np.all(np.abs(X.T @ residual - l2 * theta) <= 1e-7 * np.abs(X.T) @ np.abs(residual))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("s", [0, -3.5, np.array([[-1000, -40], [40, 1000]]), np.inf, -np.inf])
def test_sigmoid_matches_scipy(s):
    assert np.shape(ref.sigmoid(s)) == np.shape(s)
    assert_allclose(ref.sigmoid(s), expit(s), rtol=1e-14)


def test_likelihood_at_extreme_scores():
    X = np.array([[1000.0], [-1000.0], [1000.0], [-1000.0]])
    assert ref.log_likelihood([1.0], X, [1, 0, 0, 1]) == -2000


@given(seeds)
def test_derivatives_match_statsmodels_and_finite_differences(seed):
    theta, X, y = sample(seed)
    model = sm.Logit(y, X)
    gradient = ref.log_likelihood_gradient(theta, X, y)
    hessian = ref.log_likelihood_hessian(theta, X)
    assert_allclose(ref.log_likelihood(theta, X, y), model.loglike(theta), rtol=1e-12)
    assert_allclose(gradient, model.score(theta), atol=1e-11)
    assert_allclose(hessian, model.hessian(theta), atol=1e-11)
    assert_allclose(gradient, approx_fprime(theta, ref.log_likelihood, 1e-7, X, y), atol=1e-4)
    assert np.linalg.eigvalsh(hessian).max() < 0


@given(seeds, st.integers(0, 5))
def test_ascent_follows_the_gradient_uphill(seed, n_steps):
    theta, X, y = sample(seed)
    path = ref.gradient_ascent(theta, X, y, 0.01, n_steps)
    model = sm.Logit(y, X)
    assert path.shape == (n_steps + 1, 3) and np.array_equal(path[0], theta)
    for before, after in zip(path, path[1:]):
        assert_allclose(after, before + 0.01 * model.score(before), atol=1e-12)
        assert model.loglike(after) > model.loglike(before)


@pytest.mark.parametrize("n", [60, 6000])
def test_fit_matches_statsmodels_and_scikit_learn(n):
    _, X, y = sample(0, n)
    assert_allclose(ref.fit_logistic(X, y, 0), sm.Logit(y, X).fit(disp=0).params, atol=1e-8)
    peer = LogisticRegression(C=0.2, fit_intercept=False, solver="newton-cholesky", tol=1e-12)
    assert_allclose(ref.fit_logistic(X, y, 5), peer.fit(X, y).coef_[0], atol=1e-8)


@given(seeds)
def test_units_and_repeated_rows_change_nothing(seed):
    _, X, y = sample(seed)
    units = 10.0 ** np.random.default_rng(seed).integers(-9, 10, 3)
    theta = ref.fit_logistic(np.tile(X * units, (2, 1)), np.tile(y, 2), 0)
    assert_allclose(theta * units, ref.fit_logistic(X, y, 0), atol=1e-7)


def test_a_column_of_timestamps():
    _, X, y = sample(1)
    theta = ref.fit_logistic(X * [1e5, 1, 1] + [1.7e9, 0, 0], y, 0)
    assert_allclose(theta[:2] * [1e5, 1], ref.fit_logistic(X, y, 0)[:2], rtol=1e-6)


@pytest.mark.parametrize("l2", [1e-8, 1.0])
def test_raw_separable_data_with_a_penalty(l2):
    X, y = load_breast_cancer(return_X_y=True)
    assert_stationary(ref.fit_logistic(X, y, l2), X, y, l2)


def test_probabilities_that_round_to_one():
    X, y = np.array([[1e9], [2e9]]), np.array([1, 1])
    assert_stationary(ref.fit_logistic(X, y, 1), X, y, 1)


@pytest.mark.parametrize("trap", ["one class", "unseen column", "outlier"])
def test_a_misleading_head_start_does_no_harm(trap):
    _, X, y = sample(2, 4000)
    if trap == "one class":
        y[::11] = 1
    elif trap == "unseen column":
        X[::11, 0] = 0
    else:
        X[1, 0] = 1e7
    assert_stationary(ref.fit_logistic(X, y, 0), X, y, 0)


def test_refuses_exactly_the_data_with_no_unique_maximiser():
    """One exists just when X has full rank and positive weights balance the signed rows."""
    rng, outcomes = np.random.default_rng(0), []
    for _ in range(150):
        n, d = rng.integers(2, 14), rng.integers(1, 4)
        X, y = rng.integers(-1, 2, (n, d)).astype(float), rng.integers(0, 2, n)
        balance = linprog(np.zeros(n), A_eq=X.T * (2 * y - 1), b_eq=np.zeros(d), bounds=(1, None))
        if np.linalg.matrix_rank(X) < d:
            outcomes.append("dependent")
        else:
            outcomes.append("fits" if balance.success else "separates")
        mixed = X @ rng.normal(size=(d, d))
        if outcomes[-1] == "fits":
            assert_stationary(ref.fit_logistic(mixed, y, 0), mixed, y, 0)
        else:
            with pytest.raises(ValueError, match=outcomes[-1]):
                ref.fit_logistic(mixed, y, 0)
    assert set(outcomes) == {"dependent", "fits", "separates"}
