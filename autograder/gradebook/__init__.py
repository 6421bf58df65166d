"""From final results to each person's total, and to the files that an LMS imports."""

import argparse
import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from autograder.gradebook import columns, filling, kept, moodle, totals
from autograder.gradebook.kept import has_roster, keep_roster
from autograder.gradebook.matching import listing, match
from autograder.gradebook.roster import Table
from autograder.gradebook.teams import Found, Teams, per_student
from autograder.results import Result, Student
from autograder.spreadsheet import write_csv

__all__ = ["Found", "has_roster", "keep_roster", "per_student"]

TOTALS_FILE = "totals.csv"
_IMPORT_FILE = re.compile(r"(canvas|moodle)-import(-\d+)?\.csv")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--roster",
        type=Path,
        metavar="FILE",
        help="the Canvas gradebook or Moodle worksheet to fill in, or any CSV list of students",
    )
    parser.add_argument(
        "--column",
        action="append",
        default=[],
        metavar="[NOTEBOOK=]TITLE",
        help="the roster's column for the grades, such as 'Homework 3' or '01+02=Homework 3'",
    )
    parser.add_argument(
        "--partners",
        type=Path,
        metavar="FILE",
        help="who shares a mark: a CSV file with a team's ids on each row, or Canvas's group list",
    )


def finder(out: Path, results: Iterable[Result]) -> Callable[[str], Found | None]:
    """Looks up what a TA typed for a student. `results` are the stored ones."""
    return Teams(out, results).find


def partners(out: Path, results: Iterable[Result]) -> dict[str, set[str]]:
    """Each team member's partners, by the ids in scores.csv. `results` are the stored ones."""
    return Teams(out, results).partners()


def display_names(out: Path, students: Iterable[Student]) -> dict[str, str]:
    """Each student's name: the roster's, or else the upload's, or else the id."""
    students = set(students)
    rows = match(kept.roster(out), students).rows
    return {s.id: (s.id in rows and rows[s.id].name) or s.name or s.id for s in students}


def write(out: Path, results: Sequence[Result]) -> list[str]:
    """Write the totals and the files to import, from the results that `per_student` gave.

    Returns what the TA should read before importing.
    """
    cohort, roster = totals.Cohort(results), kept.roster(out)
    matching = match(roster, cohort.students.values())
    lines: list[str] = []
    files: dict[str, Table] = {}
    if roster:
        if roster.kind == "moodle":
            moodle.note_status(roster, matching, results)
        matching.note_groups(results)
        targets, lines = columns.targets(roster, kept.column_options(out), cohort)
        matching.excuse([target.column for target in targets])
        tables, notes = filling.fill(roster, targets, cohort, matching)
        for number, table in enumerate(tables, 1):
            files[f"{roster.kind}-import{f'-{number}' * (number > 1)}.csv"] = table
        lines = [*notes, *lines] + [f"To import: {' and '.join(files)}."] * bool(files)
        lines += moodle.advice(roster, matching) if roster.kind == "moodle" and files else []
    withdraw(out)
    for name, table in files.items():
        write_csv(out / name, table)
    write_csv(out / TOTALS_FILE, totals.table(cohort, matching))
    late = dict.fromkeys(result.student.id for result in results if result.late)
    return lines + [listing("Late", list(late))] * bool(late) + matching.lines()


def withdraw(out: Path) -> None:
    """Delete the files to import, so that none is left with old grades."""
    for path in out.glob("*-import*.csv"):
        if _IMPORT_FILE.fullmatch(path.name):
            path.unlink()
