"""Each key that has a run in its lesson's keys.py agrees with that run."""

import pytest

from autograder import keyed
from tests.per_lesson import part

RUNS = {
    name: run
    for name, item in keyed.questions().items()
    if (run := part(item.notebook, "keys", name))
}


@pytest.mark.parametrize("name", RUNS)
def test_a_run_agrees_with_the_key(name):
    found = keyed.verdict(name, RUNS[name]())
    assert found.status == "passed", found.message
