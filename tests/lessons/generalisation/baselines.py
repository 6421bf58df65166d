"""The fits that the bars of `diagnose` were set from. Run this module to measure them."""

import numpy as np
from sklearn.linear_model import LogisticRegression

from linclass_reference import diagnose, impute_and_scale
from tests.exercises.bars import report


def majority(X_train, y_train, X):
    return np.full(len(X), np.sign(y_train.sum()))


def gaps_as_zero(X_train, y_train, X):
    model = LogisticRegression(solver="newton-cholesky").fit(np.nan_to_num(X_train), y_train)
    return model.predict(np.nan_to_num(X))


def scaled(X_train, y_train, X, C=1):
    train, new = (impute_and_scale(X_train, rows) for rows in (X_train, X))
    return LogisticRegression(C=C).fit(train, y_train).predict(new)


def scaled_and_penalised(X_train, y_train, X):
    return scaled(X_train, y_train, X, C=0.03)


BARS_REACHED = {majority: 0, gaps_as_zero: 1, scaled: 2, scaled_and_penalised: 3, diagnose: 3}

if __name__ == "__main__":
    report("diagnose", BARS_REACHED)
