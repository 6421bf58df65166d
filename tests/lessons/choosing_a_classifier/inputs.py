"""What this notebook promises about graded inputs, and random inputs that keep the promises."""

import numpy as np

from tests.exercises.promises import conventions
from tests.exercises.valid_inputs import usual, zero_one


def every_case(name, values):
    conventions(
        values,
        labels={0, 1},
        both=name in ("best_threshold", "fit_lda", "fit_naive_bayes", "roc_curve"),
    )


def _positive_variances(X, y):
    assert min(X[y == k].var(axis=0).min() for k in (0, 1)) > 1e-6


def _invertible(X, y):
    _positive_variances(X, y)
    assert np.linalg.cond(np.vstack([X[y == k] - X[y == k].mean(axis=0) for k in (0, 1)])) < 1e3


def _within_limits(log_odds, old_prior, new_prior):
    assert abs(log_odds).max() <= 1000
    assert all(0.001 <= prior <= 0.999 for prior in (old_prior, new_prior))


def _spread(v, rng):
    zero_one(v, rng)
    classes = [v["X"][v["y"] == k] for k in (0, 1)]
    centred = np.vstack([rows - rows.mean(axis=0) for rows in classes])
    narrowest = min(rows.var(axis=0).min() for rows in classes)
    return bool(min(narrowest, np.linalg.eigvalsh(centred.T @ centred)[0]) > 0.01)


def _model(v, rng):
    v["priors"], v["X"] = rng.dirichlet([2, 2]), v["X"] * rng.choice([1, 100])


def _two_priors(v, rng):
    v["log_odds"] = np.clip(v["scores"] * rng.choice([1, 20, 500]), -1000, 1000)
    v["old_prior"], v["new_prior"] = np.clip(rng.beta(0.4, 0.4, 2), 0.001, 0.999).tolist()


PROMISES = {
    "adjust_for_prior": _within_limits,
    "fit_lda": _invertible,
    "fit_naive_bayes": _positive_variances,
}
VALID = {
    "adjust_for_prior": usual("adjust_for_prior", _two_priors),
    "best_threshold": usual("best_threshold", zero_one),
    "fit_lda": usual("fit_lda", _spread),
    "fit_naive_bayes": usual("fit_naive_bayes", _spread),
    "naive_bayes_log_odds": usual("naive_bayes_log_odds", _model),
    "roc_curve": usual("roc_curve", zero_one),
}
