"""Cases, hints and known mistakes for `one_hot`."""

import numpy as np

from autograder.spec import Array, Cases, Exercise, Rng, reference, until


def cases(rng: Rng) -> Cases:
    def codes(m: int, low: int = 1, high: int = 10) -> Array:
        return np.sort(rng.choice(np.arange(low, high), m, replace=False)).astype(float)

    def training(known: Array, repeats: int = 2) -> Array:
        """Every code and some repeats, with the lowest neither first nor commonest."""
        drawn = np.append(known, rng.choice(known[1:], repeats))
        return until(lambda: rng.permutation(drawn), lambda values: values[0] != known[0])

    known = codes(3)
    yield "three categories", (training(known), training(known, 1))
    yield "a category that only training has", (training(known), rng.choice(known[1:], 4))
    for label, unseen in ("below", 0), ("between", 2), ("above", 3):
        every = codes(4)
        yield (
            f"an unseen value {label} the known ones",
            (training(np.delete(every, unseen)), rng.permutation(every)),
        )
    every = rng.permutation(codes(5))
    yield "only unseen values", (every[:2], every[2:])
    known = np.array([*codes(2, -9, 0), 0, *codes(1)])
    yield "negative codes, and zero", (training(known), training(known, 1))
    every = codes(1) + np.array([0, 0.001, 0.25, 0.5, 0.75])
    yield "codes that are not whole", (training(every[:4]), rng.permutation(every))
    known = np.array([*codes(2, 2, 8), *codes(1, 16, 18), *codes(1, 100, 120)])
    yield "codes of several digits", (training(known), training(known, 1))
    every = rng.permutation(codes(2))
    yield "one category", (every[[0, 0, 0]], every[[0, 1, 0]])
    yield "two categories", (training(np.sort(every)), every[[0, 1, 1]])
    known = codes(3)
    yield "one value", (training(known), rng.choice(known, 1))
    yield "many values", (training(codes(12, 0, 16), 15), rng.integers(16, size=30).astype(float))


exercise = Exercise(
    reference.one_hot,
    cases=cases,
    points=1,
    hints=(
        "First find the categories: `np.unique` gives the distinct values of an array, in rising "
        "order. Which array should it see?",
        "Entry (i, j) is 1 where value i equals category j. Two loops will do it, and so will "
        "comparing a column with a row. An unseen value then needs no special care.",
    ),
)


@exercise.mistake(
    "categories from the values",
    "You take the categories from `values`. Take them from `train_values`, so that each column "
    "means the same in training and afterwards.",
)
def categories_from_the_values(train_values: Array, values: Array) -> object:
    return np.equal.outer(values, np.unique(values))


@exercise.mistake(
    "categories from both",
    "An unseen value gets a column of its own. No weight was learned for it: give it a row of "
    "zeros.",
)
def categories_from_both(train_values: Array, values: Array) -> object:
    return np.equal.outer(values, np.union1d(train_values, values))


@exercise.mistake(
    "order of first appearance",
    "Your columns follow the order in which the codes first appear. Sort them.",
)
def order_of_first_appearance(train_values: Array, values: Array) -> object:
    return np.equal.outer(values, list(dict.fromkeys(train_values)))


@exercise.mistake(
    "order of a set", "Your columns follow the order of a `set`, which is not sorted. Sort them."
)
def order_of_a_set(train_values: Array, values: Array) -> object:
    return np.equal.outer(values, list(set(train_values)))


@exercise.mistake(
    "repeats kept",
    "You make a column for each training row. Make one for each distinct training value.",
)
def repeats_kept(train_values: Array, values: Array) -> object:
    return np.equal.outer(values, np.sort(train_values))


@exercise.mistake(
    "unseen joins a neighbour",
    "An unseen value is put in the next category. `np.searchsorted` says where a value would "
    "go, not whether it is there. Its row must be all zeros.",
)
def unseen_joins_a_neighbour(train_values: Array, values: Array) -> object:
    known = np.unique(train_values)
    return np.eye(len(known))[np.searchsorted(known, values).clip(max=len(known) - 1)]


@exercise.mistake(
    "first column dropped",
    "You leave out the lowest category. Some libraries do, but here each has a column.",
)
def first_column_dropped(train_values: Array, values: Array) -> object:
    return np.equal.outer(values, np.unique(train_values)[1:])
