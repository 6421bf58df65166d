"""The messages are whole, and the open task's bars tell careful filters from careless ones."""

import numpy as np
import pytest

from linclass.lessons.online_learning import data
from tests.exercises.answers import hidden
from tests.exercises.bars import reached, scores
from tests.lessons.online_learning.baselines import BARS_REACHED


def test_the_data_is_as_the_notebook_describes_it():
    (collected, labels), (texts, y) = data.sms_spam(repeats=True), data.sms_spam()
    assert (len(collected), np.sum(labels == 1)) == (5314, 681)
    assert len(texts) == len(set(texts)) == len(y) == 4908


def test_no_graded_message_is_on_both_sides():
    for case in hidden("SpamFilter", 1).cases:
        train, _, test = case.inputs
        assert not set(train) & set(test)


@pytest.mark.parametrize("answer", BARS_REACHED, ids=lambda answer: answer.__name__)
def test_more_care_reaches_more_bars(answer):
    suite = hidden("SpamFilter", 1)
    assert reached(suite, scores(suite, answer)) == BARS_REACHED[answer]
