"""Cases, hints and known mistakes for `fit_temperature`."""

from collections.abc import Callable

import numpy as np

from autograder.lessons.many_classes.exercises._inputs import labels
from autograder.spec import Array, Cases, Exercise, Rng, between, decimals, until
from linclass.lessons.many_classes import judges
from linclass_reference import fit_temperature, log_softmax


def _best(S: Array, y: Array) -> float:
    """To five digits, so that the whole of the 1% is the student's. It stays within [0.05, 20]."""
    low, high, true_scores = 0.05, 20.0, S[np.arange(len(y)), y].sum()
    while high > (1 + 1e-5) * low:
        T = (low * high) ** 0.5
        expected_scores = np.sum(np.exp(S / T - np.logaddexp.reduce(S / T, 1)[:, None]) * S)
        low, high = (T, high) if expected_scores > true_scores else (low, T)
    return low


def _scores(rng: Rng, n: int, k: int, T: float, lead: float = 1.5) -> tuple[Array, Array]:
    """Scores that favour the true class, but not always, scaled so that T is their temperature."""
    y = labels(rng, n, k)

    def scaled() -> tuple[Array, float]:
        S = decimals(rng, n, k) + lead * np.eye(k)[y]
        own = _best(S, y)
        return np.round(S * T / own, 4), own

    return until(scaled, lambda made: 0.3 < made[1] < 3 and abs(made[0]).max() <= 30)[0], y


def cases(rng: Rng) -> Cases:
    gap = between(rng, 2, 4)
    S, y = np.array([[gap, 0], [0, gap], [0, gap], [gap, 0]]), np.array([0, 1, 1, 1])
    yield "equally sure of four points, and right about three", (S, y)
    yield "too confident", _scores(rng, 6, 3, between(rng, 2, 5))
    yield "too timid", _scores(rng, 6, 3, between(rng, 0.3, 0.6))
    yield "as many points as classes", _scores(rng, 4, 4, between(rng, 1.3, 2))
    # A grid that is too coarse misses one of these two, if it is even in log T from 0.1 to 10.
    yield "already calibrated", _scores(rng, 8, 3, 1.0)
    yield "nearly calibrated", _scores(rng, 8, 2, 1.0116)
    # And one that is even in T misses one of these.
    yield "near the lowest temperature", _scores(rng, 7, 3, between(rng, 0.1022, 0.1028))
    yield "a low temperature", _scores(rng, 7, 2, between(rng, 0.1135, 0.1165))
    yield "near the highest temperature", _scores(rng, 7, 3, between(rng, 9.6, 9.8))
    yield "200 points and six classes", _scores(rng, 200, 6, between(rng, 0.15, 0.25), lead=2.5)


exercise = Exercise(
    fit_temperature,
    cases=cases,
    judge=judges.within_one_percent,
    facts=_best,
    draws=1,
    points=3,
    seconds=15,
    if_endless="Does the interval shrink on every round? Each must move `low` up or `high` down.",
    hints=(
        "First write the height as a function of T alone: divide the scores by T, take your "
        "`log_softmax`, and add up the entries of the true labels.",
        "Keep an interval that holds the top. Compare the heights a third and two thirds of the "
        "way along, and drop the outer third beside the *lower* one. Go on until the ends are "
        "within 0.1% of each other.",
    ),
)


def _likelihood(S: Array, y: Array) -> Callable[[float], float]:
    return lambda T: np.sum(log_softmax(S / T)[np.arange(len(y)), y])


@exercise.mistake(
    "scores multiplied by T",
    "This is 1/T. The scores are divided by the temperature, so a T above 1 softens them.",
)
def scores_multiplied(S: Array, y: Array) -> object:
    return 1 / _best(S, y)


@exercise.mistake(
    "grid too coarse",
    "Your grid is too coarse at its low end, where 1% is only 0.001. Space it evenly in log T, "
    "with 500 points or more, or narrow an interval as the text describes.",
)
def grid_too_coarse(S: Array, y: Array, points: int = 100) -> object:
    return max(np.linspace(0.1, 10, points), key=_likelihood(S, y))


exercise.vary(grid_too_coarse, points=(200, 500, 1000))


@exercise.mistake(
    "never below 1",
    "Your temperature is never below 1. Timid scores need sharpening, so search from 0.1.",
)
def never_below_1(S: Array, y: Array) -> object:
    return max(1, _best(S, y))


@exercise.mistake(
    "always the lowest",
    "You always end at T = 0.1. Is your height the log-probability of the *true* label? That of "
    "the predicted label, or a score with no denominator, always gains from a lower T.",
)
def always_the_lowest(S: Array, y: Array) -> object:
    return 0.1


@exercise.mistake(
    "the worst temperature",
    "This is the temperature with the lowest log-likelihood. You want the highest.",
)
def the_worst_temperature(S: Array, y: Array) -> object:
    return min((0.1, 10.0), key=_likelihood(S, y))


@exercise.mistake(
    "the height for its place",
    "This is the highest log-likelihood. Return the temperature at which it is reached.",
)
def the_height_for_its_place(S: Array, y: Array) -> object:
    return _likelihood(S, y)(_best(S, y))
