"""Notebook 08: generalisation. Labels are -1 and +1."""

from collections.abc import Callable

import numpy as np

from linclass_reference._arguments import checked


def _a_chance_and_two_counts(n: int, delta: float, n_models: int) -> None:
    if not 0 < delta < 1:
        raise ValueError(f"delta must be between 0 and 1, not {delta:g}.")
    if min(n, n_models) < 1:
        raise ValueError("n and n_models must be 1 or more.")


def _two_folds_or_more(k: int, **_: object) -> None:
    if k < 2:
        raise ValueError(f"k must be 2 or more, not {k}.")


def _a_value_in_each_column(X_train: np.ndarray, X: np.ndarray) -> None:
    if np.isinf(X_train).any() or np.isinf(X).any():
        raise ValueError("Values may be NaN, but not infinite.")
    if len(empty := np.flatnonzero(np.isnan(X_train).all(axis=0))):
        raise ValueError(f"Column {empty[0]} of X_train holds only NaN, so it has no mean.")


def _folds_are_numbered(folds: np.ndarray, **_: object) -> None:
    found = np.unique(folds)
    if len(found) < 2 or (found != np.arange(len(found))).any():
        raise ValueError("folds must hold exactly the values 0 to k - 1, with k at least 2.")


def _two_columns_or_more(errors: np.ndarray) -> None:
    if errors.shape[1] < 2:
        raise ValueError("errors needs a column for each of at least 2 folds.")


@checked(_a_chance_and_two_counts, whole="n n_models")
def hoeffding_radius(n: int, delta: float, n_models: int) -> float:
    """Find how far an error rate measured on held-out points may be from the true one.

    n: the number of held-out points.
    delta: the chance, between 0 and 1, that we allow of being further off.
    n_models: how many models are measured. The radius must hold for all of them at once.

    Returns the radius epsilon, a number. It may exceed 1.
    """
    return float(np.sqrt(np.log(2 * n_models / delta) / (2 * n)))


@checked(_two_folds_or_more, whole="k")
def stratified_folds(y: np.ndarray, k: int) -> np.ndarray:
    """Share the rows among k folds, so that each class is spread evenly.

    y: labels, -1 or +1, shape (n,). Each class has at least k rows.
    k: the number of folds, 2 or more.

    Returns each row's fold number, from 0 to k - 1, shape (n,).
    """
    folds = np.zeros(len(y), dtype=int)
    for label in (-1, 1):
        rows = np.flatnonzero(y == label)
        folds[rows] = np.arange(len(rows)) % k  # deal them out like cards
    return folds


@checked(_folds_are_numbered, as_given="fit", folds="n")
def cross_validate(fit: "Callable", X: np.ndarray, y: np.ndarray, folds: np.ndarray) -> np.ndarray:
    """Test a way of fitting on each fold, after training it on all the others.

    fit: a function. fit(X, y) returns (w, b), and a score of zero predicts +1.
    X: points, one a row, shape (n, d).
    y: labels, -1 or +1, shape (n,).
    folds: each row's fold number, from 0 to k - 1, shape (n,).

    Returns the error rate on each fold, fold 0 first, shape (k,).
    """
    errors = []
    for fold in np.unique(folds):
        held = folds == fold
        w, b = fit(X[~held], y[~held])
        predicted = np.where(X[held] @ w + b >= 0, 1, -1)
        errors.append(np.mean(predicted != y[held]))
    return np.array(errors)


@checked(_two_columns_or_more, errors="mk")
def one_standard_error_rule(errors: np.ndarray) -> int:
    """Choose the simplest setting that is within one standard error of the best.

    errors: error rates, shape (m, k): a row for each setting, simplest first, and a column for
        each fold.

    Returns the index of the chosen row.
    """
    means = errors.mean(axis=1)
    best = np.argmin(means)
    standard_error = errors[best].std(ddof=1) / np.sqrt(errors.shape[1])
    return int(np.flatnonzero(means <= means[best] + standard_error)[0])


@checked(_a_value_in_each_column, unbounded="X_train X", X_train="md")
def impute_and_scale(X_train: np.ndarray, X: np.ndarray) -> np.ndarray:
    """Standardise X by what the training rows show, and fill its gaps.

    X_train: training rows, shape (m, d). NaN marks a missing value.
    X: the rows to transform, shape (n, d). They may hold NaN too.

    Returns the transformed X, shape (n, d), with no NaN.
    """
    mean = np.nanmean(X_train, axis=0)
    deviation = np.nanstd(X_train, axis=0)
    scaled = (X - mean) / np.where(deviation == 0, 1, deviation)
    return np.where(np.isnan(scaled), 0, scaled)


@checked(train_values="m", values="n")
def one_hot(train_values: np.ndarray, values: np.ndarray) -> np.ndarray:
    """Turn one column of category codes into a column of 0 and 1 for each category.

    train_values: the codes of the training rows, flat. They decide what the categories are.
    values: the codes to transform, flat.

    Returns shape (len(values), m): a column for each distinct training code, in rising order.
    """
    return (values[:, None] == np.unique(train_values)).astype(float)


@checked(unbounded="X_train X", X_train="md", y_train="m")
def diagnose(X_train: np.ndarray, y_train: np.ndarray, X: np.ndarray) -> np.ndarray:
    """Learn from some patients, and predict the labels of others.

    X_train: the training patients, raw, shape (m, 13). NaN marks a blank.
    y_train: their labels, -1 or +1, shape (m,).
    X: the new patients, raw, shape (n, 13).

    Returns a label, -1 or +1, for each row of X, shape (n,).
    """
    from sklearn.linear_model import LogisticRegression

    def features(rows: np.ndarray) -> np.ndarray:
        scaled = impute_and_scale(X_train, rows)
        # The codes cp, restecg, slope and thal. A blank becomes a category of its own, -1.
        known, asked = np.nan_to_num(X_train, nan=-1), np.nan_to_num(rows, nan=-1)
        categories = [one_hot(known[:, j], asked[:, j]) for j in (2, 6, 10, 12)]
        not_measured = rows[:, 4] == 0  # a cholesterol of 0
        return np.column_stack([scaled, *categories, np.isnan(rows), not_measured])

    # So few patients need a strong penalty. C was chosen by trying it on many small splits.
    model = LogisticRegression(C=0.05).fit(features(X_train), y_train)
    return model.predict(features(X))
