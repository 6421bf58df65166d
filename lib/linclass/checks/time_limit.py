"""Stops Python code that runs too long inside a kernel: on any system, and in any thread."""

import ctypes
import threading
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class TooSlow(BaseException):
    """Not an Exception, so that an answer's `except Exception` cannot swallow it."""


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

    def watch() -> None:
        delay = seconds
        while not finished.wait(delay) and running[0]:
            _raise_in(thread, TooSlow)
            delay = 0.02  # again and again, since a bare `except:` may swallow some

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        return work()
    finally:
        running[0] = False  # first, and not a call, so that nothing can interrupt it
        finished.set()
        watcher.join()
        _raise_in(thread, None)
