"""Cases, hints and known mistakes for `one_standard_error_rule`."""

import numpy as np

from autograder.spec import Array, Cases, Exercise, Rng, pick, reference, until


def cases(rng: Rng) -> Cases:
    def table(k: int, *heights: float, noise: float = 1, unit: float = 1) -> tuple[Array]:
        """Each row's mean is that many of the best row's standard errors above the lowest mean.

        The other rows scatter `noise` times as much as the best.
        """
        best = until(lambda: rng.integers(25, 46, k) / 100, lambda row: 0.04 < row.std() < 0.07)
        step = best.std(ddof=1) / np.sqrt(k)
        rows = [
            best.mean() + height * step + noise * rng.permutation(best - best.mean())
            for height in heights
        ]
        return ((unit * np.where(np.array(heights)[:, None] == 0, best, rows).round(3)).round(6),)

    yield "a simpler row is good enough", table(3, 3, 0.5, 0, 2)
    yield "only the best row is good enough", table(4, 4, 3, 2.5, 0, 1.5)
    yield "the simplest row is good enough", table(4, 0.6, 0.3, 0)
    yield "the simplest row is the best", table(3, 0, 0.5, 2, noise=0.5)
    yield "a row just outside, then one just inside", table(3, 2.5, 1.08, 0.92, 0.4, 0)
    yield "two folds", table(2, 2, 1.3, 1.08, 0.92, 0.6, 0, 0.3)
    yield "the other rows are noisier", table(4, 4, 1.6, 1.2, 0.7, 0, noise=2)
    yield "the other rows are steadier", table(5, 3, 1.5, 0.8, 0.5, 0, noise=0.2)
    yield "a bad row between two good ones", table(4, 2.5, 0.5, 3, 0.8, 0, noise=0.5)
    yield "the best row has good rows after it", table(5, 3, 1.5, 0, 0.5, 0.8)
    yield "small error rates", table(4, 3, 2, 1.5, 1.1, 0.9, 0, unit=0.001)
    yield "ten folds", table(10, 6, 4, 3, 2, 1.04, 0.96, 0.5, 0.2, 0, 0.7, 2)
    # In 64ths, with four folds, every mean and the standard error are exact.
    low, step = rng.integers(6, 20), pick(rng, 1, 2, 4)
    best = low + step * rng.permutation([3, -1, -1, -1])
    rows = [best + 3 * step, best + 2 * step, rng.permutation(best) + step, best]
    yield "a mean exactly on the limit", (np.array(rows[rng.integers(2) :]) / 64,)
    rows = [best + 2 * step, best + step, best + 1, np.full(4, low), best + 3]
    yield "the best row is the same on every fold", (np.array(rows) / 64,)
    yield "one setting", table(4, 0)


exercise = Exercise(
    reference.one_standard_error_rule,
    cases=cases,
    points=2,
    hints=(
        "Find each row's mean, and the row with the lowest. Only that row's standard error is "
        "needed. `np.std` divides by k unless you give it `ddof=1`.",
        "The limit is the lowest mean plus that standard error. Go through the rows from the "
        "first, and stop at the first mean that is not above the limit.",
    ),
)


def _within(errors: Array, allowance: object) -> Array:
    means = errors.mean(axis=1)
    return np.flatnonzero(means <= means.min() + allowance)


def _best_spread(errors: Array, ddof: int = 1) -> float:
    return errors[errors.mean(axis=1).argmin()].std(ddof=ddof)


@exercise.mistake(
    "lowest mean",
    "You return the row with the lowest mean. An earlier, simpler row wins if it is within one "
    "standard error of that.",
)
def lowest_mean(errors: Array) -> object:
    return errors.mean(axis=1).argmin()


@exercise.mistake(
    "standard deviation",
    "You allow a whole standard deviation. The standard error of a mean of k numbers is that "
    "over √k.",
)
def standard_deviation(errors: Array) -> object:
    return _within(errors, _best_spread(errors))[0]


@exercise.mistake(
    "variance divides by k",
    "Your standard error is a little too small. The variance divides by k - 1: give `ddof=1`.",
)
def variance_divides_by_k(errors: Array) -> object:
    return _within(errors, _best_spread(errors, 0) / np.sqrt(errors.shape[1]))[0]


@exercise.mistake("no root of k", "You divide the standard deviation by k. Divide it by √k.")
def no_root_of_k(errors: Array) -> object:
    return _within(errors, _best_spread(errors) / errors.shape[1])[0]


@exercise.mistake(
    "each row's own error",
    "You give each row its own standard error. There is one limit, set by the best row.",
)
def each_rows_own_error(errors: Array) -> object:
    return _within(errors, errors.std(axis=1, ddof=1) / np.sqrt(errors.shape[1]))[0]


@exercise.mistake(
    "last row within the limit",
    "You return the last row within the limit. The simplest is the first.",
)
def last_row_within_the_limit(errors: Array) -> object:
    return _within(errors, _best_spread(errors) / np.sqrt(errors.shape[1]))[-1]


@exercise.mistake(
    "stops at a bad row",
    "You walk back from the best row, and stop at the first that is too high. A still simpler "
    "row may be within the limit: look at them all.",
)
def stops_at_a_bad_row(errors: Array) -> object:
    good = _within(errors, _best_spread(errors) / np.sqrt(errors.shape[1]))
    row = errors.mean(axis=1).argmin()
    while row - 1 in good:
        row -= 1
    return row


@exercise.mistake(
    "strictly below",
    "A mean that is exactly on the limit counts. Compare with `<=`.",
)
def strictly_below(errors: Array) -> object:
    limit = errors.mean(axis=1).min() + _best_spread(errors) / np.sqrt(errors.shape[1])
    return np.argmax(errors.mean(axis=1) < limit)
