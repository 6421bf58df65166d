"""A function or class as source that stands alone: a worked answer, a stub, or an argument."""

import ast
import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from linclass.checks.values import Given

BEGIN, END = "# BEGIN SOLUTION NO PROMPT", "# END SOLUTION"
AT_HAND = ("numpy as np", "linclass", "autograder")  # imports that a cell does not repeat


@dataclass(frozen=True)
class Source:
    helpers: str  # the imports, private functions and private constants that it uses
    parts: tuple[tuple[str, str], ...]  # (what students are shown, what they write), in turn

    @property
    def body(self) -> str:
        return "\n".join(body for _, body in self.parts)

    @property
    def worked(self) -> str:
        return self.helpers + "\n".join(text for part in self.parts for text in part if text)

    @property
    def marked(self) -> str:
        """With otter's markers, from which `otter assign` makes the stub."""
        lines = [BEGIN, self.helpers, END] if self.helpers else []
        for head, body in self.parts:
            lines += [head] if head else []
            lines += [BEGIN, body, END] if body else []
            if head and body:
                last = next(line for line in body.splitlines() if line.strip())
                indent = last[: -len(last.lstrip())]
                prompt = ('""" # BEGIN PROMPT', "raise NotImplementedError", '""" # END PROMPT')
                lines += [indent + line for line in prompt]
        return "\n".join(lines)


@cache
def source_of(thing: Callable[..., Any]) -> Source:
    """A function's decorators are left behind: they check inputs for the reference's users.

    Students are shown signatures and docstrings. A method with no docstring is not shown at all.
    """
    lines, _ = inspect.findsource(inspect.unwrap(thing))
    named = _top_level(ast.parse("".join(lines)))

    def text(first: int, last: int | None) -> str:
        return "".join(lines[first - 1 : last]).rstrip()

    def split(node: ast.FunctionDef | ast.ClassDef, first: int) -> tuple[str, str]:
        documented = ast.get_docstring(node) is not None
        cut = (node.body[0].end_lineno or 0) if documented else node.body[0].lineno - 1
        return text(first, cut), text(cut + 1, node.end_lineno)

    main = named.get(thing.__name__)
    if not isinstance(main, ast.FunctionDef | ast.ClassDef):
        raise ValueError(f"{thing.__name__} must be a def or a class at the top level of its file.")
    parts = [split(main, main.lineno)]
    if isinstance(main, ast.ClassDef):
        parts = [(parts[0][0], "")]
        done = main.lineno + parts[0][0].count("\n")
        for member in (member for member in main.body if member.lineno > done):
            if isinstance(member, ast.FunctionDef) and ast.get_docstring(member):
                parts.append(split(member, done + 1))
            else:
                parts.append(("", text(done + 1, member.end_lineno)))
            done = member.end_lineno or 0
    used = sorted({named[name] for name in _needs(main, named, set())} - {main}, key=_line)
    helpers = "".join(text(_line(node), node.end_lineno) + "\n\n\n" for node in used)
    return Source(helpers, tuple(parts))


@cache
def given(function: Callable[..., Any]) -> Given:
    """A function to pass to an answer. Students can read it, so it must stand alone."""
    if function.__module__.startswith("linclass_reference"):
        raise ValueError(
            f"students can read a given function, and {function.__name__} is a solution."
        )
    made = Given(function.__name__, source_of(function).worked)
    outside = inspect.getclosurevars(function).globals.keys() - made.namespace().keys()
    if outside:
        raise ValueError(
            f"the given function {made.name} uses {min(outside)}. Students can read it, so it may "
            "use only libraries, and names of its own file that start with an underscore."
        )
    return made


def _line(node: ast.stmt) -> int:
    return min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])


def _top_level(module: ast.Module) -> dict[str, ast.stmt]:
    named: dict[str, ast.stmt] = {}
    for node in module.body:
        match node:
            case (
                ast.FunctionDef(name=name)
                | ast.ClassDef(name=name)
                | ast.Assign(targets=[ast.Name(id=name)])
                | ast.AnnAssign(target=ast.Name(id=name))
            ):
                named[name] = node
            case ast.Import(names=aliases) | ast.ImportFrom(names=aliases):
                if not ast.unparse(node).partition(" ")[2].startswith(AT_HAND):
                    named |= {(a.asname or a.name).partition(".")[0]: node for a in aliases}
    return named


def _needs(node: ast.stmt, named: dict[str, ast.stmt], found: set[str]) -> set[str]:
    parts: list[Any] = [node]
    if isinstance(node, ast.FunctionDef):
        parts = [*node.body, node.args, *filter(None, [node.returns])]
    for name in {getattr(child, "id", "") for part in parts for child in ast.walk(part)}:
        imported = isinstance(named.get(name), ast.Import | ast.ImportFrom)
        if name in named and name not in found and (imported or name.startswith("_")):
            found.add(name)
            _needs(named[name], named, found)
    return found
