"""Marks one student's work on one notebook."""

from collections.abc import Callable

from msgspec.structs import replace

from autograder import keyed
from autograder.catalogue import Notebook, Question, catalogue
from autograder.grading import hidden, otter_tests
from autograder.intake import Work
from autograder.results import Mark, Result, Status
from autograder.sandbox import wire
from autograder.sandbox.processes import Fault
from autograder.sandbox.sandbox import Answers, Sandbox, TooMuchCode
from autograder.settings import settings
from linclass.checks.trial import Trial
from linclass.checks.values import Other, show
from linclass.checks.verdict import Verdict

NOT_ATTEMPTED = "Not attempted."
TOO_MUCH_CODE = "The notebook holds too much code to analyse. Is data pasted into a cell?"


def mark_work(work: Work, sandbox: Sandbox) -> Result:
    """Raises if one of our own processes fails. Any other fault of ours costs one question."""
    notebook = catalogue()[work.notebook]
    request = wire.Parse(
        list(work.code_cells), notebook.names("exercise"), notebook.names("truth", "proof")
    )
    try:
        with sandbox.open(request) as answers:
            result = result_of(work, _Marker(notebook, answers).mark)
    except TooMuchCode:
        result = result_of(work, lambda q: Mark(q.name, "timeout", 0, q.points, TOO_MUCH_CODE))
        return replace(result, attention=(*result.attention, TOO_MUCH_CODE))
    return replace(result, skipped=tuple(answers.outline.skipped))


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


class _Marker:
    """Takes the questions in order, so only earlier exercises are ever known to be at fault."""

    def __init__(self, notebook: Notebook, answers: Answers) -> None:
        self.notebook = notebook
        self.answers = answers
        self.statuses: dict[str, Status] = {}
        self.helped: set[str] = set()  # marked with the reference standing in for another
        self.in_place: set[str] = set()  # seen to change an argument

    def mark(self, question: Question) -> Mark:
        try:
            judge = self._exercise if question.kind == "exercise" else self._variable
            mark = judge(question)
        except Fault:
            raise
        except Exception as error:
            mark = fault(error, question)
        self.statuses[question.name] = mark.status
        return mark

    def _exercise(self, question: Question) -> Mark:
        answer = self.answers.outline.answers[question.name]
        if not answer.attempted:
            return Mark(question.name, "not_attempted", 0, question.points, NOT_ATTEMPTED)
        runs = []
        for load in self._ways(question.name, answer):
            runs.append((self._run(question, load), load.given))
            if runs[-1][0].status == "passed":
                break
        # On a tie the first counts: with the most help, it shows this answer's own mistake.
        best, given = max(runs, key=lambda run: run[0].score or 0)
        if not given:
            return best
        self.helped.add(question.name)
        causes = [other for other in given if self.statuses[other] != "passed"] or given
        names = " and ".join(f"`{other}`" for other in causes)
        note = f"Marked with a correct {names} in place of yours, so that one mistake costs once."
        return replace(best, message=f"{best.message}\n\n{note}".strip())

    def _ways(self, name: str, answer: wire.Reached) -> list[wire.Load]:
        """The ways to run an answer. The best mark of all counts.

        The most help comes first, because a right loop around a wrong step may never end. Less
        help serves an answer that makes up for the mistake in an exercise that it calls. Changing
        an argument in place costs no marks, so it must not spoil a caller's data either.
        """
        earlier = {used: self.statuses[used] for used in answer.uses if used in self.statuses}
        broken = tuple(used for used in earlier if earlier[used] != "passed" or used in self.helped)
        blank = tuple(used for used in earlier if earlier[used] == "not_attempted")
        in_place = [used for used in earlier if used in self.in_place]
        helps = [
            (given, tuple(used for used in in_place if used not in given))
            for given in (broken, blank)
        ]
        return [
            wire.Load(name, given, copied, reading)
            for given, copied in dict.fromkeys([*helps, (blank, ()), ((), ())])
            for reading in range(answer.readings)
        ]

    def _run(self, question: Question, load: wire.Load) -> Mark:
        suite = hidden.suite(question.name)
        with self.answers.exercise(load, suite.seconds, [c.args for c in suite.cases]) as call:
            trial = Trial(suite, call)
            verdict = trial.verdict()
        if any(outcome.reply.changed for outcome in trial.outcomes.values()):
            self.in_place.add(question.name)
        return self._scored(question, verdict, trial)

    def _variable(self, question: Question) -> Mark:
        reply = self.answers.variable(question.name, settings().seconds_for(question.name))
        value = None if _is_ellipsis(reply.value) else reply.value
        verdict = keyed.verdict(question.name, value)
        if reply.failure:
            cause = f"`{question.name}` could not be worked out. {reply.failure.text}"
            verdict = Verdict("timeout" if reply.failure.kind == "timeout" else "failed", cause)
        mark = self._scored(question, verdict, value)
        return mark if value is None else replace(mark, answer=show(value))

    def _scored(self, question: Question, verdict: Verdict, answer: object) -> Mark:
        score = otter_tests.score(self.notebook.name, question, answer)
        if verdict.status == "not_attempted" or verdict.mistake == "borrowed":
            score = 0
        passed = score == question.points
        if passed != (verdict.status == "passed"):  # the file was edited, and has the last word
            verdict = Verdict("passed") if passed else Verdict("failed", "It fails a hidden test.")
        message = wire.encodable(verdict.message)
        return Mark(question.name, verdict.status, score, question.points, message, verdict.mistake)


def _is_ellipsis(value: object) -> bool:
    return isinstance(value, Other) and value.type_name == "Ellipsis"
