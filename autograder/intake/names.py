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
    attachment: str = ""  # Canvas's id for the file, which rises with time


@dataclass(frozen=True)
class CanvasName:
    student: Student
    attachment: str  # empty for a text or a link, as is the file
    file: str
    late: bool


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


def canvas_readings(path: str) -> list[CanvasName]:
    """What the Canvas name in a path can mean, the likelier first.

    A group's name may end in a number, and so may a file's start: `group_2_105_9003_hw.ipynb`.
    """
    match = next(filter(None, map(CANVAS.fullmatch, path.split("/"))), None)
    if not match:
        return []
    parts = match.groupdict("")
    student = Student(parts["id"] or parts["anon"], parts["name"], "canvas")
    late = bool(parts["late"] or parts["anon_late"])
    readings = [CanvasName(student, parts["attachment"], parts["file"], late)]
    rest = re.fullmatch(r"([1-9]\d*)_(.+)|(?:text|link)\.html", parts["file"], re.DOTALL)
    if rest and parts["id"] and not late:
        member = Student(parts["attachment"], f"{student.name}_{student.id}", "canvas")
        readings.append(CanvasName(member, rest[1] or "", rest[2] or "", False))
        if len(student.id) < 3 or student.name.endswith(("group", "team")):
            readings.reverse()
    return readings


def own_name(path: str) -> str:
    """A file's path as the student had it, without what an LMS added."""
    *folders, name = path.split("/")
    if readings := canvas_readings(name):
        name = _resubmitted(readings[0])[1] or name
    elif named := re.fullmatch(r".*?_assignsubmission_file_(.+)", name, re.DOTALL):
        name = named[1]
    elif named := BLACKBOARD.fullmatch(name):
        name = named["file"].removeprefix("_")
    return "/".join([*folders, name])


def _canvas(names: Sequence[str]) -> dict[str, Label]:
    read = {name: canvas_readings(name)[0] for name in names if CANVAS.fullmatch(name)}
    spellings: dict[str, set[str]] = {}
    versions: dict[tuple[str, str], list[str]] = {}
    for each in read.values():
        spellings.setdefault(each.student.id, set()).add(each.student.name)
        versions.setdefault(_resubmitted(each), []).append(each.attachment)
    latest = {file: max(ids, key=natural_order) for file, ids in versions.items()}
    labels = {}
    for name, each in read.items():
        if len(spellings[each.student.id]) > 1:
            continue  # Two names with one number: it is not a user's id, and they stay apart.
        attempt = f"{each.late:d} {each.attachment == latest[_resubmitted(each)]:d}"
        labels[name] = Label(each.student, attempt, each.late, attachment=each.attachment)
    return labels


def _resubmitted(name: CanvasName) -> tuple[str, str]:
    """The student and the file, without the -1 or -2 that Canvas adds when a name comes again."""
    return name.student.id, re.sub(r"-\d+(?=\.\w+$)", "", name.file)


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
