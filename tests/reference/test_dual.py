"""The soft margin: duality, the KKT conditions, a QP solver and scikit-learn."""

import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from scipy.optimize import approx_fprime
from sklearn.datasets import load_breast_cancer, make_classification
from sklearn.svm import SVC

import linclass_reference as ref
from linclass.qp import solve_qp

seeds = st.integers(0, 2**32)
prices = st.sampled_from([0.01, 0.3, 1, 10])


def sample(seed, n=20, whole=False):
    """With whole=True, rows repeat, often with both labels, so some pairs have no curvature."""
    rng = np.random.default_rng(seed)
    y = np.append([1, -1], rng.choice([1, -1], n - 2))
    X = rng.normal(size=(n, 2)) + y[:, None] / 2
    return (X.round() if whole else X), y


def assert_optimal(alpha, K, y, C, tolerance):
    margins = y * ref.kernel_decision_function(alpha, y, ref.bias_from_dual(alpha, K, y, C), K)
    assert alpha.min() >= 0 and alpha.max() <= C
    assert abs(alpha @ y) <= 1e-12 * alpha.sum()
    assert np.all(margins[alpha < C] >= 1 - tolerance)
    assert np.all(margins[alpha > 0] <= 1 + tolerance)


def test_objectives_by_hand():
    assert ref.soft_margin_objective([2], 1, [[1], [0], [-0.25]], [1, -1, 1], 3) == 2 + 3 * 2.5
    assert ref.dual_objective([1, 2], [[2, 1], [1, 3]], [1, -1]) == 3 - (2 - 4 + 12) / 2


@given(seeds, prices)
def test_subgradient_matches_finite_differences(seed, C):
    X, y = sample(seed)
    z = np.append(X[3], 0.3)
    expected = approx_fprime(z, lambda z: ref.soft_margin_objective(z[:2], z[2], X, y, C))
    assert_allclose(
        np.append(*ref.soft_margin_subgradient(z[:2], z[2], X, y, C)), expected, 0, 1e-4
    )


@given(seeds, prices, st.integers(2, 30), st.booleans())
def test_primal_meets_dual_at_the_qp_solvers_value(seed, C, n, whole):
    X, y = sample(seed, n, whole)
    K = X @ X.T
    alpha = ref.fit_dual(K, y, C)
    w, b = ref.weights_from_dual(alpha, X, y), ref.bias_from_dual(alpha, K, y, C)
    dual = ref.dual_objective(alpha, K, y)
    solved = solve_qp(*ref.dual_qp(K, y, C))
    assert_optimal(alpha, K, y, C, 1e-9)
    assert_allclose(ref.soft_margin_objective(w, b, X, y, C), dual, rtol=1e-8)
    assert_allclose(ref.dual_objective(solved, K, y), dual, rtol=1e-6)
    # An interior-point solver never lands exactly on a bound. Its alpha must give a good b too.
    b = ref.bias_from_dual(solved, K, y, C)
    assert_allclose(ref.soft_margin_objective(w, b, X, y, C), dual, rtol=1e-4)


def test_bias_with_no_free_point():
    K, y = np.array([[1.0, -1], [-1, 1]]), np.array([1, -1])
    assert_allclose(ref.fit_dual(K, y, 0.1), 0.1)
    assert abs(ref.bias_from_dual([0.1, 0.1], K, y, 0.1)) <= 0.8


@given(seeds, prices, st.booleans())
def test_smo_step_beats_every_other_move_of_the_pair(seed, C, whole):
    X, y = sample(seed, 6, whole)
    K, alpha, rng = X @ X.T, np.zeros(6), np.random.default_rng(seed)
    for _ in range(8):
        i, j = rng.choice(6, 2, replace=False)
        alpha, before = ref.smo_step(alpha, i, j, K, y, C), alpha
        assert set(np.flatnonzero(alpha != before)) <= {i, j}
        assert abs(alpha @ y) < 1e-12 and alpha.min() >= 0 and alpha.max() <= C
        line = y * (np.eye(6)[i] - np.eye(6)[j])
        others = before + np.linspace(-C, C, 41)[:, None] * line
        others = others[np.all((others >= 0) & (others <= C), axis=1)]
        values = others.sum(axis=1) - np.sum(((others * y) @ X) ** 2, axis=1) / 2
        assert np.all(values <= ref.dual_objective(alpha, K, y) + 1e-10)


@pytest.mark.parametrize("n, d", [(200, 2), (1200, 20)])
def test_rbf_svm_matches_scikit_learn(n, d):
    X, y = make_classification(n, d, n_redundant=0, flip_y=0.1, random_state=0)
    y, K = 2 * y - 1, ref.rbf_kernel(X, X, 1 / d)
    alpha = ref.fit_dual(K, y, 2)
    b = ref.bias_from_dual(alpha, K, y, 2)
    new = X[:50] + 0.1
    ours = ref.kernel_decision_function(alpha, y, b, ref.rbf_kernel(new, X, 1 / d))
    theirs = SVC(C=2, gamma=1 / d, tol=1e-8).fit(X, y).decision_function(new)
    assert_allclose(ours, theirs, atol=3e-3)


@pytest.mark.parametrize("C", [1e-3, 1, 1000])
def test_unscaled_features(C):
    X, y = load_breast_cancer(return_X_y=True)
    y, K = 2 * y - 1, X @ X.T
    assert_optimal(ref.fit_dual(K, y, C), K, y, C, 2e-3)


@given(seeds, st.integers(2, 12), st.booleans())
def test_huge_C_on_overlapping_classes(seed, n, whole):
    X, y = sample(seed, n, whole)
    assert_optimal(ref.fit_dual(X @ X.T, y, 1e6), X @ X.T, y, 1e6, 1e-6)


def test_huge_C_on_many_noisy_rows():
    X, y = make_classification(
        1000, 10, n_informative=10, n_redundant=0, flip_y=0.2, random_state=0
    )
    y, K = 2 * y - 1, X @ X.T
    assert_optimal(ref.fit_dual(K, y, 1e4), K, y, 1e4, 2e-3)


def test_huge_C_on_separable_data_is_the_hard_margin():
    X, y = np.array([[0.0], [1], [3], [9]]), np.array([-1, -1, 1, 1])
    alpha = ref.fit_dual(X @ X.T, y, 1e30)
    assert_allclose(alpha, [0, 0.5, 0.5, 0], atol=1e-9)
    assert_allclose(ref.bias_from_dual(alpha, X @ X.T, y, 1e30), -2)


def test_a_problem_beyond_double_precision_is_refused():
    X, y = sample(0)
    with pytest.raises(ValueError, match="Rescale the features or lower C"):
        ref.fit_dual(X @ X.T, y, 1e18)


def test_a_single_precision_gram_matrix_is_accepted():
    X, y = sample(0, 100)
    single = X.astype(np.float32)
    expected = ref.weights_from_dual(ref.fit_dual(X @ X.T, y, 1), X, y)
    alpha = ref.fit_dual(single @ single.T, y, 1)
    assert_allclose(ref.weights_from_dual(alpha, X, y), expected, atol=1e-4)


def test_memory_stays_within_two_gram_matrices():
    X, y = make_classification(1500, 20, random_state=0)
    tracemalloc.start()
    ref.fit_dual(ref.rbf_kernel(X, X, 0.05), 2 * y - 1, 10)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2 * 8 * 1500**2


@pytest.mark.parametrize("seed", range(5))
def test_the_dual_value_is_accurate_with_few_support_vectors(seed):
    X, y = make_classification(200, 2, n_redundant=0, flip_y=0, class_sep=3, random_state=seed)
    y, X = 2 * y - 1, X / X.std(axis=0)
    K = ref.rbf_kernel(X, X, 0.5)
    model = SVC(kernel="precomputed", tol=1e-9).fit(K, y)
    exact = np.zeros(len(y))
    exact[model.support_] = np.abs(model.dual_coef_[0])
    ours = ref.dual_objective(ref.fit_dual(K, y, 1), K, y)
    assert ours == pytest.approx(ref.dual_objective(exact, K, y), rel=1e-6)
