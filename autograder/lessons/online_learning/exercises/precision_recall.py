"""Cases, hints and known mistakes for `precision_recall`."""

import numpy as np

from autograder.spec import Array, Cases, Exercise, Rng, decimals, reference, signs, until


def cases(rng: Rng) -> Cases:
    def ranked(labels: list[int], places: list[int] | None = None) -> tuple[Array, Array]:
        """Labels from the highest score down, and the place of each. The rows are shuffled."""
        falling = np.sort(rng.choice(np.arange(-30, 31), len(labels), replace=False))[::-1] / 10
        order = until(lambda: rng.permutation(len(labels)), lambda o: o[0] or len(o) == 1)
        return falling[places or slice(None)][order], np.array(labels)[order]

    yield "four scores", ranked([1, -1, 1, 1])
    yield "the highest score is a -1", ranked([-1, 1, -1, 1])
    yield "the lowest scores are all -1", ranked([1, -1, 1, -1, -1])
    yield "a perfect ranking", ranked([1, 1, 1, -1, -1])
    yield "a tie between the classes", ranked([1, 1, -1, -1, 1], [0, 1, 1, 2, 3])
    yield "ties within a class", ranked([1, 1, -1, -1, 1], [0, 0, 1, 1, 2])
    yield "ties at both ends", ranked([1, -1, 1, 1, -1, 1], [0, 0, 0, 1, 2, 2])
    yield "every score ties", ranked([1, -1, -1], [0, 0, 0])
    yield "every label is +1", ranked([1, 1, 1])
    yield "one message", ranked([1])
    scores, y = ranked([1, -1, 1, -1])
    yield "a highest score of zero", ((scores - scores.max()).round(1), y)
    yield "huge scores", (1000 * rng.permutation([-9.0, -2, 1, 4, 8]), signs(rng, 5))
    yield "scores that nearly tie", (0.437 + rng.permutation(4) * 1e-7, signs(rng, 4))
    yield "many scores", (decimals(rng, 60).round(1) + 0.0, signs(rng, 60))


exercise = Exercise(
    reference.precision_recall,
    cases=cases,
    points=2,
    hints=(
        "Use each distinct score as a threshold, from the highest down. `np.unique` gives them in "
        "rising order.",
        "At each threshold count three things: the flagged rows, the flagged rows with label +1, "
        "and all rows with label +1. Both ratios have the second count on top.",
    ),
)


def _curve(scores: Array, y: Array, thresholds: Array | None = None) -> Array:
    """Two rows: precision and recall."""
    flagged = scores >= (np.unique(scores)[::-1] if thresholds is None else thresholds)[:, None]
    hits = (flagged & (y > 0)).sum(axis=1)
    return np.array([hits / flagged.sum(axis=1), hits / np.sum(y > 0)])


@exercise.mistake(
    "swapped",
    "Precision and recall have changed places. Precision comes first, and divides by the number "
    "flagged.",
)
def swapped(scores: Array, y: Array) -> object:
    return tuple(_curve(scores, y)[::-1])


@exercise.mistake("low to high", "Your thresholds run from low to high. Start at the highest.")
def low_to_high(scores: Array, y: Array) -> object:
    return tuple(_curve(scores, y)[:, ::-1])


@exercise.mistake(
    "a point for each row",
    "You give a point for each row. Rows that tie are flagged together, and give one point.",
)
def a_point_for_each_row(scores: Array, y: Array, together: bool = False) -> object:
    if together:
        return tuple(_curve(scores, y, np.sort(scores)[::-1]))
    hits = np.cumsum(y[np.argsort(-scores)] > 0)
    return hits / np.arange(1, len(y) + 1), hits / hits[-1]


exercise.vary(a_point_for_each_row, together=(True,))


@exercise.mistake(
    "an extra first point",
    "You start with a point at which nothing is flagged. Precision is 0/0 there, so unlike the "
    "ROC curve this one has no such point.",
)
def an_extra_first_point(scores: Array, y: Array, precision: int = 1) -> object:
    return tuple(np.column_stack([[precision, 0], _curve(scores, y)]))


exercise.vary(an_extra_first_point, precision=(0,))


@exercise.mistake(
    "strictly above",
    "You flag only the scores above the threshold. A score that equals it is flagged too.",
)
def strictly_above(scores: Array, y: Array, empty: float = np.nan) -> object:
    curve = _curve(scores, y, np.nextafter(np.unique(scores)[::-1], np.inf))
    return tuple(np.nan_to_num(curve, nan=empty))


exercise.vary(strictly_above, empty=(0, 1))


@exercise.mistake(
    "stops at full recall",
    "You stop once every +1 is found. Carry on to the lowest score: precision still changes.",
)
def stops_at_full_recall(scores: Array, y: Array) -> object:
    curve = _curve(scores, y)
    return tuple(curve[:, : curve[1].argmax() + 1])


@exercise.mistake(
    "adds up the labels",
    "You count by adding up labels, so each -1 cancels a +1. Count where `y == 1`.",
)
def adds_up_the_labels(scores: Array, y: Array) -> object:
    flagged = scores >= np.unique(scores)[::-1, None]
    return flagged @ y / flagged.sum(axis=1), flagged @ y / y.sum()
