"""Cases, hints and known mistakes for `perceptron_step`."""

from autograder.lessons.perceptron.exercises._inputs import single_points
from autograder.spec import Array, Exercise
from linclass_reference import perceptron_step

exercise = Exercise(
    perceptron_step,
    cases=single_points,
    points=1,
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
