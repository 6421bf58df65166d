"""scores.csv, and the marks that moved at the last regrade."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from autograder.results import Result
from autograder.spreadsheet import write_csv


@dataclass(frozen=True)
class Change:
    student: str
    notebook: str
    question: str
    before: float | None
    after: float | None

    @property
    def difference(self) -> float | None:
        return None if self.before is None or self.after is None else self.after - self.before


def write_scores(out: Path, results: list[Result], names: dict[str, str]) -> None:
    header = (
        "student notebook question score possible status message mistake name late confined file"
    )
    rows = (
        [r.student.id, r.notebook, m.question, m.score, m.possible, m.status, m.message, m.mistake]
        + [names[r.student.id], "late" * r.late, "yes" if r.confined else "no", r.file]
        for r in results
        for m in r.marks
    )
    write_csv(out / "scores.csv", [header.split(), *rows])


def changes(before: Iterable[Result], after: list[Result]) -> list[Change]:
    old = {(r.student.id, r.notebook): r for r in before if r.notebook}
    moved = []
    for result in after:
        if earlier := old.get((result.student.id, result.notebook)):
            was, now = ({m.question: m.score for m in r.marks} for r in (earlier, result))
            moved += [
                Change(result.student.id, result.notebook, name, was.get(name), now.get(name))
                for name in now | was
                if was.get(name) != now.get(name)
            ]
    return moved


def write_changes(out: Path, moved: list[Change], names: dict[str, str]) -> None:
    header = ["student", "name", "notebook", "question", "before", "after", "change"]
    rows = (
        [c.student, names[c.student], c.notebook, c.question, c.before, c.after, c.difference]
        for c in moved
    )
    write_csv(out / "changes.csv", [header, *rows])
