"""What the notebooks promise about graded inputs, as assertions on one case."""

from fractions import Fraction

import numpy as np

from autograder.lessons import specs
from tests.exercises.answers import BARE

WHOLE = {"i", "j", "degree", "n_steps", "max_epochs"}
ZERO_ONE = ("logistic_regression", "choosing_a_classifier")
FITTED = ("fit_", "train_", "pocket", "gradient_ascent", "roc", "best", "hard", "dual_qp", "bias")


def check(name, args):
    v = dict(zip(specs()[name].parameters, args, strict=True))
    for parameter, value in v.items():
        assert np.isfinite(value).all()
        if parameter != "s":
            kind = int if parameter in WHOLE | {"y"} else float
            assert value.dtype == kind if isinstance(value, np.ndarray) else type(value) is kind
    if "y" in v:
        labels = {0, 1} if specs()[name].reference.__module__.endswith(ZERO_ONE) else {-1, 1}
        found = set(np.ravel(v["y"]))
        assert found == labels if name.startswith(FITTED) else found <= labels
    assert "w" not in v or v["w"].any()
    assert "alpha" not in v or v["alpha"].min() >= 0
    if name in PROMISES:
        PROMISES[name](**v)


def _exact(*arrays):
    """Short binary fractions: their products and sums are the same in any order."""
    assert all(Fraction(x).denominator <= 2**20 for a in arrays for x in np.ravel(a).tolist())


def _moderate_scores(theta, X=None, x=None, **_):
    assert abs((x if X is None else X) @ theta).max() <= 30


def _huge_scores(theta, X, y):
    assert abs(X @ theta).max() <= 1000


def _ascent(theta0, X, y, learning_rate, n_steps):
    path = BARE["gradient_ascent"](theta0, X, y, learning_rate, n_steps)
    nudged = BARE["gradient_ascent"](theta0 + 1e-13, X, y, learning_rate, n_steps)
    assert abs(path @ X.T).max() <= 30
    assert abs(path - nudged).max() < 1e-10


def _plain_newton_converges(X, y, l2):
    assert l2 >= 0.01 or (l2 == 0 and np.linalg.matrix_rank(X) == X.shape[1])
    theta = np.zeros(X.shape[1])
    for _ in range(15):
        gradient = BARE["log_likelihood_gradient"](theta, X, y) - l2 * theta
        hessian = BARE["log_likelihood_hessian"](theta, X) - l2 * np.eye(len(theta))
        theta = theta - np.linalg.solve(hessian, gradient)
    assert abs(gradient).max() < 1e-10
    assert abs(X @ theta).max() <= 30


def _perceptron(X=None, x=None, theta=0, **_):
    rows = np.atleast_2d(x if X is None else X)
    assert rows.any(axis=1).all()
    if np.ndim(theta) == 0 or theta.any():
        _exact(rows, theta)


def _separates(X, y, w=None, u=None, b=0):
    assert (y * (X @ (u if w is None else w) + b)).min() > 0.001


def _clear_of_tol(w, b, X, y, tol):
    _exact(w, b, X)
    gaps = abs(abs(y * (X @ w + b) - 1) - tol)
    assert ((gaps == 0) | (gaps > 1e-4) | (y * (X @ w + b) == 1)).all()


def _clear_of_the_kink(w, b, X, y, C):
    assert abs(y * (X @ w + b) - 1).min() > 1e-4


def _curvatures(K):
    assert (K == K.T).all() and np.linalg.eigvalsh(K)[0] > -1e-11
    return np.diag(K)[:, None] + np.diag(K) - 2 * K


def _optimal(alpha, K, y, C):
    _curvatures(K)
    assert ((alpha == 0) | (alpha == C) | (abs(alpha / C - 0.5) < 0.499)).all()
    margins = y * (K @ (alpha * y) + BARE["bias_from_dual"](alpha, K, y, C))
    assert abs(alpha @ y) < 1e-12
    assert margins[alpha < C].min(initial=1) > 1 - 1e-10 and margins[alpha > 0].max() < 1 + 1e-10


def _feasible_pair(alpha, i, j, K, y, C):
    assert i != j and _curvatures(K)[i, j] > 1e-4
    assert alpha.max() <= C and abs(alpha @ y) < 1e-12


def _small_dual(K, y, C):
    assert len(y) <= 30 and 0.01 <= C <= 10
    assert (_curvatures(K) + np.eye(len(y))).min() > 1e-3


def _not_borderline(K):
    assert not 5e-13 < max(abs(K - K.T).max(), -np.linalg.eigvalsh(K)[0]) < 1.05e-3


def _positive_variances(X, y):
    assert min(X[y == k].var(axis=0).min() for k in (0, 1)) > 1e-6


def _invertible(X, y):
    _positive_variances(X, y)
    assert np.linalg.cond(np.vstack([X[y == k] - X[y == k].mean(axis=0) for k in (0, 1)])) < 1e3


PROMISES = {
    "log_likelihood": _huge_scores,
    "log_likelihood_gradient": _moderate_scores,
    "log_likelihood_hessian": _moderate_scores,
    "logistic_sgd_step": _moderate_scores,
    "gradient_ascent": _ascent,
    "fit_logistic": _plain_newton_converges,
    "predict": _perceptron,
    "perceptron_step": _perceptron,
    "train_perceptron": _perceptron,
    "pocket_perceptron": _perceptron,
    "mistake_bound": _separates,
    "canonical_form": _separates,
    "support_vectors": _clear_of_tol,
    "soft_margin_subgradient": _clear_of_the_kink,
    "bias_from_dual": _optimal,
    "smo_step": _feasible_pair,
    "fit_dual": _small_dual,
    "is_valid_gram": _not_borderline,
    "fit_naive_bayes": _positive_variances,
    "fit_lda": _invertible,
}
