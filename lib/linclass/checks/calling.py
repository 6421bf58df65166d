"""One call of an answer: whatever it does, the result is a Reply."""

import io
import linecache
import traceback
import warnings
from collections.abc import Callable, Mapping, Sequence
from contextlib import redirect_stderr, redirect_stdout
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from linclass.checks.time_limit import TooSlow, within
from linclass.checks.values import Given, plain


@dataclass(frozen=True)
class Failure:
    """Why a call gave no value. `text` names the stub or the library, or is the error itself."""

    kind: Literal["not_attempted", "error", "timeout", "borrowed"]
    text: str
    where: str = ""  # the student's own line


@dataclass(frozen=True)
class Reply:
    value: Any = None
    failure: Failure | None = None
    changed: bool = False  # whether the answer altered an argument in place


Call = Callable[[tuple[Any, ...]], Reply]


class _Sink(io.StringIO):
    def write(self, text: str) -> int:
        return len(text)


def call(function: Any, args: Sequence[Any], seconds: float | None = None) -> Reply:
    """Call `function` on copies of `args`, with its prints and warnings silenced."""
    if function is None or function is ...:
        return Reply(failure=Failure("not_attempted", ""))
    copies = [_fresh(arg) for arg in args]

    def work() -> Any:
        if args and isinstance(args[-1], Given) and args[-1].uses_answer:
            return plain(copies[-1](function, *copies[:-1]))
        return plain(function(*copies))

    with (
        redirect_stdout(_Sink()),
        redirect_stderr(_Sink()),
        warnings.catch_warnings(action="ignore"),
        np.errstate(all="ignore"),
    ):
        try:
            value = within(seconds, work) if seconds else work()
        except BaseException as error:
            if seconds and isinstance(error, KeyboardInterrupt):
                raise  # the student pressed stop
            return Reply(failure=_failure(error, seconds))
    return Reply(value, changed=any(map(_changed, args, copies)))


def _fresh(arg: Any) -> Any:
    if isinstance(arg, Given):
        return arg.namespace()[arg.name]
    if isinstance(arg, np.ndarray):
        return arg.copy()
    return deepcopy(arg) if isinstance(arg, list | tuple | set) else arg


def _changed(arg: Any, copy: Any) -> bool:
    if isinstance(arg, Given) or copy is arg:
        return False
    if type(copy) is not type(arg):
        return True
    if isinstance(arg, list | tuple):
        return len(arg) != len(copy) or any(map(_changed, arg, copy))
    return arg.tobytes() != copy.tobytes() if isinstance(arg, np.ndarray) else arg != copy


def _shapes(variables: Mapping[str, Any]) -> str:
    """A wrong shape usually arises some lines before the one that it breaks."""
    arrays = [f"{name} {v.shape}" for name, v in variables.items() if isinstance(v, np.ndarray)]
    return f"\nShapes at that moment: {', '.join(arrays[:12])}" if arrays else ""


def _failure(error: BaseException, seconds: float | None) -> Failure:
    function, where = "", ""
    for frame, line in traceback.walk_tb(error.__traceback__):
        if isinstance(error, TooSlow) and where and frame not in error.lasting:
            break  # a short call, which the endless loop happened to be in
        if frame.f_globals.get("__name__", "__main__") == "__main__":  # the notebook's own code
            function = frame.f_code.co_qualname.partition(".")[0]  # for a method, its class
            source = linecache.getline(frame.f_code.co_filename, line or 0).strip()
            place = "its cell" if function == "<module>" else f"the cell with `{function}`"
            where = f"line {line} of {place}:\n    {source[:200]}"
            if isinstance(error, ValueError) and function != "<module>":
                where += _shapes(frame.f_locals)
    if isinstance(error, NotImplementedError):
        return Failure("not_attempted", function, where)
    if isinstance(error, TooSlow):
        return Failure("timeout", f"One call was still running after {seconds:g} s.", where)
    if isinstance(error, MemoryError):
        return Failure("timeout", "One call ran out of memory.", where)
    return Failure("error", traceback.format_exception_only(error)[-1].strip()[:500], where)
