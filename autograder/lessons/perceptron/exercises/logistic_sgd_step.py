"""Cases, hints and known mistakes for `logistic_sgd_step`."""

import numpy as np

from autograder.lessons.perceptron.exercises._inputs import single_points
from autograder.spec import Array, Cases, Exercise, Rng, between, pick
from linclass_reference import logistic_sgd_step


def cases(rng: Rng) -> Cases:
    either = pick(rng, -1, 1)
    yield from single_points(rng)
    x = np.array([2, between(rng, 1, 2)])
    for kind, side in ("confident and right", 1), ("confident and wrong", -1):
        yield (
            kind,
            (np.array([side * either * between(rng, 6, 8), 0]), x, either, between(rng, 1.1, 3)),
        )


exercise = Exercise(
    logistic_sgd_step,
    cases=cases,
    points=1,
    hints=(
        "Differentiate log σ(m) with respect to m first, and then m = y·θᵀx with respect to θ.",
        "You get the perceptron's update, times the probability of the *wrong* label. There is no "
        "`if`: every point moves θ a little.",
    ),
)


@exercise.mistake(
    "probability of the right label",
    "You weight the step by the probability of the right label, so the points that are "
    "already right pull hardest. The weight is the probability of the wrong one.",
)
def probability_of_the_right_label(theta: Array, x: Array, y: int, learning_rate: float) -> object:
    return theta + learning_rate * y * x / (1 + np.exp(-y * (theta @ x)))


@exercise.mistake(
    "descends",
    "This step lowers the probability of the point's label. We ascend, so add the gradient.",
)
def descends(theta: Array, x: Array, y: int, learning_rate: float) -> object:
    return theta - learning_rate * y * x / (1 + np.exp(y * (theta @ x)))


@exercise.mistake(
    "formula for labels 0 and 1",
    "Label minus probability is the residual for labels 0 and 1. Here a negative label is -1, "
    "so that formula pulls too hard.",
)
def formula_for_labels_0_and_1(theta: Array, x: Array, y: int, learning_rate: float) -> object:
    return theta + learning_rate * (y - 1 / (1 + np.exp(-theta @ x))) * x


@exercise.mistake(
    "label left out of the sigmoid",
    "The label is missing inside the sigmoid, so negative points get the wrong weight. It "
    "depends on y times the score.",
)
def label_left_out_of_the_sigmoid(theta: Array, x: Array, y: int, learning_rate: float) -> object:
    return theta + learning_rate * y * x / (1 + np.exp(theta @ x))


@exercise.mistake(
    "label left out of the direction",
    "The step always goes along x. The chain rule brings out a factor y, which turns it round "
    "for a negative point.",
)
def label_left_out_of_the_direction(theta: Array, x: Array, y: int, learning_rate: float) -> object:
    return theta + learning_rate * x / (1 + np.exp(y * (theta @ x)))


@exercise.mistake(
    "only on mistakes",
    "You move only after a mistake. The logistic step has no such test: a point that is right "
    "still pulls a little.",
)
def only_on_mistakes(theta: Array, x: Array, y: int, learning_rate: float) -> object:
    m = y * (theta @ x)
    return theta + learning_rate * y * x / (1 + np.exp(m)) * (m <= 0)


@exercise.mistake(
    "logarithm left out",
    "This climbs σ, not log σ. The logarithm's derivative cancels one of the two factors in "
    "σ(1 - σ).",
)
def logarithm_left_out(theta: Array, x: Array, y: int, learning_rate: float) -> object:
    p = 1 / (1 + np.exp(-y * (theta @ x)))
    return theta + learning_rate * p * (1 - p) * y * x


@exercise.mistake("learning rate ignored", "The step ignores `learning_rate`.")
def learning_rate_ignored(theta: Array, x: Array, y: int, learning_rate: float) -> object:
    return theta + y * x / (1 + np.exp(y * (theta @ x)))
