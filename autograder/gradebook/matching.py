"""Pairs students with the roster's rows: by id only, and only where that leaves no doubt."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from autograder.gradebook.roster import Column, Roster, Row, key
from autograder.results import Result, Student

UNKNOWN = "Not in the roster"
AMBIGUOUS = "Doubled, as the id fits more than one row of the roster"
DOUBLED = "Doubled, as more than one upload fits the same row of the roster"
UNSETTLED = "Its number could be a group's or a person's"
ANONYMOUS = "Anonymous in Canvas"
MISSING = "Missing, with no upload"
ADVICE = {
    UNSETTLED: "Nothing is filled in for these. Give this assignment's roster, fresh from the LMS, "
    "or give --partners a file with a row for each: the upload as named here, and then the ids of "
    "those who get its mark.",
    ANONYMOUS: "Canvas imports no grade for an anonymous assignment until its grades are posted. "
    "Type the totals into SpeedGrader, or post the grades, download the uploads and the gradebook "
    "again, and grade them into this folder.",
}
EXCUSED = {"ex", "excused", "na"}  # Canvas's EX, and N/A where the work was not set for a student
_LISTED = 8


@dataclass
class Matching:
    rows: dict[str, Row] = field(default_factory=dict)  # by student id
    problems: dict[Student, str] = field(default_factory=dict)
    missing: list[Row] = field(default_factory=list)
    excused: list[Row] = field(default_factory=list)
    withheld: dict[str, str] = field(default_factory=dict)  # why the LMS is to get no grade
    groups: list[str] = field(default_factory=list)  # uploads whose other members are not known

    def excuse(self, columns: Sequence[Column]) -> None:
        """Those who were let off all of this work are not missing."""
        excused = {
            row
            for row in self.missing
            if columns and all(is_excused(row.cell(column.index)) for column in columns)
        }
        self.excused = [row for row in self.missing if row in excused]
        self.missing = [row for row in self.missing if row not in excused]

    def lines(self) -> list[str]:
        groups = {MISSING: [label(row) for row in self.missing]}
        for student, problem in self.problems.items():
            groups.setdefault(problem, []).append(label(student))
        lines = [
            f"{listing(heading, names)} {ADVICE.get(heading, '')}".strip()
            for heading, names in groups.items()
            if names
        ]
        if self.missing and self.groups:
            heading = "Named in Canvas for a group, perhaps, and only this member has the mark"
            lines.append(f"{listing(heading, self.groups)} Give the others with --partners.")
        return lines

    def note_groups(self, results: Iterable[Result]) -> None:
        """Canvas names a group's file for the group, with the id of one member."""
        alone = {r.student for r in results if r.student.source == "canvas" and not r.team}
        self.groups = sorted(
            label(student)
            for student in alone
            if student.id in self.rows and not is_named_for(student.name, self.rows[student.id])
        )


def is_excused(cell: str) -> bool:
    return key(cell) in EXCUSED


def label(person: Row | Student) -> str:
    return f"{person.name} ({person.id})" if person.name not in ("", person.id) else person.id


def listing(heading: str, names: Sequence[str]) -> str:
    more = f"; and {len(names) - _LISTED} more" if len(names) > _LISTED else ""
    return f"{heading} ({len(names)}): {'; '.join(names[:_LISTED])}{more}."


class Directory:
    """Looks students up in a roster."""

    def __init__(self, roster: Roster | None) -> None:
        self.kind = roster.kind if roster else "list"
        self._by_id: dict[str, set[Row]] = {}
        self._by_alias: dict[str, set[Row]] = {}
        for row in roster.rows if roster else ():
            self._by_id.setdefault(plain_id(row.id), set()).add(row)
            for alias in (row.id, *row.aliases):
                for spelling in (alias, alias.partition("@")[0]):
                    self._by_alias.setdefault(plain_id(spelling), set()).add(row)

    def rows(self, student: Student) -> set[Row]:
        if student.source == "unsettled":
            return set()
        if student.source in ("canvas", "moodle") and self.kind not in ("list", student.source):
            return set()  # One LMS's number means nothing in another, or in another column.
        if student.source in ("roster", self.kind):
            found = self._by_id.get(plain_id(student.id), set())
            if found or student.source == self.kind:
                return found
        stem = student.name if student.source == "folder" else ""  # set where a stem is shared
        return self._by_alias.get(plain_id(stem or student.id), set())

    def row(self, student: Student) -> Row | None:
        rows = self.rows(student)
        return next(iter(rows)) if len(rows) == 1 else None


def match(roster: Roster | None, students: Iterable[Student]) -> Matching:
    """`students` are people, as `teams.per_student` gives them."""
    matching = Matching()
    if roster is None:
        return matching
    directory = Directory(roster)
    found = {student: directory.rows(student) for student in students}
    claims = Counter(row for rows in found.values() for row in rows)
    for student, rows in found.items():
        if student.source == "unsettled":
            matching.problems[student] = UNSETTLED
        elif student.source == "canvas" and student.id.startswith("anon_"):
            matching.problems[student] = ANONYMOUS
        elif len(rows) != 1:
            matching.problems[student] = AMBIGUOUS if rows else UNKNOWN
        elif claims[row := next(iter(rows))] > 1:
            matching.problems[student] = DOUBLED
        else:
            matching.rows[student.id] = row
    if ANONYMOUS not in matching.problems.values():  # or nobody can be called missing
        matching.missing = [
            row for row in roster.rows if row not in claims and key(row.name) != "studenttest"
        ]
    return matching


def plain_id(text: str) -> str:
    """An id without what a spreadsheet does to it: 00123 loses its zeros, 1234 becomes 1,234.00."""
    text = unicodedata.normalize("NFKC", text).strip().lstrip("#'").casefold()
    whole = re.fullmatch(r"(\d+|\d{1,3}(?:[,. '’]\d{3})+)(?:[.,]0{1,2})?", text)
    return re.sub(r"\D", "", whole[1]).lstrip("0") if whole else text


def is_named_for(in_file_name: str, row: Row) -> bool:
    """An LMS drops punctuation from file names, and some sites add the username."""
    return bool(row.name) and all(key(word) in key(in_file_name) for word in row.name.split())
