"""Finds the written answers: the student's own lines between a prompt and what follows it.

Editors drop the tag on the answer's cell, and scripts join cells together. So the search goes by
lines, and compares them with those of the blank notebook.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from autograder.catalogue import Notebook, catalogue
from autograder.intake.recognising import blank
from linclass.saved.cells import Cell

TAG = "otter_answer_cell"
BEGIN, END = "<!-- BEGIN QUESTION -->", "<!-- END QUESTION -->"
MAX_CHARACTERS = 50_000
_PLACEHOLDER = re.compile(r"[_*]?Type your answer here, replacing this text\.[_*]?")
_PICTURE_DATA = re.compile(r"(?<=;base64,)[\w+/=]{200,}")
_TELLING = 8  # A shorter line, such as $$, could be anyone's.


@dataclass(frozen=True)
class _Place:
    """Where the blank notebook asks one question."""

    prompt: Counter[str]
    after: frozenset[str]


def _is_tagged(cell: Cell) -> bool:
    """Otter gives the same tag to the cells for code."""
    return TAG in cell.tags and cell.kind != "code" and not cell.source.startswith("def ")


def _lines(cells: Sequence[Cell]) -> list[str]:
    return [line.strip() for cell in cells for line in cell.source.split("\n") if line.strip()]


@cache
def _places(notebook: str) -> dict[str, _Place]:
    cells = blank(notebook)
    answers = [i for i, cell in enumerate(cells) if _is_tagged(cell)]
    places = {}
    for name, i in zip(catalogue()[notebook].names("written"), answers, strict=True):
        prompt = Counter(_lines(cells[i - 1 : i]))
        after = {line for line in _lines(cells[i + 1 :]) if len(line) >= _TELLING}
        places[name] = _Place(prompt, frozenset(after - {BEGIN, END, *prompt}))
    return places


@cache
def _course_lines() -> frozenset[str]:
    """With comments also as a script's reader gives them, without their #."""
    lines = _lines([cell for notebook in catalogue() for cell in blank(notebook)])
    return frozenset(lines + [line.removeprefix("#").strip() for line in lines])


def written_answers(cells: Sequence[Cell], notebook: Notebook) -> dict[str, str]:
    """The text of each answer, as Markdown. It is empty where nothing was written."""
    places = _places(notebook.name)
    answers = {}
    for name, place in places.items():
        alone = len(places) == 1
        parts = _after_prompt(cells, place, alone)
        if alone:  # A tagged cell can only be this answer, wherever it was moved to.
            parts |= {i: cell.source for i, cell in enumerate(cells) if _is_tagged(cell)}
        text = _join(cells, parts)
        if alone and not text:
            text = _join(cells, _closing_prose(cells, notebook))
        text = _PICTURE_DATA.sub("", text)
        if len(text) > MAX_CHARACTERS:
            text = text[:MAX_CHARACTERS] + "\n\n(The rest is too long to show. See the upload.)"
        answers[name] = text
    return answers


def _after_prompt(cells: Sequence[Cell], place: _Place, alone: bool) -> dict[int, str]:
    # A student may copy the prompt into an answer, so the first cell that holds it is the start.
    longest = max(place.prompt, key=len)
    starts = [longest, *([BEGIN, "Type your answer here"] if alone else [])]
    found = (i for start in starts for i, cell in enumerate(cells) if start in cell.source)
    first = next(found, len(cells))
    closed = any(END in cell.source for cell in cells[first:])
    prompt = place.prompt.copy()
    parts: dict[int, str] = {}
    for i, cell in enumerate(cells[first:], first):
        source = cell.source
        if i == first:  # In a script, the prose before the question shares its cell.
            source = source.partition(BEGIN)[2] or source
        own: list[str] = []
        for line in source.split("\n"):
            closed = closed and END not in line
            ended = line.strip() in place.after or (BEGIN in line and not alone)
            if ended and not closed and not _is_tagged(cell):
                return parts | {i: "\n".join(own)}
            if prompt[line.strip()] > 0:
                prompt[line.strip()] -= 1
            else:
                own.append(line)
        parts[i] = "\n".join(own)
    return parts


def _closing_prose(cells: Sequence[Cell], notebook: Notebook) -> dict[int, str]:
    """Whatever the student wrote below the last of the other answers, for a TA to judge."""
    names = "|".join(notebook.names("exercise", "truth", "proof"))
    answer = re.compile(rf"^(?:def +)?(?:{names}) *[(=]", re.MULTILINE)
    known = _course_lines()
    parts = {}
    for i, cell in reversed(list(enumerate(cells))):
        if cell.kind != "code":
            lines = [line for line in cell.source.split("\n") if line.strip() not in known]
            parts[i] = (
                "\n".join(lines) if any(line.strip() and line[0] != "#" for line in lines) else ""
            )
        elif answer.search(cell.source):
            break
    return parts


def _join(cells: Sequence[Cell], parts: dict[int, str]) -> str:
    texts = []
    for i, part in sorted(parts.items()):
        text = _PLACEHOLDER.sub("", part).replace(BEGIN, "").replace(END, "").strip()
        if text and cells[i].kind == "code":
            text = _from_code(text)
        texts.append(text)
    return "\n\n".join(filter(None, texts))


def _from_code(text: str) -> str:
    """Prose that was typed as comments or as a string. Anything else is shown as it stands."""
    if all(line.lstrip().startswith("#") for line in text.split("\n") if line.strip()):
        return re.sub(r"(?m)^[ \t]*#+ ?", "", text).strip()
    if quoted := re.fullmatch(r"(?s)r?(\"\"\"|''')(.*)\1", text):
        return quoted[2].strip()
    return "\n".join(["~~~~", text, "~~~~"])
