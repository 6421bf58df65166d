"""Turning the outcomes of an answer's cases into the most useful thing to tell its author."""

import re
import textwrap
from dataclasses import replace

from linclass.checks import judging
from linclass.checks.bars import standing
from linclass.checks.compare import WrongForm
from linclass.checks.outcome import Outcome
from linclass.checks.recognise import known_mistake, relation
from linclass.checks.suite import Suite
from linclass.checks.values import Given, show, size
from linclass.checks.verdict import Verdict

CHANGED = (
    "Warning: your function changes one of its arguments in place. That costs no marks, but it "
    "alters the caller's array too. Work on a copy, or write `a = a + b` for `a += b`."
)
USUAL_CAUSES = {
    "^ValueError: (matmul|shapes)": "In `A @ B`, the last axis of A must be as long as the first "
    "of B. Print both shapes: is a transpose missing, or are the two in the wrong order?",
    r"could not be broadcast.*\((\d+),\1\)": "One of these is square. If you did not mean that, "
    "it came from a column (n, 1), as left by reshape(-1, 1), and a flat (n,): keep both flat. If "
    "you did, remember that `*` and `+` line up the last axes.",
    "could not be broadcast": "If the matrix here should hold one number for each row, such as a "
    "score, it came from `*` where you meant the matrix product `@`. If instead you mean to scale "
    "each row of an (n, d) array, make the n numbers a column with `[:, None]`.",
    "truth value of an array": "`if`, `and`, `or`, `max` and `min` ask one question of a whole "
    "array. Use `np.where`, `&`, `|` or `np.maximum` entry by entry, or `np.all` for one answer.",
    "'(int|float)' (object is not (iter|subs)|object has no|has no len)": "A plain number has been "
    "used as an array. If it is an argument, `np.asarray` makes it one.",
    "^UnboundLocalError": "A variable is set only inside a loop or branch that did not run. A loop "
    "can run zero times, so give the variable a value before it.",
    "^NameError": "Check the spelling. If the name is from another cell, run that cell; if it is "
    "data, use your function's argument instead.",
    "Singular matrix": "A matrix turns singular when a term is missing from it, such as a penalty "
    "times the identity, or when steps go the wrong way and the weights run off.",
    "0-dimensional array given": "With one feature, `np.cov` returns a number and not a 1 by 1 "
    "matrix. `np.atleast_2d` mends that.",
    "zero-size array|empty sequence": "A selection came out empty, and so has no largest or "
    "smallest entry. Decide what should happen when nothing is selected.",
}


def diagnose(suite: Suite, outcomes: dict[int, Outcome]) -> Verdict:
    failed = {index: outcome for index, outcome in outcomes.items() if not outcome.passed}
    warning = CHANGED if any(outcome.reply.changed for outcome in outcomes.values()) else ""
    if not failed and suite.bars:
        found = standing(suite.bars, [outcome.scores or {} for outcome in outcomes.values()])
        return replace(found, message=f"{found.message}\n\n{warning}".strip())
    if not failed:
        return Verdict("passed", warning)
    if verdict := _stopped(suite, list(failed.values()), len(failed) == len(outcomes)):
        return verdict
    mistake, headline, examples = _cause(suite, failed)
    example = min(examples, key=_effort)
    fault, details = _fault(example)
    if headline and isinstance(example.wrong, WrongForm):
        details = fault  # the cause is known, so leave out the guess at it
    elif headline and (example.reply.failure or suite.judge is not judging.equal):
        details = f"{fault}\n{details}"
    lines = [headline or fault, _inputs(suite, example), details, _tally(suite, failed), warning]
    return Verdict("failed", "\n\n".join(line.strip() for line in lines if line), mistake)


def _stopped(suite: Suite, failed: list[Outcome], all_failed: bool) -> Verdict | None:
    """The verdict on an answer that is blank, borrowed or endless."""
    failures = {o.reply.failure.kind: (o, o.reply.failure) for o in failed if o.reply.failure}
    if "borrowed" in failures:
        _, failure = failures["borrowed"]
        return Verdict(
            "failed",
            f"This answer calls `{failure.text}`, so it earns no marks.\n\nAn answer may use "
            f"{', '.join(['NumPy', *suite.libraries])}, the standard library and your own code in "
            "this notebook." + (f"\n\nThe call is at {failure.where}" if failure.where else ""),
            "borrowed",
        )
    if "timeout" in failures:
        outcome, failure = failures["timeout"]
        cause = suite.if_endless or "Look for a loop whose condition never becomes false."
        where = f"\n\nIt was stopped at {failure.where}" if failure.where else ""
        message = f"It did not finish. {failure.text} {cause}\n\n{_inputs(suite, outcome)}{where}"
        return Verdict("timeout", message, "never ends")
    if all_failed and failures.keys() == {"not_attempted"}:
        stub = failures["not_attempted"][1].text
        if not stub:
            return Verdict("not_attempted", f"Not attempted: `{suite.name}` is not defined.")
        if stub != suite.name:
            return Verdict("failed", f"It needs `{stub}`, which still raises NotImplementedError.")
        return Verdict(
            "not_attempted",
            "Not attempted yet. Replace the line `raise NotImplementedError` with your code, "
            "and run that cell.",
        )
    return None


def _cause(suite: Suite, failed: dict[int, Outcome]) -> tuple[str, str, list[Outcome]]:
    """The mistake's name and message, if it is recognised, and the cases that show it best."""
    if found := known_mistake(suite.mistakes(), failed):
        return found[0].name, found[0].message, found[1]
    outcomes = list(failed.values())
    if suite.judge is judging.equal and (related := relation(outcomes)):
        return related
    raised = [outcome for outcome in outcomes if outcome.reply.failure]
    misshapen = [outcome for outcome in outcomes if isinstance(outcome.wrong, WrongForm)]
    return "", "", raised or misshapen or outcomes


def _effort(outcome: Outcome) -> tuple[bool, int]:
    """Few numbers, and round ones, are the easiest to work by hand.

    But a single row or column hides causes: there a mean is a sum, and one shape passes for others.
    """
    args = outcome.case.args
    rounds = sum(abs(arg) for arg in args if isinstance(arg, int))  # of a loop, mostly
    narrow = any(1 in getattr(arg, "shape", ()) for arg in args)
    return narrow, size(args) + len(show(args)) + rounds


def _fault(outcome: Outcome) -> tuple[str, str]:
    if failure := outcome.reply.failure:
        error = "NotImplementedError" if failure.kind == "not_attempted" else failure.text
        where = f"At {failure.where}" if failure.where else ""
        return f"Your code raised {error}", f"{where}\n\n{_usual_cause(error)}".strip()
    assert outcome.wrong is not None
    return outcome.wrong.headline, outcome.wrong.details


def _usual_cause(error: str) -> str:
    return next((cause for words, cause in USUAL_CAUSES.items() if re.search(words, error)), "")


def _inputs(suite: Suite, outcome: Outcome) -> str:
    values = zip(suite.parameters, outcome.case.args)
    lines = [f"    {parameter} = {show(value)}" for parameter, value in values]
    for arg in outcome.case.args:
        if isinstance(arg, Given):
            role = "Your answer is used like this:" if arg.uses_answer else f"`{arg.name}` is:"
            lines += ["", role, textwrap.indent(arg.source, "    ")]
    return "\n".join([f"An input that shows it ({outcome.case.label}):", *lines])


def _tally(suite: Suite, failed: dict[int, Outcome]) -> str:
    passed = len(suite.cases) - len(failed)
    kinds = list(dict.fromkeys(outcome.case.label for outcome in failed.values()))
    where = f" It fails on: {'; '.join(kinds)}." if passed and len(kinds) <= 4 else ""
    if suite.bars:
        return "It gets a score once it gives a result of the right form in every case."
    return f"{passed} of {len(suite.cases)} cases pass.{where}"
