"""What the class as a whole did."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from autograder.catalogue import questions
from autograder.reports.students import StudentView, student_views
from autograder.results import Mark, Result

ENOUGH = 5  # students, below which a correlation says nothing


@dataclass(frozen=True)
class QuestionView:
    name: str
    possible: float
    mean: float | None  # this and the next two wait until the question is marked
    pass_rate: float | None
    discrimination: float | None
    statuses: Counter[str]


@dataclass(frozen=True)
class Misconception:
    question: str
    name: str
    message: str
    count: int
    section: str


@dataclass(frozen=True)
class NotebookView:
    name: str
    students: int
    possible: float
    mean: float
    median: float
    histogram: list[int]  # students in each tenth of the possible marks
    unmarked: int
    questions: list[QuestionView]
    misconceptions: list[Misconception]  # the commonest first


@dataclass(frozen=True)
class ClassView:
    students: int
    notebooks: list[NotebookView]
    for_a_person: list[tuple[Result, list[str]]]
    by_student: dict[str, StudentView]
    confined: bool


def of_class(results: list[Result]) -> ClassView:
    by_notebook: dict[str, list[Result]] = {}
    for result in results:
        by_notebook.setdefault(result.notebook, []).append(result)
    by_student = student_views(results)
    return ClassView(
        students=len(by_student),
        by_student=by_student,
        notebooks=[_notebook(name, own) for name, own in sorted(by_notebook.items()) if name],
        for_a_person=[(result, reasons) for result in results if (reasons := _reasons(result))],
        confined=all(result.confined for result in results),
    )


def discrimination(scores: list[float], totals: list[float]) -> float | None:
    """The correlation of a question's score with the score on the rest of the notebook."""
    rest = np.subtract(totals, scores)
    if len(scores) < ENOUGH or np.ptp(scores) < 1e-9 or np.ptp(rest) < 1e-9:
        return None
    return float(np.corrcoef(scores, rest)[0, 1])


def _notebook(name: str, results: list[Result]) -> NotebookView:
    totals = [result.score for result in results]
    possible = max(result.possible for result in results)
    answers: dict[str, list[tuple[Mark, float]]] = {}
    for result, total in zip(results, totals):
        for mark in result.marks:
            answers.setdefault(mark.question, []).append((mark, total))
    views = [_question(question, own) for question, own in answers.items()]
    written = {name for name, question in questions().items() if question.kind == "written"}
    tenths = Counter(min(int(10 * total / (possible or 1) + 1e-9), 9) for total in totals)
    return NotebookView(
        name=name,
        students=len(results),
        possible=possible,
        mean=float(np.mean(totals)),
        median=float(np.median(totals)),
        histogram=[tenths[tenth] for tenth in range(10)],
        unmarked=sum(view.statuses["unmarked"] for view in views if view.name in written),
        questions=views,
        misconceptions=_misconceptions([mark for result in results for mark in result.marks]),
    )


def _question(name: str, answers: list[tuple[Mark, float]]) -> QuestionView:
    statuses = Counter[str](mark.status for mark, _ in answers)
    # Until all are marked, the blank answers alone would stand for the class.
    marked = [] if statuses["unmarked"] else answers
    scores = [mark.score for mark, _ in marked if mark.score is not None]
    totals = [total for mark, total in marked if mark.score is not None]
    return QuestionView(
        name=name,
        possible=max(mark.possible or 0 for mark, _ in answers),
        mean=float(np.mean(scores)) if scores else None,
        pass_rate=statuses["passed"] / len(scores) if scores else None,
        discrimination=discrimination(scores, totals),
        statuses=statuses,
    )


def _misconceptions(marks: list[Mark]) -> list[Misconception]:
    named = [mark for mark in marks if mark.mistake and mark.status != "passed"]
    messages = {(mark.question, mark.mistake): mark.message for mark in named}
    return [
        Misconception(
            question,
            mistake.replace("_", " "),
            messages[question, mistake].partition("\n")[0],
            count,
            questions()[question].section if question in questions() else "",
        )
        for (question, mistake), count in Counter(
            (m.question, m.mistake) for m in named
        ).most_common()
    ]


def _reasons(result: Result) -> list[str]:
    reasons = list(result.attention)
    faults = {m.message for m in result.marks if m.status in ("unreadable", "grader_fault")}
    reasons += sorted(faults)
    if all(mark.status == "not_attempted" for mark in result.marks):
        reasons.append("Nothing is attempted. It may be the blank notebook, sent by mistake.")
    return reasons
