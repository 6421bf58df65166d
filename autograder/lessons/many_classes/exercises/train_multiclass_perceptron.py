"""Cases, hints and known mistakes for `train_multiclass_perceptron`."""

import inspect
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from autograder.lessons.many_classes.exercises._inputs import labels
from autograder.spec import Array, Cases, Exercise, Rng, halves, reference, until

Problem = tuple[Array, Array, int, int]
_train = inspect.unwrap(reference.train_multiclass_perceptron)


def _quarters(rng: Rng, n: int, d: int, most: int = 8) -> Array:
    return rng.integers(1, most + 1, (n, d)) * rng.choice([-1, 1], (n, d)) / 4


def _differs(other: Callable[..., Any]) -> Callable[[Problem], bool]:
    return lambda problem: not np.array_equal(_train(*problem), other(*problem))


def _every_visit_counts(problem: Problem) -> bool:
    """Whether the run's last visit is an update, and one pass more or fewer ends elsewhere."""
    X, y, k, epochs = problem
    W = _train(*problem)
    cut_short = _train(np.tile(X, (epochs, 1))[:-1], np.tile(y, epochs)[:-1], k, 1)
    others = cut_short, _train(X, y, k, epochs - 1), _train(X, y, k, epochs + 1)
    return not any(np.array_equal(W, other) for other in others)


def cases(rng: Rng) -> Cases:
    def noise(n: int, d: int, k: int, epochs: int, absent: int | None = None) -> Problem:
        return _quarters(rng, n, d), labels(rng, n, k, absent), k, epochs

    def separable(n: int, epochs: int) -> Problem:
        X = _quarters(rng, n, 2, most=4)
        return X, np.argmax(X @ [[1, -1, 0.1], [0.7, 0.6, -1]], axis=1), 3, epochs

    yield "one point, of class 0", (halves(rng, 1, 2), np.array([0]), 3, 1)
    yield "three points, one pass", (halves(rng, 3, 2), rng.permutation(3), 3, 1)
    yield "no passes", noise(3, 2, 3, 0)
    yield "two classes", until(lambda: noise(5, 3, 2, 2), _every_visit_counts)
    yield "one feature", noise(5, 1, 3, 2)
    yield "as many features as classes", until(lambda: noise(6, 3, 3, 3), _every_visit_counts)
    yield "the last class is absent", noise(6, 2, 4, 3, absent=3)
    yield "the first class is absent", noise(5, 2, 3, 2, absent=0)
    yield (
        "a pass that ends with the true class tied for first",
        until(lambda: separable(4, 6), _differs(stops_when_argmax_is_right)),
    )
    X, y = np.array([[0.25, 0], [0.25, 0.25], [0.25, 0]]), rng.permutation(3)[[0, 1, 0]]
    yield "leads that are small but enough", (X * rng.choice([-1, 1], 2), y, 3, 5)
    yield (
        "a pass whose last row is right",
        until(lambda: noise(6, 2, 3, 4), _differs(stops_when_the_last_row_is_right)),
    )
    # To tell these two points apart takes well over a hundred passes.
    X, y = np.array([[2.0, 0.25], [1.75, 0.25]]), rng.permutation(2)
    yield "slow progress, stopped early", (X, y, 3, int(rng.integers(104, 112)))
    yield "many points and classes", noise(20, 4, 6, 2)


exercise = Exercise(
    reference.train_multiclass_perceptron,
    cases=cases,
    points=3,
    draws=1,
    hints=(
        "The loops are those of notebook 02. At each visit, compute all k scores from the weights "
        "as they are now, and then find the rival. It is never the true class.",
        "`np.argmax` returns the first of equal values, which is the tie rule that you need. To "
        "keep the true class out of it, give it `-np.inf` in a *copy* of the scores.",
        "Update when the true score is less than or equal to the rival's. Exactly two columns "
        "change. Take the number of classes from `k`, not from `y`.",
    ),
)


def _run(
    problem: Problem,
    rivals: Callable[[int], Iterable[int]] | None = None,
    wrong: Callable[[float], bool] = lambda lead: lead <= 0,
    take: float = 1,
    stop: Callable[[Array, bool], object] = lambda W, last_was_wrong: False,
) -> Array:
    X, y, k, max_epochs = problem
    W = np.zeros((X.shape[1], k))
    for _ in range(max_epochs):
        for x, label in zip(X, y):
            scores = x @ W
            others = rivals(label) if rivals else (c for c in range(k) if c != label)
            other = max(others, key=scores.__getitem__)
            if was_wrong := wrong(scores[label] - scores[other]):
                W[:, label] += x
                W[:, other] -= take * x
        if stop(W, was_wrong):
            break
    return W


@exercise.mistake(
    "a tie is let pass",
    "Your weights never leave zero. There all scores tie, and a tie with the rival is a mistake.",
)
def a_tie_is_let_pass(X: Array, y: Array, k: int, max_epochs: int) -> object:
    return np.zeros((X.shape[1], k))


@exercise.mistake(
    "argmax over all classes",
    "You look for the highest score among all the classes, so the true class gets off when it ties "
    "for first and has the lower number. Leave it out of the search, then compare with <=.",
)
def argmax_over_all_classes(X: Array, y: Array, k: int, max_epochs: int) -> object:
    return _run((X, y, k, max_epochs), rivals=lambda _: range(k))


@exercise.mistake(
    "last of tied rivals",
    "Of wrong classes that tie, you take the highest-numbered. Take the lowest-numbered.",
)
def last_of_tied_rivals(X: Array, y: Array, k: int, max_epochs: int) -> object:
    return _run((X, y, k, max_epochs), rivals=lambda label: np.delete(np.arange(k), label)[::-1])


@exercise.mistake(
    "rival's number shifted",
    "After deleting the true class's score, the later classes have moved down by one, so argmax "
    "names the wrong column. Hide that score with -np.inf instead.",
)
def rivals_number_shifted(X: Array, y: Array, k: int, max_epochs: int) -> object:
    W = np.zeros((X.shape[1], k))
    for x, label in list(zip(X, y)) * max_epochs:
        others = np.delete(x @ W, label)
        if x @ W[:, label] <= others.max():
            W[:, label] += x
            W[:, others.argmax()] -= x
    return W


@exercise.mistake(
    "rival not lowered", "You add x to the true column, but do not take it from the rival's."
)
def rival_not_lowered(X: Array, y: Array, k: int, max_epochs: int) -> object:
    return _run((X, y, k, max_epochs), take=0)


@exercise.mistake(
    "updates at every visit",
    "You update even when the true class is ahead. If you hide its score with -np.inf, do that in "
    "a copy, or keep the value first.",
)
def updates_at_every_visit(X: Array, y: Array, k: int, max_epochs: int) -> object:
    return _run((X, y, k, max_epochs), wrong=lambda lead: True)


@exercise.mistake("one pass only", "You make one pass over the rows. Make `max_epochs` of them.")
def one_pass_only(X: Array, y: Array, k: int, max_epochs: int) -> object:
    return _run((X, y, k, min(max_epochs, 1)))


@exercise.mistake(
    "stops when argmax is right",
    "You stop once argmax gets every label right, but a true class that only ties for first still "
    "causes an update. Stop only after a whole pass with no update.",
)
def stops_when_argmax_is_right(X: Array, y: Array, k: int, max_epochs: int) -> object:
    return _run((X, y, k, max_epochs), stop=lambda W, _: np.all(np.argmax(X @ W, axis=1) == y))


@exercise.mistake(
    "stops when the last row is right",
    "You stop when the last row of a pass needs no update. Stop only if none of the rows did.",
)
def stops_when_the_last_row_is_right(X: Array, y: Array, k: int, max_epochs: int) -> object:
    return _run((X, y, k, max_epochs), stop=lambda _, last_was_wrong: not last_was_wrong)
