"""Writes tables that are safe to open in a spreadsheet."""

import csv
import io
from collections.abc import Iterable
from pathlib import Path

from linclass.files import write_whole


def write_csv(path: Path, rows: Iterable[Iterable[object]]) -> None:
    """Write UTF-8 rows, the header first. None is an empty cell, and 2.0 is written as 2."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    write_whole(path, text.getvalue().encode(errors="replace"))


def _cell(value: object) -> object:
    if isinstance(value, float):
        return f"{value:.10g}"
    if not isinstance(value, str):
        return value
    text = value.replace("\0", "")
    # A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
