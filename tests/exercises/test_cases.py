"""The cases keep the notebooks' promises, and catch the wrong mutants of the reference."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.lessons import specs
from tests.exercises.answers import CLOSED, hidden, public
from tests.exercises.mutation import mutants
from tests.exercises.survey import SURVEYED, reference, survey
from tests.per_lesson import inputs

each_exercise = pytest.mark.parametrize("name", CLOSED)


@each_exercise
@settings(max_examples=10)
@given(seed=st.integers(0, 2**32))
def test_any_seed_gives_the_same_kinds_and_keeps_the_promises(name, seed):
    cases = list(specs()[name].cases(np.random.default_rng(seed)))
    kinds = [case.label for case in public(name).cases[:: specs()[name].draws]]
    assert [label for label, _ in cases] == kinds
    assert len(set(kinds)) == len(kinds)
    for _, args in cases:
        values = dict(zip(specs()[name].parameters, args, strict=True))
        inputs(name, "every_case", lambda *_: None)(name, values)
        inputs(name, "PROMISES", {}).get(name, lambda **_: None)(**values)


@pytest.mark.parametrize("name", specs())
def test_most_hidden_cases_are_not_public(name):
    shown = {repr(case.args) for case in public(name).cases}
    cases = hidden(name).cases
    assert sum(repr(case.args) in shown for case in cases) < len(cases) / 2


@pytest.mark.parametrize("name", SURVEYED)
def test_the_hidden_tests_catch_wrong_mutants_and_the_public_ones_most(name):
    found = survey(name, [reference(name)])
    allowed = inputs(name, "MISSED", {}).get(name, 0)
    assert {mutant: share for mutant, share in found.missed.items() if share > allowed} == {}
    assert found.caught >= 5
    assert found.also_publicly >= 0.9 * found.caught


def test_mutants_change_operators_comparisons_and_constants_and_drop_terms():
    bodies = {m.split("return ")[1] for m in mutants("def f(a, b):\n    return a + 2 < b")}
    assert bodies >= {"a - 2 < b", "a + 2 <= b", "a + 3 < b", "a < b"}
    assert "a + 2 < b" not in bodies
