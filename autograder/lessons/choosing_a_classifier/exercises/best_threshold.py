"""Cases, hints and known mistakes for `best_threshold`."""

from typing import Any

import numpy as np

from autograder.lessons.choosing_a_classifier.exercises._inputs import distinct_scores
from autograder.spec import Array, Cases, Exercise, Rng, between, decimals, pick, until, zero_one
from linclass.lessons.choosing_a_classifier import judges
from linclass_reference import best_threshold


def thresholds_and_costs(
    scores: Array, y: Array, cost_fp: float, cost_fn: float
) -> tuple[Array, Array]:
    return _costs(scores, y, cost_fp, cost_fn)


def cases(rng: Rng) -> Cases:
    def defeating(shortcut: Any, n: int, scores: Any = None) -> tuple[Any, ...]:
        """One threshold is the cheapest, it predicts both labels, and the shortcut misses it."""

        def make() -> tuple[Any, ...]:
            prices = rng.permutation(pick(rng, [1.0, 3], [2.0, 3], [0.5, 2], [1.0, 1.5])).tolist()
            return scores() if scores else distinct_scores(rng, n), zero_one(rng, n), *prices

        def is_missed(args: tuple[Any, ...]) -> object:
            thresholds, costs = _costs(*args)
            best, *others = np.flatnonzero(costs == costs.min())
            return (
                not others
                and 0 < best < len(costs) - 1
                and best != np.searchsorted(thresholds, shortcut(*args))
            )

        return until(make, is_missed)

    ranked = np.sort(distinct_scores(rng, 3))
    yield "four scores", defeating(formula_for_probabilities, 4)
    yield "the costs decide", defeating(costs_swapped, 5)
    yield "the fewest errors are not the cheapest", defeating(costs_ignored, 6)
    yield "classes of unequal size", defeating(rates_for_counts, 7)
    up_to_zero = (ranked - ranked[-1]).round(2)
    yield "predicting no 1 is best", (up_to_zero, np.array([0, 1, 0]), between(rng, 3, 5), 1.0)
    yield (
        "predicting no 1 is best, with huge scores",
        (ranked[::-1] * 1e6, np.array([0, 1, 1]), between(rng, 3, 5), 0.5),
    )
    dearer = between(rng, 1.1, 1.9)
    yield (
        "predicting only 1 is best",
        ((40 * ranked).round() - 50, np.array([1, 0, 1]), 1.0, dearer),
    )
    tied = (100 * ranked[[0, 1, 1, 2]]).round()
    yield "two 0s that tie", (tied, np.array([1, 0, 0, 1]), 1.0, dearer)
    yield "two 1s that tie", (tied, np.array([0, 1, 1, 0]), dearer, 1.0)
    yield "tied scores", defeating(ties_split, 7, lambda: rng.integers(1, 5, 7) / 4)
    yield (
        "tied scores, in another order",
        defeating(
            lambda scores, y, *prices: ties_split(scores[::-1], y[::-1], *prices),
            7,
            lambda: rng.integers(-2, 2, 7) / 2,
        ),
    )
    yield (
        "the cost rises before it falls",
        defeating(stops_at_the_first_rise, 7, lambda: -8 * distinct_scores(rng, 7)),
    )
    yield (
        "scores that nearly tie",
        defeating(grid_of_thresholds, 5, lambda: np.append(0.437 + rng.permutation(4) * 1e-7, 1)),
    )
    scores, y, *prices = defeating(formula_for_probabilities, 33, lambda: decimals(rng, 33))
    yield "many scores, and small costs", (scores, y, *(price / 100 for price in prices))


exercise = Exercise(
    best_threshold,
    cases=cases,
    judge=judges.cheapest,
    facts=thresholds_and_costs,
    points=3,
    hints=(
        "The cost changes only when the threshold passes a score. So there are few thresholds to "
        "try: each distinct score, and one more.",
        "The extra one lies above every score, and predicts no 1 at all: `np.inf` will do. For "
        "each, count the false positives and false negatives, and keep the cheapest.",
    ),
)


def _costs(scores: Array, y: Array, cost_fp: float, cost_fn: float) -> tuple[Array, Array]:
    thresholds = np.append(np.unique(scores), np.inf)
    predicted = scores >= thresholds[:, None]
    return thresholds, (predicted != y) @ np.where(y == 0, cost_fp, cost_fn)


@exercise.mistake(
    "costs swapped",
    "The two costs have changed places. A false positive is an actual 0 that you predict as 1.",
)
def costs_swapped(scores: Array, y: Array, cost_fp: float, cost_fn: float) -> object:
    thresholds, costs = _costs(scores, y, cost_fn, cost_fp)
    return thresholds[costs.argmin()]


@exercise.mistake(
    "costs ignored", "You minimise the number of errors. Weight each kind by its cost."
)
def costs_ignored(scores: Array, y: Array, cost_fp: float, cost_fn: float) -> object:
    thresholds, costs = _costs(scores, y, 1, 1)
    return thresholds[costs.argmin()]


@exercise.mistake(
    "rates for counts",
    "You put the costs on the error rates, which treats the classes as equally large. Each "
    "single error has a cost, so use counts.",
)
def rates_for_counts(scores: Array, y: Array, cost_fp: float, cost_fn: float) -> object:
    thresholds, costs = _costs(scores, y, cost_fp / np.sum(y == 0), cost_fn / np.sum(y))
    return thresholds[costs.round(9).argmin()]


@exercise.mistake(
    "infinity not tried",
    "You try only the scores, so the top row is always predicted 1. Predicting no 1 at all "
    "can be cheapest: also try a threshold above every score.",
)
def infinity_not_tried(scores: Array, y: Array, cost_fp: float, cost_fn: float) -> object:
    thresholds, costs = _costs(scores, y, cost_fp, cost_fn)
    return thresholds[costs[:-1].argmin()]


@exercise.mistake(
    "strict threshold",
    "You count as if only scores above the threshold predict 1. A score equal to it predicts "
    "1 too.",
)
def strict_threshold(scores: Array, y: Array, cost_fp: float, cost_fn: float) -> object:
    thresholds, costs = _costs(scores, y, cost_fp, cost_fn)
    return np.append(-np.inf, thresholds)[costs.argmin()]


@exercise.mistake(
    "formula for probabilities",
    "That formula gives the best threshold for true probabilities. These scores can be any "
    "numbers, so try thresholds on the data.",
)
def formula_for_probabilities(scores: Array, y: Array, cost_fp: float, cost_fn: float) -> object:
    return cost_fp / (cost_fp + cost_fn)


@exercise.mistake(
    "ties split",
    "You go row by row, and so count a cut between tied scores. No threshold can make that "
    "cut: tied rows cross it together.",
)
def ties_split(scores: Array, y: Array, cost_fp: float, cost_fn: float) -> object:
    order = np.argsort(-scores, stable=True)
    changes = np.where(y[order] == 0, cost_fp, -cost_fn)
    return np.append(np.inf, scores[order])[np.append(0, changes.cumsum()).argmin()]


@exercise.mistake(
    "grid of thresholds",
    "You try a fixed grid of thresholds, which can miss the best. The scores can be any "
    "numbers, however close: try the scores themselves.",
)
def grid_of_thresholds(scores: Array, y: Array, cost_fp: float, cost_fn: float) -> object:
    thresholds, costs = _costs(scores, y, cost_fp, cost_fn)
    grid = np.linspace(0, 1, 101)
    return grid[costs[np.searchsorted(thresholds, grid)].argmin()]


@exercise.mistake(
    "stops at the first rise",
    "You stop as soon as the cost rises. It can fall again further on, so try every threshold.",
)
def stops_at_the_first_rise(scores: Array, y: Array, cost_fp: float, cost_fn: float) -> object:
    thresholds, costs = _costs(scores, y, cost_fp, cost_fn)
    return thresholds[np.append(np.diff(costs) > 0, True).argmax()]


@exercise.mistake(
    "cost for threshold", "This is the lowest cost. Return the threshold that achieves it."
)
def cost_for_threshold(scores: Array, y: Array, cost_fp: float, cost_fn: float) -> object:
    return _costs(scores, y, cost_fp, cost_fn)[1].min()
