"""Loads answers from a saved notebook's code, each by running only what it needs."""

import ast
import io
from collections.abc import Callable, Mapping, Sequence
from contextlib import redirect_stdout
from typing import Any, NoReturn

from linclass.checks.time_limit import TooSlow
from linclass.saved.namespace import new_namespace
from linclass.saved.plan import READINGS, Index, Plan, Reading, make_plan
from linclass.saved.statements import Statement, parse_cell


class Program:
    """Making one parses the cells and runs nothing. Only `load` and `value` run students' code."""

    def __init__(self, code_cells: Sequence[str], exercises: Sequence[str]) -> None:
        cells = [parse_cell(number, source) for number, source in enumerate(code_cells)]
        self.skipped = [note for cell in cells for note in cell.notes]
        self._broken = {name: error for cell in cells for name, error in cell.broken.items()}
        self._index = Index([s for cell in cells for s in cell.statements], exercises)
        self._plans: dict[str, dict[Reading, Plan]] = {}

    def attempted(self, name: str) -> bool:
        return bool(self._index.answers(name)) or name in self._broken

    def uses(self, name: str) -> list[str]:
        """The other exercises that this answer reaches, in the notebook's order."""
        reached = {used for plan in self._distinct_plans(name).values() for used in plan.exercises}
        return [other for other in self._index.exercises if other in reached - {name}]

    def readings(self, name: str) -> int:
        """In how many ways the names that this answer uses can be understood. See `plan`."""
        return len(self._distinct_plans(name))

    def load(self, name: str, given: Mapping[str, Any] | None = None, reading: int = 0) -> Any:
        """The answer, with `given` in place of other exercises; None if there is none.

        An answer that cannot be loaded comes back as a function that raises the reason.
        """
        way, plan = list(self._distinct_plans(name).items())[reading]
        if given:
            plan = make_plan(self._index, name, way, given)
        namespace = new_namespace()
        errors = _run(plan, namespace, dict(given or {}))
        if callable(namespace.get(name)):
            return namespace[name]
        for statement in reversed(self._index.answers(name)):
            if statement in errors:
                return _raising(errors[statement])
        return _raising(SyntaxError(self._broken[name])) if name in self._broken else None

    def value(self, name: str) -> Any:
        """The answer to a true/false question or a proof; None if there is none."""
        namespace = new_namespace() | {"true": True, "false": False}
        _run(make_plan(self._index, name, READINGS[0]), namespace, {})
        return namespace.get(name)

    def is_literal(self, name: str) -> bool:
        """Whether `value` has only constants to evaluate, and so needs no process of its own."""
        inert = ast.Assign | ast.Name | ast.Constant | ast.List | ast.Tuple | ast.expr_context
        statements = make_plan(self._index, name, READINGS[0]).statements
        return all(isinstance(node, inert) for s in statements for node in ast.walk(s.node))

    def _distinct_plans(self, name: str) -> dict[Reading, Plan]:
        if name not in self._plans:
            self._plans[name] = {}
            for reading in READINGS:
                plan = make_plan(self._index, name, reading)
                if plan not in self._plans[name].values():
                    self._plans[name][reading] = plan
        return self._plans[name]


def _run(
    plan: Plan, namespace: dict[str, Any], given: dict[str, Any]
) -> dict[Statement, BaseException]:
    """Run a plan in the notebook's order, then again whatever used a name from further down."""
    namespace |= given
    settled: dict[str, Any] = {}
    errors: dict[Statement, BaseException] = {}
    waiting = sorted(plan.statements, key=lambda statement: statement.position)
    while waiting:
        for statement in waiting:
            errors.pop(statement, None)
            if error := _execute(statement, namespace):
                errors[statement] = error
            for name in statement.binds.keys() & namespace.keys():
                is_answer = name in plan.exercises and callable(namespace[name])
                if is_answer or plan.settled_by.get(name) is statement:
                    settled[name] = namespace[name]
                elif name in plan.exercises and name in settled:  # its name used for a result
                    namespace[name] = settled[name]
            namespace |= given
        again = [s for s in waiting if isinstance(errors.get(s), NameError)]
        waiting = again if len(again) < len(waiting) else []
    namespace |= settled | given
    return errors


def _execute(statement: Statement, namespace: dict[str, Any]) -> BaseException | None:
    if isinstance(statement.code, Exception):
        return statement.code
    try:
        with redirect_stdout(io.StringIO()):
            exec(statement.code, namespace)
    except (TooSlow, KeyboardInterrupt):
        raise
    except BaseException as error:
        return error
    return None


def _raising(error: BaseException) -> Callable[..., NoReturn]:
    def broken_answer(*args: Any) -> NoReturn:
        raise error

    return broken_answer
