"""Cases, hints and known mistakes for `sigmoid`."""

import math
from typing import Any

import numpy as np

from autograder.spec import Cases, Exercise, Rng, between, decimals, pick
from linclass_reference import sigmoid


def cases(rng: Rng) -> Cases:
    yield "a positive number", (pick(rng, 0.5, 1.0, 1.5, 2.0, 3.0),)
    yield "a negative whole number", (-int(rng.integers(1, 6)),)
    yield "an array", (np.array([between(rng, -3, -1), 0, between(rng, 0.1, 0.9)]),)
    yield "an array of integers", (np.array([rng.integers(-5, 0), 0, rng.integers(1, 6)]),)
    yield "an array of one score", (decimals(rng, *pick(rng, (1,), (1, 1))),)
    yield "a column", (decimals(rng, 3, 1),)
    yield "a matrix", (decimals(rng, 2, 3),)
    yield "three axes", (decimals(rng, 2, 3, 2),)
    sizes = np.array([0.001, 0.02, 4, 7, 10, 13, 16, 19, 25, 40, 90]) * between(rng, 0.9, 1.1)
    yield "scores from tiny to large", (np.append(-sizes, sizes).round(5),)
    yield "a number near -1000", (between(rng, -1000, -750),)
    yield "a number near +1000", (between(rng, 750, 1000),)
    yield (
        "scores up to ±1000",
        (
            np.array(
                [-1000, between(rng, -700, -100), between(rng, -2, 2), between(rng, 711, 740), 1000]
            ),
        ),
    )
    yield (
        "integers up to ±1000",
        (np.array([[1000, rng.integers(1, 4)], [-1000, rng.integers(-3, 0)]]),),
    )


exercise = Exercise(
    sigmoid,
    cases=cases,
    points=1,
    hints=(
        "`np.exp` takes a number or a whole array. `math.exp` and a plain `if` take only one "
        "number.",
        "Try your formula by hand at s = 1000 and s = -1000. An `inf` in the denominator alone is "
        "harmless, as the result is 0. `inf / inf` is not.",
        "There are two equal forms, one with exp(-s) and one with exp(s). Use the one with a "
        "single exponential, or choose for each score the one whose exponent is not positive.",
    ),
)


@exercise.mistake(
    "sign of the exponent",
    "This curve falls as the score rises: it is σ(-s). Check the sign in the exponent.",
)
def sign_of_the_exponent(s: Any) -> object:
    return 1 / (1 + np.exp(s))


@exercise.mistake(
    "denominator not bracketed",
    "The denominator has lost its brackets. Python divides before it adds, so you have 1/1 "
    "plus the exponential.",
)
def denominator_not_bracketed(s: Any) -> object:
    return 1 / 1 + np.exp(-s)


@exercise.mistake(
    "overflow to nan",
    "Your formula is right on paper, but for a large score the exponential overflows above "
    "and below the line, and inf / inf is NaN. Use a form in which that cannot happen.",
)
def overflow_to_nan(s: Any) -> object:
    return np.exp(s) / (1 + np.exp(s))


@exercise.mistake(
    "exp from math",
    "`math.exp` takes one number at a time, and raises an error on overflow. NumPy's "
    "exponential takes whole arrays.",
)
def exp_from_math(s: Any) -> object:
    return 1 / (1 + math.exp(-s))


@exercise.mistake(
    "if on an array",
    "A plain `if` asks one question, but an array has an answer for each entry. Choose entry "
    "by entry, or use one formula for all scores.",
)
def if_on_an_array(s: Any) -> object:
    if s >= 0:
        return 1 / (1 + np.exp(-s))
    return np.exp(s) / (1 + np.exp(s))


@exercise.mistake(
    "integer output",
    "For integer scores, your result is an integer array, so each probability is cut down to "
    "0 or 1. `zeros_like` and `empty_like` copy the input's type: ask for floats.",
)
def integer_output(s: Any) -> object:
    p = np.zeros_like(s)
    p[...] = 1 / (1 + np.exp(-s))
    return p


@exercise.mistake(
    "minus in the denominator",
    "The denominator subtracts the exponential. It must add it, or the result leaves the "
    "interval (0, 1).",
)
def minus_in_the_denominator(s: Any) -> object:
    return 1 / (1 - np.exp(-s))


@exercise.mistake(
    "number becomes array",
    "A single number comes back as an array of length 1. The result must have the shape of "
    "`s`, so a number gives a number.",
)
def number_becomes_array(s: Any) -> object:
    return 1 / (1 + np.exp(-np.atleast_1d(s)))
