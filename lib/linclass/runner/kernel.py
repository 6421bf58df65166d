"""Runs a notebook's cells as Jupyter's kernel would, but goes on after a statement that fails."""

import builtins
import random
import re
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import FunctionType, ModuleType, SimpleNamespace
from typing import Any

import numpy as np

import linclass
from linclass.checks.libraries import reach
from linclass.runner import wire
from linclass.runner.messages import Event, Go, Skipped, Starting, Stop
from linclass.runner.outline import Code
from linclass.runner.statements import Statement

PASSES = 10  # over the statements that used a name from further down
STOPPED = "it did not finish"


class Idle:
    """Stands for the course's figures, explorers and quiz cards, which have nobody to show."""

    def __getattr__(self, name: str) -> "Idle":
        if name.startswith("_"):
            raise AttributeError(name)
        return self

    def __call__(self, *args: Any, **keywords: Any) -> None:
        pass


class Kernel:
    def __init__(
        self,
        code: Code,
        request: Go,
        given: dict[str, Any],
        tell: Callable[[Event], None],
        stop: Callable[[Stop, Any], None],
    ) -> None:
        self.code, self.request, self.given, self.tell, self.stop = code, request, given, tell, stop
        self.namespace = vars(sys.modules["__main__"])
        self.skip = set(request.skip)
        self.errors: dict[str, tuple[BaseException, str]] = {}  # by a name that was left unbound
        self.unsure: set[str] = set()
        self.too_early: list[tuple[int, Statement]] = []

    def go(self) -> None:
        self._prepare()
        for step in self.request.steps:
            if isinstance(step, int):
                self._run_cell(step)
                continue
            if self.request.from_top:
                self._catch_up()
            self._stop_at(step)

    def _prepare(self) -> None:
        random.seed(0)
        for name, content in self.code.request.files.items():
            with suppress(OSError):
                Path(name).parent.mkdir(parents=True, exist_ok=True)
                Path(name).write_bytes(content)
        grader = Idle()
        vars(grader).update(check=self._check, check_all=self._check_all, solved=self._solved)
        idle: dict[str, Any] = dict.fromkeys(["explore", "figures", "quiz"], Idle())
        idle["grader"] = SimpleNamespace(Grader=lambda notebook: grader)
        for name, module in idle.items():
            sys.modules[f"linclass.{name}"] = vars(linclass)[name] = module
        vars(builtins).update(np=np, grader=grader)  # in case the set-up cell was deleted
        self.namespace |= self.given

    def _run_cell(self, number: int) -> None:
        cell = self.code.cells[number]
        if cell.error and self.request.strict:
            return
        for index, statement in enumerate(cell.statements):
            error = self._execute(index, statement)
            if isinstance(error, NameError):
                self.too_early.append((index, statement))
            if error and self.request.strict:
                return

    def _catch_up(self) -> None:
        """A definition that used a name from below gets another chance, and replaces nothing."""
        for _ in range(PASSES):
            waiting, self.too_early = self.too_early, []
            for index, statement in waiting:
                new = statement.binds and statement.binds.isdisjoint(self.namespace)
                if new and self._execute(index, statement):
                    self.too_early.append((index, statement))
            if len(self.too_early) == len(waiting):
                break
        self.too_early = []

    def _execute(self, index: int, statement: Statement) -> BaseException | None:
        try:
            if (statement.cell, index) in self.skip:
                raise TimeoutError(STOPPED)
            self.tell(Starting((statement.cell, index)))
            if isinstance(statement.code, Exception):
                raise statement.code
            exec(statement.code, self.namespace)
        except BaseException as error:
            self._note(statement, error)
            return error
        finally:
            sys.settrace(None)  # as left by a debugger
            self.namespace |= self.given
        return None

    def _note(self, statement: Statement, error: BaseException) -> None:
        cause = traceback.format_exception_only(error)[-1].strip()[:300]
        where = f"Line {statement.node.lineno} of code cell {statement.cell + 1}"
        note = wire.encodable(f"{where} was skipped: {cause}")
        self.errors |= dict.fromkeys(statement.binds, (error.with_traceback(None), note))
        if isinstance(error, NameError | TimeoutError):  # in a whole run it might have worked
            data = {name for name in statement.reads if not self._is_fixed(name)}
            self.unsure |= statement.binds | data
        self.tell(Skipped(statement.cell, note))

    def _check(self, name: str, *others: Any) -> None:
        if self.request.from_top and name in self.code.request.exercises:
            self._stop_at(name)

    def _check_all(self) -> None:
        for name in self.code.request.exercises:
            self._check(name)

    def _solved(self, *names: str) -> bool:
        return all(name in self.namespace and name not in self.request.unsolved for name in names)

    def _stop_at(self, name: str) -> None:
        if name not in self.request.steps:
            return
        answer = self.namespace.get(name)
        is_exercise = name in self.code.request.exercises
        uses, libraries = reach(
            answer if is_exercise else None, self.namespace, self.given.values()
        )
        uses.add(name)
        lacking = sorted(uses & self.errors.keys() - self.namespace.keys())
        defined = {used: _defined_at(self.namespace.get(used)) for used in sorted(uses)}
        cell = re.match(r"<code cell (\d+)>", defined[name])
        stop = Stop(
            name,
            uses,
            libraries,
            version=str(defined) if all(map(self._is_fixed, uses)) else "",
            unsure=not self.unsure.isdisjoint(uses),
            lacks=self.errors[lacking[0]][1] if lacking else "",
            cell=int(cell[1]) - 1 if cell else None,
        )
        if name not in self.namespace and (error := self._why_unbound(name)):
            self.stop(stop, _raising(error))
        else:
            self.stop(stop, answer if is_exercise else lambda: answer)

    def _why_unbound(self, name: str) -> BaseException | None:
        if name in self.errors:
            return self.errors[name][0]
        return SyntaxError(self.code.broken[name]) if name in self.code.broken else None

    def _is_fixed(self, name: str) -> bool:
        """Whether only binding the name anew could change it: it is no kind of data."""
        value = self.namespace.get(name, builtins)
        if isinstance(value, FunctionType):
            return name in self.given or not (vars(value) or value.__closure__)
        return isinstance(value, ModuleType)


def _defined_at(value: Any) -> str:
    code = value.__code__ if isinstance(value, FunctionType) else None
    return f"{code.co_filename}:{code.co_firstlineno}" if code else ""


def _raising(error: BaseException) -> Callable[..., None]:
    def unbound_answer(*args: Any) -> None:
        raise error

    return unbound_answer
