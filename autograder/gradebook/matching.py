"""Pairs uploads with the roster's rows: by id only, and only where that leaves no doubt."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from autograder.gradebook.roster import Column, Roster, Row, key
from autograder.results import Student

UNKNOWN = "Not in the roster"
AMBIGUOUS = "Doubled, as the id fits more than one row of the roster"
DOUBLED = "Doubled, as more than one upload fits the same row of the roster"
MISNAMED = "The worksheet has another name for this id"
MISSING = "Missing, with no upload"
EXCUSED = {"ex", "excused", "na"}  # Canvas's EX, and N/A where the work was not set for a student
_LISTED = 8


@dataclass
class Matching:
    rows: dict[str, Row] = field(default_factory=dict)  # by student id
    problems: dict[Student, str] = field(default_factory=dict)
    missing: list[Row] = field(default_factory=list)
    excused: list[Row] = field(default_factory=list)

    def excuse(self, roster: Roster, columns: Sequence[Column]) -> None:
        """Those who were let off all of this work are not missing."""
        excused = {
            row
            for row in self.missing
            if columns and all(is_excused(roster.sheet.cell(row.index, c.index)) for c in columns)
        }
        self.excused = [row for row in self.missing if row in excused]
        self.missing = [row for row in self.missing if row not in excused]

    def lines(self) -> list[str]:
        groups = {MISSING: [label(row) for row in self.missing]}
        for student, problem in self.problems.items():
            groups.setdefault(problem, []).append(label(student))
        return [listing(heading, names) for heading, names in groups.items() if names]


def is_excused(cell: str) -> bool:
    return key(cell) in EXCUSED


def label(person: Row | Student) -> str:
    return f"{person.name} ({person.id})" if person.name not in ("", person.id) else person.id


def listing(heading: str, names: Sequence[str]) -> str:
    more = f"; and {len(names) - _LISTED} more" if len(names) > _LISTED else ""
    return f"{heading} ({len(names)}): {'; '.join(names[:_LISTED])}{more}."


def match(roster: Roster | None, students: Iterable[Student]) -> Matching:
    matching = Matching()
    if roster is None:
        return matching
    by_id: dict[str, set[Row]] = {}
    by_alias: dict[str, set[Row]] = {}
    for row in roster.rows:
        by_id.setdefault(_plain_id(row.id), set()).add(row)
        for alias in (row.id, *row.aliases):
            for spelling in (alias, alias.partition("@")[0]):
                by_alias.setdefault(_plain_id(spelling), set()).add(row)

    def candidates(student: Student) -> set[Row]:
        if student.source in ("canvas", "moodle") and roster.kind != "list":
            # The LMS's own number means nothing in another column, or in another LMS.
            return (
                by_id.get(_plain_id(student.id), set()) if student.source == roster.kind else set()
            )
        stem = student.name if student.source == "folder" else ""  # set where a stem is shared
        return by_alias.get(_plain_id(stem or student.id), set())

    found = {student: candidates(student) for student in students}
    claims = Counter(row for rows in found.values() for row in rows)
    for student, rows in found.items():
        if len(rows) != 1:
            matching.problems[student] = AMBIGUOUS if rows else UNKNOWN
            continue
        (row,) = rows
        if claims[row] > 1:
            matching.problems[student] = DOUBLED
        elif student.source == "moodle" and not _same_person(student.name, row.name):
            matching.problems[student] = MISNAMED  # as when the number is a group's
        else:
            matching.rows[student.id] = row
    matching.missing = [
        row for row in roster.rows if row not in claims and key(row.name) != "studenttest"
    ]
    return matching


def _plain_id(text: str) -> str:
    """An id without what a spreadsheet does to it: 00123 loses its zeros, 1234 becomes 1,234.00."""
    text = unicodedata.normalize("NFKC", text).strip().lstrip("#'").casefold()
    whole = re.fullmatch(r"(\d+|\d{1,3}(?:[,. '’]\d{3})+)(?:[.,]0{1,2})?", text)
    return re.sub(r"\D", "", whole[1]).lstrip("0") if whole else text


def _same_person(in_file_name: str, in_roster: str) -> bool:
    """Moodle drops punctuation from file names, and some sites add the username."""
    words = [key(word) for word in in_roster.split()]
    return all(word in key(in_file_name) for word in words)
