"""A `fit_dual` that may stop too soon gets one verdict, from the check and on every hidden seed."""

from functools import partial
from itertools import combinations

import numpy as np
import pytest

from tests.exercises.answers import BARE, define, hidden, passes, public
from tests.exercises.survey import reference


def sweeps(count, K, y, C):
    alpha = np.zeros(len(y))
    for i, j in list(combinations(range(len(y)), 2)) * count:
        alpha = BARE["smo_step"](alpha, i, j, K, y, C)
    return alpha


def recipe(old, new):
    assert old in reference("fit_dual")
    return define("fit_dual", reference("fit_dual").replace(old, new))


@pytest.mark.parametrize(
    "answer, right",
    [
        (partial(sweeps, 5), False),
        (recipe("100_000", "500"), False),
        (recipe("100_000", "1000"), True),
        (recipe("1e-3", "0.5"), False),
        (recipe("1e-3", "0.01"), True),
    ],
)
def test_the_check_and_the_grader_agree(answer, right):
    for suite in public("fit_dual"), hidden("fit_dual", 1), hidden("fit_dual", 2):
        assert passes(suite, answer) == right
