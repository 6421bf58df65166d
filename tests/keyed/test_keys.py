"""Each graded key, settled by running the reference. Each function says if its statement held."""

import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

import linclass_reference as ref
from autograder import keyed
from linclass import datasets
from linclass.qp import solve_qp

X, y = datasets.blobs(20, distance=1.5, seed=0)
y01, THETA = datasets.zero_one(y), np.array([0.7, -0.4])
S, t = datasets.separable(12, seed=0)
LINE, ENDS = np.array([[-1.0], [1.0]]), np.array([-1, 1])


def same(a, b):
    return np.allclose(np.hstack([a]), np.hstack([b]), atol=1e-4)


def hard(X, y):
    return solve_qp(*ref.hard_margin_qp(X, y))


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


def tf_02_a():
    flip = np.where(np.arange(len(y)) == 0, -1, 1)
    return same(*(ref.train_perceptron(X * f[:, None], y * f, 5)[0] for f in (flip, flip**2)))


def tf_02_b():
    u = np.ones(2)
    return ref.mistake_bound(np.vstack([S, 9 * u]), np.append(t, 1), u) <= ref.mistake_bound(
        S, t, u
    )


def tf_02_c():
    rows, theta, updates = 3 * X / np.linalg.norm(X, axis=1).max(), np.zeros(2), 0
    while updates < 100:
        worst = np.argmin(y * (rows @ theta))
        theta, updates = ref.perceptron_step(theta, rows[worst], y[worst], 1), updates + 1
    return np.linalg.norm(theta) <= 30


def tf_02_d():
    return ref.perceptron_step(np.zeros(2), np.array([1.0, 1.0]), 1, 1) @ [-2, 1] < 0


def tf_03_a():
    z = hard(np.array([[-1.0, 0], [1, 0], [0, 1]]), np.array([-1, -1, 1]))
    return same(ref.margin_width(z[:2]), np.sqrt(2))


def tf_03_b():
    return same(hard(S, t)[:2], hard(S + [5, -3], t)[:2])


def tf_03_c():
    widths = [ref.margin_width(hard(np.column_stack([S, new]), t)[:3]) for new in X[:12].T]
    return min(widths) >= ref.margin_width(hard(S, t)[:2]) - 1e-9


def tf_03_d():
    w, b = solve_qp(np.diag([1, 0]), [0, 0], [[-1, 1], [-1, -1]], [-1, -5])
    assert same([w, b], [3, 2])
    return same(-b / w, 0)


def tf_04_a():
    return ref.soft_margin_objective(np.zeros(2), 0.0, X, y, 3) <= 3 * len(y)


def tf_04_b():
    labels = np.repeat([1, -1], [3, 100])
    _, q, G, h, A, c = ref.dual_qp(np.eye(103), labels, 1)
    return solve_qp(np.zeros((103, 103)), q, G, h, A, c).sum() >= 10  # the largest feasible total


def tf_04_c():
    alpha = solve_qp(*ref.dual_qp(X @ X.T, y, 0.1))
    m = y * (X @ ref.weights_from_dual(alpha, X, y) + ref.bias_from_dual(alpha, X @ X.T, y, 0.1))
    return alpha[m < 0].max() > alpha[(m > 0) & (m < 0.99)].min() + 1e-6


def tf_04_d():
    return not ref.smo_step(np.zeros(len(y)), *np.flatnonzero(y > 0)[:2], X @ X.T, y, 1).any()


def tf_04_e():
    return ref.soft_margin_subgradient(np.zeros(2), 0.0, X[1:], y[1:], 1)[1] == 0


def tf_05_a():
    return ref.is_valid_gram(np.array([[1.0, 3], [3, 4]]))


def tf_05_b():
    return [1, -1] @ ref.rbf_kernel(1000 * LINE, 1000 * LINE, 1) @ [1, -1] > 4


def tf_05_c():
    K = np.outer([1.0, 2], [1, 2])
    return ref.train_kernel_perceptron(K, ENDS, 50).sum() != (
        ref.train_kernel_perceptron(K + 1, ENDS, 50).sum()
    )


def tf_05_d():
    K = ref.polynomial_kernel(LINE, LINE, 2, 1)
    alpha = ref.fit_dual(K, ENDS, 10)
    f = ref.kernel_decision_function(alpha, ENDS, ref.bias_from_dual(alpha, K, ENDS, 10), K)
    return f[0] * f[1] > 0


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


@pytest.mark.parametrize(
    "name", [n for n, item in keyed.questions().items() if item.kind == "truth"]
)
def test_a_run_agrees_with_the_key(name):
    assert bool(globals()[name]()) == keyed.questions()[name].key
