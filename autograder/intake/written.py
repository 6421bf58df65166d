"""Turns the cells of a written answer into the text that is stored and marked."""

import re
from collections.abc import Sequence

from autograder.catalogue import Notebook
from linclass.saved import written
from linclass.saved.cells import Cell

ELSEWHERE = "**Added elsewhere in the notebook:**"
_PICTURE_DATA = re.compile(r"(?<=;base64,)[\w+/=]{200,}")


def written_answers(cells: Sequence[Cell], notebook: Notebook) -> dict[str, str]:
    """The text of each answer, as Markdown. It is empty where nothing was written."""
    answers = {}
    for name, answer in written.find(cells, notebook.name, notebook.names("written")).items():
        parts = [*map(_markdown, answer.in_place)]
        parts += [ELSEWHERE, *map(_markdown, answer.elsewhere)] if answer.elsewhere else []
        answers[name] = _PICTURE_DATA.sub("", "\n\n".join(parts))
    return answers


def _markdown(cell: Cell) -> str:
    return cell.source if cell.kind == "markdown" else f"~~~~\n{cell.source}\n~~~~"
