"""What this notebook promises about graded inputs, and random inputs that keep the promises."""

import numpy as np

from tests.exercises.answers import BARE
from tests.exercises.promises import conventions
from tests.exercises.valid_inputs import usual


def every_case(name, values):
    conventions(values, labels={-1, 1}, both=name in ("bias_from_dual", "dual_qp", "fit_dual"))


def _curvatures(K):
    assert (K == K.T).all() and np.linalg.eigvalsh(K)[0] > -1e-11
    return np.diag(K)[:, None] + np.diag(K) - 2 * K


def _optimal(alpha, K, y, C):
    _curvatures(K)
    assert ((alpha == 0) | (alpha == C) | (abs(alpha / C - 0.5) < 0.499)).all()
    margins = y * (K @ (alpha * y) + BARE["bias_from_dual"](alpha, K, y, C))
    assert abs(alpha @ y) < 1e-12
    assert margins[alpha < C].min(initial=1) > 1 - 1e-10 and margins[alpha > 0].max() < 1 + 1e-10


def _small_dual(K, y, C):
    assert len(y) <= 30 and 0.01 <= C <= 10
    assert (_curvatures(K) + np.eye(len(y))).min() > 1e-3


def _feasible_pair(alpha, i, j, K, y, C):
    assert i != j and _curvatures(K)[i, j] > 1e-4
    assert alpha.max() <= C and abs(alpha @ y) < 1e-12


def _clear_of_the_kink(w, b, X, y, C):
    assert abs(y * (X @ w + b) - 1).min() > 1e-4


def _optimal_alpha(v, rng):
    share = (alpha := BARE["fit_dual"](v["K"], v["y"], v["C"])) / v["C"]
    v["alpha"] = alpha
    return bool(((share == 0) | (share == 1) | (abs(share - 0.5) < 0.499)).all())


def _distinct(v, rng):
    K = v["K"]
    return bool((np.diag(K)[:, None] + np.diag(K) - 2 * K + np.eye(len(K))).min() > 0.01)


def _feasible(v, rng):
    alpha, y = np.minimum(v["alpha"], v["C"]), v["y"]
    totals = np.where(y > 0, alpha[y > 0].sum(), alpha[y < 0].sum())
    v["alpha"] = alpha * (totals.min() / np.maximum(totals, 1e-300))
    return _distinct(v, rng)


PROMISES = {
    "bias_from_dual": _optimal,
    "fit_dual": _small_dual,
    "smo_step": _feasible_pair,
    "soft_margin_subgradient": _clear_of_the_kink,
}
VALID = {
    "squared_hinge_gradient": usual("squared_hinge_gradient"),
    "bias_from_dual": usual("bias_from_dual", _optimal_alpha),
    "dual_objective": usual("dual_objective"),
    "dual_qp": usual("dual_qp"),
    "fit_dual": usual("fit_dual", _distinct),
    "smo_step": usual("smo_step", _feasible),
    "soft_margin_objective": usual("soft_margin_objective"),
    "soft_margin_subgradient": usual(
        "soft_margin_subgradient", lambda v, rng: 1 not in v["y"] * (v["X"] @ v["w"] + v["b"])
    ),
    "weights_from_dual": usual("weights_from_dual"),
}
# A fit that stops a little early is still within its tolerance on nearly every input, and no small
# set of cases can be sure to hold one of the others.
MISSED = {"fit_dual": 0.05}
SLOW = ["fit_dual"]
