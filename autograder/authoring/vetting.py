"""Finds an author's mistakes that would otherwise show only once students have the notebook."""

import ast
import builtins
import inspect
import json
import symtable
from collections.abc import Iterator
from functools import partial
from importlib.util import find_spec
from typing import Any

import msgspec
import numpy as np
from IPython.core.inputtransformer2 import TransformerManager

from autograder.settings import Points, Seconds
from autograder.spec.exercise import Exercise
from autograder.spec.source import source_of
from linclass.checks import judging
from linclass.checks.bars import Scores
from linclass.checks.calling import call
from linclass.checks.outcome import run_case
from linclass.checks.recorded import encode
from linclass.checks.suite import Suite
from linclass.checks.values import Given, numbers

_EVERYWHERE = {*dir(builtins), "display", "get_ipython", "In", "Out", "_"}


class _Bar(msgspec.Struct):
    least: Scores
    advice: str


class _Fields(msgspec.Struct):
    hints: tuple[str, ...]
    libraries: tuple[str, ...]
    bars: tuple[_Bar, ...]
    points: Points | None
    seconds: Seconds | None


def check_spec(exercise: Exercise) -> None:
    """Raises ValueError, as the other checks here do."""
    msgspec.convert(exercise, _Fields, from_attributes=True)
    source = source_of(exercise.reference)
    if not exercise.reference.__doc__ or not any(all(part) for part in source.parts):
        raise ValueError(
            f"{exercise.name} needs a docstring, as does each method that students write. "
            "Signatures and docstrings are all that they see of it."
        )
    if inspect.isclass(exercise.reference) and not exercise.usage:
        raise ValueError("a class needs `usage`: a function that makes one and calls its methods.")
    judge = exercise.judge
    if not judge.__module__.startswith("linclass.") or "<" in judge.__qualname__:
        raise ValueError("students' checks run the judge, so define it in the lesson's judges.py.")
    for library in exercise.libraries:
        if not library.isidentifier() or not find_spec(library):
            raise ValueError(f"{library} is not installed. Use the name that is imported: sklearn.")


def check_cases(exercise: Exercise, public: Suite, hidden: Suite) -> None:
    if not public.cases:
        raise ValueError("`cases` yields nothing.")
    for case in public.cases:
        if not all(isinstance(arg, Given) or _is_plain(arg) for arg in case.args):
            raise ValueError(
                f"the case {case.label!r} has an argument that cannot be passed. Use numbers, "
                "text, arrays of numbers, lists of these, or a function."
            )
        parts = case.expected if isinstance(case.expected, tuple) else [case.expected]
        by_equality = exercise.judge in (judging.equal, judging.predictions)
        if by_equality and any(numbers(part) is None for part in parts):
            raise ValueError(
                f"the result of the case {case.label!r} is not made of numbers, so it needs a "
                "`judge`. In an open task, yield the labels to predict after the arguments."
            )
    if exercise.bars:
        first = run_case(public.cases[0], public.judge, partial(call, exercise.reference))
        scores = first.scores or {}
        unknown = {name for bar in exercise.bars for name in bar.least} - scores.keys()
        if first.passed and unknown:
            raise ValueError(f"a bar names {min(unknown)}, but the judge gives {list(scores)}.")
    shown = {json.dumps(encode(case.args)) for case in public.cases}
    secret = (json.dumps(encode(case.args)) for case in hidden.cases)
    if not exercise.facts and shown.issuperset(secret):
        raise ValueError(
            "every hidden case is a public one, so students would get all the results. Draw the "
            'arguments from `rng`. To ask for one number, use kind = "number" in keyed.toml.'
        )


def _is_plain(value: Any) -> bool:
    if isinstance(value, list | tuple | set):
        return all(map(_is_plain, value))
    if isinstance(value, np.ndarray):
        return value.dtype.kind in "biuf"
    return value is None or isinstance(value, bool | int | float | str)


def check_code(cells: list[str]) -> None:
    """Each cell is Python, and uses only names that some cell defines. Nothing is run."""
    defined, used = set(_EVERYWHERE), {}
    for cell in cells:
        code = TransformerManager().transform_cell(cell)
        try:
            table = symtable.symtable(code, "cell", "exec")
        except SyntaxError as error:
            line = code.split("\n")[(error.lineno or 1) - 1].strip()
            raise ValueError(f"{error.msg}, in the line: {line}") from None
        if "import *" in code or "run_cell_magic" in code:
            defined.add("*")
        for symbol in _globals(table):
            if symbol.is_assigned() or symbol.is_imported():
                defined.add(symbol.get_name())
            else:
                used[symbol.get_name()] = code
    for name in sorted(used.keys() - defined) if "*" not in defined else ():
        nodes = ast.walk(ast.parse(used[name]))
        first = min(
            (n.lineno for n in nodes if isinstance(n, ast.Name) and n.id == name), default=0
        )
        if first:
            line = used[name].split("\n")[first - 1].strip()
            raise ValueError(
                f"no cell of the worked notebook defines `{name}`, in the line: {line}\n"
                "If it is a solution's helper or constant, start its name with an underscore."
            )


def _globals(table: symtable.SymbolTable) -> Iterator[symtable.Symbol]:
    yield from (s for s in table.get_symbols() if s.is_global() or table.get_name() == "top")
    for child in table.get_children():
        yield from _globals(child)
