"""scores.csv, and the marks that moved at the last regrade."""

from pathlib import Path

from autograder.reports.moved import Change
from autograder.results import Result
from autograder.spreadsheet import write_csv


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


def write_changes(out: Path, moved: list[Change], names: dict[str, str]) -> None:
    header = ["student", "name", "notebook", "question", "before", "after", "change"]
    rows = (
        [c.student, names[c.student], c.notebook, c.question, c.before, c.after, c.difference]
        for c in moved
    )
    write_csv(out / "changes.csv", [header, *rows])
