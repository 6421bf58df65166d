"""What an explorer says about the student's code."""

import sys

import numpy as np
import pytest

from linclass.explore import student
from linclass.explore.student import StudentCode

S = np.array([1.0, 2.0])


def asked(function, **options):
    runner = StudentCode({"double": function}, "SciPy")
    value = runner.ask("double", S, **(options or {"target": 2 * S}))
    return value, "\n".join(line for _, line in runner.report())


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda s: s[5], "raised IndexError: index 5"),
        (lambda s: sys.exit(), "raised SystemExit"),
        (lambda s: None, "Is a `return` missing?"),
        (lambda s: s[:, None], "shape (2, 1) where shape (2,) was expected"),
        (lambda s: [[1], [2, 3]], "not a number or an array"),
        (lambda s: np.log(-s), "NaN"),
        (lambda s: s / 0, "infinite"),
        (3, "not callable"),
    ],
)
def test_a_broken_answer_is_named_and_not_drawn(function, words):
    value, report = asked(function)
    assert value is None and words in report
    assert "All of this is from SciPy" in report


@pytest.mark.parametrize("source", ["def double(s): raise NotImplementedError", "double = ..."])
def test_a_stub_is_not_an_error(source):
    notebook = {"__name__": "__main__"}
    exec(source, notebook)
    assert asked(notebook["double"])[1].startswith("Not written yet: double.")


def test_an_unwritten_helper_is_named():
    notebook = {"__name__": "__main__"}
    exec("def add(a, b): raise NotImplementedError\ndef double(s): return add(s, s)", notebook)
    assert "needs add, which is not written yet" in asked(notebook["double"])[1]


def test_lists_prints_and_changes_in_place_are_all_right(capsys):
    def untidy(s):
        print(s)
        s *= 2
        return [int(entry) for entry in s]

    value, report = asked(untidy)
    assert value.tolist() == [2, 4] and report.startswith("✓") and "Purple is yours" in report
    assert S.tolist() == [1, 2] and not capsys.readouterr().out


def test_a_wrong_answer_is_still_drawn():
    value, report = asked(lambda s: s + 1)
    assert value.tolist() == [2, 3] and "differs from SciPy" in report


@pytest.mark.parametrize("result", [1.0, (1.0,), (1.0, 2.0, 3.0)])
def test_a_pair_must_be_a_pair(result):
    assert "must return 2 things" in asked(lambda s: result, shape=[(), ()])[1]


def test_an_endless_loop_is_waited_for_once_and_a_repair_is_noticed(monkeypatch):
    monkeypatch.setattr(student, "SECONDS", 0.2)
    calls = []

    def endless(s):
        calls.append(s)
        while True:
            pass

    functions = {"double": endless}
    runner = StudentCode(functions, "SciPy")
    for k in range(3):
        assert runner.ask("double", k * S, target=2 * k * S) is None
        assert "was stopped" in runner.report()[0][1]
    assert len(calls) == 1
    monkeypatch.undo()
    functions["double"] = lambda s: 2 * s
    assert runner.ask("double", S, target=2 * S) is not None
