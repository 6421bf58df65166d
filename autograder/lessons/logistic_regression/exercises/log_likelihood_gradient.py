"""Cases, hints and known mistakes for `log_likelihood_gradient`."""

import numpy as np

from autograder.lessons.logistic_regression.exercises._inputs import weights_and_data, with_scores
from autograder.spec import Array, Cases, Exercise, Rng
from linclass_reference import log_likelihood_gradient, sigmoid


def cases(rng: Rng) -> Cases:
    yield from weights_and_data(rng)
    yield "confident and right", (*with_scores(rng, 6, 12, [1, -1, 1]), np.array([1, 0, 1]))
    yield "confident and wrong", (*with_scores(rng, 12, 20, [1, -1, 1]), np.array([0, 1, 1]))


exercise = Exercise(
    log_likelihood_gradient,
    cases=cases,
    points=1,
    hints=(
        "Each point pulls θ along its own row, by as much as its label differs from its "
        "probability.",
        "First find the residuals, label minus probability, with shape `(n,)`. Then add up the "
        "rows of `X`, each weighted by its residual: that is one matrix product, with shape "
        "`(d,)`.",
    ),
)


@exercise.mistake(
    "gradient of the loss",
    "This is the gradient of the negative log-likelihood: you are descending, and we ascend. "
    "The residual is label minus probability.",
)
def gradient_of_the_loss(theta: Array, X: Array, y: Array) -> object:
    return X.T @ (sigmoid(X @ theta) - y)


@exercise.mistake(
    "mean for sum", "This is the mean of the points' gradients. L is a sum, so its gradient is too."
)
def mean_for_sum(theta: Array, X: Array, y: Array) -> object:
    return X.T @ (y - sigmoid(X @ theta)) / len(y)


@exercise.mistake(
    "sigmoid left out",
    "You compare each label with the raw score, which is the least-squares gradient. Turn the "
    "score into a probability first.",
)
def sigmoid_left_out(theta: Array, X: Array, y: Array) -> object:
    return X.T @ (y - X @ theta)


@exercise.mistake(
    "extra sigmoid derivative",
    "There is an extra factor p(1 - p). The sigmoid's derivative cancels against the "
    "derivative of the logarithm, and leaves only the residual.",
)
def extra_sigmoid_derivative(theta: Array, X: Array, y: Array) -> object:
    p = sigmoid(X @ theta)
    return X.T @ ((y - p) * p * (1 - p))


@exercise.mistake(
    "chain rule cut short",
    "This uses the derivative with respect to p. The chain rule also needs the derivative of "
    "p with respect to the score.",
)
def chain_rule_cut_short(theta: Array, X: Array, y: Array) -> object:
    p = sigmoid(X @ theta)
    return X.T @ (y / p - (1 - y) / (1 - p))


@exercise.mistake(
    "features left out",
    "The residuals are added up without the features. Entry j of the gradient weights each "
    "residual by that point's feature j.",
)
def features_left_out(theta: Array, X: Array, y: Array) -> object:
    return np.full(len(theta), np.sum(y - sigmoid(X @ theta)))


@exercise.mistake(
    "not summed", "This has one row for each point. The gradient is the sum of those rows."
)
def not_summed(theta: Array, X: Array, y: Array) -> object:
    return X * (y - sigmoid(X @ theta))[:, None]


@exercise.mistake(
    "last point only",
    "Only the last point counts. Add to the total inside the loop, and do not overwrite it.",
)
def last_point_only(theta: Array, X: Array, y: Array) -> object:
    return X[-1] * (y[-1] - sigmoid(X[-1] @ theta))


@exercise.mistake(
    "predictions for probabilities",
    "You compare each label with a hard 0 or 1. The gradient uses the probability itself.",
)
def predictions_for_probabilities(theta: Array, X: Array, y: Array) -> object:
    return X.T @ (y - (X @ theta >= 0))


@exercise.mistake(
    "a column less a flat array",
    "One of the labels and the probabilities is a column, (n, 1), and the other is flat, so their "
    "difference broadcasts to (n, n). Keep both flat.",
)
def a_column_less_a_flat_array(theta: Array, X: Array, y: Array) -> object:
    return X.T @ (y.reshape(-1, 1) - sigmoid(X @ theta))
