"""Marks one student's work on one notebook, by `linclass.runner.rule` and the hidden tests."""

import re
from collections.abc import Callable, Iterator
from functools import cache

from msgspec.structs import replace

from autograder import keyed
from autograder.catalogue import Question, catalogue
from autograder.grading import hidden, otter_tests
from autograder.intake import Work
from autograder.lessons import specs
from autograder.results import Mark, Result
from autograder.spec import drawing
from linclass.checks.own_numbers import DRAW, read_draw
from linclass.checks.suite import Suite
from linclass.checks.values import show
from linclass.checks.verdict import Verdict
from linclass.runner import wire
from linclass.runner.rule import Rule
from linclass.runner.sandbox import Sandbox, TooMuchCode
from linclass.runner.watchdog import BUDGET
from linclass.saved.code import to_run

NOT_ATTEMPTED = "Not attempted."
TOO_MUCH_CODE = "The notebook holds too much code to read. Is data pasted into a cell?"
RAN_OUT = f"Part of it was stopped to keep within the {BUDGET} s that one upload has."
LONGEST_CODE = 20_000  # characters of an answer's cell that are kept for its feedback
TICK = re.compile(r"^(\w+) results: All test cases passed", re.MULTILINE)  # otter's words


def mark_work(work: Work, sandbox: Sandbox) -> Result:
    """Raises if one of our own processes fails. A faulty test file costs only its question."""
    notebook = catalogue()[work.notebook]
    names = notebook.names("exercise"), notebook.keyed + [DRAW] * bool(notebook.names("own"))
    try:
        with sandbox.open(to_run(work.cells, notebook.name, *names, work.files)) as opened:
            rule = Rule(opened, hidden.suite)
            rule.apply()
            result = result_of(work, lambda question: _mark(work.notebook, question, rule))
            result = replace(result, draw=str(_draw(rule) or ""))
            notes = [RAN_OUT] * sandbox.budget.ran_out + [*_broken_promises(work, result, rule)]
    except TooMuchCode:
        result = result_of(work, lambda q: Mark(q.name, "timeout", 0, q.points, TOO_MUCH_CODE))
        return replace(result, attention=(*result.attention, TOO_MUCH_CODE))
    return replace(result, skipped=tuple(rule.skipped()), attention=(*result.attention, *notes))


def result_of(work: Work, mark: Callable[[Question], Mark]) -> Result:
    """`mark` is for each question but the written ones, which a person marks."""
    marks = tuple(
        _written(question, work) if question.kind == "written" else mark(question)
        for question in catalogue()[work.notebook].questions
    )
    return Result(
        work.student,
        work.notebook,
        work.file,
        marks,
        work.late,
        attention=work.attention,
        pictures=work.pictures,
        whole=work.whole,
    )


def _written(question: Question, work: Work) -> Mark:
    if text := work.written.get(question.name, "").strip():
        return Mark(question.name, "unmarked", None, question.points, answer=text)
    return Mark(question.name, "not_attempted", 0, question.points, NOT_ATTEMPTED)


def fault(error: BaseException, question: Question | None = None) -> Mark:
    cause = wire.encodable(f"{type(error).__name__}: {error}")
    message = f"The grader failed here, through no fault of the student's.\n\n{cause}"
    if question is None:
        return Mark("", "grader_fault", None, None, message)
    return Mark(question.name, "grader_fault", None, question.points, message)


def _mark(notebook: str, question: Question, rule: Rule) -> Mark:
    try:
        return (_exercise if question.kind == "exercise" else _keyed)(notebook, question, rule)
    except Exception as error:
        return fault(error, question)


def _exercise(notebook: str, question: Question, rule: Rule) -> Mark:
    if not (best := rule.best.get(question.name)):
        return Mark(question.name, "not_attempted", 0, question.points, NOT_ATTEMPTED)
    mark = _scored(notebook, question, best.verdict, best.trial)
    mark = replace(mark, code=rule.source(question.name)[:LONGEST_CODE])
    if not best.given:
        return mark
    causes = [other for other in rule.at_fault(question.name) if other in best.given]
    names = " and ".join(f"`{other}`" for other in causes or best.given)
    note = f"Marked with our {names} in place of yours, so that nothing there can cost marks here."
    return replace(mark, message=f"{mark.message}\n\n{note}".strip())


def _keyed(notebook: str, question: Question, rule: Rule) -> Mark:
    reply = rule.values[question.name]
    verdict = keyed.verdict(question.name, reply.value, _draw(rule))
    if failure := reply.failure:
        cause = f"`{question.name}` could not be worked out. {failure.text}"
        stopped = failure.kind == "timeout" or failure.text.startswith("TimeoutError")
        verdict = Verdict("timeout" if stopped else "failed", cause, "not_an_answer")
    mark = _scored(notebook, question, verdict, reply.value, _draw(rule))
    return (
        mark
        if verdict.status == "not_attempted" or failure
        else replace(mark, answer=show(reply.value))
    )


def _draw(rule: Rule) -> int | None:
    return read_draw(rule.values[DRAW].value) if DRAW in rule.values else None


def _scored(
    notebook: str, question: Question, verdict: Verdict, answer: object, draw: int | None = None
) -> Mark:
    score = otter_tests.score(notebook, question, answer, draw)
    if verdict.status == "not_attempted" or verdict.mistake == "borrowed":
        score = 0
    passed = score == question.points
    if question.points and passed != (verdict.status == "passed"):
        # The test file was edited, and has the last word.
        verdict = Verdict("passed") if passed else Verdict("failed", "It fails a hidden test.")
    message = wire.encodable(verdict.message)
    return Mark(question.name, verdict.status, score, question.points, message, verdict.mistake)


def _broken_promises(work: Work, result: Result, rule: Rule) -> Iterator[str]:
    """Where a saved check shows a tick, only a hidden case or the key should cost marks."""
    ticked = {name for cell in work.cells for name in TICK.findall(cell.shown)}
    lost = [
        m
        for m in result.marks
        if m.question in ticked and m.status not in ("passed", "grader_fault")
    ]
    if not lost:
        return
    public = Rule(rule.notebook, _public_suite)
    public.apply(only=[mark.question for mark in lost])
    for mark in lost:
        if mark.question in rule.exercises:
            explained = public.passed(mark.question)
        else:
            explained = mark.status != "not_attempted" and mark.mistake != "not_an_answer"
        if not explained:
            why = mark.message.partition("\n")[0]
            yield f"The saved check of {mark.question} shows ✓, but the grader disagrees: {why}"


@cache
def _public_suite(name: str) -> Suite:
    return drawing.public(specs()[name])
