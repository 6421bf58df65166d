"""Tells from a file's cells which of the course's notebooks it is. Names and metadata play no part.

Other courses also define `sigmoid` and `predict`, so a name or two is not enough.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from autograder.catalogue import Notebook, catalogue
from linclass.saved.cells import Cell, blank

_DEFINITION = re.compile(r"^[ \t]*def +(\w+) *\(([^()]{0,500})", re.MULTILINE)
_ASSIGNMENT = re.compile(r"^(\w+) *(?::[^=\n]*)?=(?!=) *(.{0,3})", re.MULTILINE)
_CHECK = re.compile(r"""grader\.(?:check|hint)\(\s*["'](\w+)""")
_GRADER = re.compile(r"""Grader\(["'](\w+)""")
_HEADING = re.compile(r"^#+ +(.+)", re.MULTILINE)
_OUR_IMPORT = re.compile(r"(?:from|import) +linclass\b")


class Signs:
    """What a file's cells show, found without parsing them, since they may not parse."""

    def __init__(self, cells: Sequence[Cell]) -> None:
        code = "\n".join(cell.source for cell in cells if cell.kind == "code")
        prose = "\n".join(cell.source for cell in cells if cell.kind != "code")
        self.signatures = {
            (name, re.sub(r"[:=][^,]*|\s", "", parameters).rstrip(","))
            for name, parameters in _DEFINITION.findall(code)
        }
        self.functions = {name for name, _ in self.signatures}
        assignments = _ASSIGNMENT.findall(code)
        self.filled_in = {name for name, start in assignments if start != "..."}
        self.bound = self.functions | {name for name, _ in assignments}
        self.checks = set(_CHECK.findall(code))
        self.graders = set(_GRADER.findall(code))
        self.headings = {heading.strip() for heading in _HEADING.findall(prose)}
        self.imports_course = bool(_OUR_IMPORT.search(code))


@dataclass(frozen=True)
class Match:
    notebook: Notebook
    marked: bool  # it has the notebook's title, set-up cell, checks or true/false questions
    most: bool  # it defines most of the notebook's exercises
    evidence: int

    @property
    def certain(self) -> bool:
        return self.marked or self.most


@cache
def _stubs(notebook: str) -> dict[str, tuple[str, str]]:
    signs = Signs(blank(notebook))
    return {
        signature[0]: signature for signature in signs.signatures if signature[0] in signs.checks
    }


def recognise(signs: Signs) -> list[Match]:
    """The notebook that this is, or several if the student joined them, or none."""
    matches = [match for notebook in catalogue().values() if (match := _match(signs, notebook))]
    # Answers pasted in from another notebook, without its checks or title, are only helpers.
    matches = [match for match in matches if match.marked] or matches
    whole = [match for match in matches if match.most and match.notebook.questions]
    return whole or sorted(matches, key=lambda match: match.evidence)[-1:]


def _match(signs: Signs, notebook: Notebook) -> Match | None:
    stubs = _stubs(notebook.name)
    defined = signs.bound & stubs.keys()
    named = len(defined) + len(signs.signatures & set(stubs.values()))
    titled = notebook.title in signs.headings
    marks = (
        len(signs.checks & stubs.keys())
        + len(signs.bound.intersection(notebook.keyed))
        + 2 * (notebook.name in signs.graders)
        + 2 * (titled and (signs.imports_course or named >= 4))
    )
    nothing_else = (titled or not signs.headings) and len(signs.functions) <= 2 * len(defined)
    if marks or named >= 4 or (defined and (nothing_else or signs.imports_course)):
        return Match(notebook, marks > 0, 2 * len(defined) > len(stubs), named + marks)
    return None
