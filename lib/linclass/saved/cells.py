"""Turns a saved notebook into its cells, whichever editor saved it and whatever it is called.

Only a cell's kind and source must be sound. A fault in its outputs or metadata, in the kernel's
name or in widget state costs nothing.
"""

import json
import re
from base64 import b64encode
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

import msgspec

from linclass.files import HANDOUTS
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
    b"version https://git-lfs": "a Git LFS pointer (`git lfs pull` fetches the file itself)",
}
CONFLICT = "it holds git conflict markers (<<<<<<<) from a merge that was not finished"
MAX_CELLS = 20_000
MAX_SCRIPT_MB = 10
MAX_VALUES = 10_000_000  # in a notebook's JSON, all of which is built in memory
MAX_SHOWN = 4000  # characters of one cell's outputs
_HEAD = 4096
_CONFLICT = re.compile(r"^<{7} ", re.MULTILINE)
_DATA_ADDRESS = re.compile(r"data:image/[\w.+-]++;base64,[A-Za-z0-9+/=]++")
_PYTHON = re.compile(r"^(?:def \w+\(|import \w|from [\w.]+ import )", re.MULTILINE)


class Unreadable(Exception):
    """The file holds no notebook. The message says why, as in "it is a PDF, not a notebook"."""


@dataclass(frozen=True)
class Cell:
    kind: str  # code, markdown or raw
    source: str  # with \n line ends
    tags: tuple[str, ...] = ()
    shown: str = ""  # the start of the text in its saved outputs
    pictures: tuple[str, ...] = ()  # in its saved outputs, as data addresses
    attachments: dict[str, str] = field(default_factory=dict, hash=False)  # likewise, by name


class _SavedCell(msgspec.Struct):
    cell_type: str
    source: str | list[str] | None = None
    input: str | list[str] | None = None  # format 3's name for a code cell's source
    metadata: Any = None
    outputs: Any = None
    attachments: Any = None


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
    elif _CONFLICT.match(head):
        raise Unreadable(CONFLICT)
    elif head.startswith("<"):
        raise Unreadable("it is a web page, not a notebook")
    elif len(data) > MAX_SCRIPT_MB * 10**6:
        raise Unreadable(f"it is not a notebook, and a script may be {MAX_SCRIPT_MB} MB at most")
    elif _PYTHON.search(text := as_text(data)) or filename.lower().endswith(".py"):
        cells = [Cell(*parts) for parts in script.split(text, MAX_CELLS + 1)]
    else:
        raise Unreadable("it is neither a notebook nor a Python script")
    if len(cells) > MAX_CELLS:
        raise Unreadable(f"it has more than {MAX_CELLS:,} cells")
    return [_attach_pasted(cell) for cell in cells]


def _attach_pasted(cell: Cell) -> Cell:
    """Colab pastes a picture into the text as a data address. It becomes an attachment."""
    if cell.kind != "markdown" or ";base64," not in cell.source:
        return cell
    attachments = dict(cell.attachments)

    def attach(address: re.Match[str]) -> str:
        name = f"pasted-{len(attachments)}"
        attachments[name] = address[0]
        return f"attachment:{name}"

    return replace(cell, source=_DATA_ADDRESS.sub(attach, cell.source), attachments=attachments)


@cache
def blank(notebook: str) -> list[Cell]:
    """The cells of a notebook as it is handed out."""
    path = HANDOUTS / f"{notebook}.ipynb"
    return read_cells(path.read_bytes(), path.name)


def as_text(data: bytes) -> str:
    return _tidy(_decode(data))


def _decode(data: bytes) -> str:
    return data.decode(json.detect_encoding(data), "replace")


def _notebook_cells(data: bytes) -> list[Cell]:
    if sum(map(data.count, b",[{")) > MAX_VALUES:
        raise Unreadable(
            f"it holds more than {MAX_VALUES:,} values. Clear its outputs, and save it again"
        )
    text = _decode(data)
    try:
        # Unlike faster parsers, `json` takes NaN and half an emoji, both of which editors write.
        notebook = msgspec.convert(json.loads(text, strict=False), _SavedNotebook)
    except msgspec.ValidationError as error:
        raise Unreadable(f"it is JSON, but not a notebook ({error})") from None
    except (ValueError, RecursionError) as error:
        if _CONFLICT.search(text):
            raise Unreadable(CONFLICT) from None
        if text.count("{") > text.count("}"):
            raise Unreadable("it is cut off: its JSON stops before the end") from None
        raise Unreadable(f"its JSON is damaged ({error})") from None
    if notebook.cells is None and not notebook.worksheets:
        raise Unreadable("it is JSON, but not a notebook (it has no cells)")
    saved = notebook.cells or [cell for sheet in notebook.worksheets for cell in sheet.cells]
    return [_cell(cell) for cell in saved[: MAX_CELLS + 1]]


def _cell(saved: _SavedCell) -> Cell:
    outputs = [_mapping(output) for output in _list(saved.outputs)]
    bundles = [_mapping(output.get("data")) for output in outputs]
    texts = (
        _text(output.get("text") or bundle.get("text/plain"))[:MAX_SHOWN]
        for output, bundle in zip(outputs, bundles)
    )
    attached = {name: _picture(bundle) for name, bundle in _mapping(saved.attachments).items()}
    return Cell(
        saved.cell_type if saved.cell_type in ("code", "raw") else "markdown",
        _tidy(_text(saved.source or saved.input)),
        tuple(tag for tag in _list(_mapping(saved.metadata).get("tags")) if isinstance(tag, str)),
        _tidy("\n".join(text.rstrip("\n") for text in texts if text)[:MAX_SHOWN]),
        tuple(filter(None, map(_picture, bundles))),
        {name: picture for name, picture in attached.items() if picture},
    )


def _picture(bundle: Any) -> str:
    """The picture among the forms of one output or attachment, as a data address."""
    for kind, content in _mapping(bundle).items():
        if kind == "image/svg+xml" and _text(content).lstrip().startswith("<"):
            return f"data:{kind};base64,{b64encode(_tidy(_text(content)).encode()).decode()}"
        if kind.startswith("image/"):
            return f"data:{kind};base64,{_text(content)}"
    return ""


def _text(value: Any) -> str:
    """A notebook keeps text as one string, or as a list of lines."""
    if isinstance(value, str):
        return value
    return "".join(line for line in _list(value) if isinstance(line, str))


def _list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _tidy(text: str) -> str:
    """Text that can be written out again as UTF-8, with one kind of line end."""
    return text.encode(errors="replace").decode().replace("\r\n", "\n").replace("\r", "\n")
