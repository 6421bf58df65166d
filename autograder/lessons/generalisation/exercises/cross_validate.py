"""Cases, hints and known mistakes for `cross_validate`."""

from typing import Any

import numpy as np

from autograder.spec import Array, Cases, Exercise, Rng, halves, reference, signs, until


# These fits only add and multiply short binary fractions, so every score is exact.
def signed_sum(X: Any, y: Any) -> tuple[Any, float]:
    return np.dot(y, X), float(np.sum(y))


def first_feature(X: Any, y: Any) -> tuple[Any, float]:
    return np.eye(np.shape(X)[1])[0], -1.0


def timid_sum(X: Any, y: Any) -> tuple[Any, float]:
    return np.dot(y, X) / 2**20, float(np.sum(y)) / 2**21


def by_row_count(X: Any, y: Any) -> tuple[Any, float]:
    return np.dot(y, X), 2.0 * (-1) ** len(y)


def cases(rng: Rng) -> Cases:
    def drawn(fit: Any, sizes: list[int], d: int, fooled: Any, mix: bool = True) -> tuple[Any, ...]:
        """Every fit sees both classes, and the mistake `fooled` gives another result."""

        def make() -> tuple[Any, ...]:
            folds = np.repeat(np.arange(len(sizes)), sizes)
            n = len(folds)
            return fit, halves(rng, n, d), signs(rng, n), rng.permutation(folds) if mix else folds

        def good(args: tuple[Any, ...]) -> object:
            _, _, y, folds = args
            both = all(np.ptp(y[folds != fold]) for fold in range(len(sizes)))
            return both and not np.allclose(fooled(*args), _rates(*args))

        return until(make, good)

    yield "two folds", drawn(signed_sum, [3, 3], 1, trains_on_everything, mix=False)
    yield "three folds", drawn(signed_sum, [2, 2, 2], 2, trains_on_the_fold, mix=False)
    yield "folds that are mixed up", drawn(signed_sum, [2, 3, 2], 2, order_of_appearance)
    yield "folds of unequal size", drawn(signed_sum, [2, 5, 1], 2, equal_folds)
    yield "a bias that matters", drawn(by_row_count, [3, 2, 3], 2, no_bias)
    for label in (1, -1):
        X = np.column_stack([[1, 1, 1.5, 0.5, -1, 2], halves(rng, 6)])
        y, order = np.array([label, label, -label, -label, 1, -1]), rng.permutation(6)
        yield (
            f"scores of zero, with label {label:+}",
            (first_feature, X[order], y[order], np.array([0, 1, 0, 1, 1, 0])[order]),
        )
    yield "tiny scores", drawn(timid_sum, [3, 4, 3], 2, accuracy)
    yield "one row in each fold", drawn(signed_sum, [1] * 6, 2, trains_on_everything)
    fit, X, y, folds = drawn(signed_sum, [2, 2, 2], 2, accuracy)
    yield "repeated rows", (fit, np.vstack([X, X]), np.tile(y, 2), np.append(folds, 2 - folds))
    yield "more features than points", drawn(signed_sum, [2, 1, 2], 6, trains_on_everything)
    yield "many folds", drawn(signed_sum, [3, 4] * 6, 3, trains_on_everything)


exercise = Exercise(
    reference.cross_validate,
    cases=cases,
    points=3,
    hints=(
        "Loop over the fold numbers. `folds == f` is a boolean array that picks one fold's rows, "
        "and `~` turns it into one that picks all the others.",
        "For each fold: call `fit` on the other rows, score the fold's own rows with the `w` and "
        "`b` that it returns, turn the scores into labels, and record the share that are wrong.",
    ),
)


def _rates(
    fit: Any,
    X: Array,
    y: Array,
    folds: Array,
    trains: Any = np.not_equal,
    is_wrong: Any = lambda f, labels: (f >= 0) != (labels > 0),
) -> Array:
    rates = []
    for fold in range(folds.max() + 1):
        w, b = fit(X[trains(folds, fold)], y[trains(folds, fold)])
        rates.append(is_wrong(X @ w + b, y)[folds == fold].mean())
    return np.array(rates)


@exercise.mistake(
    "trains on everything",
    "`fit` sees the rows that it is tested on, so these are training errors. Fit afresh for each "
    "fold, without that fold's rows.",
)
def trains_on_everything(fit: Any, X: Array, y: Array, folds: Array) -> object:
    return _rates(fit, X, y, folds, lambda folds, fold: folds >= 0)


@exercise.mistake(
    "trains on the fold",
    "You give `fit` the fold's own rows. Give it all the others, and test on the fold.",
)
def trains_on_the_fold(fit: Any, X: Array, y: Array, folds: Array, swap: bool = False) -> object:
    if swap:
        fits = [(fit(X[folds == f], y[folds == f]), folds != f) for f in np.unique(folds)]
        return [np.mean(((X @ w + b >= 0) != (y > 0))[rest]) for (w, b), rest in fits]
    return _rates(fit, X, y, folds, np.equal)


exercise.vary(trains_on_the_fold, swap=(True,))


@exercise.mistake("accuracy", "These are the shares of right predictions. Return the wrong ones'.")
def accuracy(fit: Any, X: Array, y: Array, folds: Array) -> object:
    return 1 - _rates(fit, X, y, folds)


@exercise.mistake(
    "one mean", "You return the mean over the folds. Return each fold's own error rate."
)
def one_mean(fit: Any, X: Array, y: Array, folds: Array) -> object:
    return _rates(fit, X, y, folds).mean()


@exercise.mistake(
    "equal folds",
    "You divide each fold's errors by n/k. Folds can differ in size: divide by the fold's own.",
)
def equal_folds(fit: Any, X: Array, y: Array, folds: Array) -> object:
    return _rates(fit, X, y, folds) * np.bincount(folds) / np.bincount(folds).mean()


@exercise.mistake(
    "order of appearance",
    "Your rates follow the order in which the folds first appear. Put fold 0 first, then fold 1.",
)
def order_of_appearance(fit: Any, X: Array, y: Array, folds: Array) -> object:
    return _rates(fit, X, y, folds)[list(dict.fromkeys(folds))]


@exercise.mistake("no bias", "Your scores leave out the `b` that `fit` returns.")
def no_bias(fit: Any, X: Array, y: Array, folds: Array) -> object:
    return _rates(lambda X, y: (fit(X, y)[0], 0), X, y, folds)


@exercise.mistake(
    "zero is always wrong",
    "You count a score of zero as an error for both labels, as `np.sign` or the perceptron's "
    "test would. Here it predicts +1.",
)
def zero_is_always_wrong(fit: Any, X: Array, y: Array, folds: Array) -> object:
    return _rates(fit, X, y, folds, is_wrong=lambda f, labels: labels * f <= 0)


@exercise.mistake(
    "zero is always right",
    "You never count a score of zero as an error. It predicts +1, which is wrong for label -1.",
)
def zero_is_always_right(fit: Any, X: Array, y: Array, folds: Array) -> object:
    return _rates(fit, X, y, folds, is_wrong=lambda f, labels: labels * f < 0)


@exercise.mistake("zero predicts -1", "You predict -1 for a score of zero. It predicts +1.")
def zero_predicts_minus_1(fit: Any, X: Array, y: Array, folds: Array) -> object:
    return _rates(fit, X, y, folds, is_wrong=lambda f, labels: (f > 0) != (labels > 0))
