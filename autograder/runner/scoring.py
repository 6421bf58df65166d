"""Marks one student's work on one notebook."""

from collections.abc import Callable, Iterator
from itertools import product

from msgspec.structs import replace

from autograder import graded, hidden
from autograder.catalogue import Notebook, Question, catalogue
from autograder.intake import Work
from autograder.results import Mark, Result
from autograder.runner import otter_tests, wire
from autograder.runner.processes import Fault
from autograder.runner.sandbox import Answers, Sandbox, TooMuchCode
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
        work.student, work.notebook, work.file, marks, work.late, attention=work.attention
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
    """Takes the questions in order, and remembers which exercises do not work as written."""

    def __init__(self, notebook: Notebook, answers: Answers) -> None:
        self.notebook = notebook
        self.answers = answers
        self.broken: dict[str, str] = {}  # name -> status; only ever holds earlier exercises
        self.helped: set[str] = set()  # those of them that pass once the others are mended

    def mark(self, question: Question) -> Mark:
        try:
            if question.kind == "exercise":
                return self._exercise(question)
            return self._variable(question)
        except Fault:
            raise
        except Exception as error:
            self.broken[question.name] = "grader_fault"
            return fault(error, question)

    def _exercise(self, question: Question) -> Mark:
        name = question.name
        answer = self.answers.outline.answers[name]
        if not answer.attempted:
            self.broken[name] = "not_attempted"
            return Mark(name, "not_attempted", 0, question.points, NOT_ATTEMPTED)
        runs = []
        for given, reading in product(self._stand_ins(answer.uses), range(answer.readings)):
            runs.append((self._run(question, given, reading), given))
            if runs[-1][0].status == "passed":
                break
        # On a tie the run with more help explains best, as it shows this answer's own mistake.
        best, given = max(runs, key=lambda run: (run[0].score, len(run[1])))
        if given or best.status != "passed":
            self.broken[name] = "timeout" if runs[0][0].status == "timeout" else "failed"
        if not given:
            return best
        if best.status == "passed":
            self.helped.add(name)
        causes = [other for other in given if other not in self.helped] or given
        names = " and ".join(f"`{other}`" for other in causes)
        note = f"Marked with a correct {names} in place of yours, so that one mistake costs once."
        return replace(best, message=f"{best.message}\n\n{note}".strip())

    def _stand_ins(self, uses: list[str]) -> Iterator[tuple[str, ...]]:
        """The sets of exercises to hand to the reference, in the order to try them."""
        broken = tuple(name for name in self.broken if name in uses)
        # An answer may make up for a wrong exercise, and also need one that is blank.
        blank = tuple(name for name in broken if self.broken[name] == "not_attempted")
        endless = any(self.broken[name] == "timeout" for name in broken)
        return iter(dict.fromkeys([broken, (), blank] if endless else [(), broken, blank]))

    def _run(self, question: Question, given: tuple[str, ...], reading: int) -> Mark:
        suite = hidden.suite(question.name)
        cases = [case.args for case in suite.cases]
        with self.answers.exercise(question.name, suite.seconds, given, reading, cases) as call:
            trial = Trial(suite, call)
            verdict = trial.verdict()
        return self._scored(question, verdict, trial)

    def _variable(self, question: Question) -> Mark:
        reply = self.answers.variable(question.name, settings().seconds_for(question.name))
        value = None if _is_ellipsis(reply.value) else reply.value
        verdict = graded.verdict(question.name, value)
        if reply.failure:
            cause = f"`{question.name}` could not be worked out. {reply.failure.text}"
            verdict = Verdict("timeout" if reply.failure.kind == "timeout" else "failed", cause)
        mark = self._scored(question, verdict, value)
        return mark if value is None else replace(mark, answer=show(value))

    def _scored(self, question: Question, verdict: Verdict, answer: object) -> Mark:
        score = otter_tests.score(self.notebook.name, question, answer)
        if verdict.status == "not_attempted" or verdict.mistake == "borrowed":
            score = 0
        if verdict.status == "passed" and score < question.points:
            verdict = Verdict("failed", "It fails a hidden test.")
        message = wire.encodable(verdict.message)
        return Mark(question.name, verdict.status, score, question.points, message, verdict.mistake)


def _is_ellipsis(value: object) -> bool:
    return isinstance(value, Other) and value.type_name == "Ellipsis"
