"""Cases, hints and known mistakes for `train_perceptron`."""

from typing import Any

import numpy as np

from autograder.spec import Array, Exercise, training_runs
from linclass_reference import train_perceptron

exercise = Exercise(
    train_perceptron,
    cases=training_runs,
    draws=1,
    if_endless="On data that no plane separates, no pass is ever clean. Stop after "
    "`max_epochs` passes.",
    points=3,
    hints=(
        "Use two loops: passes outside, rows inside. Each row sees the weights as the row before "
        "it left them.",
        "Keep two counts: all the updates so far, and those of this pass. A pass with none means "
        "that you have converged.",
        "Do not compare θ before and after a pass: updates can cancel. And weights that happen to "
        "separate the data do not count as converged until a pass has shown it.",
    ),
)


def _passes(X: Array, y: Array, max_epochs: int, is_wrong: Any = lambda s, y: s * y <= 0) -> Any:
    """The weights at the start and after each pass, and each pass's number of updates."""
    thetas = [np.zeros(X.shape[1])]
    counts: list[int] = []
    while len(counts) < max_epochs and 0 not in counts:
        theta, count = thetas[-1], 0
        for x, label in zip(X, y):
            if is_wrong(theta @ x, label):
                theta, count = theta + label * x, count + 1
        thetas.append(theta)
        counts.append(count)
    return thetas, counts


@exercise.mistake(
    "zero is not a mistake",
    "The weights never leave zero. There every score is 0, and a score of zero must count as "
    "a mistake.",
)
def zero_is_not_a_mistake(X: Array, y: Array, max_epochs: int) -> object:
    return np.zeros(X.shape[1]), 0, max_epochs > 0


@exercise.mistake(
    "compares the prediction",
    "You update when the prediction differs from the label. That misses a positive point with "
    "a score of zero, which is a mistake in training.",
)
def compares_the_prediction(X: Array, y: Array, max_epochs: int) -> object:
    thetas, counts = _passes(X, y, max_epochs, lambda s, label: (s >= 0) != (label > 0))
    return thetas[-1], sum(counts), 0 in counts


@exercise.mistake(
    "counts passes",
    "Your count is of passes. `n_updates` counts the updates, and one pass can make several.",
)
def counts_passes(X: Array, y: Array, max_epochs: int) -> object:
    thetas, counts = _passes(X, y, max_epochs)
    return thetas[-1], len(counts), 0 in counts


@exercise.mistake(
    "count of the last pass",
    "Your count covers only the last pass. `n_updates` is the total over all of them.",
)
def count_of_the_last_pass(X: Array, y: Array, max_epochs: int) -> object:
    thetas, counts = _passes(X, y, max_epochs)
    return thetas[-1], sum(counts[-1:]), 0 in counts


@exercise.mistake(
    "never converges",
    "You never report convergence. Is the count of this pass's updates set back to zero for "
    "each pass?",
)
def never_converges(X: Array, y: Array, max_epochs: int) -> object:
    thetas, counts = _passes(X, y, max_epochs)
    return thetas[-1], sum(counts), False


@exercise.mistake(
    "converged if separated",
    "You report convergence when the last weights separate the data. It is true only if one "
    "of the passes made no update, and here the cap came first.",
)
def converged_if_separated(X: Array, y: Array, max_epochs: int) -> object:
    thetas, counts = _passes(X, y, max_epochs)
    return thetas[-1], sum(counts), bool(np.all(y * (X @ thetas[-1]) > 0))


@exercise.mistake(
    "converged if stopped early",
    "You report convergence only if training stops before the cap. A clean pass counts even "
    "when it is the last one allowed.",
)
def converged_if_stopped_early(X: Array, y: Array, max_epochs: int) -> object:
    thetas, counts = _passes(X, y, max_epochs)
    return thetas[-1], sum(counts), len(counts) < max_epochs


@exercise.mistake(
    "converged if weights repeat",
    "You stop when a pass ends with the weights that it began with. Updates can cancel, as on "
    "XOR: count them instead.",
)
def converged_if_weights_repeat(X: Array, y: Array, max_epochs: int) -> object:
    thetas, counts = _passes(X, y, max_epochs)
    for done in range(1, len(thetas)):
        if np.array_equal(thetas[done - 1], thetas[done]):
            return thetas[done], sum(counts[:done]), True
    return thetas[-1], sum(counts), False


@exercise.mistake("one pass too many", "You make one pass more than `max_epochs` allows.")
def one_pass_too_many(X: Array, y: Array, max_epochs: int) -> object:
    thetas, counts = _passes(X, y, max_epochs + 1)
    return thetas[-1], sum(counts), 0 in counts


@exercise.mistake(
    "scores once a pass",
    "You find all the mistakes at the start of a pass. The perceptron scores each row with "
    "the newest weights, just after the row before it.",
)
def scores_once_a_pass(X: Array, y: Array, max_epochs: int) -> object:
    theta, n_updates = np.zeros(X.shape[1]), 0
    for _ in range(max_epochs):
        wrong = y * (X @ theta) <= 0
        if not wrong.any():
            return theta, n_updates, True
        theta, n_updates = theta + y[wrong] @ X[wrong], n_updates + wrong.sum()
    return theta, n_updates, False


@exercise.mistake(
    "one update a pass",
    "You go back to the first row after each update. A pass carries on through all the rows, "
    "and may update many times.",
)
def one_update_a_pass(X: Array, y: Array, max_epochs: int) -> object:
    theta = np.zeros(X.shape[1])
    for n_updates in range(max_epochs):
        wrong = np.flatnonzero(y * (X @ theta) <= 0)
        if not len(wrong):
            return theta, n_updates, True
        theta = theta + y[wrong[0]] * X[wrong[0]]
    return theta, max_epochs, False
