"""The perceptron and the hard margin: their theorems, and scikit-learn's answers."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_array_equal
from scipy.optimize import approx_fprime
from scipy.special import log_expit
from sklearn.linear_model import Perceptron
from sklearn.svm import SVC

import linclass_reference as ref
from linclass.qp import solve_qp

seeds = st.integers(0, 2**32)
XOR = np.array([[1.0, 1, 1], [-1, -1, 1], [1, -1, 1], [-1, 1, 1]]), np.array([1, 1, -1, -1])


def separable(seed):
    rng = np.random.default_rng(seed)
    X, u = rng.normal(size=(20, 3)), rng.normal(size=3)
    u /= np.linalg.norm(u)
    X[1] = -X[0]
    y = np.where(X @ u > 0, 1, -1)
    return X + 0.2 * np.outer(y, u), y, 3 * u


def test_a_zero_score_predicts_plus_one_but_counts_as_a_mistake():
    assert_array_equal(ref.predict([1, -1], [[2, 2], [1, 2]]), [1, -1])
    assert_array_equal(ref.perceptron_step([1, -1], [2, 2], 1, 0.5), [2, 0])
    assert_array_equal(ref.perceptron_step([1, -1], [1, 2], -1, 0.5), [1, -1])


def test_convergence_needs_a_clean_pass():
    outcomes = [ref.train_perceptron([[2.0]], [1], epochs)[1:] for epochs in range(3)]
    assert outcomes == [(0, False), (1, False), (1, True)]
    assert not ref.train_perceptron(*XOR, 50)[2]


def test_mistake_bound_by_hand():
    assert_allclose(ref.mistake_bound([[3, 4], [-2, 0]], [1, -1], [7, 0]), (5 / 2) ** 2)


@given(seeds)
def test_the_mistake_bound_holds(seed):
    X, y, u = separable(seed)
    theta, n_updates, converged = ref.train_perceptron(X, y, 10_000)
    assert converged and n_updates <= ref.mistake_bound(X, y, u)
    assert_array_equal(ref.predict(theta, X), y)


@given(seeds, st.integers(1, 4))
def test_three_perceptrons_agree(seed, epochs):
    X, y, _ = separable(seed)
    y[2:6] *= -1
    theta, n_updates, _ = ref.train_perceptron(X, y, epochs)
    peer = Perceptron(fit_intercept=False, shuffle=False, max_iter=epochs, tol=None).fit(X, y)
    counts = ref.train_kernel_perceptron(X @ X.T, y, epochs)
    assert_allclose(theta, peer.coef_[0], atol=1e-12)
    assert_allclose(theta, (counts * y) @ X, atol=1e-12)
    assert counts.sum() == n_updates


@given(seeds, st.integers(0, 3))
def test_the_pocket_holds_the_best_of_the_path(seed, epochs):
    X, y, _ = separable(seed)
    y[2:6] *= -1
    path = [np.zeros(3)]
    for x_i, y_i in list(zip(X, y)) * epochs:
        path.append(ref.perceptron_step(path[-1], x_i, y_i, 1))
    fewest = min(np.sum(y * (X @ theta) <= 0) for theta in path)
    assert np.sum(y * (X @ ref.pocket_perceptron(X, y, epochs)) <= 0) == fewest


@given(seeds)
def test_the_logistic_step_is_a_gradient_step(seed):
    X, y, _ = separable(seed)
    theta = X[5]
    gradient = approx_fprime(theta, lambda t: log_expit(y[0] * t @ X[0]))
    assert_allclose(ref.logistic_sgd_step(theta, X[0], y[0], 2), theta + 2 * gradient, atol=1e-5)


@given(seeds)
def test_projection_is_the_shortest_way_to_the_plane(seed):
    X, _, w = separable(seed)
    scores = ref.linear_scores(w, 0.7, X)
    shortest = np.linalg.lstsq(w[None, :], -scores[None, :])[0].T
    projected = ref.project_onto_hyperplane(w, 0.7, X)
    assert_allclose(projected, X + shortest, atol=1e-12)
    assert_allclose(projected @ w, -0.7)
    distance = np.sign(scores) * np.linalg.norm(shortest, axis=1)
    assert_allclose(ref.signed_distance(w, 0.7, X), distance, atol=1e-12)


@given(seeds)
def test_the_qp_finds_the_widest_margin(seed):
    X, y, u = separable(seed)
    X = X + 2  # so that b matters
    z = solve_qp(*ref.hard_margin_qp(X, y))
    w, b = z[:-1], z[-1]
    peer = SVC(kernel="linear", C=1e6, tol=1e-8).fit(X, y)
    margin = ref.geometric_margin(w, b, X, y)
    assert_allclose(z, [*peer.coef_[0], *peer.intercept_], rtol=1e-3, atol=1e-3)
    assert set(peer.support_) <= set(ref.support_vectors(w, b, X, y, 1e-4))
    assert_allclose(ref.margin_width(w), 2 * margin, rtol=1e-6)
    assert_allclose(np.append(*ref.canonical_form(5 * w, 5 * b, X, y)), z, rtol=1e-6)
    assert margin >= ref.geometric_margin(u, -2 * u.sum(), X, y) > 0


def test_support_vectors_lie_within_tol_on_either_side():
    X = [[0.25], [0.5], [1], [1.5], [1.75], [-1]]
    assert list(ref.support_vectors([1], 0, X, [1] * 6, 0.5)) == [1, 2, 3]
