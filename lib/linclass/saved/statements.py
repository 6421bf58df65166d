"""Splits a cell into top-level statements, past notebook syntax and syntax errors."""

import __future__

import ast
import linecache
import re
import textwrap
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from types import CodeType

from linclass.checks.libraries import names_used

UNPARSABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
TIMING_MAGIC = re.compile(r"^([ \t]*)%(?:time|timeit|prun)(?: +-\w+(?: +\d+)?)* +(?=\S)", re.M)
MAGIC = re.compile(r"^([ \t]*)(?:(?:\w+ *= *)?(?:!(?!=)|%%?[A-Za-z])|\?|[\w.]+\?+$).*", re.M)
OTHER_LANGUAGE = re.compile(r"\s*%%(?!time|capture|prun|writefile|file)")
NEW_STATEMENT = re.compile(r"(?!else\b|elif\b|except\b|finally\b)[^\s#)\]}]")
LONGEST_STATEMENT = 30  # unindented lines, as in a docstring or a table, that one may span


class Binding(IntEnum):
    """How a statement gives a name its value, the most deliberate way first."""

    DEFINITION = 0  # import, def, class or lambda
    ASSIGNMENT = 1
    IN_PASSING = 2  # a loop variable, `+=`, or anything inside a block


@dataclass(eq=False)
class Statement:
    cell: int
    node: ast.stmt

    @property
    def position(self) -> tuple[int, int, int]:
        return self.cell, self.node.lineno, self.node.col_offset

    @cached_property
    def binds(self) -> dict[str, Binding]:
        found: dict[str, Binding] = {}
        for name, how in _bindings(self.node):
            found[name] = min(how, found.get(name, how))
        return found

    @cached_property
    def alters(self) -> set[str]:
        """Names whose objects it may change in place: `a[0] = 1`, `a.b = 1` or `a.append(1)`."""
        names = set()
        for node in _outer_nodes(self.node):
            target: ast.AST = node
            if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
                target = node.value.func
            elif not isinstance(getattr(node, "ctx", None), ast.Store):
                continue
            while isinstance(target, ast.Attribute | ast.Subscript):
                target = target.value
                if isinstance(target, ast.Name):
                    names.add(target.id)
        return names

    @cached_property
    def code(self) -> CodeType | Exception:
        """Compiled so that annotations are never evaluated; or why it cannot be compiled."""
        flags = __future__.annotations.compiler_flag
        try:
            with warnings.catch_warnings(action="ignore"):
                return compile(ast.Module([self.node], []), file_name(self.cell), "exec", flags)
        except UNPARSABLE as error:
            return error

    @cached_property
    def reads(self) -> set[str]:
        """Global names that it reads, also from inside the functions that it defines."""
        return names_used(self.code)[0] if isinstance(self.code, CodeType) else set()

    @property
    def reads_at_once(self) -> set[str]:
        return self.reads & set(self.code.co_names) if isinstance(self.code, CodeType) else set()


@dataclass
class ParsedCell:
    statements: list[Statement]
    notes: list[str]  # what was left out
    broken: dict[str, str]  # the syntax error in each function that has one


def file_name(cell: int) -> str:
    return f"<code cell {cell + 1}>"


def parse_cell(cell: int, source: str) -> ParsedCell:
    source = textwrap.dedent(source.replace("\r\n", "\n"))
    linecache.cache[file_name(cell)] = (0, None, source.splitlines(True), file_name(cell))
    parsed = ParsedCell([], [], {})
    nodes = _parse(source)
    if isinstance(nodes, Exception):
        if OTHER_LANGUAGE.match(source):
            return ParsedCell([], [f"Code cell {cell + 1} is not Python, so it was not run."], {})
        if source.lstrip().startswith(">>>"):  # pasted from a Python prompt, as IPython allows
            source = re.sub(r"^(>>>|\.\.\.) ?", "", source, flags=re.M)
        source, magics = MAGIC.subn(r"\1pass", TIMING_MAGIC.sub(r"\1", source))
        if magics:
            parsed.notes.append(f"Code cell {cell + 1}: lines that start ! or % were not run.")
        nodes = _parse(source)
    if isinstance(nodes, Exception):
        nodes = list(_salvage(cell, source.split("\n"), parsed))
    parsed.statements = [Statement(cell, part) for node in nodes for part in _split_import(node)]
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
    parsed.notes.append(f"Part of code cell {cell + 1} was not run: {first_error}")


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


def _outer_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """The statements under `node` and their targets, but nothing inside a def or a class."""
    yield node
    if not isinstance(node, ast.FunctionDef | ast.ClassDef):
        for child in ast.iter_child_nodes(node):
            if not isinstance(child, ast.expr) or isinstance(getattr(child, "ctx", 0), ast.Store):
                yield from _outer_nodes(child)


def _bindings(statement: ast.stmt) -> Iterator[tuple[str, Binding]]:
    how = Binding.IN_PASSING
    if isinstance(statement, ast.Assign | ast.AnnAssign):
        if statement.value is None:
            return
        how = Binding.DEFINITION if isinstance(statement.value, ast.Lambda) else Binding.ASSIGNMENT
    for node in _outer_nodes(statement):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name, Binding.DEFINITION
        elif isinstance(node, ast.alias):
            yield node.asname or node.name.partition(".")[0], Binding.DEFINITION
        elif isinstance(node, ast.Name):
            yield node.id, how
