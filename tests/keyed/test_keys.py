"""Each key that has a run in its lesson's keys.py agrees with that run."""

from random import Random

import pytest

from autograder import keyed
from linclass.checks import own_numbers
from tests.per_lesson import part

RUNS = {
    name: run
    for name, item in keyed.questions().items()
    if (run := part(item.notebook, "keys", name))
}


@pytest.mark.parametrize("name", RUNS)
def test_a_run_agrees_with_the_key(name):
    item, rng = keyed.questions()[name], Random(0)
    ranges = item.numbers if item.kind == "own" else {}
    for _ in range(50 if ranges else 1):
        draw = own_numbers.new_draw(rng)
        found = keyed.verdict(name, RUNS[name](**own_numbers.numbers(name, ranges, draw)), draw)
        assert found.status == "passed", found.message
