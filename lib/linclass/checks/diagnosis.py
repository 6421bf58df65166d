"""Turning the outcomes of an answer's cases into the most useful thing to tell its author."""

from linclass.checks import properties
from linclass.checks.compare import WrongForm
from linclass.checks.outcome import Outcome
from linclass.checks.recognise import known_mistake, relation
from linclass.checks.suite import Suite
from linclass.checks.values import show, size
from linclass.checks.verdict import Verdict

CHANGED = (
    "Warning: your function changes one of its arguments in place. That costs no marks, but it "
    "alters the caller's array too. Work on a copy, or write `a = a + b` for `a += b`."
)


def diagnose(suite: Suite, outcomes: dict[int, Outcome]) -> Verdict:
    failed = {index: outcome for index, outcome in outcomes.items() if not outcome.passed}
    warning = CHANGED if any(outcome.reply.changed for outcome in outcomes.values()) else ""
    if not failed:
        return Verdict("passed", warning)
    if verdict := _stopped(suite, list(failed.values()), len(failed) == len(outcomes)):
        return verdict
    mistake, headline, examples = _cause(suite, failed)
    example = min(examples, key=lambda outcome: size(outcome.case.args))
    fault, details = _fault(example)
    if headline and (example.reply.failure or suite.judge is not properties.equal):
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
            "NumPy, the standard library and your own code in this notebook."
            + (f"\n\nThe call is at {failure.where}" if failure.where else ""),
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
    if suite.judge is properties.equal and (related := relation(outcomes)):
        return related
    raised = [outcome for outcome in outcomes if outcome.reply.failure]
    misshapen = [outcome for outcome in outcomes if isinstance(outcome.wrong, WrongForm)]
    # With a single row, a wrong shape can pass for several others, and its cause be misread.
    telling = [o for o in misshapen if all(1 not in getattr(a, "shape", ()) for a in o.case.args)]
    return "", "", raised or telling or misshapen or outcomes


def _fault(outcome: Outcome) -> tuple[str, str]:
    if failure := outcome.reply.failure:
        error = "NotImplementedError" if failure.kind == "not_attempted" else failure.text
        return f"Your code raised {error}", f"At {failure.where}" if failure.where else ""
    assert outcome.wrong is not None
    return outcome.wrong.headline, outcome.wrong.details


def _inputs(suite: Suite, outcome: Outcome) -> str:
    values = zip(suite.parameters, outcome.case.args)
    lines = [f"    {parameter} = {show(value)}" for parameter, value in values]
    return "\n".join([f"An input that shows it ({outcome.case.label}):", *lines])


def _tally(suite: Suite, failed: dict[int, Outcome]) -> str:
    passed = len(suite.cases) - len(failed)
    kinds = list(dict.fromkeys(outcome.case.label for outcome in failed.values()))
    where = f" It fails on: {'; '.join(kinds)}." if passed and len(kinds) <= 4 else ""
    return f"{passed} of {len(suite.cases)} cases pass.{where}"
