"""One worker's servers, and a notebook that is open in them."""

import socket
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager

from linclass.runner import messages
from linclass.runner.messages import Outline, Parse
from linclass.runner.processes import Fault, Process, Stalled, forked, serving, spawned
from linclass.runner.server import Holding
from linclass.runner.setup import Setup
from linclass.runner.watchdog import Budget

PARSE_SECONDS = 10  # real work takes a thousandth of this


class TooMuchCode(Exception):
    """A notebook's code cannot be read within the limits of time and memory."""


class Sandbox:
    """The servers start when first needed, and again after `close`."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.budget = Budget()  # replace it for each upload
        self._servers: dict[Holding, Process] = {}
        self._running = ExitStack()

    def close(self) -> None:
        self._servers.clear()
        self._running.close()

    @contextmanager
    def open(self, request: Parse) -> Iterator["OpenNotebook"]:
        with ExitStack() as parsers:
            yield OpenNotebook(self, request, parsers)

    def process(
        self, holding: Holding, last: bool, link: socket.socket | None = None
    ) -> AbstractContextManager[Process]:
        """The reference has a server of its own, since a fork can read all that its server has."""
        if not self.setup.fork:
            return spawned(self.setup, holding, link)
        if holding not in self._servers:
            self._servers[holding] = self._running.enter_context(serving(self.setup, holding))
        return forked(self._servers[holding], last, link)


class OpenNotebook:
    def __init__(self, sandbox: Sandbox, request: Parse, parsers: ExitStack) -> None:
        self.sandbox, self.request, self._stack = sandbox, request, parsers
        self._parsers: dict[Holding, tuple[Process, Outline]] = {}
        _, bare = self._parser("numpy")
        self.needs_libraries = bare.needs_libraries
        self.outline = self._parser("libraries")[1] if bare.needs_libraries else bare

    def from_top(self) -> list[int]:
        return self._parser("libraries")[1].from_top

    @contextmanager
    def process(self, libraries: bool, given: Sequence[str]) -> Iterator[Process]:
        """A new process that has the notebook, linked to a stand-in if exercises are `given`."""
        holding: Holding = "libraries" if libraries or self.needs_libraries else "numpy"
        with ExitStack() as stack:
            if given:
                near, far = socket.socketpair()
                with near, far:
                    stand_in = stack.enter_context(self.sandbox.process("reference", True, far))
                    process = stack.enter_context(self._start(holding, near))
                stand_in.tell(messages.StandIn(list(given)))
                process.watchdog.pids = [process.pid, stand_in.pid]
            else:
                process = stack.enter_context(self._start(holding, None))
            process.watchdog.budget = self.sandbox.budget
            yield process

    @contextmanager
    def _start(self, holding: Holding, link: socket.socket | None) -> Iterator[Process]:
        if self.sandbox.setup.fork:
            with forked(self._parser(holding)[0], True, link) as process:
                yield process
        else:
            with self.sandbox.process(holding, True, link) as process:
                _parse(process, self.request)
                yield process

    def _parser(self, holding: Holding) -> tuple[Process, Outline]:
        if holding not in self._parsers:
            parser = self._stack.enter_context(self.sandbox.process(holding, last=False))
            self._parsers[holding] = parser, _parse(parser, self.request)
        return self._parsers[holding]


def _parse(process: Process, request: Parse) -> Outline:
    process.tell(request)
    try:
        outline = process.expect(Outline | str, PARSE_SECONDS)
    except Stalled:
        raise TooMuchCode from None
    if outline == "MemoryError()":
        raise TooMuchCode
    if isinstance(outline, str):
        raise Fault(f"the notebook's code could not be read ({outline})")
    return outline
