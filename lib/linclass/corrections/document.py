"""A notebook's file with all that it holds, and which cells are still as they were handed out."""

import hashlib
import json
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from linclass.files import HANDOUTS
from linclass.saved.cells import Unreadable, as_text, read_cells
from linclass.saved.written import is_ours, line_digest

RawCell = dict[str, Any]  # as in the file, but its source is one string

SET_UP = re.compile(r"""(?P<call>\bGrader\(["'](?P<name>\w+)["']\))(?P<stamp> *# *edition \w+)?""")
_MOST_REPEATS = 20  # of one source in a notebook, such as the place for a written answer


def cell_id(source: str, repeat: int) -> str:
    """The build names a cell after its source, so its id tells whether anyone has edited it."""
    return hashlib.sha256(f"{repeat}{source}".encode(errors="replace")).hexdigest()[:8]


@dataclass
class Document:
    stem: str
    cells: list[RawCell]
    metadata: dict[str, Any]

    @classmethod
    def parse(cls, data: bytes, path: Path) -> "Document":
        """Raises Unreadable."""
        read_cells(data, path.name)  # for its limits, and its account of what is wrong
        text = as_text(data)
        saved = json.loads(text, strict=False) if text.lstrip().startswith("{") else {}
        if saved.get("cells") is None:
            raise Unreadable("it is a script or a very old notebook. Save it from Jupyter first")
        for cell in saved["cells"]:
            cell["source"] = "".join(cell.get("source") or "").replace("\r\n", "\n")
            cell["metadata"] = _mapping(cell.get("metadata"))
            cell["id"] = str(cell.get("id") or cell["metadata"].get("id") or "")  # or Colab's
        return cls(path.stem, saved["cells"], _mapping(saved.get("metadata")))

    @classmethod
    def blank(cls, notebook: str) -> "Document":
        path = HANDOUTS / f"{notebook}.ipynb"
        return cls.parse(path.read_bytes(), path)

    def text(self) -> str:
        cells = [cell | {"source": cell["source"].splitlines(True)} for cell in self.cells]
        saved = {"cells": cells, "metadata": self.metadata, "nbformat": 4, "nbformat_minor": 5}
        return json.dumps(saved, indent=1) + "\n"

    @property
    def notebook(self) -> str | None:
        """Which of the course's notebooks this is, whatever its file is called."""
        names = [self._ours.get("notebook"), self.set_up and self.set_up["name"], self.stem]
        known = [path.stem for path in HANDOUTS.glob("*.ipynb")]
        return next((str(name) for name in names if name in known), None)

    @property
    def version(self) -> str | None:
        """Release 0.1.0 wrote none, and some editors drop it."""
        return self._ours.get("version")

    @cached_property
    def set_up(self) -> re.Match[str] | None:
        code = (cell["source"] for cell in self.cells if cell["cell_type"] == "code")
        return next(filter(None, map(SET_UP.search, code)), None)

    @property
    def is_of_unknown_edition(self) -> bool:
        """As when the notebook is newer than the installed course."""
        stamp = self.set_up and self.set_up["stamp"]
        if not self.set_up or not stamp:
            return False
        line = f'grader = Grader("{self.set_up["name"]}")  # edition {stamp.split()[-1]}'
        return not is_ours(line)

    def is_as_given(self, cell: RawCell) -> bool:
        """Whether this is the course's cell, of any version, with nothing of the student's."""
        if any(
            f"attachment:{name}" not in cell["source"] for name in cell.get("attachments") or ()
        ):
            return False
        if self._has_our_ids:
            return _id_fits(cell)
        lines = cell["source"].split("\n")
        superseded = not self._superseded.isdisjoint(map(line_digest, lines))
        return superseded and all(map(is_ours, lines))

    @cached_property
    def _has_our_ids(self) -> bool:
        return any(map(_id_fits, self.cells))

    @cached_property
    def _superseded(self) -> set[str]:
        files = HANDOUTS.glob(f"tests/{self.notebook}/_earlier_lines.txt")
        return {digest for path in files for digest in path.read_text().split()}

    @property
    def _ours(self) -> dict[str, Any]:
        return _mapping(self.metadata.get("linclass"))


def _id_fits(cell: RawCell) -> bool:
    source = SET_UP.sub(r"\g<call>", cell["source"])  # the stamp is added after the id
    repeats = range(1, _MOST_REPEATS + 1)
    return len(cell["id"]) == 8 and any(cell["id"] == cell_id(source, n) for n in repeats)


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
