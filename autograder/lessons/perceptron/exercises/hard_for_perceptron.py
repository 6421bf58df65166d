"""Cases, hints and known mistakes for `hard_for_perceptron`."""

from functools import lru_cache

import numpy as np

from autograder.spec import Array, Attempt, Cases, Exercise, Rng
from linclass.lessons.perceptron import judges
from linclass_reference import hard_for_perceptron


def cases(rng: Rng) -> Cases:
    yield "the smallest k", (1,)
    yield "a small k", (int(rng.integers(4, 12)),)
    yield "an odd k", (int(2 * rng.integers(6, 20) + 1),)
    yield "an even k", (int(2 * rng.integers(10, 30)),)
    yield "a large k", (int(rng.integers(60, 100)),)
    yield "the largest k, and then every other", (judges.LARGEST_K,)


@lru_cache(maxsize=1000)
def count_updates(steps: tuple[tuple[float, float], ...]) -> int | None:
    """The perceptron on each row times its label. Plain floats make a long run cheap."""
    first, second, updates = 0.0, 0.0, 0
    for _ in range(judges.MOST_PASSES):
        first_before, second_before, updates_before = first, second, updates
        for a, b in steps:
            if not first * a + second * b > 0:
                first, second, updates = first + a, second + b, updates + 1
        if updates == updates_before:
            return updates
        if first == first_before and second == second_before:
            break  # every later pass will repeat this one
    return None


def by_a_quick_run(attempt: Attempt) -> None:
    """Students' checks use the library instead, as this loop would solve `train_perceptron`."""
    judges.slow_but_converges(
        attempt, lambda X, y: count_updates(tuple(map(tuple, (X * y[:, None]).tolist())))
    )


exercise = Exercise(
    hard_for_perceptron,
    cases=cases,
    judge=judges.slow_but_converges,
    hidden_judge=by_a_quick_run,
    facts=lambda k: None,  # the reference's result would be an answer
    draws=1,
    points=3,
    if_endless="If you search for the data, cap the search, and the passes of each trial run.",
    hints=(
        "The theorem says what cannot be slow. So what must be true of your data, if there is to "
        "be room for many updates? Make sure too that a line through the origin separates it.",
        "Two rows are enough. Follow the first few updates by hand. Can the two rows nearly undo "
        "each other's updates? Or can one make a big move, which the other undoes in small ones?",
        "Let one entry, or one row's length, depend on `k`. Then count the updates with your "
        "`train_perceptron` for k = 1, 2, 10 and 100, and see how they grow.",
    ),
)


def _long_and_short(size: float) -> Array:
    return np.array([[size, 2 * size], [1, 0]])


@exercise.mistake(
    "too easy",
    "The perceptron finishes too soon. Many updates need a margin that is small compared with the"
    " longest row. That only makes room for them, as the bound is a ceiling: count them with "
    "`train_perceptron`.",
)
def too_easy(k: int) -> object:
    return np.eye(2) * k, np.array([1, -1])


@exercise.mistake(
    "one update short",
    "You are one update short. The last pass is clean, so it adds none. More than k updates is "
    "fine, so leave some room.",
)
def one_update_short(k: int) -> object:
    return _long_and_short(k - 2.5), np.array([1, -1 if k > 1 else 1])


@exercise.mistake(
    "never converges",
    "The updates do not stop in time. A line through the origin must separate your rows strictly,"
    " as no constant is appended. If one does, its margin is too small: make the data less "
    "extreme.",
)
def never_converges(k: int) -> object:
    return np.ones((2, 2)), np.array([1, -1])


@exercise.mistake("labels 0 and 1", "The labels must be -1 and +1 in this notebook.")
def labels_0_and_1(k: int) -> object:
    return np.eye(2), np.array([1, 0])


@exercise.mistake(
    "constant appended",
    "X must have exactly two columns. If you want a constant feature, it is one of the two.",
)
def constant_appended(k: int) -> object:
    return np.column_stack([np.eye(2), np.ones(2)]), np.array([1, -1])


@exercise.mistake(
    "too many rows",
    "You may use at most four rows. One row can cause many updates, on different passes.",
)
def too_many_rows(k: int) -> object:
    return np.ones((k + 4, 2)), np.ones(k + 4)
