"""Reads a Canvas gradebook, a Moodle grading worksheet, or any other list of students."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace

from autograder.spreadsheet import number, parse_csv
from linclass.errors import UserError

HEADER_ROWS = 30  # A title or empty rows may come before the header.
# Headers are compared as `key` gives them.
ID_HEADERS = {
    *("id", "identifier", "username", "login", "loginid", "userid", "studentid", "studentnumber"),
    *("idnumber", "sisuserid", "sisloginid", "email", "emailaddress", "orgdefinedid", "netid"),
    "canvasuserid",
}
NAME_HEADERS = [("student",), ("fullname",), ("name",), ("lastname", "firstname")]
STATUS_HEADERS = {"status", "statut", "estado", "stato"}
_TOTAL = re.compile(r"(Current|Final|Override) (Score|Points|Grade)", re.I)  # as Canvas skips them
_BRACKETS = re.compile(r"(?P<before>.*?) *[(（](?P<inside>[^()（）]+)[)）]", re.DOTALL)
_PARTICIPANT = re.compile(r"(?P<word>\D{3,})(?P<number>\d+)")

Table = list[list[str]]


@dataclass(frozen=True, eq=False)
class Row:
    id: str  # the one that this LMS puts in file names
    name: str
    aliases: tuple[str, ...]  # login, e-mail address and so on; Moodle's identifier is the first
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return "" if column is None else self.cells[column]


@dataclass(frozen=True)
class Column:
    index: int
    header: str
    title: str  # the header without Canvas's id for the assignment
    points: float | None


@dataclass(frozen=True)
class Roster:
    kind: str  # canvas, moodle or list
    header: list[str]
    rows: list[Row]
    columns: list[Column]  # those that may take grades
    modified: int | None = None  # Moodle's column for when the grade last changed

    def column(self, *headers: str) -> int | None:
        return next((i for i, cell in enumerate(self.header) if key(cell) in headers), None)


def key(text: str) -> str:
    """Text without its case, accents, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def read_roster(data: bytes, name: str) -> Roster:
    table = [row for row in parse_csv(data, name) if row]
    for reader in (_canvas, _moodle, _list):
        for place, header in enumerate(table[:HEADER_ROWS]):
            if roster := reader(header, table[place + 1 :]):
                if not roster.rows:
                    raise UserError(f"{name} lists no students below its header.")
                return roster
    raise UserError(
        f"{name} is not a Canvas gradebook or a Moodle grading worksheet, and has no column "
        "headed ID, Username or Email. Export it again, as CSV."
    )


def _canvas(header: list[str], body: Table) -> Roster | None:
    keys = [key(cell) for cell in header]
    if "id" not in keys or not {"student", "lastname"} & set(keys):
        return None
    points = next((row for row in body[:HEADER_ROWS] if "pointspossible" in map(key, row)), [])
    columns, numbered = [], False
    for i, cell in enumerate(header):
        possible = points[i] if i < len(points) else ""
        parts = _BRACKETS.fullmatch(cell)
        title = parts["before"] if parts and parts["inside"].isdecimal() else cell
        numbered |= title != cell
        if possible.startswith("(") or _TOTAL.search(cell):  # "(read only)", in any language
            continue
        # Without its id, Canvas finds an assignment by its title.
        if title != cell or (cell and "section" in keys[:i] and keys[i] not in ID_HEADERS):
            columns.append(Column(i, cell, title, number(possible)))
    if not (points or numbered or ("section" in keys and keys[:2] == ["student", "id"])):
        return None
    return Roster("canvas", header, _rows(header, body, keys.index("id")), columns)


def _moodle(header: list[str], body: Table) -> Roster | None:
    """Its headers are in the TA's language, but come in the same order in all of them."""
    keys = [key(cell) for cell in header]
    named = [i for i, word in enumerate(keys) if word]
    english = {"identifier", "grade"} <= set(keys)
    if not english and (len(named) < 7 or keys[named[0]] in ID_HEADERS - {"id", "identifier"}):
        return None
    first = keys.index("identifier") if english else named[0]
    rows = _rows(header, body, first)
    numbers = [_PARTICIPANT.fullmatch(row.id) for row in rows]
    if not (any(numbers) if english else numbers and all(numbers)):
        return None
    # "Last modified (grade)" is the last header with brackets, and they name the grade's column.
    brackets = {i: key(m["inside"]) for i in named if (m := _BRACKETS.fullmatch(header[i]))}
    modified = next((i for i in brackets if brackets[i] == "grade"), max(brackets, default=None))
    if not english and modified is None and STATUS_HEADERS.isdisjoint(keys):
        return None
    word = "grade" if english else "" if modified is None else brackets[modified]
    columns = []
    for i in [i for i in named if keys[i] == word] or named[2:-2]:
        maximum = keys.index("maximumgrade") if "maximumgrade" in keys else i + 1
        points = (number(row.cell(maximum)) for row in rows if maximum < len(header))
        columns.append(Column(i, header[i], header[i], next(filter(None, points), None)))
    # Blind marking leaves out the name, which otherwise comes second, before the status.
    name = None if english or keys[named[1]] in STATUS_HEADERS else named[1]
    if len(columns) == 1 and columns[0].index == named[2]:
        name = None
    participants = []
    for row, parts in zip(rows, numbers):
        if parts:
            addresses = (cell for cell in row.cells[: columns[0].index] if "@" in cell)
            aliases, known = (row.id, *row.aliases, *addresses), row.name or row.cell(name)
            participants.append(replace(row, id=parts["number"], name=known, aliases=aliases))
    return Roster("moodle", header, participants, columns, modified)


def _list(header: list[str], body: Table) -> Roster | None:
    ids = id_columns(header)
    return Roster("list", header, _rows(header, body, ids[0]), []) if ids else None


def id_columns(header: Sequence[str]) -> list[int]:
    """The columns that can tell students apart, the likeliest first."""
    keys = [key(cell) for cell in header]
    ids = [keys.index(word) for word in ("canvasuserid", "username", "id") if word in keys]
    ids += [i for i, word in enumerate(keys) if word in ID_HEADERS]
    return ids + [i for i, word in enumerate(keys) if word == "student"]


def _rows(header: list[str], body: Table, id_column: int) -> list[Row]:
    keys = [key(cell) for cell in header]
    headers = next((words for words in NAME_HEADERS if set(words) <= set(keys)), ())
    names = [keys.index(word) for word in headers]
    aliases = [i for i, word in enumerate(keys) if word in ID_HEADERS and i != id_column]
    rows = []
    for cells in body:
        cells = cells + [""] * (len(header) - len(cells))
        ids = [cells[column] for column in (id_column, *aliases) if cells[column]]
        if ids and cells != header:
            name = ", ".join(filter(None, (cells[column] for column in names)))
            rows.append(Row(ids[0], unicodedata.normalize("NFC", name), tuple(ids[1:]), cells))
    return rows
