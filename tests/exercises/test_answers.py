"""Right answers pass, and each known mistake fails and is named."""

import json

import pytest

import linclass_reference
from autograder import samples
from autograder.catalogue import catalogue
from autograder.grading import hidden as graded
from autograder.lessons import specs
from linclass.checks.calling import call
from linclass.checks.outcome import run_case
from linclass.files import HANDOUTS
from tests.exercises.answers import BARE, CLOSED, define, hidden, passes, public, verdict

each_exercise = pytest.mark.parametrize("name", specs())


def test_the_reference_offers_every_exercise():
    assert set(specs()) <= set(linclass_reference.__all__)


@each_exercise
def test_there_are_hints_mistakes_and_right_answers(name):
    assert len(specs()[name].hints) in (2, 3)
    assert samples.wrong(name) or specs()[name].bars
    assert samples.right(name)


@each_exercise
def test_right_answers_pass(name):
    seeds = (1, 2, 3) if name in CLOSED else ()  # an open task is slow
    suites = [public(name), graded.suite(name), *(hidden(name, seed) for seed in seeds)]
    for answer in [BARE[name], *(define(name, source) for source in samples.right(name))]:
        for suite in suites:
            found = verdict(suite, answer)
            assert found.status == "passed", found.message


@each_exercise
def test_each_mistake_fails_and_gets_its_own_message(name):
    messages = {mistake.name: mistake.message for mistake in specs()[name].mistakes}
    for mistake, source in samples.wrong(name).items():
        answer = define(name, source)
        for suite in public(name), graded.suite(name):
            found = verdict(suite, answer)
            assert (found.status, found.mistake) == ("failed", mistake)
            assert found.message.startswith(messages[mistake])
        assert not any(passes(hidden(name, seed), answer) for seed in (1, 2, 3)), mistake


@pytest.mark.parametrize("name", CLOSED)
def test_a_constant_or_idle_answer_earns_little(name):
    suite = graded.suite(name)
    idle = [lambda *args: args[0], lambda *args: 0 * args[0], lambda *args: 0 * args[0][0]]
    constant = [lambda *args, value=value: value for value in (0, 1, 0.5, [], float("inf"))]
    for answer in idle + constant:
        passed = sum(
            run_case(case, suite.judge, lambda args, f=answer: call(f, args)).passed
            for case in suite.cases
        )
        assert passed <= len(suite.cases) / 3


@pytest.mark.parametrize("notebook", [name for name in catalogue() if catalogue()[name].questions])
def test_a_sample_notebook_has_each_answer_in_place_of_its_stub(notebook):
    answers = {q.name: f"answer to {q.name}\nsecond line" for q in catalogue()[notebook].questions}
    blank = json.loads((HANDOUTS / f"{notebook}.ipynb").read_bytes())
    filled = samples.notebook(notebook, answers)
    changed = [new for old, new in zip(blank["cells"], filled["cells"], strict=True) if old != new]
    assert ["".join(cell["source"]) for cell in changed] == list(answers.values())
    assert "raise NotImplementedError" not in str(
        [cell["source"] for cell in filled["cells"] if cell["cell_type"] == "code"]
    )
