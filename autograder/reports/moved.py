"""The marks that moved at the last regrade, against those that were reported before it."""

from pathlib import Path

import msgspec

from autograder import gradebook, store
from autograder.marking import ledger
from autograder.marking.final import final
from autograder.results import FORMAT, Result
from linclass.files import write_whole

ROUNDING = 1e-4  # A mark that differs by less has not moved.
Scores = dict[str, dict[str, float | None]]  # by student and question


class Change(msgspec.Struct, frozen=True):
    student: str
    notebook: str
    question: str
    before: float | None
    after: float | None

    @property
    def difference(self) -> float | None:
        return None if self.before is None or self.after is None else self.after - self.before


class _Reported(msgspec.Struct):
    run: int
    scores: Scores
    moved: list[Change]
    format: int = FORMAT


def changes(out: Path, results: list[Result]) -> list[Change]:
    try:
        reported = store.read(_path(out), _Reported)
    except (FileNotFoundError, store.Damaged):  # Format 1 kept only the grader's own marks.
        marks = ledger.read(out)
        earlier = [final(result, marks) for result in store.previous(out)]
        reported = _Reported(-1, _scores(gradebook.per_student(out, earlier)), [])
    before = reported.scores
    if reported.run == store.run_number(out):  # The same marks are listed, unless they moved back.
        before = {}
        for change in reported.moved:
            before.setdefault(change.student, {})[change.question] = change.before
    return [
        Change(result.student.id, result.notebook, mark.question, was, mark.score)
        for result in results
        for mark in result.marks
        if (was := before.get(result.student.id, {}).get(mark.question)) is not None
        and (mark.score is None or abs(was - mark.score) > ROUNDING)
    ]


def remember(out: Path, results: list[Result], moved: list[Change]) -> None:
    """Call this once they have been written out."""
    reported = _Reported(store.run_number(out), _scores(results), moved)
    write_whole(_path(out), msgspec.json.encode(reported))


def _scores(results: list[Result]) -> Scores:
    scores: Scores = {}
    for result in results:
        own = scores.setdefault(result.student.id, {})
        own |= {mark.question: mark.score for mark in result.marks}
    return scores


def _path(out: Path) -> Path:
    return out / "results" / "reported.json"
