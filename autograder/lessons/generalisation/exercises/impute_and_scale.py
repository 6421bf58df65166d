"""Cases, hints and known mistakes for `impute_and_scale`."""

import numpy as np

from autograder.spec import Array, Cases, Exercise, Rng, decimals, halves, pick, reference


def cases(rng: Rng) -> Cases:
    def varied(n: int, d: int) -> Array:
        """No value occurs twice in a column, so gaps never make one constant."""
        return np.column_stack([rng.choice(17, n, replace=False) / 2 - 3 for _ in range(d)])

    def with_gaps(X: Array, gaps: int = 1) -> Array:
        for column in X.T:
            column[rng.choice(len(X), gaps, replace=False)] = np.nan
        return X

    yield "nothing missing", (varied(3, 2), halves(rng, 2, 2))
    yield "gaps in X", (varied(3, 2), with_gaps(halves(rng, 4, 2)))
    yield "gaps in the training rows", (with_gaps(varied(4, 2)), halves(rng, 3, 2))
    train = with_gaps(varied(4, 3))
    yield "the training rows themselves", (train, train.copy())
    for label, value in ("a constant column", pick(rng, -2, 1, 3)), ("a column of zeros", 0):
        train = varied(4, 2)
        train[:, rng.integers(2)] = value
        yield label, (with_gaps(train), with_gaps(halves(rng, 4, 2) + 0.25))
    train = np.column_stack([varied(3, 1), rng.permutation([np.nan, np.nan, pick(rng, -1, 2)])])
    yield "a column with one value", (train, halves(rng, 2, 2) + 0.25)
    yield "one training row", ((2 * halves(rng, 1, 3)), halves(rng, 2, 3) + 0.25)
    yield "one row to transform", (varied(4, 3), np.append(halves(rng, 2), np.nan)[None])
    X = np.column_stack([halves(rng, 3), np.full(3, np.nan)])
    yield "a column of X with no value", (with_gaps(varied(5, 2)), X)
    train = rng.permutation([0, 0, np.nan, *abs(halves(rng, 2))])[:, None]
    yield "one column, where 0 is a real value", (train, np.array([[0], [np.nan], halves(rng, 1)]))
    train = np.column_stack([varied(4, 1) / 4000, 40 * varied(4, 1) + 200])
    yield "very different units", (train, train[:3] + [0.001, 7])
    yield "values far from the training ones", (varied(3, 1), np.array([[-70.0], [90.0]]))
    train = np.column_stack([with_gaps(decimals(rng, 19, 1), gaps) for gaps in (0, 3, 8, 14)])
    yield "many rows", (train, with_gaps(decimals(rng, 7, 4), 2))


exercise = Exercise(
    reference.impute_and_scale,
    cases=cases,
    points=2,
    hints=(
        "`np.nanmean` and `np.nanstd` skip the missing values. Give them `X_train`, and an axis.",
        "Keep to the order: measure, mend any deviation of 0, shift and scale, and only then fill "
        "the gaps. NaN equals nothing, not even itself, so find it with `np.isnan`.",
    ),
)


def _scaled(X: Array, centre: Array, spread: Array) -> Array:
    return np.nan_to_num((X - centre) / np.where(spread == 0, 1, spread))


@exercise.mistake(
    "measures X",
    "You take the mean and deviation from `X`. They must come from `X_train`, so that new rows "
    "are treated just as the training rows were.",
)
def measures_x(X_train: Array, X: Array) -> object:
    return _scaled(X, np.nanmean(X, axis=0), np.nanstd(X, axis=0))


@exercise.mistake(
    "measures both",
    "You measure `X_train` and `X` together. That is a leak: the rows of `X` must have no say.",
)
def measures_both(X_train: Array, X: Array) -> object:
    both = np.vstack([X_train, X])
    return _scaled(X, np.nanmean(both, axis=0), np.nanstd(both, axis=0))


@exercise.mistake(
    "fills before measuring",
    "Your variance divides by all the training rows, as if the gaps had been filled with the "
    "mean. Divide by the number of values that are there.",
)
def fills_before_measuring(X_train: Array, X: Array) -> object:
    mean = np.nanmean(X_train, axis=0)
    return _scaled(X, mean, np.where(np.isnan(X_train), mean, X_train).std(axis=0))


@exercise.mistake(
    "fills before scaling",
    "You put 0 in the gaps of `X` and then scale, so a gap acts as a measurement of 0. Scale "
    "first: then 0 stands for the mean.",
)
def fills_before_scaling(X_train: Array, X: Array) -> object:
    return _scaled(np.nan_to_num(X), np.nanmean(X_train, axis=0), np.nanstd(X_train, axis=0))


@exercise.mistake(
    "a gap spoils its column",
    "One NaN among the training rows wipes out its whole column, because `mean` and `std` then "
    "give NaN. Use only the values that are there.",
)
def a_gap_spoils_its_column(X_train: Array, X: Array) -> object:
    return _scaled(X, X_train.mean(axis=0), X_train.std(axis=0))


@exercise.mistake(
    "divides by one less",
    "Your variance divides by one less than the count. Here it divides by the count.",
)
def divides_by_one_less(X_train: Array, X: Array) -> object:
    return _scaled(X, np.nanmean(X_train, axis=0), np.nanstd(X_train, axis=0, ddof=1))


@exercise.mistake("variance", "You divide by the variance. Divide by its square root.")
def variance(X_train: Array, X: Array) -> object:
    return _scaled(X, np.nanmean(X_train, axis=0), np.nanvar(X_train, axis=0))


@exercise.mistake(
    "constant column zeroed",
    "A column that is constant in training comes out as all zeros. Replace its deviation by 1, "
    "and still subtract its mean: new rows may hold other values.",
)
def constant_column_zeroed(X_train: Array, X: Array) -> object:
    spread = np.nanstd(X_train, axis=0)
    return _scaled(X, np.nanmean(X_train, axis=0), spread) * (spread > 0)


@exercise.mistake(
    "divides by zero",
    "A column that is constant in training has a deviation of 0. Replace that by 1 before you "
    "divide.",
)
def divides_by_zero(X_train: Array, X: Array) -> object:
    scaled = (X - np.nanmean(X_train, axis=0)) / np.nanstd(X_train, axis=0)
    return np.where(np.isnan(scaled), 0, scaled)


@exercise.mistake(
    "gaps left",
    "The gaps of `X` are still NaN. Set them to 0. `== np.nan` is never true: use `np.isnan`.",
)
def gaps_left(X_train: Array, X: Array) -> object:
    return _scaled(X, np.nanmean(X_train, axis=0), np.nanstd(X_train, axis=0)) + 0 * X
