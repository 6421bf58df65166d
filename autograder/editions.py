"""What each edition of a notebook asked, and which of them a student worked on.

The build starts a new edition whenever a question is added, removed or reworded. It writes the
edition's name in the set-up cell, where every editor keeps it, and it keeps the edition that was
superseded in the lesson's `editions/` folder.
"""

import re
from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import msgspec

from autograder.settings import PACKAGE, SOLUTIONS
from linclass.errors import UserError
from linclass.saved.cells import Cell
from linclass.saved.written import line_digest

CURRENT = SOLUTIONS / "editions"  # one file a notebook
STAMP = "  # edition "
_STAMPED = re.compile(r"Grader\(.{0,99}# *edition (\w+)")
_TELLING = 20  # characters; a shorter line could be anyone's


class Asked(msgspec.Struct, frozen=True, omit_defaults=True):
    kind: str
    wording: str
    points: float | None = None  # None leaves them to today's course
    item: dict[str, Any] = {}  # of a keyed question: all of it, with its key
    worked: str = ""  # of an exercise: the answer that was right


class Edition(msgspec.Struct, frozen=True, dict=True):
    name: str
    questions: dict[str, Asked]
    line_digests: str  # of the blank notebook, with spaces between
    format: int = 1

    @cached_property
    def lines(self) -> frozenset[str]:
        return frozenset(self.line_digests.split())


def folder(notebook: str) -> Path:
    return PACKAGE / "lessons" / notebook.partition("_")[2] / "editions"


def read(path: Path) -> Edition:
    try:
        return msgspec.json.decode(path.read_bytes(), type=Edition)
    except msgspec.DecodeError as error:
        raise UserError(f"{path} is damaged ({error}). Restore it from git.") from None


@cache
def current(notebook: str) -> Edition:
    return read(CURRENT / f"{notebook}.json")


@cache
def earlier(notebook: str) -> list[Edition]:
    """Those with the most questions come first."""
    found = map(read, sorted(folder(notebook).glob("[!.]*.json")))
    others = [edition for edition in found if edition.name != current(notebook).name]
    return sorted(others, key=lambda edition: -len(edition.questions))


def identify(notebook: str, cells: Sequence[Cell]) -> tuple[Edition, list[str]]:
    """The edition, and any doubts for the TA.

    The stamp decides. Without one, it is the edition that has the most lines in common with these
    cells, and today's in a tie. So deleting cells never makes a notebook an earlier edition.
    """
    known = [current(notebook), *earlier(notebook)]
    code = "\n".join(cell.source for cell in cells if cell.kind == "code")
    stamps = _STAMPED.findall(code)
    for edition in known:
        if edition.name in stamps:
            return edition, []
    lines = {line for cell in cells for line in cell.source.split("\n") if len(line) >= _TELLING}
    digests = set(map(line_digest, lines))
    shared = [len(digests & edition.lines) for edition in known]
    best, *rivals = (edition for edition, count in zip(known, shared) if count == max(shared))
    if stamps:
        return best, [
            f"It is of edition {stamps[0][:20]}, of which this copy of the course has no record. "
            "Its questions may differ from those that it was marked on."
        ]
    absent = [
        name
        for name in best.questions
        if name not in code and any(name not in rival.questions for rival in rivals)
    ]
    doubt = f"Its edition cannot be told. {', '.join(absent)} counted, but may not have been in it."
    return best, [doubt] if absent else []
