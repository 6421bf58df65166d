"""Cases, hints and known mistakes for `log_softmax`."""

import numpy as np

from autograder.spec import Array, Cases, Exercise, Rng, decimals, halves, pick, reference


def cases(rng: Rng) -> Cases:
    yield "two points and three classes", (halves(rng, 2, 3),)
    yield "one point", (decimals(rng, 1, 4),)
    yield "two classes", (decimals(rng, 3, 2),)
    yield "as many points as classes", (decimals(rng, 3, 3),)
    yield "tied scores", (halves(rng, 2, 2)[:, [0, 0, 1, 1]] * [[1], [0]],)
    yield "large scores", (halves(rng, 2, 3) + pick(rng, 990, 998),)
    yield "very negative scores", (halves(rng, 2, 3) - pick(rng, 990, 998),)
    yield "rows that are far apart", (halves(rng, 3, 2) + rng.permutation([[990], [0], [-990]]),)
    far = rng.permutation([998.0, -998, 960, 0])
    yield "scores far apart in one row", (halves(rng, 2, 4) + [far, -far],)
    yield "many points and classes", ((5 * decimals(rng, 12, 7)).round(3),)


exercise = Exercise(
    reference.log_softmax,
    cases=cases,
    points=2,
    hints=(
        "Every row is a problem of its own, with its own largest score and its own sum. Never "
        "form the probabilities: one that has rounded to 0 has lost its logarithm.",
        "Subtract each row's largest score from that row. From the result, subtract the logarithm "
        "of the row's sum of exponentials. With `axis=1, keepdims=True`, a maximum or a sum has "
        "shape `(n, 1)`, and so lines up with the rows.",
    ),
)


def _softmax(S: Array) -> Array:
    powers = np.exp(S - S.max(axis=1, keepdims=True))
    return powers / powers.sum(axis=1, keepdims=True)


def _normalised(S: Array) -> Array:
    return S - np.log(np.exp(S).sum(axis=1, keepdims=True))


@exercise.mistake("probabilities", "These are the probabilities. Return their logarithms.")
def probabilities(S: Array) -> object:
    return _softmax(S)


@exercise.mistake(
    "no shift",
    "This is right until the exponentials overflow or all round to 0. Subtract each row's largest "
    "score first.",
)
def no_shift(S: Array) -> object:
    return _normalised(S)


@exercise.mistake(
    "one shift for all rows",
    "You subtract the largest score of the whole array, so in a row far below it every "
    "exponential rounds to 0. Each row needs its own maximum.",
)
def one_shift_for_all_rows(S: Array) -> object:
    return _normalised(S - S.max())


@exercise.mistake(
    "logarithm of the softmax",
    "You form the probabilities and then take logarithms, but a tiny one rounds to 0 on the way. "
    "Use log(a / b) = log a - log b: the logarithm of the numerator is just the shifted score.",
)
def logarithm_of_the_softmax(S: Array) -> object:
    return np.log(_softmax(S))


@exercise.mistake(
    "tiny constant",
    "You keep the probabilities above a tiny constant, so no result can be far below 0. Work "
    "with the shifted scores, and nothing needs guarding.",
)
def tiny_constant(S: Array, tiny: float = 1e-12) -> object:
    return np.log(_softmax(S) + tiny)


exercise.vary(tiny_constant, tiny=(1e-300, 1e-15, 1e-10, 1e-9))


@exercise.mistake(
    "down the columns",
    "Your probabilities add up to 1 down each column. They should along each row, which is axis 1.",
)
def down_the_columns(S: Array) -> object:
    return S - np.logaddexp.reduce(S, axis=0)


@exercise.mistake(
    "over the whole array",
    "Your probabilities add up to 1 over the whole array. Sum each row separately, with axis=1.",
)
def over_the_whole_array(S: Array) -> object:
    return S - np.logaddexp.reduce(S.ravel())


@exercise.mistake(
    "shifted in one place only",
    "Each row is off by its largest score. You subtract that inside the sum, so subtract it from "
    "the score in front too.",
)
def shifted_in_one_place_only(S: Array) -> object:
    top = S.max(axis=1, keepdims=True)
    return _normalised(S - top) + top
