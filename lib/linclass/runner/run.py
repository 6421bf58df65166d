"""One run of some of a notebook's cells, as the trusted side sees it: a series of stops.

If a statement hangs or kills its process, the run starts again without it. Whatever the process
sends, or fails to send, says only what the notebook did.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

import msgspec
from msgspec.structs import replace

from linclass.checks.calling import Call, Failure, Reply
from linclass.runner import messages, wire
from linclass.runner.channel import Closed
from linclass.runner.messages import Go, Place, Stop
from linclass.runner.processes import Process
from linclass.runner.sandbox import OpenNotebook
from linclass.runner.watchdog import ASLEEP, OUT_OF_TIME, OverLimit

# For one statement, running or asleep. One that is too slow alone is tried again from the top.
ALONE_SECONDS, FROM_TOP_SECONDS = 2, 15
PROXY_ALLOWANCE = 4  # times the usual limit, because each call of a stand-in crosses a socket
START_SECONDS = 0.1  # charged for a process, which may end before the watchdog has looked
DIED = "Its process ended, by a crash, a lack of memory or a call such as `os._exit`."
GARBLED = "OSError: it wrote to the channel that carries its results to the grader"

Arguments = tuple[Any, ...]


class Run:
    def __init__(self, notebook: OpenNotebook, go: Go, libraries: bool = False) -> None:
        self.notebook, self.go, self.libraries = notebook, go, libraries or go.from_top
        self.budget = notebook.sandbox.budget
        self.skipped: dict[int, str] = {}  # the first note on each cell
        self._skip: list[Place] = []
        self._stops = 0  # that were given out
        self._stack = ExitStack()
        self._process: Process | None = None
        self._failure: Failure | None = None  # why the process is of no more use
        self._due: deque[Arguments] = deque()
        self._early: deque[tuple[Arguments, Reply]] = deque()

    def close(self) -> None:
        self._process = None
        self._stack.close()

    def advance(self) -> Stop | None:
        """The next stop, or None if there is none, or no time to reach it."""
        self._stops += 1
        if self._failure or self._due:
            self.close()
        stop = self._reach()
        self.budget.share()
        return stop

    def answer(self, seconds: float, cases: Sequence[Arguments] = ()) -> Call:
        """The answer at this stop. `cases` will be called in order, and are sent ahead."""
        self._seconds = seconds * (PROXY_ALLOWANCE if self.go.given else 1)
        self._early.clear()
        self._send(cases)
        return self._call

    def forgetful_answer(self, seconds: float) -> Call:
        """The same, with each call in a new process, so that none can learn from another."""

        def call(args: Arguments) -> Reply:
            floor = self.budget.floor
            self.close()
            if not self._reach():
                return Reply(failure=Failure("timeout", OUT_OF_TIME))
            self.budget.floor = floor
            return self.answer(seconds)(args)

        return call

    def _reach(self) -> Stop | None:
        while self.budget.left > 1:
            self.budget.share()
            to_pass = 1 if self._process else self._stops
            first = messages.Resume() if self._process else self._start()
            place = None
            with self._watched(FROM_TOP_SECONDS if self.go.from_top else ALONE_SECONDS) as process:
                process.channel.send(wire.encode(first))
                while not isinstance(event := self._event(process), messages.Done):
                    if isinstance(event, messages.Starting):
                        place = event.place
                    elif isinstance(event, messages.Skipped):
                        self.skipped.setdefault(event.cell, wire.printable(event.note[:500]))
                    elif to_pass := to_pass - 1:
                        process.channel.send(wire.encode(messages.Resume()))
                    else:
                        return event
                return None
            self.close()
            if place in self._skip:
                return None
            self._skip += [place] if place else []
        self.budget.ran_out = True
        return None

    def _start(self) -> Go:
        self.budget.left -= START_SECONDS
        opened = self.notebook.process(self.libraries, self.go.given)
        self._process, self._failure = self._stack.enter_context(opened), None
        self._due.clear()
        return replace(self.go, skip=self._skip)

    def _event(self, process: Process) -> messages.Event:
        process.watchdog.check()
        try:
            event = messages.read_event(process.channel.receive(process.setup.reply_bytes))
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            raise wire.Garbled from None
        if isinstance(event, messages.Starting):
            process.watchdog.allow(process.watchdog.seconds, asleep=1)
        return event

    def _send(self, cases: Sequence[Arguments]) -> None:
        self._due += cases
        if cases and not self._failure:
            with self._watched(self._seconds) as process:
                packed = [[*map(wire.pack, args)] for args in cases]
                process.channel.send(wire.encode(messages.Try(packed)))

    def _call(self, args: Arguments) -> Reply:
        if self._early and self._early[0][0] is args:
            return self._early.popleft()[1]
        if not self._due or self._due[0] is not args:  # a judge wants a call of its own
            while self._due:
                self._early.append((self._due.popleft(), self._receive()))
            self._send([args])
        self._due.popleft()
        return self._receive()

    def _receive(self) -> Reply:
        if not self._failure:
            with self._watched(self._seconds) as process:
                process.watchdog.check()
                return wire.read_reply(process.channel.receive(process.setup.reply_bytes))
        return Reply(failure=self._failure)

    @contextmanager
    def _watched(self, seconds: float) -> Iterator[Process]:
        assert self._process
        self._process.watchdog.allow(seconds, asleep=ASLEEP)
        try:
            yield self._process
        except OverLimit as limit:
            self._failure = Failure("timeout", str(limit))
        except Closed:
            self._failure = Failure("timeout", DIED)
        except wire.Garbled:
            self._failure = Failure("error", GARBLED)
