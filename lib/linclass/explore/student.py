"""Runs the student's functions for a scene, and keeps a report of how each one did."""

import pickle
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from IPython.core.getipython import get_ipython

from linclass.checks import values
from linclass.checks.calling import Failure, Reply, call

SECONDS = 2.0
HUGE = 1e100  # beyond this, the arithmetic of drawing would overflow
SENTENCES = {
    "right": "✓ Running, and right in this picture: your {}.",
    "running": "Running, but not judged here: your {}.",
    "unwritten": "Not written yet: {}.",
}

Shape = tuple[int | None, ...]  # None allows any length


class StudentCode:
    """Every `ask` gives float arrays of the right shape, or None with the reason in `report`."""

    def __init__(self, functions: Mapping[str, Callable[..., Any]], library: str) -> None:
        self._functions = functions
        self._library = library
        self._latest: dict[str, tuple[object, list[bytes], Reply]] = {}
        self._lines: dict[str, tuple[str, str]] = {}
        self._drawn = False

    def ask(
        self,
        name: str,
        *args: Any,
        target: Any = None,
        shape: Shape | list[Shape] = (),
        tolerance: float = 1e-6,
        infinite: bool = False,
    ) -> Any:
        """Call the exercise `name`, and compare its result with `target`.

        Without a target, give the result's `shape` (a list, if it returns several things) and
        then `judge` it. `infinite` allows infinities.
        """
        several = isinstance(target, tuple)
        if target is not None:
            shape = [np.shape(part) for part in target] if several else np.shape(target)
        results = self.ask_each(name, [args], shape, infinite)
        if results is None:
            return None
        if target is not None:
            pairs = zip(results[0], target) if several else [(results[0], target)]
            for place, pair in enumerate(pairs, 1):
                part = f"result {place} of {len(target)}" if several else ""
                self.judge(name, np.allclose(*pair, tolerance, tolerance), part)
        return results[0]

    def ask_each(
        self,
        name: str,
        cases: Sequence[tuple[Any, ...]],
        shape: Shape | list[Shape],
        infinite: bool = False,
    ) -> list[Any] | None:
        """The result for each tuple of arguments. All the calls share one time limit."""
        reply = self._call(name, [pickle.dumps(args) for args in cases])
        if reply.failure:
            self._explain(name, reply.failure)
            return None
        try:
            results = [_checked(value, shape, infinite) for value in reply.value]
        except ValueError as problem:
            self.reject(name, str(problem))
            return None
        self._record(name, "running")
        self._drawn = True
        return results

    def judge(self, name: str, agrees: bool | np.bool_, part: str = "") -> None:
        """Record whether the result of `name`, or this part of it, was right."""
        if agrees:
            self._record(name, "right")
        else:
            where = f", in {part}" if part else ""
            self.reject(name, f"is running, and differs from {self._library} here{where}.")

    def reject(self, name: str, problem: str) -> None:
        """Record what is wrong with `name`, as the rest of a sentence."""
        self._record(name, "wrong", f"✗ Your {name} {problem}")

    def _record(self, name: str, kind: str, sentence: str = "") -> None:
        """A frame may judge a function several times. The first fault stands."""
        if self._lines.get(name, ("", ""))[0] != "wrong":
            self._lines[name] = (kind, sentence)

    def report(self) -> list[tuple[str, str]]:
        """Whose code ran since the last report, as (kind, sentence), with problems first."""
        lines, self._lines = self._lines, {}
        report = [line for line in lines.values() if line[0] == "wrong"]
        for kind, sentence in SENTENCES.items():
            if names := [name for name, line in lines.items() if line[0] == kind]:
                report.append((kind, sentence.format(", ".join(names))))
        whose = "Purple is yours. The rest is from" if self._drawn else "All of this is from"
        self._drawn = False
        return [*report, ("library", f"{whose} {self._library}.")]

    def _call(self, name: str, cases: list[bytes]) -> Reply:
        shell = get_ipython()
        function = self._functions.get(name, shell.user_ns.get(name) if shell else None)
        if function is None or function is ...:
            return Reply(failure=Failure("not_attempted", name))
        # Running any cell may have changed a helper, so nothing older is trusted.
        version = (function, shell.execution_count if shell else 0)
        old_version, old_cases, reply = self._latest.get(name, (None, [], Reply()))
        too_slow = reply.failure and reply.failure.kind == "timeout"
        if version != old_version or not (too_slow or cases == old_cases):
            # Unpickling gives each call its own copy of the arguments.
            reply = call(lambda: [function(*pickle.loads(args)) for args in cases], (), SECONDS)
            self._latest[name] = (version, cases, reply)
        return reply

    def _explain(self, name: str, failure: Failure) -> None:
        where = f"\nSee {failure.where}" if failure.where else ""
        if failure.kind == "not_attempted" and failure.text in ("", name):
            self._record(name, "unwritten")
        elif failure.kind == "not_attempted":
            self.reject(name, f"needs {failure.text}, which is not written yet.")
        elif failure.kind == "timeout":
            self.reject(name, f"was stopped. {failure.text} It rests until you run a cell.{where}")
        else:
            self.reject(name, f"raised {failure.text}{where}")


def _checked(value: Any, shape: Shape | list[Shape], infinite: bool) -> Any:
    """A returned value as arrays. Raises ValueError with the rest of a sentence about it."""
    if value is None:
        raise ValueError("returned None. Is a `return` missing?")
    if isinstance(shape, list):
        if not isinstance(value, tuple | list | np.ndarray) or len(value) != len(shape):
            raise ValueError(f"must return {len(shape)} things, as a tuple.")
        return tuple(_checked(part, wanted, infinite) for part, wanted in zip(value, shape))
    array = values.numbers(value)
    if array is None:
        raise ValueError("returned something that is not a number or an array of numbers.")
    if array.ndim != len(shape) or any(n not in (None, m) for n, m in zip(shape, array.shape)):
        wanted = f"shape {shape}".replace("None", "any") if shape else "one number"
        raise ValueError(f"returned shape {array.shape} where {wanted} was expected.")
    if np.isnan(array).any():
        raise ValueError("returned NaN. Look for 0/0, ∞ − ∞ or the log of a negative number.")
    if not infinite and (np.abs(array) > HUGE).any():
        raise ValueError("returned an infinite or enormous number. Look for an overflow or log 0.")
    return array
