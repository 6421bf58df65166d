"""The heart data is whole, and the open task's bars tell careful fits from careless ones."""

import numpy as np
import pytest

from linclass.lessons.generalisation import data
from tests.exercises.answers import BARE, hidden
from tests.exercises.bars import reached, scores
from tests.lessons.generalisation.baselines import BARS_REACHED


def test_the_data_is_as_the_notebook_describes_it():
    X, y = data.heart_disease()
    assert X.shape == (920, len(data.COLUMNS)) and np.sum(y == 1) == 509 and np.sum(y == -1) == 411
    assert np.unique(data.hospitals(), return_counts=True)[1].tolist() == [303, 294, 123, 200]
    assert np.sum(~np.isnan(X).any(axis=1)) == 299 and np.sum(X[:, 4] == 0) == 172


@pytest.mark.parametrize("answer", BARS_REACHED, ids=lambda answer: answer.__name__)
def test_more_care_reaches_more_bars(answer):
    for suite in hidden("diagnose", 1), hidden("diagnose", 2):
        assert reached(suite, scores(suite, answer)) == BARS_REACHED[answer]


def test_no_code_is_new_to_a_graded_fit():
    for case in hidden("diagnose", 1).cases:
        train, _, new = (np.nan_to_num(part) for part in case.inputs)
        assert all(set(new[:, j]) <= {0, *train[:, j]} for j in (2, 6, 10, 11, 12))


def test_a_model_that_was_fitted_to_all_the_patients_beforehand_earns_nothing():
    suite = hidden("diagnose", 1)
    found = scores(suite, lambda _, __, X: BARE["diagnose"](*data.heart_disease(), X))
    assert reached(suite, found) == 0
