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
class Listing:
    preamble: str  # the imports and private names that its signatures use
    helpers: str  # those that only the rest of it uses
    parts: tuple[tuple[str, str], ...]  # (what students are shown, what they write), in turn

    @property
    def body(self) -> str:
        return "\n".join(body for _, body in self.parts)

    @property
    def worked(self) -> str:
        texts = (text for part in self.parts for text in part if text)
        return self.preamble + self.helpers + "\n".join(texts)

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
        return self.preamble + "\n".join(lines)


@cache
def source_of(thing: Callable[..., Any]) -> Listing:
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

    def texts(nodes: set[ast.stmt]) -> str:
        ordered = sorted(nodes - {main}, key=_line)
        return "".join(text(_line(node), node.end_lineno) + "\n\n\n" for node in ordered)

    shown = _needs(_signatures(main), named, set())
    return Listing(texts(shown), texts(_needs(main.body, named, set()) - shown), tuple(parts))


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


def _signatures(node: ast.FunctionDef | ast.ClassDef) -> list[Any]:
    if isinstance(node, ast.FunctionDef):
        return [node.args, *filter(None, [node.returns])]
    shown = [m for m in node.body if isinstance(m, ast.FunctionDef) and ast.get_docstring(m)]
    return [*node.bases, *(part for m in shown for part in _signatures(m) + m.decorator_list)]


def _needs(parts: list[Any], named: dict[str, ast.stmt], found: set[ast.stmt]) -> set[ast.stmt]:
    for name in {getattr(child, "id", "") for part in parts for child in ast.walk(part)}:
        node = named.get(name)
        wanted = name.startswith("_") or isinstance(node, ast.Import | ast.ImportFrom)
        if node and wanted and node not in found:
            found.add(node)
            _needs([node], named, found)
    return found
