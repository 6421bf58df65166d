"""Cases, hints and known mistakes for `averaged_perceptron`."""

from typing import Any

import numpy as np

from autograder.spec import Array, Cases, Exercise, Rng, reference, separable, training_runs


def cases(rng: Rng) -> Cases:
    for label, (X, y, n_epochs) in training_runs(rng):
        if n_epochs:
            yield label.replace(" allowed", ""), (X, y, n_epochs)
    X, y = separable(rng, 4, 2)
    yield "small features", (X / 128, y, 3)


exercise = Exercise(
    reference.averaged_perceptron,
    cases=cases,
    points=2,
    if_endless="Make exactly `n_epochs` passes, whether or not the data is separable.",
    hints=(
        "Run the ordinary perceptron, and keep a second vector beside θ: a running total. The "
        "total never affects the training.",
        "Add θ to the total at the end of every visit, outside the `if`. Make all the passes, even "
        "after a clean one. At the end, divide by the number of visits.",
    ),
)


def _path(
    X: Array, y: Array, n_epochs: int, is_wrong: Any = lambda f, label: label * f <= 0
) -> Array:
    """The start, and then the weights after each visit."""
    path = [np.zeros(X.shape[1])]
    for x, label in list(zip(X, y)) * n_epochs:
        path.append(path[-1] + is_wrong(path[-1] @ x, label) * label * x)
    return np.array(path)


@exercise.mistake(
    "last weights",
    "These are the last weights, not their mean. If you keep a list, append a copy: `+=` changes "
    "the one array that every entry refers to.",
)
def last_weights(X: Array, y: Array, n_epochs: int) -> object:
    return _path(X, y, n_epochs)[-1]


@exercise.mistake(
    "only after updates",
    "You average only the weights that follow an update. Count θ after every visit, so that "
    "weights which survive longer count for more.",
)
def only_after_updates(X: Array, y: Array, n_epochs: int, over_visits: bool = False) -> object:
    path = _path(X, y, n_epochs)
    new = path[1:][np.diff(path, axis=0).any(axis=1)]
    return new.sum(axis=0) / (len(path) - 1 if over_visits else len(new))


exercise.vary(only_after_updates, over_visits=(True,))


@exercise.mistake(
    "before the update", "You add θ to the total before the visit's update. Add it afterwards."
)
def before_the_update(X: Array, y: Array, n_epochs: int) -> object:
    return _path(X, y, n_epochs)[:-1].mean(axis=0)


@exercise.mistake(
    "counts the start",
    "You divide by one too many. The starting zeros are not a visit: there are n times "
    "`n_epochs` terms.",
)
def counts_the_start(X: Array, y: Array, n_epochs: int) -> object:
    return _path(X, y, n_epochs).mean(axis=0)


@exercise.mistake(
    "once a pass", "You average the weights at the end of each pass. Take them after every visit."
)
def once_a_pass(X: Array, y: Array, n_epochs: int) -> object:
    return _path(X, y, n_epochs)[len(y) :: len(y)].mean(axis=0)


@exercise.mistake(
    "stops early",
    "You stop after a clean pass. θ stays still from then on, but its mean does not: make all "
    "the passes.",
)
def stops_early(X: Array, y: Array, n_epochs: int) -> object:
    path = _path(X, y, n_epochs)
    last_update = np.flatnonzero(np.diff(path, axis=0).any(axis=1))[-1]
    return path[1 : 1 + (last_update // len(y) + 2) * len(y)].mean(axis=0)


@exercise.mistake(
    "divides by n", "You divide by the number of rows. Divide by the number of visits in all."
)
def divides_by_n(X: Array, y: Array, n_epochs: int) -> object:
    return _path(X, y, n_epochs).sum(axis=0) / len(y)


@exercise.mistake(
    "zero is not a mistake",
    "The weights never leave zero. There every score is 0, and a score of zero must count as a "
    "mistake.",
)
def zero_is_not_a_mistake(X: Array, y: Array, n_epochs: int) -> object:
    return np.zeros(X.shape[1])


@exercise.mistake(
    "compares the prediction",
    "You update when the prediction differs from the label. That misses a positive point with "
    "a score of zero, which is a mistake in training.",
)
def compares_the_prediction(X: Array, y: Array, n_epochs: int) -> object:
    return _path(X, y, n_epochs, lambda f, label: (f >= 0) != (label > 0))[1:].mean(axis=0)
