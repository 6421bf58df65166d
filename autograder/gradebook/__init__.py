"""From final results to the table of totals, and to the TA's own LMS file with grades filled in."""

import argparse
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from autograder.gradebook import columns, filling, totals
from autograder.gradebook.matching import match
from autograder.gradebook.roster import Roster, read_roster
from autograder.results import Result, Student
from autograder.spreadsheet import write_csv
from linclass.errors import UserError
from linclass.files import write_whole

FORMAT = 1
ROSTER_FILE = "roster.json"
TOTALS_FILE = "totals.csv"
IMPORT_FILES = {"canvas": "canvas-import.csv", "moodle": "moodle-import.csv"}


class _Kept(msgspec.Struct):
    name: str
    content: bytes
    columns: list[str]
    format: int = FORMAT

    def roster(self) -> Roster:
        return read_roster(self.content, self.name)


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


def keep_roster(roster: Path | None, out: Path, column: Sequence[str] = ()) -> None:
    """Check the roster and the choice of columns, and keep them for later commands."""
    if roster is not None:
        kept = _Kept(ascii(roster.name)[1:-1], roster.read_bytes(), list(column))
        if not column:
            with suppress(UserError):  # A fresh export of the same gradebook keeps its columns.
                earlier = _load(out)
                if earlier and columns.chosen(kept.roster(), earlier.columns):
                    kept.columns = earlier.columns
    elif not column:
        return
    elif earlier := _load(out):
        kept = _Kept(earlier.name, earlier.content, list(column))
    else:
        raise UserError("--column names a column of the roster, so give --roster too.")
    columns.chosen(kept.roster(), kept.columns)
    write_whole(out / ROSTER_FILE, msgspec.json.encode(kept))


def display_names(out: Path, students: Iterable[Student]) -> dict[str, str]:
    """Each student's name: the roster's, or else the upload's, or else the id."""
    students = set(students)
    kept = _load(out)
    rows = match(kept.roster(), students).rows if kept else {}
    return {s.id: (s.id in rows and rows[s.id].name) or s.name or s.id for s in students}


def write(out: Path, results: Iterable[Result]) -> list[str]:
    """Write the totals and the file to import. Returns what the TA should read before importing."""
    cohort = totals.Cohort(results)
    kept = _load(out)
    roster = kept.roster() if kept else None
    matching = match(roster, cohort.students.values())
    lines: list[str] = []
    filled = None
    if kept and roster:
        targets, lines = columns.targets(roster, kept.columns, cohort)
        matching.excuse(roster, [target.column for target in targets])
        if targets:
            filled, notes = filling.fill(roster, targets, cohort, matching)
            lines = [f"{IMPORT_FILES[roster.kind]}: {note}" for note in notes] + lines
    for kind, name in IMPORT_FILES.items():
        if filled and roster and kind == roster.kind:
            write_whole(out / name, filled)
        else:
            (out / name).unlink(missing_ok=True)  # An old one would hold old grades.
    write_csv(out / TOTALS_FILE, totals.table(cohort, matching))
    return lines + matching.lines()


def _load(out: Path) -> _Kept | None:
    path = out / ROSTER_FILE
    if not path.exists():
        return None
    try:
        kept = msgspec.json.decode(path.read_bytes(), type=_Kept)
    except msgspec.DecodeError as error:
        raise UserError(f"{path} is damaged ({error}). Give --roster again.") from None
    if kept.format > FORMAT:
        raise UserError(f"{path} was written by a newer linclass. Upgrade, or give --roster again.")
    return kept
