"""Cases, hints and known mistakes for `log_likelihood`."""

import numpy as np

from autograder.lessons.logistic_regression.exercises._inputs import weights_and_data, with_scores
from autograder.spec import Array, Cases, Exercise, Rng, between
from linclass_reference import log_likelihood, sigmoid


def cases(rng: Rng) -> Cases:
    yield from weights_and_data(rng)
    y = np.array([1, 0])
    yield (
        "wrong by scores of 10 to 36",
        (*with_scores(rng, 10, 36, [-1, 1, 1]), np.array([1, 0, 0])),
    )
    yield "right by scores of 10 to 16", (*with_scores(rng, 10, 16, [1, -1]), y)
    yield "wrong by scores of 40 to 700", (*with_scores(rng, 40, 700, [-1, 1]), y)
    yield "right by scores near ±1000", (*with_scores(rng, 750, 1000, [1, -1]), y)
    yield "wrong by scores near ±1000", (*with_scores(rng, 750, 1000, [-1, 1]), y)
    X = np.array([[1.0, 0], [0, 1], [-1, 0], [0, -1]])
    yield (
        "small and huge scores together",
        (np.array([1000, between(rng, 0.5, 3)]), X, np.array([1, 0, 0, 0])),
    )


exercise = Exercise(
    log_likelihood,
    cases=cases,
    points=2,
    hints=(
        "Each point adds one term: log p if its label is 1, and log(1 - p) if it is 0. Every term "
        "is negative.",
        "At a score of 40, p rounds to exactly 1, and log(1 - p) is lost. So do not form p at "
        "all: write both logarithms in terms of the score.",
        "Both logarithms contain log(1 + exp(t)), with t the score or minus the score. "
        "`np.logaddexp(a, b)` gives log(exp(a) + exp(b)) without overflow.",
    ),
)


@exercise.mistake(
    "negative log-likelihood",
    "This is the negative log-likelihood, the loss. L itself is a sum of logarithms of "
    "probabilities, so it is never positive.",
)
def negative_log_likelihood(theta: Array, X: Array, y: Array) -> object:
    return np.logaddexp(0, (1 - 2 * y) * (X @ theta)).sum()


@exercise.mistake("mean for sum", "This is the mean over the points. L is their sum.")
def mean_for_sum(theta: Array, X: Array, y: Array) -> object:
    return -np.logaddexp(0, (1 - 2 * y) * (X @ theta)).mean()


@exercise.mistake(
    "log of a rounded probability",
    "Your formula is right on paper, but at a large score p rounds to exactly 0 or 1, and the "
    "logarithm of 0 is -inf. Work out log p and log(1 - p) from the score, without forming "
    "p.",
)
def log_of_a_rounded_probability(theta: Array, X: Array, y: Array) -> object:
    p = sigmoid(X @ theta)
    return np.sum(y * np.log(p) + (1 - y) * np.log(1 - p))


@exercise.mistake(
    "clipped probability",
    "Clipping p, or adding a tiny constant, avoids infinities but changes the value: a point "
    "that is wrong by a score of 1000 must cost about 1000. Work from the score, without "
    "forming p.",
)
def clipped_probability(theta: Array, X: Array, y: Array, tiny: float = 1e-15) -> object:
    p = np.clip(sigmoid(X @ theta), tiny, 1 - tiny)
    return np.sum(y * np.log(p) + (1 - y) * np.log(1 - p))


exercise.vary(clipped_probability, tiny=(1e-16, 1e-12, 1e-10, 1e-9, 1e-8, 1e-7))


@exercise.mistake(
    "exp overflows",
    "You work from the score, which is right, but exp overflows above about 709, before the "
    "logarithm can undo it. Compute log(1 + exp(t)) in a way that never forms a huge "
    "exponential.",
)
def exp_overflows(theta: Array, X: Array, y: Array) -> object:
    s = X @ theta
    return np.sum(y * s - np.log(1 + np.exp(s)))


@exercise.mistake(
    "class 0 left out",
    "Only the points with label 1 count here. Each point with label 0 adds log(1 - p).",
)
def class_0_left_out(theta: Array, X: Array, y: Array) -> object:
    return -np.sum(y * np.logaddexp(0, -X @ theta))


@exercise.mistake(
    "labels taken as signs",
    "This is the formula for labels -1 and +1. Here they are 0 and 1, so y times the score "
    "wipes out every point of class 0.",
)
def labels_taken_as_signs(theta: Array, X: Array, y: Array) -> object:
    return -np.logaddexp(0, -y * (X @ theta)).sum()


@exercise.mistake(
    "classes swapped",
    "The two classes have changed places. p is the probability of label 1, so log p goes with "
    "y = 1.",
)
def classes_swapped(theta: Array, X: Array, y: Array) -> object:
    return -np.logaddexp(0, (2 * y - 1) * (X @ theta)).sum()


@exercise.mistake("not summed", "This is one term for each point. L is a single number, their sum.")
def not_summed(theta: Array, X: Array, y: Array) -> object:
    return -np.logaddexp(0, (1 - 2 * y) * (X @ theta))


@exercise.mistake(
    "column times row",
    "Every label is paired with every score: a column (n, 1) and a flat (n,) broadcast to (n, "
    "n). Keep both flat.",
)
def column_times_row(theta: Array, X: Array, y: Array) -> object:
    return -np.logaddexp(0, (1 - 2 * y[:, None]) * (X @ theta)).sum()


@exercise.mistake(
    "log of zero",
    "Your formula is right on paper, but for a badly wrong point the label's probability "
    "rounds to 0, and its logarithm is -inf. Work that logarithm out from the score, without "
    "forming p.",
)
def log_of_zero(theta: Array, X: Array, y: Array) -> object:
    p = sigmoid(X @ theta)
    return np.log(np.where(y == 1, p, 1 - p)).sum()


@exercise.mistake(
    "clipped score",
    "Clipping the score avoids overflow but changes the value: a point that is wrong by a "
    "score of 1000 must cost about 1000. Use a form that needs no clipping.",
)
def clipped_score(theta: Array, X: Array, y: Array, limit: float = 500) -> object:
    return -np.logaddexp(0, np.clip((1 - 2 * y) * (X @ theta), -limit, limit)).sum()


exercise.vary(clipped_score, limit=(30, 50, 100, 250, 700, 709))


@exercise.mistake(
    "constant added for safety",
    "The tiny constant inside your logarithms avoids infinities but changes the value: a "
    "point that is wrong by a score of 1000 must cost about 1000. Work from the score, "
    "without forming p.",
)
def constant_added_for_safety(theta: Array, X: Array, y: Array, tiny: float = 1e-9) -> object:
    p = sigmoid(X @ theta)
    return np.sum(y * np.log(p + tiny) + (1 - y) * np.log(1 - p + tiny))


exercise.vary(constant_added_for_safety, tiny=(1e-8, 1e-7, 1e-6))


@exercise.mistake(
    "logaddexp of 1",
    "`np.logaddexp` exponentiates both its arguments. To get the 1 in log(1 + exp(t)), pass "
    "the number whose exponential is 1.",
)
def logaddexp_of_1(theta: Array, X: Array, y: Array) -> object:
    return -np.logaddexp(1, (1 - 2 * y) * (X @ theta)).sum()


@exercise.mistake(
    "entrywise product for the scores",
    "Are your scores `X * theta`? That multiplies entry by entry, and has shape (n, d). Each score "
    "is a dot product, so use `@`.",
)
def entrywise_product_for_the_scores(theta: Array, X: Array, y: Array) -> object:
    s = X * theta
    return -np.sum(y * np.logaddexp(0, -s) + (1 - y) * np.logaddexp(0, s))
