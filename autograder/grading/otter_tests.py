"""Runs the hidden cases of otter's own test files, with no kernel."""

import inspect
from functools import cache
from pathlib import Path
from typing import Any

from otter.nbmeta_config import NBMetadataConfig
from otter.test_files import TestFile, create_test_file

from autograder.catalogue import Question
from autograder.settings import SOLUTIONS
from linclass.checks.own_numbers import DRAW


def score(notebook: str, question: Question, answer: Any, draw: int | None = None) -> float:
    """The points that the test file gives to a Trial, or to the value of a truth or proof."""
    tests = _hidden_tests(SOLUTIONS / "tests" / notebook / f"{question.name}.py")
    if abs(tests.possible - question.points) > 1e-6:
        raise RuntimeError(f"{tests.path} is not worth {question.points:g}. Run `linclass build`.")
    tests.run({question.name: answer, DRAW: draw})
    for result in tests.test_case_results:
        # Otter takes any exception in a test for the student's failure.
        error = "" if result.passed else result.message.splitlines()[3]
        if error.partition(":")[0] not in ("", "Feedback", "AssertionError"):
            raise RuntimeError(f"{tests.path} raised {error}. Run `linclass build`.")
    return question.points if tests.passed_all else round(float(tests.score), 6)


@cache
def _hidden_tests(path: Path) -> TestFile:
    tests = create_test_file(str(path), NBMetadataConfig())
    tests.test_cases = [case for case in tests.test_cases if case.hidden]
    for case in tests.test_cases:  # otter asks for it on every run
        case.body.test_func.__signature__ = inspect.signature(case.body.test_func)
    return tests
