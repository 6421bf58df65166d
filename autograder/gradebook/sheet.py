"""A CSV file in which cells can be replaced while every other byte stays as it was.

The `csv` module cannot do that: it does not say where a cell was, or whether it was quoted.
"""

import codecs
import re
from collections.abc import Mapping
from dataclasses import dataclass

from linclass.errors import UserError

SEPARATORS = ",;\t|"
ENCODINGS = ["utf_8", "utf_16_le", "utf_16_be", "cp1252"]
_NUMBER = re.compile(r"-?(?:\d+(?:[.,]\d*)?|[.,]\d+)")


@dataclass(frozen=True)
class Text:
    content: str
    encoding: str
    mark: bytes  # the byte-order mark, if it had one


def decode(data: bytes, name: str) -> Text:
    from charset_normalizer import from_bytes

    if data.startswith((b"PK", b"\xd0\xcf")):
        raise UserError(f"{name} is a workbook or a zip. Give the CSV file that the LMS exported.")
    best = from_bytes(data, cp_isolation=ENCODINGS, threshold=1.0).best()
    if best is None:
        raise UserError(f"{name} is not text that can be read. Save it as CSV in UTF-8.")
    content = data.decode(best.encoding)
    mark = codecs.encode("\ufeff", best.encoding) if content.startswith("\ufeff") else b""
    return Text(content.removeprefix("\ufeff"), best.encoding, mark)


def number(cell: str) -> float | None:
    """An LMS writes no thousands separator, so a comma is a decimal mark."""
    return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else None


class Sheet:
    def __init__(self, text: Text, separator: str) -> None:
        self.text, self.separator = text, separator
        mark = re.escape(separator)
        field = re.compile(rf'((?: *"(?>(?:[^"]+|"")*)")?[^{mark}\r\n]*)({mark}|\r*\n|\r|\Z)')
        self._raw: list[list[str]] = [[]]
        self._ends: list[str] = []
        for cell, end in field.findall(text.content):
            self._raw[-1].append(cell)
            if end != separator:
                self._ends.append(end)
                self._raw.append([])
        self.rows = [[_unquote(cell) for cell in row] for row in self._raw]

    def cell(self, row: int, column: int) -> str:
        return self.rows[row][column] if column < len(self.rows[row]) else ""

    def replaced(self, cells: Mapping[tuple[int, int], str]) -> bytes:
        rows = [list(row) for row in self._raw]
        for (row, column), value in cells.items():
            rows[row] += [""] * (column + 1 - len(rows[row]))
            quoted = rows[row][column].lstrip().startswith('"') or self.separator in value
            rows[row][column] = f'"{value}"' if quoted else value
        content = "".join(self.separator.join(row) + end for row, end in zip(rows, self._ends))
        return self.text.mark + content.encode(self.text.encoding)


def _unquote(cell: str) -> str:
    cell = cell.strip()
    if len(cell) > 1 and cell[0] == cell[-1] == '"':
        cell = cell[1:-1].replace('""', '"')
    return cell.strip()
