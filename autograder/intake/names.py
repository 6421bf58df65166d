"""Reads the student, the attempt and the late flag from the names that an LMS gives to files."""

import contextlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile

from autograder.intake.sources import Source
from autograder.intake.uploads import natural_order
from autograder.results import Student
from linclass.errors import UserError
from linclass.saved.cells import Unreadable

# {name}[_LATE]_{user id}_{attachment id}_{file}.
# These are not ids: ada_2027_10_12_hw.ipynb, hw_1_20271234_ada.ipynb.
CANVAS = re.compile(
    r"(?:(?P<anon_late>LATE_)?(?P<anon>anon_[A-Za-z0-9]{5})"
    r"|(?!(?:hw|lab|homework|assignment|week|notebook)_)"
    r"(?P<name>[^\sA-Z.]*?)_(?P<late>LATE_|late_)?(?!20\d\d_\d\d?_\d\d?(?!\d))(?P<id>[1-9]\d*))"
    r"_(?:(?P<attachment>[1-9]\d*)_(?P<file>.+)|(?:text|link)\.html)",
    re.DOTALL,
)
MOODLE = re.compile(r"(?P<name>.*?)_(?P<id>\d+)_assignsubmission_.*", re.DOTALL)
BLACKBOARD = re.compile(
    r"(?P<who>[^_]*_.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?P<file>.*)", re.DOTALL
)
_RECEIPT_NAME = re.compile(r"[^:\n]+: *(?P<name>.*) \((?P<id>[^()]+)\)\s*")
_FIELDS = {
    "{id}": r"(?P<id>[^/]+?)",
    "{name}": r"(?P<name>[^/]+?)",
    "{attempt}": r"(?P<attempt>\d+(?:[-_.:T ]\d+)*)",
    "{late}": r"(?P<late>(?i:[-_ ]?late[-_ ]?))?",
    "*": r"[^/]*?",
}


@dataclass(frozen=True)
class Label:
    """What a name says."""

    student: Student
    attempt: str = ""  # in natural order, a later attempt sorts after an earlier one
    late: bool = False
    receipt: bool = False  # written by the LMS, not by the student


def lms_labels(items: Mapping[str, Sequence[Source]]) -> dict[str, Label]:
    """Labels for those of one folder's files and subfolders that an LMS named."""
    moodle = {
        name: Label(Student(match["id"], match["name"], "moodle"))
        for name in items
        if (match := MOODLE.fullmatch(name))
    }
    blackboard = _blackboard({name: items[name] for name in items if name not in moodle})
    others = [name for name in items if name not in moodle and name not in blackboard]
    return moodle | blackboard | _canvas(others)


def _canvas(names: Sequence[str]) -> dict[str, Label]:
    matches = [match for name in names if (match := CANVAS.fullmatch(name))]
    spellings: dict[str, set[str]] = {}
    versions: dict[tuple[str, str], list[str]] = {}
    for match in matches:
        spellings.setdefault(match["id"], set()).add(match["name"])
        versions.setdefault(_resubmitted(match), []).append(match["attachment"] or "")
    latest = {file: max(ids, key=natural_order) for file, ids in versions.items()}
    labels = {}
    for match in matches:
        if len(spellings[match["id"]]) > 1:
            continue  # Two names with one number: it is not a user's id, and they stay apart.
        student = Student(match["id"] or match["anon"], match["name"] or "", "canvas")
        late = bool(match["late"] or match["anon_late"])
        current = (match["attachment"] or "") == latest[_resubmitted(match)]
        labels[match.string] = Label(student, f"{late:d} {current:d}", late)
    return labels


def _resubmitted(match: re.Match[str]) -> tuple[str, str]:
    """The student and the file, without the -1 or -2 that Canvas adds when a name comes again."""
    return match["id"] or match["anon"], re.sub(r"-\d+(?=\.\w+$)", "", match["file"] or "")


def _blackboard(items: Mapping[str, Sequence[Source]]) -> dict[str, Label]:
    """Both the assignment and the username may hold underscores. The receipt tells them apart."""
    matches = [match for name in items if (match := BLACKBOARD.fullmatch(name))]
    prefixes = {match["who"] for match in matches}
    shared = takewhile(lambda letters: len(set(letters)) == 1, zip(*prefixes))
    assignment = "".join(letters[0] for letters in shared).rfind("_") + 1
    students = {who: Student(who[assignment:], "", "blackboard") for who in prefixes}
    for match in matches:
        if match["file"] == ".txt":
            named = _RECEIPT_NAME.fullmatch(_first_line(items[match.string][0]))
            if named and match["who"].endswith("_" + named["id"]):
                students[match["who"]] = Student(named["id"], named["name"], "blackboard")
    return {
        match.string: Label(students[match["who"]], match["time"], receipt=match["file"] == ".txt")
        for match in matches
    }


def _first_line(source: Source) -> str:
    with contextlib.suppress(Unreadable):
        return source.read()[:300].decode("utf-8-sig", "replace").partition("\n")[0]
    return ""


def compile_pattern(pattern: str) -> re.Pattern[str]:
    """From a template such as `{name} - {id} - *`, or a regular expression with named groups."""
    expression = pattern
    if "(?P<" not in pattern:
        pieces = re.split(r"(\{\w*\}|\*)", pattern)
        for field in pieces[1::2]:
            if field not in _FIELDS:
                known = ", ".join(_FIELDS)
                raise UserError(f"--pattern does not know {field}. It knows {known}.")
        body = "".join(_FIELDS.get(piece, re.escape(piece)) for piece in pieces)
        expression = rf"(?:^|/){body}(?=/|(?:\.\w+)?$)"
    try:
        compiled = re.compile(expression)
    except re.error as error:
        raise UserError(f"--pattern cannot be used: {error}.") from None
    if "id" not in compiled.groupindex:
        raise UserError("--pattern must say where the student's id is, as in '{name}_{id}_*'.")
    return compiled


def pattern_label(pattern: re.Pattern[str], path: str) -> Label | None:
    match = pattern.search(path)
    if not match or not (match["id"] or "").strip():
        return None
    fields = match.groupdict("")
    student = Student(fields["id"].strip(), fields.get("name", "").strip(), "pattern")
    return Label(student, fields.get("attempt", ""), bool(fields.get("late")))
