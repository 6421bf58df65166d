"""What a Moodle worksheet says of an upload: whose it is, and in what state."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from autograder.gradebook.matching import Directory, Matching, is_named_for, label, listing
from autograder.gradebook.roster import STATUS_HEADERS, Roster, Row, key
from autograder.results import Result, Student

DRAFT = "A draft in Moodle, never submitted"
LOCKED = "Locked in Moodle against changes by the student"
FROZEN = "The grade is locked in Moodle"
REOPENED = "Reopened in Moodle, with nothing handed in since"
REMOVED = "The worksheet says that nothing was handed in"
_FLAGS = {
    "draft": DRAFT,
    "submission changes not allowed": LOCKED,
    "reopened": REOPENED,
    "no submission": REMOVED,
}


def group_column(roster: Roster, uploads: Sequence[Student]) -> int | None:
    """Only a team assignment has it. In any language, it holds the names of the uploads."""
    if (column := roster.column("group")) is not None:
        return column
    names = {_as_in_file(upload.name) for upload in uploads}
    for column in range(roster.columns[-1].index):
        if any(
            _as_in_file(cell) in names
            for row in roster.rows
            if (cell := row.cell(column)) and cell != row.name and cell not in row.aliases
        ):
            return column
    return None


def owners(
    roster: Roster, column: int | None, uploads: Sequence[Student]
) -> dict[Student, list[Row] | None]:
    """The rows for each group's upload, and None for one in doubt. `column` holds the groups.

    The number in a name is a participant's or a group's, and the two may be equal. So a number is
    believed only if the name beside it agrees, or if no upload can be a group's.
    """
    directory = Directory(roster)
    groups: dict[str, list[Row]] = {}
    for row in roster.rows:
        groups.setdefault(_as_in_file(row.cell(column)), []).append(row)
    names = Counter(_as_in_file(upload.name) for upload in uploads)
    rows = {upload: directory.row(upload) for upload in uploads}
    # A blind worksheet, and uploads that were downloaded after the names were revealed.
    by_number = column is None and all(
        row and not row.name and not _status(roster, row).startswith("no submission")
        for row in rows.values()
    )
    found: dict[Student, list[Row] | None] = {}
    for upload, own in rows.items():
        name = _as_in_file(upload.name)
        if column is not None and name in groups:
            alike = names[name] > 1 or len({row.cell(column) for row in groups[name]}) > 1
            found[upload] = None if alike else groups[name]
        elif not by_number and not (_is_theirs(upload, own) if own else column is None):
            found[upload] = None
    return found


def _is_theirs(upload: Student, row: Row) -> bool:
    participant = key(row.aliases[0]).removesuffix(row.id)
    return key(upload.name).endswith(participant) or is_named_for(upload.name, row)


def _as_in_file(name: str) -> str:
    """Moodle drops these characters from a file's name, and has a space for an underscore."""
    name = unicodedata.normalize("NFC", name).replace("_", " ").casefold()
    return " ".join(re.sub(r"amp;|[&<>\"`|':\\/]", "", name).split())


def _status(roster: Roster, row: Row) -> str:
    return " ".join(row.cell(roster.column(*STATUS_HEADERS)).lower().split())


def _is_english(roster: Roster) -> bool:
    return roster.column("grade") is not None


def advice(roster: Roster, matching: Matching) -> list[str]:
    order = (
        "Import the grades before feedback.zip. Moodle skips a grade that changed there after the "
        "worksheet was downloaded, so download it afresh before importing again."
    )
    language = (
        "Late, draft and reopened work is recognised only in an English worksheet. Each status "
        "but the usual one is noted in totals.csv: read those before you import."
    )
    empty = [label(row) for row in matching.missing if "reopened" in _status(roster, row)]
    lines = [order] if _is_english(roster) else [order, language]
    return lines + [listing(REOPENED, empty)] * bool(empty)


def note_status(roster: Roster, matching: Matching, results: Sequence[Result]) -> dict[str, str]:
    """Add the worksheet's warnings to `matching`, and return them by student."""
    downloaded = {r.student.id for r in results if "_assignsubmission_" in r.file}
    students = {result.student.id: result.student for result in results}
    statuses = {id: _status(roster, row) for id, row in matching.rows.items()}
    usual = next(iter(Counter(statuses.values()).most_common(1)), ("",))[0]
    changeable, notes = roster.column("gradecanbechanged"), {}
    for id, status in statuses.items():
        flags = [flag for words, flag in _FLAGS.items() if words in status and id in downloaded]
        if key(matching.rows[id].cell(changeable)) == "no":
            flags.append(FROZEN)
        if not _is_english(roster) and status != usual:
            flags.append(f"The status in Moodle is '{status}'")
        if barred := [flag for flag in flags if flag in (REOPENED, FROZEN)]:
            matching.withheld[id] = barred[0]
        if flags:
            notes[id] = matching.problems[students[id]] = "; ".join(flags)
    return notes


def is_late(roster: Roster, row: Row) -> bool:
    """Moodle allows for extensions. It also calls an attempt late that was reopened late."""
    status = _status(roster, row)
    return bool(re.search(r"\blate\b", status)) and not status.startswith("reopened")
