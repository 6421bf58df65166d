"""Cases, hints and known mistakes for `one_vs_rest`."""

from collections.abc import Callable

import numpy as np

from autograder.lessons.many_classes.exercises._inputs import labels
from autograder.spec import Array, Cases, Exercise, Rng, decimals, halves, reference, with_ones


def signed_sum(X: np.ndarray, signs: np.ndarray) -> np.ndarray:
    return np.dot(signs, X)


def ridge(X: np.ndarray, signs: np.ndarray) -> np.ndarray:
    X = np.asarray(X)
    return np.linalg.solve(X.T @ X + np.eye(X.shape[1]), X.T @ signs)


def favour_positives(X: np.ndarray, signs: np.ndarray) -> np.ndarray:
    return np.dot(np.add(signs, 0.5), X)


def favour_late_rows(X: np.ndarray, signs: np.ndarray) -> np.ndarray:
    return np.dot(np.arange(1, len(X) + 1) * signs, X)


def cases(rng: Rng) -> Cases:
    yield "three points, one a class", (signed_sum, halves(rng, 3, 2), rng.permutation(3), 3)
    for kind, fit, n, d, k in [
        ("two classes", favour_positives, 5, 3, 2),
        ("one feature", ridge, 5, 1, 3),
        ("as many features as classes", ridge, 6, 3, 3),
        ("a learner that minds the order of the rows", favour_late_rows, 7, 2, 4),
    ]:
        yield kind, (fit, decimals(rng, n, d), labels(rng, n, k), k)
    yield "many classes", (ridge, with_ones(decimals(rng, 24, 3)), labels(rng, 24, 11), 11)


exercise = Exercise(
    reference.one_vs_rest,
    cases=cases,
    points=2,
    hints=(
        "Call `fit` once for each class, always with the whole of `X`. Only the labels change.",
        "For class `c`, make a *new* array that is +1 where `y == c` and -1 elsewhere. Each call "
        "gives a flat array, and those become the columns of the result, not its rows.",
    ),
)


@exercise.mistake(
    "labels 0 and 1", "You give the other classes the label 0. `fit` expects -1 for them."
)
def labels_0_and_1(fit: Callable, X: Array, y: Array, k: int) -> object:
    return np.column_stack([fit(X, 1 * (y == c)) for c in range(k)])


@exercise.mistake("signs swapped", "You give class c the label -1. It gets +1, and the rest -1.")
def signs_swapped(fit: Callable, X: Array, y: Array, k: int) -> object:
    return np.column_stack([fit(X, np.where(y == c, -1, 1)) for c in range(k)])


@exercise.mistake(
    "one row a class", "Your result has a row for each class. W has a column for each: (d, k)."
)
def one_row_a_class(fit: Callable, X: Array, y: Array, k: int) -> object:
    return np.array([fit(X, np.where(y == c, 1, -1)) for c in range(k)])


@exercise.mistake(
    "classes in order of appearance",
    "The columns are right, but in the order in which their classes first appear in y. Column c "
    "belongs to class c.",
)
def order_of_appearance(fit: Callable, X: Array, y: Array, k: int) -> object:
    return np.column_stack([fit(X, np.where(y == c, 1, -1)) for c in dict.fromkeys(y)])


@exercise.mistake(
    "labels overwritten",
    "Only the first column is right, because making its signs overwrote y. Make a new array for "
    "each class, and leave y as it is.",
)
def labels_overwritten(fit: Callable, X: Array, y: Array, k: int) -> object:
    columns = []
    for c in range(k):
        y = np.where(y == c, 1, -1)
        columns.append(fit(X, y))
    return np.column_stack(columns)


@exercise.mistake(
    "the rest left out",
    "You show `fit` only the rows of class c. It needs all the rows, the others labelled -1.",
)
def the_rest_left_out(fit: Callable, X: Array, y: Array, k: int) -> object:
    return np.column_stack([fit(X[y == c], np.ones(np.sum(y == c))) for c in range(k)])
