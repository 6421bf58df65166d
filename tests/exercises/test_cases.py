"""The cases keep the notebooks' promises, and catch the wrong mutants of the reference."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.lessons import specs
from tests.exercises import promises
from tests.exercises.answers import hidden, public
from tests.exercises.mutation import mutants
from tests.exercises.survey import ITERATIVE, reference, survey

each_exercise = pytest.mark.parametrize("name", specs())


@each_exercise
@settings(max_examples=10)
@given(seed=st.integers(0, 2**32))
def test_any_seed_gives_the_same_kinds_and_keeps_the_promises(name, seed):
    cases = list(specs()[name].cases(np.random.default_rng(seed)))
    kinds = [case.label for case in public(name).cases[:: specs()[name].draws]]
    assert [label for label, _ in cases] == kinds
    assert len(set(kinds)) == len(kinds)
    for _, args in cases:
        promises.check(name, args)


@each_exercise
def test_most_hidden_cases_are_not_public(name):
    shown = {repr(case.args) for case in public(name).cases}
    cases = hidden(name).cases
    assert sum(repr(case.args) in shown for case in cases) < len(cases) / 2


@each_exercise
def test_the_hidden_tests_catch_wrong_mutants_and_the_public_ones_most(name):
    found = survey(name, [reference(name)])
    # A fit that stops a little early is still within its tolerance on nearly every input, and no
    # small set of cases can be sure to hold one of the others.
    allowed = 0.05 if name in ITERATIVE else 0
    assert {mutant: share for mutant, share in found.missed.items() if share > allowed} == {}
    assert found.caught >= 5
    assert found.also_publicly >= 0.9 * found.caught


def test_mutants_change_operators_comparisons_and_constants_and_drop_terms():
    bodies = {m.split("return ")[1] for m in mutants("def f(a, b):\n    return a + 2 < b")}
    assert bodies >= {"a - 2 < b", "a + 2 <= b", "a + 3 < b", "a < b"}
    assert "a + 2 < b" not in bodies
