"""A student's notebook as the marking code sees it: answers that can be called, at a distance."""

import socket
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from typing import Any

from autograder.sandbox import wire
from autograder.sandbox.channel import Closed
from autograder.sandbox.confinement import Setup
from autograder.sandbox.processes import Fault, Process, Stalled, forked, serving, spawned
from autograder.sandbox.watchdog import OverLimit
from linclass.checks.calling import Call, Failure, Reply

PARSE_SECONDS = 10  # real work takes a thousandth of this
PROXY_ALLOWANCE = 4  # times the usual limit, because each call of a stand-in crosses a socket
DIED = "Its process ended, by a crash, a lack of memory or a call such as `os._exit`."
GARBLED = "OSError: it wrote to the channel that carries its results to the grader"

Arguments = tuple[Any, ...]
Start = Callable[[socket.socket | None], AbstractContextManager[Process]]


class TooMuchCode(Exception):
    """A notebook's code cannot be analysed within the limits of time and memory."""


class Sandbox:
    """One worker's processes. The servers start when first needed, and again after `close`."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._servers: dict[tuple[str, ...], Process] = {}
        self._running = ExitStack()

    def close(self) -> None:
        self._servers.clear()
        self._running.close()

    @contextmanager
    def open(self, request: wire.Parse) -> Iterator["Answers"]:
        if self.setup.fork:
            with forked(self._server(), last=False) as parser:
                outline = _parse(parser, request)
                yield Answers(outline, lambda link: forked(parser, True, link), self._stand_in)
            return

        @contextmanager
        def start(link: socket.socket | None) -> Iterator[Process]:
            with spawned(self.setup, link) as process:
                _parse(process, request)
                yield process

        with spawned(self.setup) as parser:
            outline = _parse(parser, request)
        yield Answers(outline, start, self._stand_in)

    def _stand_in(self, link: socket.socket | None) -> AbstractContextManager[Process]:
        """From a server of its own, since a fork could read all that its server has loaded."""
        if self.setup.fork:
            return forked(self._server("linclass_reference"), True, link)
        return spawned(self.setup, link)

    def _server(self, *modules: str) -> Process:
        if modules not in self._servers:
            self._servers[modules] = self._running.enter_context(serving(self.setup, modules))
        return self._servers[modules]


class Answers:
    def __init__(self, outline: wire.Outline, start: Start, stand_in: Start) -> None:
        self.outline = outline
        self._start = start
        self._stand_in = stand_in

    @contextmanager
    def exercise(
        self, load: wire.Load, seconds: float, cases: Sequence[Arguments] = ()
    ) -> Iterator[Call]:
        """The answer, in a new process.

        `cases` are calls that will be made, in that order. Sending them at once saves waiting.
        """
        with ExitStack() as stack:
            if load.given:
                near, far = socket.socketpair()
                with near, far:
                    stand_in = stack.enter_context(self._stand_in(far))
                    process = stack.enter_context(self._start(near))
                stand_in.tell(wire.StandIn(list(load.given)))
                process.watchdog.pids = [process.pid, stand_in.pid]
                seconds *= PROXY_ALLOWANCE
            else:
                process = stack.enter_context(self._start(None))
            process.tell(load)
            untrusted = _Untrusted(process, seconds)
            untrusted.send_ahead(cases)
            yield untrusted.call

    def variable(self, name: str, seconds: float) -> Reply:
        if name in self.outline.literals:
            return wire.read_reply(self.outline.literals[name])
        with self._start(None) as process:
            process.tell(wire.Evaluate(name))
            return _Untrusted(process, seconds).receive()


class _Untrusted:
    """Whatever this process sends, or fails to send, says only what the answer returned."""

    def __init__(self, process: Process, seconds: float) -> None:
        self.process = process
        self.seconds = seconds
        self.due: deque[Arguments] = deque()
        self.early: list[tuple[Arguments, Reply]] = []
        self.stopped: Failure | None = None

    def send_ahead(self, cases: Sequence[Arguments]) -> None:
        self.due += cases
        if not self.stopped:
            with self._watched():
                packed = [[*map(wire.pack, args)] for args in cases]
                self.process.channel.send(wire.encode(wire.Try(packed)))

    def call(self, args: Arguments) -> Reply:
        if self.early and self.early[0][0] is args:
            return self.early.pop(0)[1]
        if not self.due or self.due[0] is not args:  # a judge wants a call of its own
            while self.due:
                self.early.append((self.due.popleft(), self.receive()))
            self.send_ahead([args])
        self.due.popleft()
        return self.receive()

    def receive(self) -> Reply:
        if not self.stopped:
            with self._watched():
                return wire.read_reply(self.process.channel.receive(self.process.setup.reply_bytes))
        return Reply(failure=self.stopped)

    @contextmanager
    def _watched(self) -> Iterator[None]:
        self.process.watchdog.allow(self.seconds)
        try:
            yield
        except OverLimit as limit:
            self.stopped = Failure("timeout", str(limit))
        except Closed:
            self.stopped = Failure("timeout", DIED)
        except wire.Garbled:
            self.stopped = Failure("error", GARBLED)


def _parse(process: Process, request: wire.Parse) -> wire.Outline:
    process.tell(request)
    try:
        outline = process.expect(wire.Outline | str, PARSE_SECONDS)
    except Stalled:
        raise TooMuchCode from None
    if outline == "MemoryError()":
        raise TooMuchCode
    if isinstance(outline, str):
        raise Fault(f"the notebook's code could not be analysed ({outline})")
    return outline
