"""Cases, hints and known mistakes for `log_likelihood_hessian`."""

import numpy as np

from autograder.lessons.logistic_regression.exercises._inputs import weights_and_data, with_scores
from autograder.spec import Array, Cases, Exercise, Rng
from linclass_reference import log_likelihood_hessian, sigmoid


def cases(rng: Rng) -> Cases:
    for label, (theta, X, _) in weights_and_data(rng):
        yield label, (theta, X)
    yield "scores of 6 to 12", with_scores(rng, 6, 12, [1, -1, 1])
    yield "scores of 12 to 20", with_scores(rng, 12, 20, [1, -1, 1])


exercise = Exercise(
    log_likelihood_hessian,
    cases=cases,
    points=2,
    hints=(
        "Each point adds a `(d, d)` matrix: the outer product of its row with itself, times a "
        "number that depends on its probability.",
        "That number is minus the sigmoid's slope at the point's score. Scale each row of `X` by "
        "it, and one matrix product then adds up all the outer products.",
    ),
)


@exercise.mistake(
    "Hessian of the loss",
    "This is the Hessian of the negative log-likelihood. L is concave, so its Hessian has no "
    "positive entry on the diagonal.",
)
def hessian_of_the_loss(theta: Array, X: Array) -> object:
    p = sigmoid(X @ theta)
    return (X.T * p * (1 - p)) @ X


@exercise.mistake(
    "weights p",
    "Each point is weighted by p. Its weight is the sigmoid's derivative, which also has a "
    "factor 1 - p.",
)
def weights_p(theta: Array, X: Array) -> object:
    return -(X.T * sigmoid(X @ theta)) @ X


@exercise.mistake(
    "weights left out",
    "The points are not weighted, so your result does not depend on θ. Each point counts by "
    "the sigmoid's slope at its score.",
)
def weights_left_out(theta: Array, X: Array) -> object:
    return -X.T @ X


@exercise.mistake(
    "mean for sum", "This is the mean over the points. L is a sum, so its Hessian is too."
)
def mean_for_sum(theta: Array, X: Array) -> object:
    p = sigmoid(X @ theta)
    return -(X.T * p * (1 - p)) @ X / len(X)


@exercise.mistake(
    "weights applied twice",
    "Each point's weight is squared, as when both copies of X are scaled by it. Scale only one.",
)
def weights_applied_twice(theta: Array, X: Array) -> object:
    p = sigmoid(X @ theta)
    return -(X.T * (p * (1 - p)) ** 2) @ X


@exercise.mistake(
    "diagonal only",
    "The diagonal is right, but the mixed derivatives are missing. Entry (j, k) pairs feature "
    "j with feature k.",
)
def diagonal_only(theta: Array, X: Array) -> object:
    p = sigmoid(X @ theta)
    return -np.diag(p * (1 - p) @ X**2)


@exercise.mistake(
    "one weight for all",
    "The weights have been added into one number, as by `p @ (1 - p)`. Each point keeps its "
    "own weight.",
)
def one_weight_for_all(theta: Array, X: Array) -> object:
    p = sigmoid(X @ theta)
    return -(p @ (1 - p)) * X.T @ X
