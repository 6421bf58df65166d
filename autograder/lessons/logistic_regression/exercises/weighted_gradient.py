"""Cases, hints and known mistakes for `weighted_gradient`."""

import numpy as np

from autograder.lessons.logistic_regression.exercises._inputs import weights_and_data, with_scores
from autograder.spec import Array, Cases, Exercise, Rng, decimals, halves, zero_one
from linclass_reference import sigmoid, weighted_gradient


def cases(rng: Rng) -> Cases:
    for label, (theta, X, y) in weights_and_data(rng):
        weights = rng.permutation([0.5, 2, 3]) if len(y) == 3 else 0.2 + abs(decimals(rng, len(y)))
        yield label, (theta, X, y, weights)
    for label, weights in [
        ("some rows count for nothing", rng.permutation([0, 0, 1.5, 3])),
        ("weights that sum to 1", rng.permutation([0.1, 0.2, 0.3, 0.4])),
        ("no row counts at all", np.zeros(4)),
        ("rows that count for very little", abs(decimals(rng, 4)) / 10_000),
        ("rows that count for very much", 500 * abs(decimals(rng, 4))),
    ]:
        yield label, (halves(rng, 2), decimals(rng, 4, 2), zero_one(rng, 4), weights)
    weights = rng.permutation([500.0, 2000, 3000])
    yield (
        "confident and right",
        (*with_scores(rng, 17, 20, [1, -1, 1]), np.array([1, 0, 1]), weights),
    )
    theta, X = with_scores(rng, 20, 30, [1, -1, 1])
    yield "confident and wrong", (theta, X, np.array([0, 1, 1]), weights / 1000)


exercise = Exercise(
    weighted_gradient,
    cases=cases,
    draws=1,
    points=2,
    hints=(
        "Go back to the derivation of one point's pull. Which of its steps change, now that the "
        "point's term has a number in front of it?",
        "That number does not depend on θ. What does differentiating do to a constant factor? "
        "Test your idea: a row that counts 2 should act like two copies of that row.",
    ),
)


@exercise.mistake(
    "weights ignored", "This is the plain gradient, in which every row counts once. Use `weights`."
)
def weights_ignored(theta: Array, X: Array, y: Array, weights: Array) -> object:
    return X.T @ (y - sigmoid(X @ theta))


@exercise.mistake(
    "weights normalised",
    "You divide by the total of `weights`. The objective is a weighted sum, not a weighted mean.",
)
def weights_normalised(theta: Array, X: Array, y: Array, weights: Array) -> object:
    return X.T @ (weights * (y - sigmoid(X @ theta))) / weights.sum()


@exercise.mistake(
    "mean for sum",
    "This is the mean over the rows. The objective is a sum, so its gradient is too.",
)
def mean_for_sum(theta: Array, X: Array, y: Array, weights: Array) -> object:
    return X.T @ (weights * (y - sigmoid(X @ theta))) / len(y)


@exercise.mistake(
    "weighted twice", "Each row is weighted twice over. Its number multiplies its term once."
)
def weighted_twice(theta: Array, X: Array, y: Array, weights: Array) -> object:
    return X.T @ (weights**2 * (y - sigmoid(X @ theta)))


@exercise.mistake(
    "only the label weighted",
    "Only the label is weighted. The number multiplies the row's whole term: check your brackets.",
)
def only_the_label_weighted(theta: Array, X: Array, y: Array, weights: Array) -> object:
    return X.T @ (weights * y - sigmoid(X @ theta))


@exercise.mistake(
    "weights inside the score",
    "You scale the rows of `X`, which changes their probabilities too. A row that counts more "
    "still has the same score.",
)
def weights_inside_the_score(theta: Array, X: Array, y: Array, weights: Array) -> object:
    scaled = X * weights[:, None]
    return scaled.T @ (y - sigmoid(scaled @ theta))


@exercise.mistake(
    "weights applied after the sum",
    "You apply `weights` after adding up the rows. Each belongs to a row, not to a feature.",
)
def weights_applied_after_the_sum(theta: Array, X: Array, y: Array, weights: Array) -> object:
    return weights * (X.T @ (y - sigmoid(X @ theta)))


@exercise.mistake(
    "gradient of the loss",
    "This points downhill. The objective is a log-likelihood, and its gradient points uphill.",
)
def gradient_of_the_loss(theta: Array, X: Array, y: Array, weights: Array) -> object:
    return X.T @ (weights * (sigmoid(X @ theta) - y))
