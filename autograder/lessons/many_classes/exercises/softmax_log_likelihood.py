"""Cases, hints and known mistakes for `softmax_log_likelihood`."""

import numpy as np

from autograder.lessons.many_classes.exercises._inputs import confident, models
from autograder.spec import Array, Cases, Exercise, Rng
from linclass_reference import log_softmax, softmax_log_likelihood


def cases(rng: Rng) -> Cases:
    yield from models(rng)
    yield "a confident mistake", confident(rng, 30)
    yield "scores near ±1000", confident(rng, 1000)


exercise = Exercise(
    softmax_log_likelihood,
    cases=cases,
    points=2,
    hints=(
        "Your `log_softmax` turns the table of scores into a table of log-probabilities. Only one "
        "entry in each row counts.",
        "Indexing with two integer arrays picks one entry for each pair: give it the row numbers "
        "and the labels. A loop over the rows will do too.",
    ),
)


def _picked(table: Array, y: Array) -> Array:
    return table[np.arange(len(y)), y]


@exercise.mistake("mean for sum", "This is the mean over the points. L is their sum.")
def mean_for_sum(W: Array, X: Array, y: Array) -> object:
    return _picked(log_softmax(X @ W), y).sum() / len(y)


@exercise.mistake("loss for likelihood", "This is -L, the cross-entropy. L itself is negative.")
def loss_for_likelihood(W: Array, X: Array, y: Array) -> object:
    return -_picked(log_softmax(X @ W), y).sum()


@exercise.mistake(
    "whole columns picked",
    "Indexing with [:, y] takes whole columns, which gives every point all the labels. Row i needs "
    "only column y[i].",
)
def whole_columns_picked(W: Array, X: Array, y: Array) -> object:
    return log_softmax(X @ W)[:, y].sum()


@exercise.mistake(
    "every class counted",
    "You add up the whole table. Each point counts only the class that is its label.",
)
def every_class_counted(W: Array, X: Array, y: Array) -> object:
    return log_softmax(X @ W).sum()


@exercise.mistake(
    "predicted class",
    "You take each row's largest log-probability. Take that of the true label, likely or not.",
)
def predicted_class(W: Array, X: Array, y: Array) -> object:
    return log_softmax(X @ W).max(axis=1).sum()


@exercise.mistake(
    "by way of the probabilities",
    "This is right until a probability rounds to 0, or an exponential overflows. Go from the "
    "scores straight to the logarithms, with your `log_softmax`.",
)
def by_way_of_the_probabilities(W: Array, X: Array, y: Array) -> object:
    return np.log(_picked(np.exp(log_softmax(X @ W)), y)).sum()


@exercise.mistake(
    "tiny constant",
    "You keep the probabilities above a tiny constant, which lets a confident mistake off lightly. "
    "Your `log_softmax` needs no such guard.",
)
def tiny_constant(W: Array, X: Array, y: Array, tiny: float = 1e-12) -> object:
    return np.log(_picked(np.exp(log_softmax(X @ W)), y) + tiny).sum()


exercise.vary(tiny_constant, tiny=(1e-300, 1e-15, 1e-10, 1e-9))


@exercise.mistake(
    "classes counted from y",
    "This fails when a class is absent from y. The number of classes is that of W's columns.",
)
def classes_counted_from_y(W: Array, X: Array, y: Array) -> object:
    return np.sum(np.eye(y.max() + 1)[y] * log_softmax(X @ W))
