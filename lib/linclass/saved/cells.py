"""Turns a saved notebook into its cells, whichever editor saved it and whatever it is called.

Only what grading needs is read. Outputs, ids, kernel names and widget state are stepped over, so
a fault in one of them costs nothing.
"""

import json
import re
from dataclasses import dataclass
from typing import Any

import msgspec

from linclass.saved import script

# How other kinds of file begin.
OTHER_FILES = {
    b"%PDF": "a PDF",
    b"PK\x03\x04": "a zip or an office document",
    b"\xd0\xcf\x11\xe0": "an office document",
    b"{\\rtf": "a rich-text document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"Rar!": "a RAR archive",
    b"7z\xbc\xaf": "a 7-Zip archive",
    b"\x1f\x8b": "a gzip archive",
}
MAX_CELLS = 20_000
MAX_SCRIPT_MB = 10
_HEAD = 4096
_MAX_LENIENT_VALUES = 2_000_000
_PYTHON = re.compile(r"^(?:def \w+\(|import \w|from [\w.]+ import )", re.MULTILINE)


class Unreadable(Exception):
    """The file holds no notebook. The message says why, as in "it is a PDF, not a notebook"."""


@dataclass(frozen=True)
class Cell:
    kind: str  # code, markdown or raw
    source: str  # with \n line ends
    tags: tuple[str, ...] = ()


class _SavedCell(msgspec.Struct):
    cell_type: str
    source: str | list[str] | None = None
    input: str | list[str] | None = None  # format 3's name for a code cell's source
    metadata: Any = None


class _Worksheet(msgspec.Struct):
    cells: list[_SavedCell]


class _SavedNotebook(msgspec.Struct):
    cells: list[_SavedCell] | None = None
    worksheets: list[_Worksheet] = []  # where format 3 keeps its cells


def read_cells(data: bytes, filename: str) -> list[Cell]:
    """The cells of a notebook, or of a notebook saved as a script. The content decides which."""
    for start, kind in OTHER_FILES.items():
        if data.startswith(start):
            raise Unreadable(f"it is {kind}, not a notebook")
    head = _decode(data[:_HEAD]).lstrip()
    if not head.strip("\0") and not data[_HEAD:].strip(b"\0 \t\r\n"):
        raise Unreadable("it is empty")
    if head.startswith("{"):
        cells = _notebook_cells(data)
    elif head.startswith("<"):
        raise Unreadable("it is a web page, not a notebook")
    elif len(data) > MAX_SCRIPT_MB * 10**6:
        raise Unreadable(f"it is not a notebook, and a script may be {MAX_SCRIPT_MB} MB at most")
    elif _PYTHON.search(text := _tidy(_decode(data))) or filename.lower().endswith(".py"):
        cells = [Cell(*parts) for parts in script.split(text, MAX_CELLS + 1)]
    else:
        raise Unreadable("it is neither a notebook nor a Python script")
    if len(cells) > MAX_CELLS:
        raise Unreadable(f"it has more than {MAX_CELLS:,} cells")
    return cells


def _decode(data: bytes) -> str:
    return data.decode(json.detect_encoding(data), "replace")


def _notebook_cells(data: bytes) -> list[Cell]:
    try:
        notebook = _parse(data)
    except msgspec.ValidationError as error:
        raise Unreadable(f"it is JSON, but not a notebook ({error})") from None
    except (ValueError, RecursionError) as error:
        if data.count(b"{") > data.count(b"}"):
            raise Unreadable("it is cut off: its JSON stops before the end") from None
        raise Unreadable(f"its JSON is damaged ({error})") from None
    if notebook.cells is None and not notebook.worksheets:
        raise Unreadable("it is JSON, but not a notebook (it has no cells)")
    saved = notebook.cells or [cell for sheet in notebook.worksheets for cell in sheet.cells]
    return [_cell(cell) for cell in saved[: MAX_CELLS + 1]]


def _parse(data: bytes) -> _SavedNotebook:
    try:
        return msgspec.json.decode(data, type=_SavedNotebook)
    except ValueError:
        # Only `json` takes a byte-order mark, NaN or half an emoji, all of which editors write.
        # It builds every output in memory, so it comes second and has a limit.
        if data.count(b",") + data.count(b"[") > _MAX_LENIENT_VALUES:
            raise
        return msgspec.convert(json.loads(_decode(data), strict=False), _SavedNotebook)


def _cell(saved: _SavedCell) -> Cell:
    source = saved.source or saved.input or ""
    tags = saved.metadata.get("tags") if isinstance(saved.metadata, dict) else None
    return Cell(
        saved.cell_type if saved.cell_type in ("code", "raw") else "markdown",
        _tidy(source if isinstance(source, str) else "".join(source)),
        tuple(tag for tag in tags if isinstance(tag, str)) if isinstance(tags, list) else (),
    )


def _tidy(text: str) -> str:
    """Text that can be written out again as UTF-8, with one kind of line end."""
    return text.encode(errors="replace").decode().replace("\r\n", "\n").replace("\r", "\n")
