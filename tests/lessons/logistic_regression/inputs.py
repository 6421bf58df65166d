"""What this notebook promises about graded inputs, and random inputs that keep the promises."""

import numpy as np

from tests.exercises.answers import BARE
from tests.exercises.promises import conventions, moderate_scores
from tests.exercises.valid_inputs import usual, zero_one


def every_case(name, values):
    conventions(values, labels={0, 1}, both=name in ("fit_logistic", "gradient_ascent"))


def _plain_newton_converges(X, y, l2):
    assert l2 >= 0.01 or (l2 == 0 and np.linalg.matrix_rank(X) == X.shape[1])
    theta = np.zeros(X.shape[1])
    for _ in range(15):
        gradient = BARE["log_likelihood_gradient"](theta, X, y) - l2 * theta
        hessian = BARE["log_likelihood_hessian"](theta, X) - l2 * np.eye(len(theta))
        theta = theta - np.linalg.solve(hessian, gradient)
    assert abs(gradient).max() < 1e-10
    assert abs(X @ theta).max() <= 30


def _ascent(theta0, X, y, learning_rate, n_steps):
    path = BARE["gradient_ascent"](theta0, X, y, learning_rate, n_steps)
    nudged = BARE["gradient_ascent"](theta0 + 1e-13, X, y, learning_rate, n_steps)
    assert abs(path @ X.T).max() <= 30
    assert abs(path - nudged).max() < 1e-10


def _huge_scores(theta, X, y):
    assert abs(X @ theta).max() <= 1000


def _weighted(theta, X, y, weights):
    moderate_scores(theta, X)
    assert weights.min() >= 0


def _has_maximiser(v, rng):
    zero_one(v, rng)
    if rng.random() < 0.3:
        d = v["X"].shape[1]
        v["X"] = np.vstack([v["X"], np.eye(d), np.eye(d)])
        v["y"], v["l2"] = np.append(v["y"], np.repeat([0, 1], d)), 0.0


def _stable_rate(v, rng):
    zero_one(v, rng)
    v["learning_rate"] = float(rng.uniform(0.1, 4) / max(4, np.sum(v["X"] ** 2)))


def _large_scores(v, rng):
    zero_one(v, rng)
    v["theta"] *= rng.choice([3, 40, 1000]) / max(1, abs(v["X"] @ v["theta"]).max())


def _any_scores(v, rng):
    scores = rng.uniform(-1, 1, rng.integers(1, 4, rng.integers(4))) * rng.choice([3, 40, 1000])
    scores = scores.astype(rng.choice(["int64", "float64"])) if np.ndim(scores) else float(scores)
    v["s"] = scores


def _counted_rows(v, rng):
    zero_one(v, rng)
    v["weights"] = v["alpha"] * rng.choice([0.01, 1, 100])


PROMISES = {
    "weighted_gradient": _weighted,
    "fit_logistic": _plain_newton_converges,
    "gradient_ascent": _ascent,
    "log_likelihood": _huge_scores,
    "log_likelihood_gradient": moderate_scores,
    "log_likelihood_hessian": moderate_scores,
}
VALID = {
    "weighted_gradient": usual("weighted_gradient", _counted_rows),
    "fit_logistic": usual("fit_logistic", _has_maximiser),
    "gradient_ascent": usual("gradient_ascent", _stable_rate),
    "log_likelihood": usual("log_likelihood", _large_scores),
    "log_likelihood_gradient": usual("log_likelihood_gradient", zero_one),
    "log_likelihood_hessian": usual("log_likelihood_hessian"),
    "sigmoid": usual("sigmoid", _any_scores),
}
# A fit that stops a little early is still within its tolerance on nearly every input, and no small
# set of cases can be sure to hold one of the others.
MISSED = {"fit_logistic": 0.05}
SLOW = ["fit_logistic"]
