"""Cases, hints and known mistakes for `roc_curve`."""

from typing import Any

import numpy as np

from autograder.lessons.choosing_a_classifier.exercises._inputs import distinct_scores
from autograder.spec import Array, Cases, Exercise, Rng, zero_one
from linclass_reference import roc_curve


def cases(rng: Rng) -> Cases:
    def in_any_order(scores: Any, y: list[int]) -> tuple[Array, Array]:
        order = rng.permutation(len(y))
        return np.array(scores, dtype=float)[order], np.array(y)[order]

    low, middle, high = np.sort(distinct_scores(rng, 3))
    yield "three scores", (distinct_scores(rng, 3), zero_one(rng, 3))
    yield "a perfect ranking", in_any_order(np.sort(distinct_scores(rng, 5)), [0, 0, 0, 1, 1])
    yield "a tie between the classes", in_any_order([low, middle, middle, high, 1], [0, 0, 1, 1, 0])
    yield "ties within a class", in_any_order([0, low, low, high, high], [1, 0, 0, 1, 1])
    yield "ties at both ends", in_any_order([low, low, middle, high, high], [0, 1, 0, 0, 1])
    yield "all scores equal", (np.full(3, middle), zero_one(rng, 3))
    yield "negative scores", (-8 * distinct_scores(rng, 5), zero_one(rng, 5))
    yield "huge scores", ((distinct_scores(rng, 5) - 0.25).round(2) * 1e6, zero_one(rng, 5))
    yield "scores that nearly tie", (middle + rng.permutation(4) * 1e-7, zero_one(rng, 4))
    yield "tiny scores", (distinct_scores(rng, 4) * 1e-12, zero_one(rng, 4))
    yield "many scores, with ties", (rng.integers(-9, 10, 33) / 4, zero_one(rng, 33))


exercise = Exercise(
    roc_curve,
    cases=cases,
    points=3,
    hints=(
        "The thresholds are the distinct scores, from high to low: see `np.unique`. Tied rows "
        "cross a threshold together, so they give one point.",
        "At each threshold, predict 1 where the score is at least that high. The true positive "
        "rate is a share of the actual 1s, and the false positive rate a share of the actual 0s. "
        "Put (0, 0) in front.",
    ),
)


def _rates(scores: Array, y: Array, thresholds: Any = None) -> Array:
    thresholds = [np.inf, *np.unique(scores)[::-1]] if thresholds is None else thresholds
    return np.array([[np.mean(scores[y == k] >= t) for t in thresholds] for k in (0, 1)])


@exercise.mistake(
    "ties walked row by row",
    "You add a point for every row, so tied scores give several. No threshold can split a "
    "tie: add one point for each distinct score.",
)
def ties_walked_row_by_row(scores: Array, y: Array) -> object:
    ranked = y[np.argsort(-scores, stable=True)]
    return [np.append(0, np.cumsum(ranked == k)) / np.sum(y == k) for k in (0, 1)]


@exercise.mistake(
    "origin left out",
    "The first point, (0, 0), is missing. It belongs to a threshold above every score.",
)
def origin_left_out(scores: Array, y: Array) -> object:
    return _rates(scores, y)[:, 1:]


@exercise.mistake(
    "strict threshold",
    "You predict 1 only above the threshold, so the curve never reaches (1, 1). A score equal "
    "to the threshold predicts 1.",
)
def strict_threshold(scores: Array, y: Array) -> object:
    return _rates(scores, y, [np.inf, np.inf, *np.unique(scores)[:0:-1]])


@exercise.mistake("rates swapped", "You return (tpr, fpr). The false positive rate comes first.")
def rates_swapped(scores: Array, y: Array) -> object:
    return _rates(scores, y)[::-1]


@exercise.mistake(
    "low to high",
    "Your thresholds run from low to high. Start at the highest, so that both rates rise.",
)
def low_to_high(scores: Array, y: Array) -> object:
    return _rates(scores, y, [np.inf, *np.unique(scores)])


@exercise.mistake(
    "divided by n",
    "You divide by the number of all rows. Each rate is a share of one class: the actual 0s, "
    "or the actual 1s.",
)
def divided_by_n(scores: Array, y: Array) -> object:
    return _rates(scores, y) * np.bincount(y)[:, None] / len(y)


@exercise.mistake("counts for rates", "These are counts. Divide each by the size of its class.")
def counts_for_rates(scores: Array, y: Array) -> object:
    return _rates(scores, y) * np.bincount(y)[:, None]


@exercise.mistake(
    "repeated thresholds",
    "Tied scores each add the same point again. Use each distinct score once.",
)
def repeated_thresholds(scores: Array, y: Array) -> object:
    return _rates(scores, y, [np.inf, *np.sort(scores)[::-1]])


@exercise.mistake(
    "extra end point",
    "You add (1, 1) at the end, but it is there already: the lowest score as threshold "
    "predicts 1 for every row.",
)
def extra_end_point(scores: Array, y: Array) -> object:
    return _rates(scores, y, [np.inf, *np.unique(scores)[::-1], -np.inf])


@exercise.mistake(
    "scores taken for probabilities",
    "Your first threshold is not above every score, so the curve does not start at (0, 0). "
    "Scores can be any numbers, not only probabilities.",
)
def scores_taken_for_probabilities(scores: Array, y: Array) -> object:
    return _rates(scores, y, [1.1, *np.unique(scores)[::-1]])
