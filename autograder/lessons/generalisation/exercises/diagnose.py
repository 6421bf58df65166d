"""Splits, bars and hints for the open task `diagnose`.

`python -m tests.lessons.generalisation.baselines` measures the fits that the bars were set from.
"""

from functools import partial

import numpy as np

from autograder.spec import Array, Bar, Exercise, Rng, Splits, reference, until
from linclass.lessons.generalisation.data import heart_disease

PARTS = 10
CODES = (2, 6, 10, 11, 12)  # the columns that hold categories


def splits(rng: Rng, rounds: int = 2) -> Splits:
    """In a round, each tenth of the patients takes a turn as the training set.

    So every patient is tested equally often, and the mean score hardly depends on the seed.
    """
    X, y = heart_disease()
    has_code = np.hstack([X[:, [j]] == np.unique(X[~np.isnan(X[:, j]), j]) for j in CODES])

    def dealt() -> tuple[Array, Array]:
        order = rng.permutation(len(y))
        return order, reference.stratified_folds(y[order], PARTS)

    def all_codes_in_each_part(deal: tuple[Array, Array]) -> bool:
        """A rare unseen code would crash some answers in the hidden cases alone."""
        order, parts = deal
        return all(has_code[order[parts == part]].any(axis=0).all() for part in range(PARTS))

    for turn in range(rounds):
        order, parts = until(dealt, all_codes_in_each_part)
        for part in range(PARTS):
            train, test = order[parts == part], order[parts != part]
            labels = y * (-1) ** part  # so a model that was fitted beforehand scores about 0.5
            yield (
                f"split {turn * PARTS + part + 1}",
                (X[train], labels[train], X[test]),
                labels[test],
            )


exercise = Exercise(
    reference.diagnose,
    cases=splits,
    hidden_cases=partial(splits, rounds=6),
    points=3,
    seconds=5,
    libraries=("sklearn", "scipy"),
    bars=(
        Bar(
            {"accuracy": 0.75},
            "Fill the gaps, fit a linear classifier to `X_train` and `y_train` alone, and return "
            "its labels for `X`. A model that was fitted beforehand scores about 0.5.",
        ),
        Bar(
            {"accuracy": 0.786},
            "Look at the columns: their units differ, some are codes, and a gap is not a zero.",
        ),
        Bar(
            {"accuracy": 0.8},
            "With so few patients, variance is the larger enemy. Try other strengths of penalty, "
            "and ask whether a gap is itself a clue.",
        ),
    ),
    hints=(
        "Get a plain version working first: `impute_and_scale`, then `LogisticRegression`. Write "
        "one helper that turns raw rows into features, and use it for both `X_train` and `X`.",
        "`one_hot` takes no NaN, so first turn a blank code into a code of its own. A cholesterol "
        "of 0 is a blank too.",
        "The default C = 1 is a weak penalty for 92 patients. Compare some values by "
        "cross-validation. `np.isnan` of a column makes a useful feature too.",
    ),
)
