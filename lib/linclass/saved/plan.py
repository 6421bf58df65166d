"""Chooses the statements of a notebook that one answer needs. Nothing else is ever run.

So an endless loop, a crash or a slow experiment elsewhere in the notebook cannot cost a mark.
"""

import ast
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal

from linclass.saved.namespace import PREDEFINED
from linclass.saved.statements import Binding, Statement

# A helper or constant may be bound several times. Which one did the student mean?
#   deliberate: the nearest above the answer, passing over accidents such as `np = 5`
#   nearest:    the nearest above the answer, whatever it is, as in Run All
#   last:       the last deliberate one in the notebook, as after a correction further down
Reading = Literal["deliberate", "nearest", "last"]
READINGS: tuple[Reading, ...] = ("deliberate", "nearest", "last")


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
        found: list[Statement] = []
        for statement in reversed(self.binding.get(name, [])):
            if self._could_answer(statement, name):
                found.insert(0, statement)
                if statement.binds[name] is Binding.DEFINITION:
                    break
        return found

    def _could_answer(self, statement: Statement, name: str) -> bool:
        match statement.node:
            case ast.FunctionDef(body=body):
                steps = [step for step in body if not _does_nothing(step)]
                return bool(steps) and not _raises_not_implemented(steps[0])
            case ast.Assign(value=value) | ast.AnnAssign(value=value):
                if name not in self.exercises:  # a true/false question or a proof
                    return not (isinstance(value, ast.Constant) and value.value in (..., None))
                if isinstance(value, ast.Call):  # but not `predict = predict(theta, X)`
                    return getattr(value.func, "id", "") not in self.exercises
                return isinstance(value, ast.Lambda | ast.Name | ast.Attribute | ast.IfExp)
        return not isinstance(statement.node, ast.For | ast.AugAssign)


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
    waiting += index.binding.get("*", [])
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


def _does_nothing(step: ast.stmt) -> bool:
    return isinstance(step, ast.Pass) or (
        isinstance(step, ast.Expr) and isinstance(step.value, ast.Constant)
    )


def _raises_not_implemented(step: ast.stmt) -> bool:
    return isinstance(step, ast.Raise) and "NotImplementedError" in ast.dump(step)
