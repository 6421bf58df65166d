"""Model-written answers, right and wrong, as notebook cells: for tests, demos and benchmarks."""

import ast
import inspect
import json
import re
import sys
import tomllib
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any

from autograder import keyed, lessons
from autograder.catalogue import catalogue
from autograder.lessons import specs
from linclass.checks.own_numbers import DRAW
from linclass.files import HANDOUTS


def right(name: str) -> list[str]:
    """Differently written right answers. They may use `np` and earlier exercises."""
    return list(_right_answers()[name])


def wrong(name: str) -> dict[str, str]:
    """Each known mistake, by its name, as a cell that defines the exercise."""
    originals = [m for m in specs()[name].mistakes if not isinstance(m.function, partial)]
    return {mistake.name: _cell(mistake.function, name) for mistake in originals}


def keyed_answer(name: str, right: bool, draw: int) -> str:
    """The cell of a keyed question, with the notebook's draw if the question needs it."""
    item = keyed.questions()[name]
    if isinstance(item, keyed.Own):
        value = item.key_for(draw) if right else item.wrong_key_for(draw)
        return f"{DRAW} = {draw}\n{name} = {value!r}"
    return f"{name} = {item.key if right else item.wrong_key!r}"


def notebook(notebook: str, answers: dict[str, str]) -> dict[str, Any]:
    """The blank notebook, with each named question's cell replaced by the given source."""
    filled = json.loads((HANDOUTS / f"{notebook}.ipynb").read_bytes())
    written = iter(catalogue()[notebook].names("written"))
    stubs = {_question(cell, written): cell for cell in filled["cells"]}
    for name, source in answers.items():
        stubs[name]["source"] = source.splitlines(keepends=True)
    return filled


def _question(cell: dict[str, Any], written: Iterator[str]) -> str | None:
    """The question that this cell of a blank notebook is for."""
    if cell["cell_type"] == "markdown":
        is_answer = "otter_answer_cell" in cell["metadata"].get("tags", ())
        return next(written, None) if is_answer else None
    stub = r"^(?:def|class) (\w+).*raise NotImplementedError|^(\w+) = \.\.\."
    found = re.search(stub, "".join(cell["source"]), re.M | re.S)
    return found[1] or found[2] if found else None


@cache
def _right_answers() -> dict[str, list[str]]:
    files = lessons.FOLDER.glob("*/right_answers.toml")
    tables = [tomllib.loads(path.read_text(encoding="utf-8")) for path in files]
    return {name: cells for table in tables for name, cells in table.items()}


@cache
def _cell(function: Callable[..., Any], name: str) -> str:
    """The function under the exercise's name, after the imports and private helpers it uses."""
    module = vars(sys.modules[function.__module__])
    answer = _undecorated(function)
    answer.name = name
    used = sorted({node.id for node in ast.walk(answer) if isinstance(node, ast.Name)})
    imports = [f"import {n}" for n in used if n in sys.stdlib_module_names and n in module]
    helpers = [ast.unparse(_undecorated(module[n])) for n in used if n[0] == "_" and n in module]
    return "\n\n\n".join([*imports, *helpers, ast.unparse(answer)]) + "\n"


def _undecorated(function: Callable[..., Any]) -> ast.FunctionDef | ast.ClassDef:
    """A function's definition, without decorators or annotations."""
    (definition,) = ast.parse(inspect.getsource(function)).body
    assert isinstance(definition, ast.FunctionDef | ast.ClassDef)
    definition.decorator_list = []
    for node in ast.walk(definition):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        if isinstance(node, ast.arg):
            node.annotation = None
    return definition
