"""Stops Python code that runs too long inside a kernel: on any system, and in any thread."""

import ctypes
import sys
import threading
import traceback
from collections.abc import Callable, Sequence
from types import FrameType
from typing import Any, TypeVar

T = TypeVar("T")


class TooSlow(BaseException):
    """Not an Exception, so that an answer's `except Exception` cannot swallow it."""

    lasting: Sequence[FrameType] = ()  # the calls that were already running at half time

    def __init__(self) -> None:
        # A bare `except:` can, so have the notebook's running code stop again at its next line.
        frame: FrameType | None = sys._getframe(1)
        while frame and frame.f_code is not within.__code__:
            if frame.f_globals.get("__name__", "__main__") == "__main__":
                frame.f_trace = _stop_at_next_line
            frame = frame.f_back
        sys.settrace(lambda *event: None)  # frames are traced only while a tracer is set


def _stop_at_next_line(frame: FrameType, event: str, arg: Any) -> Any:
    if event == "line":
        raise TooSlow
    return _stop_at_next_line


def _raise_in(thread: int, error: type[BaseException] | None) -> None:
    """Raise `error` at that thread's next instruction. None withdraws one still pending."""
    ctypes.pythonapi.PyThreadState_SetAsyncExc(
        ctypes.c_ulong(thread), ctypes.py_object(error) if error else None
    )


def within(seconds: float, work: Callable[[], T]) -> T:
    """Return `work()`, or raise TooSlow once it has run for `seconds`."""
    thread = threading.get_ident()
    finished = threading.Event()
    running = [True]
    lasting: list[FrameType] = []
    tracer = sys.gettrace()

    def watch() -> None:
        delay = seconds / 2
        if not finished.wait(delay):
            lasting.extend(f for f, _ in traceback.walk_stack(sys._current_frames()[thread]))
        while not finished.wait(delay) and running[0]:
            _raise_in(thread, TooSlow)
            delay = 0.05  # and again, in case a library swallows it

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        return work()
    except TooSlow as error:
        running[0] = False
        error.lasting = lasting
        raise
    finally:
        running[0] = False  # first, and not a call, so that nothing can interrupt it
        finished.set()
        watcher.join()
        _raise_in(thread, None)
        sys.settrace(tracer)
