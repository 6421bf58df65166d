"""A `fit_dual` that stops after a set number of steps must fail for every seed, not by luck."""

import inspect
from functools import partial
from itertools import combinations

import numpy as np
import pytest

import linclass_reference
from autograder.lessons import specs
from autograder.spec import drawing
from linclass.checks.calling import call
from linclass.checks.trial import Trial

smo_step = inspect.unwrap(linclass_reference.smo_step)


def ten_sweeps(K, y, C):
    alpha = np.zeros(len(y))
    for i, j in list(combinations(range(len(y)), 2)) * 10:
        alpha = smo_step(alpha, i, j, K, y, C)
    return alpha


@pytest.mark.parametrize("seed", range(6))
def test_ten_sweeps_are_never_enough(seed):
    suite = drawing.draw(specs()["fit_dual"], seed)
    assert Trial(suite, partial(call, ten_sweeps)).verdict().status == "failed"
