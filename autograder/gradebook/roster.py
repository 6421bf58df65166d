"""Reads a Canvas gradebook, a Moodle grading worksheet, or any other list of students."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from autograder.gradebook.sheet import SEPARATORS, Sheet, decode, number
from linclass.errors import UserError

MAX_MB = 50
HEADER_ROWS = 30  # A title or empty rows may come before the header.
# Headers are compared as `key` gives them.
ID_HEADERS = {
    *("id", "identifier", "username", "login", "loginid", "userid", "studentid", "studentnumber"),
    *("idnumber", "sisuserid", "sisloginid", "email", "emailaddress", "orgdefinedid", "netid"),
}
NAME_HEADERS = [("student",), ("fullname",), ("name",), ("lastname", "firstname")]
_ASSIGNMENT = re.compile(r"(?P<title>.*?) *\((?P<id>\d+)\)", re.DOTALL)
_PARTICIPANT = re.compile(r"\D{3,}\d+")


@dataclass(frozen=True)
class Row:
    index: int  # in the sheet
    id: str  # the one that this LMS puts in file names
    name: str
    aliases: tuple[str, ...]  # login, e-mail address and so on


@dataclass(frozen=True)
class Column:
    index: int
    header: str
    title: str  # the header without Canvas's id for the assignment
    points: float | None


@dataclass(frozen=True)
class Roster:
    kind: str  # canvas, moodle or list
    sheet: Sheet
    rows: list[Row]
    columns: list[Column]  # those that take grades


def key(text: str) -> str:
    """Text without its case, accents, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def read_roster(data: bytes, name: str) -> Roster:
    if len(data) > MAX_MB * 10**6:
        raise UserError(f"{name} is over {MAX_MB} MB, the limit for a roster.")
    text = decode(data, name)
    sheets = [Sheet(text, mark) for mark in sorted(SEPARATORS, key=text.content.count)[:-3:-1]]
    for reader in (_canvas, _moodle, _list):
        for sheet in sheets:
            filled = [i for i, row in enumerate(sheet.rows) if any(row)]
            for place, header in enumerate(filled[:HEADER_ROWS]):
                body = [i for i in filled[place + 1 :] if sheet.rows[i] != sheet.rows[header]]
                if roster := reader(sheet, header, body):
                    if not roster.rows:
                        raise UserError(f"{name} lists no students below its header.")
                    return roster
    raise UserError(
        f"{name} is not a Canvas gradebook or a Moodle grading worksheet, and has no column "
        "headed ID, Username or Email. Export it again, as CSV."
    )


def _canvas(sheet: Sheet, header: int, body: list[int]) -> Roster | None:
    keys = [key(cell) for cell in sheet.rows[header]]
    titled = {
        i: found
        for i, cell in enumerate(sheet.rows[header])
        if (found := _ASSIGNMENT.fullmatch(cell))
    }
    if "id" not in keys or not {"student", "lastname"} & set(keys):
        return None
    points = next((i for i in body if "pointspossible" in map(key, sheet.rows[i])), None)
    if points is None and not titled:
        return None
    columns = []
    for i, found in titled.items():
        possible = "" if points is None else sheet.cell(points, i)
        if not possible.startswith("("):  # "(read only)", in any language: a total
            columns.append(Column(i, found.string, found["title"], number(possible)))
    return Roster("canvas", sheet, _rows(sheet, keys, body, keys.index("id")), columns)


def _moodle(sheet: Sheet, header: int, body: list[int]) -> Roster | None:
    """Its headers are in the TA's language, but its layout is the same in all of them."""
    keys = [key(cell) for cell in sheet.rows[header]]
    start = next((i for i, word in enumerate(keys) if word), 0)
    identifier = keys.index("identifier") if "identifier" in keys else start
    participants = [i for i in body if _PARTICIPANT.fullmatch(sheet.cell(i, identifier))]
    if not participants or (participants[0] != body[0] and "identifier" not in keys):
        return None  # or this row is a title above the header
    body = participants
    if "grade" in keys and "identifier" in keys:
        grade = keys.index("grade")
        maximum = keys.index("maximumgrade") if "maximumgrade" in keys else grade + 1
    else:
        found = [i for i in range(start + 3, len(keys) - 2) if _is_maximum(sheet, body, i)]
        if len(found) != 1:
            return None
        grade, maximum = found[0] - 1, found[0]
        if len({sheet.cell(i, start + 1) for i in body}) * 2 > len(body) and grade > start + 2:
            keys[start + 1] = "fullname"  # Anonymous marking leaves this column out.
        for i in range(start + 2, grade):
            if "@" in sheet.cell(body[0], i):
                keys[i] = "email"
    rows = [
        Row(row.index, re.findall(r"\d+", row.id)[0], row.name, row.aliases)
        for row in _rows(sheet, keys, body, identifier)
    ]
    title = sheet.cell(header, grade)
    points = next(filter(None, (number(sheet.cell(i, maximum)) for i in body)), None)
    return Roster("moodle", sheet, rows, [Column(grade, title, title, points)])


def _is_maximum(sheet: Sheet, body: list[int], column: int) -> bool:
    """One number on every row, with the grade to its left and a word to its right."""
    values = {number(sheet.cell(i, column)) for i in body}
    grades = {sheet.cell(i, column - 1) for i in body} - {""}
    words = {sheet.cell(i, column + 1) for i in body}
    return (
        len(values) == 1
        and None not in values
        and all(number(grade) is not None for grade in grades)
        and all(word and number(word) is None for word in words)
    )


def _list(sheet: Sheet, header: int, body: list[int]) -> Roster | None:
    keys = [key(cell) for cell in sheet.rows[header]]
    ids = [keys.index(word) for word in ("username", "id") if word in keys]
    ids += [i for i, word in enumerate(keys) if word in ID_HEADERS]
    ids += [i for i, word in enumerate(keys) if word == "student"]
    return Roster("list", sheet, _rows(sheet, keys, body, ids[0]), []) if ids else None


def _rows(sheet: Sheet, keys: Sequence[str], body: list[int], id_column: int) -> list[Row]:
    headers = next((words for words in NAME_HEADERS if set(words) <= set(keys)), ())
    names = [keys.index(word) for word in headers]
    aliases = [i for i, word in enumerate(keys) if word in ID_HEADERS and i != id_column]
    rows = []
    for i in body:
        ids = [cell for column in (id_column, *aliases) if (cell := sheet.cell(i, column))]
        if ids:
            name = ", ".join(filter(None, (sheet.cell(i, column) for column in names)))
            rows.append(Row(i, ids[0], unicodedata.normalize("NFC", name), tuple(ids[1:])))
    return rows
