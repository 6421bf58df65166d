"""Chooses the statements of a notebook that one answer needs. Nothing else is ever run.

So an endless loop, a crash or a slow experiment elsewhere in the notebook cannot cost a mark.
"""

import ast
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal, get_args

from linclass.saved.namespace import PREDEFINED
from linclass.saved.statements import Binding, Statement

# A helper or constant may be bound several times. Which one did the student mean?
#   deliberate: the nearest above the answer, passing over accidents such as `np = 5`
#   nearest:    the nearest above the answer, whatever it is, as in Run All
#   last:       the last deliberate one in the notebook, as after a correction further down
#   bare:       the deliberate one alone, without later changes to it or any `import *`
Reading = Literal["deliberate", "nearest", "last", "bare"]
READINGS: tuple[Reading, ...] = get_args(Reading)


class Index:
    """A notebook's statements, by the names that they bind."""

    def __init__(self, statements: list[Statement], exercises: Collection[str]) -> None:
        self.statements = statements
        self.exercises = exercises
        self.binding: dict[str, list[Statement]] = {}
        for statement in statements:
            for name in statement.binds:
                self.binding.setdefault(name, []).append(statement)

    def answers(self, name: str) -> list[Statement]:
        """The last definition that is not a stub, and later assignments that might replace it."""
        real = [s for s in self.binding.get(name, []) if not _is_stub(s.node)]
        if name not in self.exercises:  # a true/false question or a proof
            return real
        defined = [i for i, s in enumerate(real) if s.binds[name] is Binding.DEFINITION]
        if not defined:
            return [s for s in real if not _is_plainly_data(s.node)]
        last, *later = real[defined[-1] :]
        return [last, *(s for s in later if self._may_bind_a_function(s.node))]

    def _may_bind_a_function(self, node: ast.stmt) -> bool:
        """True for `f = g`, `f = np.vectorize(f)` and `f = Model()`, but not for `f = f(X)`."""
        match getattr(node, "value", None):
            case ast.Name() | ast.Attribute() | ast.IfExp():
                return True
            case ast.Call(func=called, args=args):
                return any(map(self._is_function, args)) or any(
                    isinstance(part, ast.Lambda | ast.FunctionDef)  # a class, or a factory
                    for statement in self.binding.get(getattr(called, "id", ""), [])
                    for step in getattr(statement.node, "body", [])
                    for part in ast.walk(step)
                    if getattr(called, "id", "") not in self.exercises
                )
        return False

    def _is_function(self, node: ast.expr) -> bool:
        name = getattr(node, "id", "")
        return isinstance(node, ast.Lambda) or any(
            statement.binds[name] is Binding.DEFINITION for statement in self.binding.get(name, [])
        )


@dataclass
class Plan:
    statements: set[Statement] = field(default_factory=set)
    # For each helper and constant, the statement whose value the answer is to see.
    settled_by: dict[str, Statement] = field(default_factory=dict)
    exercises: set[str] = field(default_factory=set)  # that it reaches, its own included


def make_plan(index: Index, name: str, reading: Reading, given: Collection[str] = ()) -> Plan:
    plan = Plan(exercises={name})
    waiting = index.answers(name)
    if not waiting:
        return plan
    answer_cell = waiting[-1].cell
    if name not in index.exercises:
        waiting = _with_changes(index, name, waiting[-1], (answer_cell + 1,))
    if reading != "bare":
        stars = index.binding.get("*", [])
        waiting += [star for star in stars if star.cell <= answer_cell or reading == "last"]
    while waiting:
        statement = waiting.pop()
        if statement in plan.statements:
            continue
        plan.statements.add(statement)
        for used in statement.reads - set(given):
            if used in statement.reads_at_once:
                waiting += _source_of(index, used, statement.position, "deliberate", statement)
            if used in index.exercises:
                if used not in plan.exercises:
                    plan.exercises.add(used)
                    waiting += index.answers(used) or index.binding.get(used, [])[:1]
            elif used not in plan.settled_by and _runs_later(statement):
                chosen = _source_of(index, used, (answer_cell + 1,), reading)
                chosen = chosen[:1] if reading == "bare" else chosen
                waiting += chosen
                if chosen:
                    plan.settled_by[used] = chosen[-1]
        if isinstance(statement.node, ast.FunctionDef):  # as in `f.cache = {}`
            waiting += _with_changes(index, statement.node.name, statement, (statement.cell + 1,))
    return plan


def _source_of(
    index: Index,
    name: str,
    limit: tuple[int, ...],
    reading: Reading,
    reader: Statement | None = None,
) -> list[Statement]:
    """The statements that give `name` its value as seen from position `limit`."""
    options = [s for s in index.binding.get(name, []) if s is not reader]
    if reading != "nearest" and options:
        best = Binding.DEFINITION if name in PREDEFINED else min(s.binds[name] for s in options)
        options = [s for s in options if s.binds[name] is best]
    above = [s for s in options if s.position < limit or reading == "last"]
    if above:
        end = (above[-1].cell + 1,)
        return _with_changes(index, name, above[-1], limit if reader else max(limit, end))
    if options and name not in PREDEFINED:  # defined below its use
        return _with_changes(index, name, options[0], (options[0].cell + 1,))
    return []


def _with_changes(
    index: Index, name: str, first: Statement, limit: tuple[int, ...]
) -> list[Statement]:
    """`first`, and what builds on it before `limit`: `table[0] = 1`, `f = np.vectorize(f)`."""
    if isinstance(first.node, ast.Import | ast.ImportFrom):
        return [first]
    chain = [first]
    for later in index.statements[index.statements.index(first) + 1 :]:
        if later.position >= limit:
            break
        rebuilds = name in later.binds and name not in index.exercises
        if name in later.alters or (rebuilds and name in later.reads_at_once):
            chain.append(later)
    return chain


def _runs_later(statement: Statement) -> bool:
    """Whether it holds a function, whose globals are looked up only when that is called."""
    constants = getattr(statement.code, "co_consts", ())
    return any(hasattr(constant, "co_code") for constant in constants)


def _is_stub(node: ast.stmt) -> bool:
    if isinstance(node, ast.FunctionDef):
        first = next((step for step in node.body if not _does_nothing(step)), None)
        return not first or (isinstance(first, ast.Raise) and "NotImplemented" in ast.dump(first))
    return isinstance(node, ast.Assign | ast.AnnAssign) and _is_blank(node.value)


def _does_nothing(step: ast.stmt) -> bool:
    match step:
        case ast.Pass() | ast.Expr(value=ast.Constant()):
            return True
    return isinstance(step, ast.Return) and _is_blank(step.value)


def _is_blank(value: ast.expr | None) -> bool:
    return value is None or (isinstance(value, ast.Constant) and value.value in (..., None))


def _is_plainly_data(node: ast.stmt) -> bool:
    value = getattr(node, "value", None)
    return isinstance(node, ast.For) or isinstance(value, ast.Constant | ast.BinOp | ast.List)
