"""What this notebook promises about graded inputs, and random inputs that keep the promises."""

import numpy as np

from tests.exercises.promises import conventions, exact


def _radius(n, delta, n_models):
    assert type(n) is type(n_models) is int and min(n, n_models) >= 1 and 0 < delta < 1


def _classes(y, k):
    conventions({"y": y, "k": k}, labels={-1, 1}, both=True, whole={"y", "k"})
    assert 2 <= k <= min(np.sum(y > 0), np.sum(y < 0))


def _folds(fit, X, y, folds):
    conventions({"X": X, "y": y, "folds": folds}, labels={-1, 1}, whole={"y", "folds"})
    assert set(folds) == set(range(folds.max() + 1)) and folds.max() >= 1
    exact(X)
    for fold in set(folds):
        train = np.flatnonzero(folds != fold)
        assert set(y[train]) == {-1, 1}
        forwards, backwards = (np.append(*fit(X[rows], y[rows])) for rows in (train, train[::-1]))
        assert np.array_equal(forwards, backwards)


def _clear_means(errors):
    means, k = errors.mean(axis=1), errors.shape[1]
    assert k >= 2 and errors.min() >= 0 and errors.max() <= 1
    assert (np.diff(np.sort(means))[:1] > 1e-7).all()
    limit = means.min() + errors[means.argmin()].std(ddof=1) / np.sqrt(k)
    if abs(means - limit).min() < 1e-9:
        exact(errors, limit)
        assert k == 4


def _columns(X_train, X):
    assert X_train.dtype == X.dtype == float
    for column in X_train.T:
        known = column[~np.isnan(column)]
        assert known.std() > 1e-4 or (np.ptp(known) == 0 and known[0] % 1 == 0)


def _codes(**values):
    conventions(values, labels=None)


def any_radius(rng):
    return int(10 ** rng.uniform(0, 5)), rng.uniform(0.001, 0.999), int(10 ** rng.uniform(0, 3))


def any_classes(rng):
    k = int(rng.integers(2, 8))
    return rng.permutation(np.repeat([-1, 1], k + rng.integers(0, 20, 2))), k


def class_totals(X, y):
    return X[y > 0].sum(axis=0) - X[y < 0].sum(axis=0), float(np.sum(y > 0) % 3 - 1)


def any_folds(rng):
    k, d = rng.integers(2, 6), rng.integers(1, 4)
    folds = np.append(np.repeat(np.arange(k), 2), rng.integers(k, size=rng.integers(9)))
    y = np.append(np.tile([-1, 1], k), rng.choice([-1, 1], len(folds) - 2 * k))
    order = rng.permutation(len(y))
    return class_totals, rng.integers(-2, 3, (len(y), d)) / 2, y[order], folds[order]


def any_errors(rng):
    return (rng.uniform(0.1, 0.4, (rng.integers(1, 9), rng.integers(2, 11))),)


def any_tables(rng):
    d = rng.integers(1, 5)
    train, X = (rng.integers(-1, 3, (rng.integers(1, 7), d)).astype(float) for _ in range(2))
    for rows in train[1:], X:
        rows[rng.random(rows.shape) < 0.3] = np.nan
    return train, X


def any_codes(rng):
    return tuple(rng.integers(-3, 6, rng.integers(1, 9)) / 2 for _ in range(2))


PROMISES = {
    "cross_validate": _folds,
    "hoeffding_radius": _radius,
    "impute_and_scale": _columns,
    "one_hot": _codes,
    "one_standard_error_rule": _clear_means,
    "stratified_folds": _classes,
}
VALID = {
    "cross_validate": any_folds,
    "hoeffding_radius": any_radius,
    "impute_and_scale": any_tables,
    "one_hot": any_codes,
    "one_standard_error_rule": any_errors,
    "stratified_folds": any_classes,
}
