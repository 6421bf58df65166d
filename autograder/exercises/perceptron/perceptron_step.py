"""Cases, hints and known mistakes for `perceptron_step`."""

import numpy as np

from autograder.exercises.inputs import between, decimals, pick, with_margins
from autograder.exercises.spec import Array, Cases, Exercise, Rng
from linclass_reference import perceptron_step


def cases(rng: Rng) -> Cases:
    either = pick(rng, -1, 1)
    for kind, margin, label, d in [
        ("a mistake on a positive point", -1.0, 1, 2),
        ("a mistake on a negative point", -1.5, -1, 2),
        ("a positive point that is right", 0.5, 1, 2),
        ("a negative point that is right", 2.0, -1, 2),
        ("a score of zero on a positive point", 0.0, 1, 2),
        ("a score of zero on a negative point", 0.0, -1, 2),
        ("a point that is only just wrong", -(2.0**-12), either, 2),
        ("a positive point that is only just right", 2.0**-12, 1, 2),
        ("a negative point that is only just right", 2.0**-12, -1, 2),
        ("one feature", -3.0, either, 1),
        ("a mistake that one update does not mend", -6.0, -either, 5),
    ]:
        theta, _, X, _ = with_margins(rng, [margin], d, [label], bias=False)
        yield (
            kind,
            (theta, X[0], label, between(rng, 0.01, 0.03) if d > 2 else pick(rng, 0.1, 0.5, 2.0)),
        )
    yield "zero weights", (np.zeros(3), decimals(rng, 3), either, between(rng, 1.1, 3))


exercise = Exercise(
    perceptron_step,
    cases=cases,
    hints=(
        "One number decides whether this is a mistake: the label times the score. What should "
        "happen when it is exactly zero?",
        "After a mistake, move θ along x for a positive point, and against x for a negative one. "
        "The label gives you that sign. Return θ in both branches.",
    ),
)


@exercise.mistake(
    "zero is not a mistake",
    "A score of exactly zero must count as a mistake. Otherwise a perceptron that starts from "
    "zero weights never moves.",
)
def zero_is_not_a_mistake(theta: Array, x: Array, y: int, learning_rate: float) -> object:
    return theta + learning_rate * y * x * (y * (theta @ x) < 0)


@exercise.mistake(
    "compares the prediction",
    "You update when the prediction differs from the label. That misses a positive point with "
    "a score of zero: it is predicted +1, but it is a mistake in training.",
)
def compares_the_prediction(theta: Array, x: Array, y: int, learning_rate: float) -> object:
    return theta + learning_rate * y * x * ((1 if theta @ x >= 0 else -1) != y)


@exercise.mistake(
    "label left out of the update",
    "The update always adds x. For a negative point it must go the other way: the label gives "
    "the sign.",
)
def label_left_out_of_the_update(theta: Array, x: Array, y: int, learning_rate: float) -> object:
    return theta + learning_rate * x * (y * (theta @ x) <= 0)


@exercise.mistake(
    "label left out of the test",
    "You update whenever the score is not positive. A negative score is right for a negative "
    "point, so the test needs the label.",
)
def label_left_out_of_the_test(theta: Array, x: Array, y: int, learning_rate: float) -> object:
    return theta + learning_rate * y * x * (theta @ x <= 0)


@exercise.mistake("learning rate ignored", "The step ignores `learning_rate`.")
def learning_rate_ignored(theta: Array, x: Array, y: int, learning_rate: float) -> object:
    return theta + y * x * (y * (theta @ x) <= 0)


@exercise.mistake(
    "always updates",
    "You update even when the point is already right. The perceptron learns only from mistakes.",
)
def always_updates(theta: Array, x: Array, y: int, learning_rate: float) -> object:
    return theta + learning_rate * y * x


@exercise.mistake(
    "update reversed",
    "The update goes the wrong way, and makes this point's score worse. It should raise y "
    "times the score.",
)
def update_reversed(theta: Array, x: Array, y: int, learning_rate: float) -> object:
    return theta - learning_rate * y * x * (y * (theta @ x) <= 0)


@exercise.mistake(
    "label minus prediction",
    "You step by label minus prediction, which is ±2 for labels -1 and +1. That rule is for "
    "labels 0 and 1; ours steps by the label.",
)
def label_minus_prediction(theta: Array, x: Array, y: int, learning_rate: float) -> object:
    return theta + learning_rate * (y - (1 if theta @ x >= 0 else -1)) * x


@exercise.mistake(
    "nothing returned when right",
    "When the point is right, your function returns None. It should return θ unchanged.",
)
def nothing_returned_when_right(theta: Array, x: Array, y: int, learning_rate: float) -> object:
    return theta + learning_rate * y * x if y * (theta @ x) <= 0 else None
