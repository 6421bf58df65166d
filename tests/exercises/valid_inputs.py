"""Random inputs that keep each exercise's promises. They share no code with its own cases."""

import inspect

import numpy as np

from tests.exercises.answers import BARE


def valid_arguments(name, rng):
    while True:
        drawn = _anything(rng)
        if name not in SPECIAL or SPECIAL[name](drawn, rng) is not False:
            return tuple(drawn[parameter] for parameter in inspect.signature(BARE[name]).parameters)


def _anything(rng):
    """A value for every parameter. Half the time all are coarse, so that exact ties abound."""
    n, d, m = rng.choice([2, 3, 4, 6, 12, 30]), rng.integers(1, 6), rng.integers(1, 5)
    coarse = rng.random() < 0.5

    def numbers(*shape):
        return rng.integers(-4, 5, shape) / 2 if coarse else rng.normal(size=shape)

    def positive():
        return float(rng.choice([0.25, 0.5, 1, 2, 8]) if coarse else 10 ** rng.uniform(-1.5, 1))

    X, w = numbers(n, d), numbers(d)
    if not (X.any(axis=1).all() and w @ w > 0.01):
        return _anything(rng)
    y = rng.permutation([-1, 1, *rng.choice([-1, 1], n - 2)])
    i, j = rng.permutation(n)[:2].tolist()
    return {
        **{name: numbers(d) for name in ("theta", "theta0")},
        **{name: positive() for name in ("C", "gamma", "learning_rate", "cost_fp", "cost_fn")},
        **{name: int(rng.choice([0, 1, 2, 3, 7, 20])) for name in ("n_steps", "max_epochs")},
        "X": X,
        "x": X[0],
        "Z": numbers(m, d),
        "K": X @ X.T,
        "y": y,
        "w": w,
        "u": w,
        "b": numbers(1).item(),
        "c": positive() * int(rng.random() < 0.8),
        "i": i,
        "j": j,
        "alpha": abs(numbers(n)),
        "degree": int(rng.integers(1, 6)),
        "l2": positive(),
        "tol": float(rng.choice([1e-6, 0.25, 0.5])),
        "scores": numbers(n),
        "means": numbers(2, d),
        "variances": abs(numbers(2, d)) + 0.1,
    }


def _zero_one(v, rng):
    v["y"] = (v["y"] + 1) // 2


def _any_scores(v, rng):
    scores = rng.uniform(-1, 1, rng.integers(1, 4, rng.integers(4))) * rng.choice([3, 40, 1000])
    scores = scores.astype(rng.choice(["int64", "float64"])) if np.ndim(scores) else float(scores)
    v["s"] = scores


def _large_scores(v, rng):
    _zero_one(v, rng)
    v["theta"] *= rng.choice([3, 40, 1000]) / max(1, abs(v["X"] @ v["theta"]).max())


def _stable_rate(v, rng):
    _zero_one(v, rng)
    v["learning_rate"] = float(rng.uniform(0.1, 4) / max(4, np.sum(v["X"] ** 2)))


def _has_maximiser(v, rng):
    _zero_one(v, rng)
    if rng.random() < 0.3:
        d = v["X"].shape[1]
        v["X"] = np.vstack([v["X"], np.eye(d), np.eye(d)])
        v["y"], v["l2"] = np.append(v["y"], np.repeat([0, 1], d)), 0.0


def _one_point(v, rng):
    v["y"] = int(v["y"][0])


def _separated(v, rng, bias=1):
    scores = v["X"] @ v["w"] + bias * v["b"]
    v["y"] = np.sign(scores).astype(int)
    return bool(abs(scores).min() > 0.05 and np.ptp(v["y"]))


def _distinct(v, rng):
    K = v["K"]
    return bool((np.diag(K)[:, None] + np.diag(K) - 2 * K + np.eye(len(K))).min() > 0.01)


def _optimal(v, rng):
    share = (alpha := BARE["fit_dual"](v["K"], v["y"], v["C"])) / v["C"]
    v["alpha"] = alpha
    return bool(((share == 0) | (share == 1) | (abs(share - 0.5) < 0.499)).all())


def _feasible(v, rng):
    alpha, y = np.minimum(v["alpha"], v["C"]), v["y"]
    totals = np.where(y > 0, alpha[y > 0].sum(), alpha[y < 0].sum())
    v["alpha"] = alpha * (totals.min() / np.maximum(totals, 1e-300))
    return _distinct(v, rng)


def _perhaps_spoilt(v, rng):
    K = v["K"] * rng.choice([0.1, 1, 1])
    size = rng.choice([0, 1e-13, 2e-3, 1]) * rng.choice([-1, 1])
    K += size * np.eye(len(K), k=rng.integers(-1, 2))
    v["K"] = K
    fault = max(abs(K - K.T).max(), -np.linalg.eigvalsh(K)[0])
    return not 1e-12 <= fault <= 1e-3


def _new_points(v, rng):
    v["K"] = v["Z"] @ v["X"].T


def _spread(v, rng):
    _zero_one(v, rng)
    classes = [v["X"][v["y"] == k] for k in (0, 1)]
    centred = np.vstack([rows - rows.mean(axis=0) for rows in classes])
    narrowest = min(rows.var(axis=0).min() for rows in classes)
    return bool(min(narrowest, np.linalg.eigvalsh(centred.T @ centred)[0]) > 0.01)


def _model(v, rng):
    v["priors"], v["X"] = rng.dirichlet([2, 2]), v["X"] * rng.choice([1, 100])


SPECIAL = {
    "sigmoid": _any_scores,
    "log_likelihood": _large_scores,
    "log_likelihood_gradient": _zero_one,
    "gradient_ascent": _stable_rate,
    "fit_logistic": _has_maximiser,
    "perceptron_step": _one_point,
    "logistic_sgd_step": _one_point,
    "mistake_bound": lambda v, rng: _separated(v, rng, bias=0),
    "canonical_form": _separated,
    "hard_margin_qp": _separated,
    "soft_margin_subgradient": lambda v, rng: 1 not in v["y"] * (v["X"] @ v["w"] + v["b"]),
    "bias_from_dual": _optimal,
    "smo_step": _feasible,
    "fit_dual": _distinct,
    "is_valid_gram": _perhaps_spoilt,
    "kernel_decision_function": _new_points,
    "fit_naive_bayes": _spread,
    "fit_lda": _spread,
    "naive_bayes_log_odds": _model,
    "roc_curve": _zero_one,
    "best_threshold": _zero_one,
}
