"""Cases, hints and known mistakes for `soft_margin_objective`."""

import numpy as np

from autograder.lessons.soft_margin.exercises._inputs import planes_and_prices
from autograder.spec import Array, Cases, Exercise, Rng, between, with_margins
from linclass_reference import soft_margin_objective


def cases(rng: Rng) -> Cases:
    yield from planes_and_prices(rng)
    yield "a point exactly on the margin", (*with_margins(rng, [1, 0.5, 2]), between(rng, 2, 5))


exercise = Exercise(
    soft_margin_objective,
    cases=cases,
    points=1,
    hints=(
        "There are two parts: one depends only on `w`, and the other adds up each point's slack. "
        "`C` multiplies only the second.",
        "A point's slack is how far label times score falls short of 1, and never less than 0. "
        "`np.maximum` works entry by entry, while `np.max` gives one number.",
    ),
)


def _slack(w: Array, b: float, X: Array, y: Array) -> Array:
    return np.maximum(0, 1 - y * (X @ w + b))


@exercise.mistake("mean for sum", "You average the hinge losses. Here they are added up.")
def mean_for_sum(w: Array, b: float, X: Array, y: Array, C: float) -> object:
    return w @ w / 2 + C * _slack(w, b, X, y).mean()


@exercise.mistake("half left out", "The ½ in front of ‖w‖² is missing.")
def half_left_out(w: Array, b: float, X: Array, y: Array, C: float) -> object:
    return w @ w + C * _slack(w, b, X, y).sum()


@exercise.mistake("norm not squared", "You use ‖w‖. The objective has its square.")
def norm_not_squared(w: Array, b: float, X: Array, y: Array, C: float) -> object:
    return np.linalg.norm(w) / 2 + C * _slack(w, b, X, y).sum()


@exercise.mistake(
    "C on the wrong term", "C multiplies ‖w‖² here, so it acts backwards. It is the price of slack."
)
def c_on_the_wrong_term(w: Array, b: float, X: Array, y: Array, C: float) -> object:
    return C * w @ w / 2 + _slack(w, b, X, y).sum()


@exercise.mistake("C ignored", "C is missing. Each unit of slack costs C.")
def c_ignored(w: Array, b: float, X: Array, y: Array, C: float) -> object:
    return w @ w / 2 + _slack(w, b, X, y).sum()


@exercise.mistake(
    "bias penalised", "You penalise b as well. Only `w` sets the width of the margin."
)
def bias_penalised(w: Array, b: float, X: Array, y: Array, C: float) -> object:
    return (w @ w + b**2) / 2 + C * _slack(w, b, X, y).sum()


@exercise.mistake(
    "negative slack",
    "Points beyond the margin earn a reward, because their slack goes negative. Cut each one "
    "off at 0.",
)
def negative_slack(w: Array, b: float, X: Array, y: Array, C: float) -> object:
    return w @ w / 2 + C * np.sum(1 - y * (X @ w + b))


@exercise.mistake(
    "perceptron loss",
    "This is the perceptron's loss, which starts at the boundary. The hinge starts at the "
    "margin, where y times the score is 1.",
)
def perceptron_loss(w: Array, b: float, X: Array, y: Array, C: float) -> object:
    return w @ w / 2 + C * np.maximum(0, -y * (X @ w + b)).sum()


@exercise.mistake(
    "bias outside the label",
    "The label multiplies only w.x. It must multiply the whole score, b included.",
)
def bias_outside_the_label(w: Array, b: float, X: Array, y: Array, C: float) -> object:
    return w @ w / 2 + C * np.maximum(0, 1 - (y * (X @ w) + b)).sum()


@exercise.mistake(
    "hinge of the sum",
    "You cut off the total at 0, so points beyond the margin cancel the slack of others. Cut "
    "off each point's term, and then add.",
)
def hinge_of_the_sum(w: Array, b: float, X: Array, y: Array, C: float) -> object:
    return w @ w / 2 + C * max(0, np.sum(1 - y * (X @ w + b)))


@exercise.mistake(
    "score not bracketed",
    "b is outside the brackets. The label multiplies the whole score, and that product is "
    "taken from 1.",
)
def score_not_bracketed(w: Array, b: float, X: Array, y: Array, C: float) -> object:
    return w @ w / 2 + C * np.maximum(0, 1 - y * (X @ w) + b).sum()
