"""Checking the answers that live in a running notebook. The public otter tests call this."""

from importlib import import_module
from typing import Any

from linclass.checks import forms, recorded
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
    for earlier in recorded.record(name)["earlier"]:
        own = verdict(earlier, namespace) if earlier in used else Verdict("passed")
        if own.status != "passed" or CHANGED in own.message:
            changes = own.status == "passed"
            fault = "changes an argument in place" if changes else "does not pass its own check"
            raise Feedback(
                f"Your `{name}` uses `{earlier}`, which {fault}. Mend that first: this answer "
                f"may be fine.\n\nAs things stand: {result.message}"
            )
    raise Feedback(result.message)


def check_form(name: str, labels: tuple[str, ...], namespace: dict[str, Any], kind: str) -> None:
    """Raise Feedback unless the answer to a keyed question has the form of one."""
    history = namespace.get("_ih", ())  # IPython's list of the cells that were run
    if text := forms.unreadable(name, history, namespace):
        raise Feedback(forms.retype(name, text, labels, kind))
    if message := forms.problem(namespace.get(name), labels, kind):
        raise Feedback(message)
