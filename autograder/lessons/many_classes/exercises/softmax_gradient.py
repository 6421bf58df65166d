"""Cases, hints and known mistakes for `softmax_gradient`. The student derives this formula."""

import numpy as np

from autograder.lessons.many_classes.exercises._inputs import confident, models
from autograder.spec import Array, Cases, Exercise, Rng
from linclass_reference import log_softmax, softmax_gradient


def cases(rng: Rng) -> Cases:
    yield from models(rng)
    yield "large scores", confident(rng, 30)


exercise = Exercise(
    softmax_gradient,
    cases=cases,
    points=4,
    hints=(
        "Take one point's term, its true score less the logarithm of a sum, and differentiate it "
        "by one score $s_c$. Treat $c = y_i$ and $c \\ne y_i$ separately.",
        "The slope of $\\log Z$ is the slope of $Z$, over $Z$. Only one term of $Z$ holds $s_c$, "
        "and the fraction that results has a name. Then: which scores does $W_{jc}$ change, and "
        "how fast?",
        "Put the slopes by the scores in a table of shape `(n, k)`. Entry $(j, c)$ of the gradient "
        "sums over the points, so it is column $j$ of one table dotted with column $c$ of another. "
        "With two classes, column 1 should be notebook 01's gradient.",
    ),
)


def _chances(S: Array) -> Array:
    return np.exp(log_softmax(S))


def _marks(W: Array, y: Array) -> Array:
    return np.eye(W.shape[1])[y]


@exercise.mistake(
    "downhill", "This is the gradient of -L, the loss. The gradient of L has the opposite sign."
)
def downhill(W: Array, X: Array, y: Array) -> object:
    return X.T @ (_chances(X @ W) - _marks(W, y))


@exercise.mistake("mean for sum", "You divide by the number of points. L is a sum, not a mean.")
def mean_for_sum(W: Array, X: Array, y: Array) -> object:
    return X.T @ (_marks(W, y) - _chances(X @ W)) / len(y)


@exercise.mistake(
    "transposed", "Your result is transposed. It has the shape of W, which is (d, k)."
)
def transposed(W: Array, X: Array, y: Array) -> object:
    return (_marks(W, y) - _chances(X @ W)).T @ X


@exercise.mistake(
    "true class only",
    "Each point moves only its own class's column. But every class's score is in the denominator, "
    "so the point's term depends on the other columns too.",
)
def true_class_only(W: Array, X: Array, y: Array) -> object:
    return X.T @ (_marks(W, y) * (1 - _chances(X @ W)))


@exercise.mistake(
    "log-probabilities for probabilities",
    "You use the result of `log_softmax` where the derivative has a probability. Take its "
    "exponential.",
)
def log_probabilities(W: Array, X: Array, y: Array) -> object:
    return X.T @ (_marks(W, y) - log_softmax(X @ W))


@exercise.mistake(
    "a sigmoid for each class",
    "You pass each score through a sigmoid of its own, as k separate models would. Here the "
    "classes share one denominator.",
)
def a_sigmoid_for_each_class(W: Array, X: Array, y: Array) -> object:
    return X.T @ (_marks(W, y) - 1 / (1 + np.exp(-X @ W)))


@exercise.mistake(
    "label used as a number",
    "You do arithmetic with the label itself. It is only a name: all that matters to column c is "
    "whether the label equals c.",
)
def label_used_as_a_number(W: Array, X: Array, y: Array) -> object:
    return X.T @ (y[:, None] - _chances(X @ W))


@exercise.mistake(
    "down the columns",
    "Your probabilities add up to 1 down each column. They should along each row, which is axis 1.",
)
def down_the_columns(W: Array, X: Array, y: Array) -> object:
    return X.T @ (_marks(W, y) - _chances((X @ W).T).T)


@exercise.mistake(
    "classes counted from y",
    "This fails when a class is absent from y. The number of classes is that of W's columns.",
)
def classes_counted_from_y(W: Array, X: Array, y: Array, distinct: bool = False) -> object:
    classes = np.unique(y) if distinct else np.arange(y.max() + 1)
    return X.T @ ((y[:, None] == classes) - _chances(X @ W))


exercise.vary(classes_counted_from_y, distinct=(True,))
