"""Judges for the exercises whose answer is not unique."""

import numpy as np

from linclass.checks.compare import Wrong, WrongForm, as_shape
from linclass.checks.quadratic_program import QuadraticProgram, judge_program, show_solution
from linclass.checks.suite import Attempt
from linclass.checks.values import numbers, show


def same_indices(attempt: Attempt) -> None:
    """The expected indices, each once, in any order or as a set."""
    got = list(attempt.got) if isinstance(attempt.got, set) else attempt.got
    found, expected = numbers(got), attempt.expected.tolist()
    if isinstance(got, tuple) and found is not None and found.ndim == 2 and len(got) == 1:
        raise WrongForm(
            "The result is a tuple with the indices inside it. `np.where` and `np.nonzero` return "
            "one array for each axis: take the first."
        )
    indices = sorted(as_shape(got, (None,)).tolist())
    details = f"Expected: {show(expected)}, in any order\nGot:      {show(attempt.got)}"
    if indices and np.asarray(got).dtype == bool:
        raise WrongForm("The result holds True and False. It should hold row numbers.", details)
    if indices != expected:
        if np.array_equal(got, np.isin(range(len(attempt.args[2])), expected)):
            raise WrongForm(
                "The result is a mask of 0s and 1s. It should hold row numbers.", details
            )
        repeats = sorted(set(indices)) == expected
        headline = "An index occurs twice." if repeats else "These are not the right rows."
        raise Wrong(headline, details, seen=indices)


def same_minimiser(attempt: Attempt) -> None:
    """A quadratic program with the same unique solution as the expected one."""

    def compare(z: np.ndarray, right: QuadraticProgram) -> None:
        best = right.solve()
        if (abs(z - best) > 1e-4 * np.maximum(1, abs(best))).any():
            raise Wrong(
                "Your problem has a different solution from the SVM's.",
                f"The SVM's z = (w, b): {show_solution(best)}\n"
                f"Yours gives:          {show_solution(z)}",
            )

    judge_program(attempt, compare)
