import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.svm import SVC

from linclass import qp
from linclass.qp import Infeasible, QPError, Unbounded, solve_qp

seeds = st.integers(0, 10_000)
powers = st.integers(-8, 8)


def separable(seed):
    rng = np.random.default_rng(seed)
    n, d = rng.integers(4, 40), rng.integers(1, 5)
    X, y = rng.normal(size=(n, d)), np.resize([1, -1], n)
    X[:, 0] = y * (np.abs(X[:, 0]) + 0.2) + 1
    return X, y


def hard_margin(X, y):
    n, d = X.shape
    return np.diag([1] * d + [0]), np.zeros(d + 1), -y[:, None] * np.c_[X, np.ones(n)], -np.ones(n)


def dual(X, y, C):
    n = len(y)
    box = np.r_[-np.eye(n), np.eye(n)], np.repeat([0, C], n)
    return np.outer(y, y) * (X @ X.T), -np.ones(n), *box, y[None], np.zeros(1)


def test_nearest_point_of_a_half_plane():
    assert solve_qp([[2, 0], [0, 2]], [0, 0], [[-1, -1]], [-2]) == pytest.approx([1, 1])


def test_equalities_hold():
    z = solve_qp(np.eye(2), [0, 0], [[1, 0]], [0.5], [[1, 1]], [2])
    assert z == pytest.approx([0.5, 1.5])


def test_no_constraints():
    assert solve_qp([[2]], [-6], np.zeros((0, 1)), []) == pytest.approx([3])


def test_a_point_on_the_margin_with_no_multiplier_costs_little_accuracy():
    X, y = np.array([[1.0, 0], [1, 1], [-1, 0], [-1, -2]]), np.array([1, 1, -1, -1])
    assert solve_qp(*hard_margin(X, y)) == pytest.approx([1, 0, 0], abs=1e-5)


@given(seeds)
def test_hard_margin_agrees_with_libsvm(seed):
    X, y = separable(seed)
    svm = SVC(kernel="linear", C=1e6, tol=1e-8).fit(X, y)
    expected = np.append(svm.coef_, svm.intercept_)
    assert solve_qp(*hard_margin(X, y)) == pytest.approx(expected, abs=1e-3)


@given(seeds, powers)
def test_row_order_and_positive_scaling_change_nothing(seed, power):
    P, q, G, h = hard_margin(*separable(seed))
    rng = np.random.default_rng(seed)
    order, scales = rng.permutation(len(h)), 10 ** rng.uniform(-8, 8, len(h))
    z = solve_qp(P * 10.0**power, q, (G * scales[:, None])[order], (h * scales)[order])
    assert z == pytest.approx(solve_qp(P, q, G, h), abs=1e-6)


@given(seeds, powers)
def test_the_unit_of_the_features_only_rescales_the_weights(seed, power):
    X, y = separable(seed)
    z = solve_qp(*hard_margin(X * 10.0**power, y))
    z[:-1] *= 10.0**power
    assert z == pytest.approx(solve_qp(*hard_margin(X, y)), abs=1e-6)


@given(seeds, st.integers(-4, 3))
def test_the_dual_meets_the_primal(seed, power):
    X, y = separable(seed)
    X, C = X + np.random.default_rng(seed).normal(size=X.shape), 10.0**power
    alpha = solve_qp(*dual(X, y, C))
    w = (alpha * y) @ X
    hinge = min(np.maximum(0, 1 - y * (X @ w + b)).sum() for b in y - X @ w)
    assert alpha.sum() - w @ w / 2 == pytest.approx(w @ w / 2 + C * hinge, rel=1e-6)


@given(seeds)
def test_an_optimal_value_of_zero_is_found(seed):
    X, y = separable(seed)
    P, q, G, h = hard_margin(X, y)
    assert solve_qp(P, q, -G, -h)[:-1] == pytest.approx(0, abs=1e-6)
    P, q, *constraints = dual(X, y, 2.0)
    assert solve_qp(P, -q, *constraints) == pytest.approx(0, abs=1e-6)


@given(seeds, st.integers(-3, 3))
def test_a_point_in_both_classes_is_infeasible(seed, power):
    X, y = separable(seed)
    X[1] = X[0]
    with pytest.raises(Infeasible, match="no plane separates"):
        solve_qp(*hard_margin(X * 10.0**power, y))


def test_a_row_of_zeros_is_judged_by_the_sign_of_its_limit():
    assert solve_qp([[1]], [-1], [[0]], [1e-20]) == pytest.approx([1])
    with pytest.raises(Infeasible):
        solve_qp([[1]], [-1], [[0]], [-1e-20])


def test_unbounded():
    with pytest.raises(Unbounded, match="without limit"):
        solve_qp([[1, 0], [0, 0]], [0, -1], [[0, -1]], [0])


def test_a_dual_with_no_upper_limit_is_unbounded_on_overlapping_classes():
    P, q, G, h, A, c = dual(np.array([[0.0], [1], [2]]), np.array([1, -1, 1]), 1.0)
    with pytest.raises(Unbounded):
        solve_qp(P, q, G[:3], h[:3], A, c)


def test_an_unfinished_solution_is_never_returned(monkeypatch):
    settings = qp.clarabel.DefaultSettings()
    settings.max_iter = 2
    monkeypatch.setattr(qp.clarabel, "DefaultSettings", lambda: settings)
    with pytest.raises(QPError, match="accurate answer"):
        solve_qp(*hard_margin(*separable(0)))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"P": -1e-12 * np.eye(2)}, "not convex"),
        ({"P": [[1, 1], [0, 1]]}, "symmetric"),
        ({"P": [1, 1]}, "P must be square"),
        ({"P": [[1, 0], [0]]}, "P must be a rectangular array"),
        ({"P": 1j * np.eye(2)}, "real numbers"),
        ({"q": None}, "q must be a rectangular array"),
        ({"q": [[0], [0]]}, r"q must be flat.*\(2,\), not \(2, 1\)"),
        ({"G": [[1, np.nan]]}, "G contains NaN"),
        ({"G": [[1, 1, 1]]}, "each of the 2 unknowns"),
        ({"h": [np.inf]}, "h contains NaN or infinity"),
        ({"h": 1}, "h must be flat"),
        ({"A": [[1, 1]]}, "both A and c"),
        ({"A": [1, 1], "c": [0]}, "A must be a matrix"),
        ({"A": [[1, 1]], "c": 0}, "c must be flat"),
    ],
)
def test_bad_input_is_explained(change, message):
    problem = {"P": np.eye(2), "q": [0, 0], "G": [[1, 1]], "h": [1]}
    with pytest.raises(QPError, match=message):
        solve_qp(**problem | change)


def test_it_prints_nothing_and_leaves_its_arguments_alone(capfd):
    problem = dual(*separable(1), 3.0)
    before = [part.copy() for part in problem]
    solve_qp(*problem)
    assert capfd.readouterr() == ("", "")
    assert all(map(np.array_equal, problem, before))


def test_a_problem_on_which_the_solver_first_stalls():
    X, y = np.array([[1.5, -2, 0.5], [2, 2, 1.25], [2, 1.5, 2.375]]), np.array([-1, 1, -1])
    G = -y[:, None] * np.column_stack([X, np.ones(3)])
    z = solve_qp(np.diag([1.0, 1, 1, 0]), np.zeros(4), G, -np.ones(3))
    assert (-G @ z).min() == pytest.approx(1)
