"""Checking the answers that live in a running notebook. The public otter tests call this."""

from importlib import import_module
from typing import Any

import numpy as np

from linclass.checks import forms, own_numbers, recorded
from linclass.checks.calling import Failure, Reply, call
from linclass.checks.diagnosis import CHANGED
from linclass.checks.libraries import reach
from linclass.checks.suite import Suite
from linclass.checks.trial import Trial
from linclass.checks.verdict import Verdict


class Feedback(AssertionError):
    """How a test tells otter that it failed, and the student why."""


def trial(suite: Suite, namespace: dict[str, Any]) -> Trial:
    answer = namespace.get(suite.name)
    _, libraries = reach(answer, namespace)
    if libraries := libraries - set(suite.libraries):
        return Trial(suite, lambda args: Reply(failure=Failure("borrowed", min(libraries))))
    for library in suite.libraries:
        import_module(library)  # now, so that it does not count against the first call's time
    return Trial(suite, lambda args: call(answer, args, suite.seconds))


def verdict(name: str, namespace: dict[str, Any]) -> Verdict:
    return trial(recorded.suite(name), namespace).verdict()


def check(name: str, namespace: dict[str, Any]) -> None:
    """Raise Feedback unless the exercise passes its public cases."""
    answer = namespace.get(name)
    if answer is None:
        raise Feedback(f"Not attempted: `{name}` is not defined yet. Run the cell that defines it.")
    if not callable(answer):
        raise Feedback(
            f"`{name}` is no longer a function or class: another cell has used the name for a "
            f"{type(answer).__name__}. Rename that variable, and run your answer's cell again."
        )
    result = verdict(name, namespace)
    if result.status == "passed":
        if result.message:
            print(result.message)
        return
    used, _ = reach(answer, namespace)
    notes = []
    for earlier in (each for each in recorded.record(name)["earlier"] if each in used):
        tried = trial(recorded.suite(earlier), namespace)
        own = tried.verdict()
        if own.status != "passed" or CHANGED in own.message:
            changes = own.status == "passed"
            fault = "changes an argument in place" if changes else "does not pass its own check"
            raise Feedback(
                f"Your `{name}` uses `{earlier}`, which {fault}. Mend that first: this answer "
                f"may be fine.\n\nAs things stand: {result.message}"
            )
        if any(_is_unwrapped(o.reply.value, o.case.expected) for o in tried.outcomes.values()):
            notes.append(
                f"Your `{earlier}` is right, but returns a list, and `*` and `+` do not do sums on "
                f"lists. The grader does not hold that against `{name}`. Return `np.array(...)` "
                "there, and check again: this answer may be fine."
            )
    raise Feedback("\n\nAs things stand: ".join([*notes[:1], result.message]))


def _is_unwrapped(got: Any, expected: Any) -> bool:
    """Whether a list or tuple stands where the reference returns an array."""
    if not isinstance(got, list | tuple):
        return False
    if isinstance(expected, tuple):
        return any(map(_is_unwrapped, got, expected))
    return isinstance(expected, np.ndarray)


def check_form(name: str, labels: tuple[str, ...], namespace: dict[str, Any], kind: str) -> None:
    """Raise Feedback unless the answer to a keyed question has the form of one."""
    history = namespace.get("_ih", ())  # IPython's list of the cells that were run
    if text := forms.unreadable(name, history, namespace):
        raise Feedback(forms.retype(name, text, labels, kind))
    if message := forms.problem(namespace.get(name), labels, kind):
        raise Feedback(message)
    if kind == "own" and not own_numbers.read_draw(namespace.get(own_numbers.DRAW)):
        raise Feedback(
            f"{own_numbers.NO_DRAW} Run the `grader.my_numbers` cell, and do as it says."
        )
