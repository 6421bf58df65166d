"""A kernel perceptron that is wrong only at one end of its run fails on every seed."""

import pytest

from tests.exercises.answers import define, hidden, passes, public
from tests.exercises.survey import reference

NAME = "train_kernel_perceptron"


@pytest.mark.parametrize(
    "end",
    [
        "epoch == max_epochs - 1",
        "epoch == max_epochs - 1 == 0 and i == len(y) - 1",
        "epoch == max_epochs - 1 > 0 and i == len(y) - 1",
        "epoch > 0 and i == 0",
        "epoch >= 100",
    ],
)
def test_a_visit_that_is_left_out(end):
    source = reference(NAME).replace("for _ in", "for epoch in")
    answer = define(NAME, source.replace("<= 0:", f"<= 0 and not ({end}):"))
    for seed, suite in enumerate([public(NAME), *(hidden(NAME, seed) for seed in range(1, 9))]):
        assert not passes(suite, answer), seed
