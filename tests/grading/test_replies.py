"""Whatever an answer returns, the student gets a verdict, and never a fault of the grader's."""

import numpy as np
import pytest

from autograder import keyed
from autograder.grading import hidden
from autograder.lessons import specs
from linclass.checks.calling import Reply, call
from linclass.checks.trial import Trial
from linclass.checks.values import Other
from linclass.runner import wire

ODD = [
    *(None, "7", "", [], (), set(), {"a", 1}, Other("dict"), 2**63 - 1, np.nan, [None], [[1], 2]),
    *(np.zeros(0), np.zeros((0, 0)), np.full((1,) * 16, 7), np.array([2**64 - 1], np.uint64)),
    *([Other("x")] * 2, ("a",) * 3, ([],) * 4, (np.nan,) * 6, [{1}, {2}]),
]
SPOILERS = [
    lambda a: np.full(np.shape(a), np.nan),
    lambda a: np.full(np.shape(a), np.inf),
    lambda a: np.full(np.shape(a), -1e308),
    lambda a: np.full(np.shape(a), 2**63 - 1),
    lambda a: np.zeros(np.shape(a), bool),
    lambda a: np.atleast_1d(a)[:0],
]


def verdict_of(name, answer):
    def over_the_wire(args):
        return wire.read_reply(wire.write_reply(Reply(answer(args)), 10**6))

    return Trial(hidden.suite(name), over_the_wire).verdict()


@pytest.mark.parametrize("name", specs())
def test_odd_values_fail_with_a_message(name):
    for value in ODD:
        verdict = verdict_of(name, lambda args, value=value: value)
        assert verdict.status == "failed" and verdict.message, value


@pytest.mark.parametrize("name", specs())
def test_extreme_numbers_in_the_right_shape_fail_with_a_message(name):
    rights = {}
    for spoil in SPOILERS:

        def answer(args, spoil=spoil):
            if (key := wire.encode(wire.pack(args))) not in rights:
                rights[key] = call(specs()[name].reference, args).value
            right = rights[key]
            return tuple(map(spoil, right)) if isinstance(right, tuple) else spoil(right)

        verdict = verdict_of(name, answer)
        assert verdict.status == "failed" and verdict.message


def test_odd_values_earn_nothing_for_a_truth_or_a_proof():
    for name in keyed.questions():
        assert all(keyed.verdict(name, value).status != "passed" for value in ODD)
