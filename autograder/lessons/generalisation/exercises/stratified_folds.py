"""Cases, hints and known mistakes for `stratified_folds`."""

import numpy as np

from autograder.spec import Array, Cases, Exercise, Rng, pick, reference, until
from linclass.lessons.generalisation import judges


def no_facts(y: Array, k: int) -> None:
    return None


def cases(rng: Rng) -> Cases:
    def whole(low: int, high: int) -> int:
        return int(rng.integers(low, high))

    def shuffled(negatives: int, positives: int, k: int) -> tuple[Array, int]:
        """In an order where dealing out the rows as they come spreads neither class evenly."""

        def uneven(y: Array) -> bool:
            dealt = np.arange(len(y)) % k
            return all(np.ptp(np.bincount(dealt[y == c], minlength=k)) > 1 for c in (-1, 1))

        return until(lambda: rng.permutation([-1] * negatives + [1] * positives), uneven), k

    yield "two folds", shuffled(whole(4, 7), whole(2, 5), 2)
    yield "classes that divide exactly", shuffled(*pick(rng, (3, 6, 3), (6, 3, 3)))
    yield "one row left over in each class", shuffled(*pick(rng, (5, 9, 4), (9, 5, 4)))
    yield "several rows left over in class -1", shuffled(pick(rng, 7, 8, 12, 13), 5, 5)
    yield "several rows left over in class +1", shuffled(5, pick(rng, 7, 8, 12, 13), 5)
    k = whole(3, 6)
    yield "exactly k rows in each class", shuffled(k, k, k)
    first = pick(rng, -1, 1)
    yield "rows sorted by class", (np.repeat([first, -first], [whole(7, 15), whole(4, 8)]), 3)
    yield "labels that alternate", (np.tile([first, -first], whole(4, 12)), pick(rng, 2, 4))
    yield "a rare class", shuffled(whole(40, 60), whole(6, 9), 6)
    yield "many folds", shuffled(whole(25, 35), whole(40, 70), whole(11, 14))


exercise = Exercise(
    reference.stratified_folds,
    cases=cases,
    points=2,
    judge=judges.evenly_spread,
    facts=no_facts,
    hints=(
        "Treat each class on its own. How would you deal a pack of cards to k players, so that "
        "nobody gets two more than anyone else?",
        "`np.flatnonzero` gives the row numbers of one class. Number those rows 0, 1, 2, ..., and "
        "let `%` turn each number into a fold. Store the folds at the rows' own places.",
    ),
)


@exercise.mistake(
    "classes ignored",
    "You deal out the rows without looking at their labels. The folds are of equal size, but a "
    "class can crowd into one of them. Deal out each class on its own.",
)
def classes_ignored(y: Array, k: int) -> object:
    return np.arange(len(y)) % k


@exercise.mistake(
    "blocks of rows",
    "You cut the rows into k blocks, whatever their labels. Spread each class over all the folds.",
)
def blocks_of_rows(y: Array, k: int) -> object:
    return np.arange(len(y)) * k // len(y)


@exercise.mistake("numbered from 1", "You use the fold number k. The folds run from 0 to k - 1.")
def numbered_from_1(y: Array, k: int) -> object:
    return np.where(y > 0, np.cumsum(y > 0), np.cumsum(y < 0)) % k + 1


@exercise.mistake(
    "leftovers in one fold",
    "The rows left over after dividing a class by k all go to one fold. Give each to a different "
    "fold.",
)
def leftovers_in_one_fold(y: Array, k: int, fold: int = -1) -> object:
    place = np.where(y > 0, np.cumsum(y > 0), np.cumsum(y < 0)) - 1
    block = place // (np.where(y > 0, np.sum(y > 0), np.sum(y < 0)) // k)
    return np.where(block < k, block, fold % k)


exercise.vary(leftovers_in_one_fold, fold=(0,))


@exercise.mistake(
    "fold size rounded up",
    "You round each fold's share up, so the last folds get too few rows. Only some of the folds "
    "should get an extra row.",
)
def fold_size_rounded_up(y: Array, k: int) -> object:
    place = np.where(y > 0, np.cumsum(y > 0), np.cumsum(y < 0)) - 1
    return place // np.ceil(np.where(y > 0, np.sum(y > 0), np.sum(y < 0)) / k)


@exercise.mistake(
    "labels 0 and 1",
    "Every row of class -1 is left in fold 0. The labels here are -1 and +1, not 0 and 1.",
)
def labels_0_and_1(y: Array, k: int) -> object:
    return np.where(y > 0, (np.cumsum(y > 0) - 1) % k, 0)


@exercise.mistake(
    "not in the rows' order",
    "You list the folds of one class, and then those of the other. Entry i must be the fold of "
    "row i, so put each number back at its row's place.",
)
def not_in_the_rows_order(y: Array, k: int) -> object:
    return np.append(np.arange(np.sum(y < 0)), np.arange(np.sum(y > 0))) % k
