"""Splits a cell into top-level statements, past syntax errors."""

import __future__

import ast
import linecache
import re
import textwrap
import warnings
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from types import CodeType

from linclass.checks.libraries import BY_TEXT

UNPARSABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
# These run their cell as it is, but as one statement, of which no part could be skipped.
WRAPPER = re.compile(r"\A\s*%%(?:time|capture|prun)\b.*")
NEW_STATEMENT = re.compile(r"(?!else\b|elif\b|except\b|finally\b)[^\s#)\]}]")
LONGEST_STATEMENT = 30  # unindented lines, as in a docstring or a table, that one may span
FILE_NAME = "<code cell {}>"


class Statement:
    """`binds` and `reads` may say too much, which only causes a run that was not needed."""

    def __init__(self, cell: int, node: ast.stmt) -> None:
        self.cell, self.node = cell, node
        self.binds = set(_bound(node))
        self.mentions: set[str] = set()
        self.imports: set[str] = set()
        texts = []
        for part in ast.walk(node):
            match part:
                case ast.Name(id=name):
                    self.mentions.add(name)
                case ast.Global(names=names):
                    self.binds.update(names)
                case ast.Attribute(ctx=ast.Store(), value=owner):
                    self.binds.add(_root(owner))
                case ast.Import(names=aliases):
                    self.imports.update(alias.name.partition(".")[0] for alias in aliases)
                case ast.ImportFrom(module=str(module)):
                    self.imports.add(module.partition(".")[0])
                case ast.Constant(value=str(text)):
                    texts.append(text)
        self.opaque = "*" in self.binds or not BY_TEXT.isdisjoint(self.mentions)
        self.quoted = set(re.findall(r"\w+", " ".join(texts))) if self.opaque else set()
        self.binds |= self.quoted
        self.mentions |= self.binds

    @cached_property
    def code(self) -> CodeType | Exception:
        """Compiled so that annotations are never evaluated; or why it cannot be compiled."""
        flags, file = __future__.annotations.compiler_flag, FILE_NAME.format(self.cell + 1)
        try:
            with warnings.catch_warnings(action="ignore"):
                return compile(ast.Module([self.node], []), file, "exec", flags)
        except UNPARSABLE as error:
            return error

    @property
    def reads(self) -> set[str]:
        return self.reads_later.union(getattr(self.code, "co_names", ()))

    @cached_property
    def reads_later(self) -> set[str]:
        """From inside the functions that it defines."""
        names, waiting = set(self.quoted), list(getattr(self.code, "co_consts", ()))
        while waiting:
            if isinstance(inner := waiting.pop(), CodeType):
                names.update(inner.co_names)
                waiting += inner.co_consts
        return names


@dataclass
class ParsedCell:
    plain: bool  # Python reads it without IPython's help
    statements: list[Statement] = field(default_factory=list)  # but for stubs
    error: str = ""  # for the student, if part of it has a syntax error
    broken: dict[str, str] = field(default_factory=dict)  # that error, by the name it spoils


def parse_cell(
    cell: int, source: str, questions: Collection[str], to_python: Callable[[str], str] | None
) -> ParsedCell:
    source = textwrap.dedent(WRAPPER.sub("", source))
    nodes = _parse(source)
    parsed = ParsedCell(plain=isinstance(nodes, list) and "get_ipython" not in source)
    if isinstance(nodes, Exception) and to_python:
        with suppress(Exception), warnings.catch_warnings(action="ignore"):
            source = to_python(source)
        nodes = _parse(source)
    if isinstance(nodes, Exception):
        nodes = list(_salvage(cell, source.split("\n"), parsed))
    file = FILE_NAME.format(cell + 1)
    linecache.cache[file] = (0, None, source.splitlines(True), file)
    parts = (part for node in nodes for part in _split_import(node))
    parsed.statements = [Statement(cell, part) for part in parts if not _is_stub(part, questions)]
    return parsed


def _parse(source: str) -> list[ast.stmt] | Exception:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source).body
    except UNPARSABLE as error:
        return error


def _salvage(cell: int, lines: list[str], parsed: ParsedCell) -> Iterator[ast.stmt]:
    """The statements that parse by themselves, in a cell that does not as a whole."""
    starts = [
        i
        for i, line in enumerate(lines)
        if i == 0 or (NEW_STATEMENT.match(line) and not lines[i - 1].startswith("@"))
    ] + [len(lines)]
    done, first_error = 0, ""
    for k, start in enumerate(starts[:-1]):
        if start < done:
            continue
        for end in starts[k + 1 : k + 1 + LONGEST_STATEMENT]:
            nodes = _parse("\n".join(lines[start:end]))
            if isinstance(nodes, list) or not re.search("never closed|triple-quoted", str(nodes)):
                break
        if isinstance(nodes, list):
            done = end
        else:
            line = start + (getattr(nodes, "lineno", None) or 1)
            text = lines[min(line, len(lines)) - 1].strip()[:200]
            error = f"{getattr(nodes, 'msg', nodes)}, at line {line} of its cell: {text}"
            first_error = first_error or error
            nodes = _function_above_the_error(lines[start : line - 1])
            if not nodes and (named := re.match(r"(?:def +)?(\w+) *[(=]", lines[start])):
                parsed.broken.setdefault(named[1], error)
        for node in nodes:
            yield ast.increment_lineno(node, start)
    parsed.error = f"Part of code cell {cell + 1} was not run: {first_error}"


def _function_above_the_error(lines: list[str]) -> list[ast.stmt]:
    nodes = _parse("\n".join(lines))
    match nodes:
        case [ast.FunctionDef(body=[*_, ast.Return()]) as function]:
            return [function]
    return []


def _split_import(node: ast.stmt) -> list[ast.stmt]:
    """`import a, b` as two statements, so that a missing module takes no other with it."""
    if isinstance(node, ast.Import):
        return [ast.copy_location(ast.Import([alias]), node) for alias in node.names]
    return [node]


def _bound(statement: ast.stmt) -> Iterator[str]:
    """The names that it binds or sets items of, outside any function or class."""
    waiting: list[ast.AST] = [statement]
    while waiting:
        match node := waiting.pop():
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
                yield name
            case ast.alias(name=name, asname=alias):
                yield alias or name.partition(".")[0]
            case ast.Name(ctx=ast.Store() | ast.Del()) | ast.Subscript(ctx=ast.Store()):
                yield _root(node)
            case _:
                waiting += ast.iter_child_nodes(node)


def _root(node: ast.AST | None) -> str:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    return getattr(node, "id", "")


def _is_stub(node: ast.stmt, questions: Collection[str]) -> bool:
    """A blank answer is never run, so that it replaces no real one."""
    match node:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.Assign([ast.Name(name)]):
            return name in questions and _is_blank(node)
    return False


def _is_blank(node: ast.AST | None) -> bool:
    match node:
        case ast.ClassDef(body=body, bases=[]):
            return all(map(_is_blank, body))
        case ast.FunctionDef(body=body):
            first = next((step for step in body if not _does_nothing(step)), None)
            return first is None or "NotImplemented" in _raised(first)
        case ast.Assign(value=value) | ast.Return(value=value):
            return value is None or (isinstance(value, ast.Constant) and value.value in (..., None))
    return _does_nothing(node)


def _does_nothing(step: ast.AST | None) -> bool:
    match step:
        case ast.Pass() | ast.Expr(value=ast.Constant()):
            return True
    return isinstance(step, ast.Return) and _is_blank(step)


def _raised(step: ast.stmt) -> str:
    return _root(getattr(step.exc, "func", step.exc)) if isinstance(step, ast.Raise) else ""
