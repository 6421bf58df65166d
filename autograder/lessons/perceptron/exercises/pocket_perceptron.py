"""Cases, hints and known mistakes for `pocket_perceptron`."""

from typing import Any

import numpy as np

from autograder.spec import (
    Array,
    Cases,
    Exercise,
    Rng,
    halves,
    signs,
    slow_pair,
    until,
    updates,
    with_ones,
)
from linclass.lessons.perceptron import judges
from linclass_reference import pocket_perceptron


def errors(theta: Any, X: Array, y: Array) -> int:
    return int(np.sum(y * (X @ theta) <= 0))


def fewest_and_best(X: Array, y: Array, max_epochs: int) -> tuple[int, Array]:
    best = pocket_perceptron(X, y, max_epochs)
    return errors(best, X, y), best


def cases(rng: Rng) -> Cases:
    def defeating(
        shortcut: Any, n: int, d: int, epochs: int, whole: bool = False
    ) -> tuple[Any, ...]:
        """A run on which the shortcut ends with worse weights than the pocket's."""

        def is_worse(args: Any) -> bool:
            X, y, _ = args
            return errors(shortcut(*args), X, y) > min(
                errors(u.theta, X, y) for u in updates(*args)
            )

        def make() -> tuple[Any, ...]:
            X = with_ones(rng.integers(-1, 2, (n, d - 1))) if whole else halves(rng, n, d)
            return X, signs(rng, n), epochs

        return until(make, is_worse)

    yield "the best weights are not the last", defeating(last_weights, 4, 2, 2)
    yield "the best weights come in the middle of a pass", defeating(checked_once_a_pass, 5, 2, 3)
    yield "the best weights come from the last update", defeating(last_update_not_checked, 4, 2, 1)
    yield "the best weights come from the last row", defeating(last_visit_not_checked, 4, 2, 1)
    yield (
        "the best weights come from the last row of the last pass",
        defeating(last_visit_not_checked, 5, 3, 2),
    )
    yield (
        "the best weights come from the first update",
        defeating(
            lambda X, y, _: min(
                (u.theta for u in updates(X, y, 1)[1:]),
                key=lambda t: errors(t, X, y),
                default=y[0] * X[0],
            ),
            4,
            2,
            1,
        ),
    )
    yield (
        "the best weights come in the last pass",
        defeating(lambda X, y, _: pocket_perceptron(X, y, 2), 6, 3, 3),
    )
    yield "training must get worse first", defeating(trains_from_the_pocket, 6, 2, 3)
    yield (
        "scores of zero decide which is best",
        defeating(counts_by_prediction, 5, 3, 2, whole=True),
    )
    yield "scores of zero steer the training", defeating(updates_by_prediction, 5, 3, 1, whole=True)
    yield (
        "the last row of the last pass separates the data",
        until(
            lambda: defeating(last_visit_not_checked, 3, 2, 3),
            lambda args: fewest_and_best(*args)[0] == 0,
        ),
    )
    yield "one feature", defeating(last_weights, 5, 1, 2)
    yield "no passes", (halves(rng, 3, 2), signs(rng, 3), 0)
    yield "many points", defeating(last_weights, 24, 3, 3)
    yield "separable only after a hundred passes", (*slow_pair(rng), 250)


exercise = Exercise(
    pocket_perceptron,
    cases=cases,
    judge=judges.few_mistakes,
    facts=fewest_and_best,
    draws=1,
    if_endless="On data that no plane separates, no pass is ever clean. Stop after "
    "`max_epochs` passes.",
    points=3,
    hints=(
        "Train exactly as before. The pocket only watches: it never changes the weights that "
        "training uses.",
        "After every update, count the mistakes on all the rows, with a score of zero as a "
        "mistake. If the count is the lowest yet, keep a copy of the weights, and the count.",
    ),
)


def _path(X: Array, y: Array, max_epochs: int, is_wrong: Any = lambda s, y: s * y <= 0) -> Array:
    """The weights at the start, and after each visit to a row."""
    path = [np.zeros(X.shape[1])]
    for x, label in list(zip(X, y)) * max_epochs:
        path.append(path[-1] + label * x if is_wrong(path[-1] @ x, label) else path[-1])
    return np.array(path)


def _best(path: Array, X: Array, y: Array) -> Array:
    return path[np.sum(path @ X.T * y <= 0, axis=1).argmin()]


@exercise.mistake(
    "last weights",
    "These are the last weights, not the best. If you do keep a pocket, store a copy: `+=` "
    "changes the array in the pocket too.",
)
def last_weights(X: Array, y: Array, max_epochs: int) -> object:
    return _path(X, y, max_epochs)[-1]


@exercise.mistake(
    "checked once a pass",
    "You look at the weights only at the end of each pass. The best can come in the middle of "
    "one, so count the mistakes after every update.",
)
def checked_once_a_pass(X: Array, y: Array, max_epochs: int) -> object:
    return _best(_path(X, y, max_epochs)[:: len(y)], X, y)


@exercise.mistake(
    "last update not checked",
    "The weights from the last update never get their chance. Count the mistakes after each "
    "update, not before it.",
)
def last_update_not_checked(X: Array, y: Array, max_epochs: int) -> object:
    path = _path(X, y, max_epochs)
    moves = np.flatnonzero(np.diff(path, axis=0).any(axis=1))
    return _best(path[[0, *moves]], X, y)


@exercise.mistake(
    "last visit not checked",
    "The weights at the very end of the run never get their chance. Count the mistakes after "
    "each update, not at the start of the next visit.",
)
def last_visit_not_checked(X: Array, y: Array, max_epochs: int) -> object:
    return _best(_path(X, y, max_epochs)[: max(1, len(y) * max_epochs)], X, y)


@exercise.mistake(
    "stays at zero",
    "The pocket never leaves the zero weights. They score 0 on every row, and a score of zero "
    "is a mistake, both in training and when you count.",
)
def stays_at_zero(X: Array, y: Array, max_epochs: int) -> object:
    return np.zeros(X.shape[1])


@exercise.mistake(
    "counts by prediction",
    "You count mistakes by comparing predictions with labels. That lets off a positive point "
    "with a score of zero, which counts as a mistake here.",
)
def counts_by_prediction(X: Array, y: Array, max_epochs: int) -> object:
    path = _path(X, y, max_epochs)
    return path[np.sum((path @ X.T >= 0) != (y > 0), axis=1).argmin()]


@exercise.mistake(
    "updates by prediction",
    "Your training skips a positive point with a score of zero, so it takes another path from "
    "`train_perceptron`. A score of zero is a mistake.",
)
def updates_by_prediction(X: Array, y: Array, max_epochs: int) -> object:
    return _best(_path(X, y, max_epochs, lambda s, label: (s >= 0) != (label > 0)), X, y)


@exercise.mistake(
    "trains from the pocket",
    "You undo each update that does not lower the count. Training must go on through worse "
    "weights: only the pocket stays put.",
)
def trains_from_the_pocket(X: Array, y: Array, max_epochs: int) -> object:
    theta = np.zeros(X.shape[1])
    for x, label in list(zip(X, y)) * max_epochs:
        if label * (theta @ x) <= 0:
            theta = _best(np.array([theta, theta + label * x]), X, y)
    return theta


@exercise.mistake(
    "zero not counted",
    "When you count mistakes, you let off the rows that score exactly zero. They are mistakes too.",
)
def zero_not_counted(X: Array, y: Array, max_epochs: int) -> object:
    path = _path(X, y, max_epochs)[min(1, max_epochs) :]
    return path[np.sum(path @ X.T * y < 0, axis=1).argmin()]
