"""Reads tables as people save them, and writes tables that are safe to open in a spreadsheet."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from linclass.errors import UserError
from linclass.files import write_whole

MAX_MB = 50
SEPARATORS = "\t;|,"  # The comma loses a tie, as it is also found in names and numbers.
ENCODINGS = ["utf_8", "utf_16_le", "utf_16_be", "cp1252"]
_SAMPLE = 100_000  # characters that settle the separator
_NUMBER = re.compile(r"[-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][-+]?\d\d?)?")


def read_bytes(path: Path) -> bytes:
    if path.stat().st_size > MAX_MB * 10**6:
        raise UserError(f"{path.name} is over {MAX_MB} MB, the limit for a CSV file.")
    return path.read_bytes()


def read_csv(path: Path) -> list[list[str]]:
    """The rows of a user's file, as `parse_csv` gives them."""
    return parse_csv(read_bytes(path), path.name)


def parse_csv(data: bytes, name: str) -> list[list[str]]:
    """Every row as a spreadsheet numbers them, so an empty one is []. Cells are stripped.

    The separator is the one that splits the most rows.
    """
    text = _decode(data, name)
    csv.field_size_limit(MAX_MB * 10**6)

    def splits(separator: str) -> tuple[int, int]:
        widths = [len(row) for row in _rows(text[:_SAMPLE], separator) if len(row) > 1]
        return len(widths), sum(widths)

    *rows, last = _rows(text.rstrip("\r\n") + "\n\n", max(SEPARATORS, key=splits))
    if last:  # the empty line that was added went into a cell
        raise UserError(f"row {len(rows) + 1} of {name} opens a quotation mark and never shuts it.")
    return [[cell.strip() for cell in row] if "".join(row).strip() else [] for row in rows]


def _rows(text: str, separator: str) -> Iterable[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


def _decode(data: bytes, name: str) -> str:
    from charset_normalizer import from_bytes

    if data.startswith((b"PK\x03\x04", b"\xd0\xcf")):
        raise UserError(f"{name} is a workbook or a zip. Save it as CSV.")
    fits = from_bytes(data, cp_isolation=ENCODINGS, threshold=1.0)
    # Text in another encoding is hardly ever valid UTF-8, but a short one may score as well.
    best = next((fit for fit in fits if fit.encoding == "utf_8"), fits.best())
    if best is None:
        raise UserError(f"{name} is not text that can be read. Save it as CSV in UTF-8.")
    return str(best).removeprefix("\ufeff")


def number(cell: str) -> float | None:
    """A mark has no thousands separator, so a comma is a decimal mark."""
    cell = unicodedata.normalize("NFKC", cell).replace("−", "-")
    return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else None


def write_csv(path: Path, rows: Iterable[Iterable[object]]) -> None:
    """Write the rows, the header first. None is an empty cell, and 2.0 is written as 2.

    The file is UTF-8 with a byte-order mark, without which Excel garbles accents.
    """
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    write_whole(path, text.getvalue().encode("utf-8-sig", errors="replace"))


def _cell(value: object) -> object:
    if isinstance(value, float):
        return f"{value:.10g}"
    if not isinstance(value, str):
        return value
    text = value.replace("\0", "")
    # A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
    return f"'{text}" if text != "-" and text.lstrip().startswith(("=", "+", "-", "@")) else text
