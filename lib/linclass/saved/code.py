"""A saved notebook's code, as the runner takes it."""

from collections.abc import Sequence
from functools import cache

from linclass.runner.messages import Parse
from linclass.saved.cells import Cell, blank


def to_run(
    cells: Sequence[Cell],
    notebook: str,
    exercises: list[str],
    variables: list[str],
    files: dict[str, bytes],
) -> Parse:
    sources = [cell.source for cell in cells if cell.kind == "code"]
    ours = [number for number, source in enumerate(sources) if source in _as_given(notebook)]
    return Parse(sources, exercises, variables, ours, files)


@cache
def _as_given(notebook: str) -> set[str]:
    return {cell.source for cell in blank(notebook) if cell.kind == "code"}
