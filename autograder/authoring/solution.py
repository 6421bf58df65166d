"""A reference function as the source of a notebook cell."""

import ast
import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Solution:
    helpers: str  # the private functions and constants that it uses
    head: str  # signature and docstring
    body: str

    @property
    def worked(self) -> str:
        return f"{self.helpers}{self.head}\n{self.body}"

    @property
    def marked(self) -> str:
        """With otter's markers, from which `otter assign` makes the stub."""
        begin, end = "# BEGIN SOLUTION NO PROMPT", "# END SOLUTION"
        helpers = f"{begin}\n{self.helpers}{end}\n" if self.helpers else ""
        stub = '    """ # BEGIN PROMPT\n    raise NotImplementedError\n    """ # END PROMPT'
        return f"{helpers}{self.head}\n    {begin}\n{self.body}\n    {end}\n{stub}"


def solution_of(function: Callable[..., Any]) -> Solution:
    """Decorators are left behind: they check inputs for people who import the reference."""
    lines, _ = inspect.findsource(inspect.unwrap(function))
    named: dict[str, ast.stmt] = {}
    for node in ast.parse("".join(lines)).body:
        match node:
            case (
                ast.FunctionDef(name=name)
                | ast.Assign(targets=[ast.Name(id=name)])
                | ast.AnnAssign(target=ast.Name(id=name))
            ):
                named[name] = node

    def text(first: int, last: int | None) -> str:
        return "".join(lines[first - 1 : last]).rstrip()

    main = named[function.__name__]
    assert isinstance(main, ast.FunctionDef)
    docstring_end = main.body[0].end_lineno or 0
    helpers = sorted(_private_names(main, named, set()), key=lambda name: named[name].lineno)
    return Solution(
        "".join(text(named[name].lineno, named[name].end_lineno) + "\n\n\n" for name in helpers),
        text(main.lineno, docstring_end),
        text(docstring_end + 1, main.end_lineno),
    )


def _private_names(node: ast.stmt, named: dict[str, ast.stmt], found: set[str]) -> set[str]:
    parts: list[ast.AST] = [*node.body, node.args] if isinstance(node, ast.FunctionDef) else [node]
    for name in {getattr(child, "id", "") for part in parts for child in ast.walk(part)}:
        if name.startswith("_") and name in named and name not in found:
            found.add(name)
            _private_names(named[name], named, found)
    return found
