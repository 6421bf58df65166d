"""The worker's end of a child process, and the three ways to start one."""

import multiprocessing
import os
import socket
import subprocess
import sys
import tempfile
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from unittest.mock import patch

import msgspec

from linclass.runner import messages, server, wire
from linclass.runner.channel import Channel, Closed
from linclass.runner.setup import Setup
from linclass.runner.watchdog import TICK, OverLimit, Watchdog

OUR_SECONDS = 60  # for a step that runs only our own code


class Fault(Exception):
    """A process failed before it had run any of a student's code, so the failure is ours."""


class Stalled(Fault):
    """It was still at work when its time ran out."""


class Process:
    def __init__(self, sock: socket.socket, setup: Setup, scratch: Path) -> None:
        self.setup = setup
        self.scratch = scratch
        self.watchdog = Watchdog(scratch, setup.memory_mb)
        sock.settimeout(TICK)
        self.channel = Channel(sock, self.watchdog.check)
        self.pid: int = self.expect(int)
        self.watchdog.pids = [self.pid]

    def tell(self, request: messages.Request, sockets: Sequence[socket.socket] = ()) -> None:
        with self._trusted():
            self.channel.send(wire.encode(request))
            if sockets:
                socket.send_fds(self.channel.socket, [b"s"], [sock.fileno() for sock in sockets])

    def expect(self, kind: Any, seconds: float = OUR_SECONDS) -> Any:
        with self._trusted(seconds):
            return msgspec.msgpack.decode(self.channel.receive(), type=kind)

    @contextmanager
    def _trusted(self, seconds: float = OUR_SECONDS) -> Iterator[None]:
        self.watchdog.allow(seconds, ours=True)
        try:
            yield
        except OverLimit:
            raise Stalled(f"a grading process did not respond in {seconds:g} s") from None
        except (Closed, OSError, msgspec.DecodeError) as error:
            raise Fault(f"a grading process stopped ({error!r})") from None


@contextmanager
def serving(setup: Setup, holding: server.Holding) -> Iterator[Process]:
    """A fork server: a new interpreter, so that it inherits no memory, file or variable."""
    ours, theirs = socket.socketpair()
    needed = {
        key: os.environ[key] for key in ("LD_LIBRARY_PATH", "PYTHONHOME") if key in os.environ
    }
    path = [os.path.abspath(entry) for entry in sys.path if entry]
    start = (  # -S keeps out start-up hooks, and with them `exit`, which a notebook has
        f"import site, sys; site.setquit(); __name__ = 'server'; sys.path[:] = {path!a}\n"
        f"import {server.__name__} as server; server.serve()"
    )
    arguments = [str(theirs.fileno()), msgspec.json.encode(setup).decode(), holding]
    with ours, _scratch(setup) as scratch:
        with theirs:
            interpreter = subprocess.Popen(
                [sys.executable, "-P", "-S", "-c", start, *arguments],
                env=server.ENVIRONMENT | needed,
                cwd=scratch,
                pass_fds=[theirs.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                start_new_session=True,  # Ctrl-C must not look like an answer that crashed
            )
        with interpreter:
            try:
                try:
                    process = Process(ours, setup, scratch)
                except Fault:
                    interpreter.kill()
                    lines = interpreter.communicate()[1].decode(errors="replace").splitlines()
                    raise Fault(lines[-1] if lines else "the fork server did not start") from None
                yield process
            finally:
                interpreter.kill()


@contextmanager
def forked(parent: Process, last: bool, link: socket.socket | None = None) -> Iterator[Process]:
    """On leaving, the fork is dead and its files are gone. If its parent died, that is a Fault."""
    ours, theirs = socket.socketpair()
    with ours:
        with theirs:
            parent.tell(messages.Fork(last), [theirs, link] if link else [theirs])
        try:
            yield Process(ours, parent.setup, parent.scratch)
        finally:
            parent.tell(messages.Reap())
            parent.expect(None)
            _empty(parent.scratch)


@contextmanager
def spawned(
    setup: Setup, holding: server.Holding, link: socket.socket | None = None
) -> Iterator[Process]:
    ours, theirs = socket.socketpair()
    with ours, _scratch(setup) as scratch:
        interpreter = multiprocessing.get_context("spawn").Process(
            target=server.spawn, args=(setup, holding, str(scratch), theirs, link), daemon=True
        )
        with theirs, patch.dict(os.environ, server.ENVIRONMENT):  # it cannot be passed
            interpreter.start()
        try:
            yield Process(ours, setup, scratch)
        finally:
            interpreter.kill()
            interpreter.join()


@contextmanager
def _scratch(setup: Setup) -> Iterator[Path]:
    folder = Path(tempfile.mkdtemp(dir=setup.scratches))
    try:
        yield folder
    finally:
        with suppress(OSError):  # Windows may hold a file for a moment longer
            _empty(folder)
            folder.rmdir()


def _empty(scratch: Path) -> None:
    """Folders are lifted to the top first, as they may be nested deeper than a path can be long."""
    while entries := list(os.scandir(scratch)):
        for entry in entries:
            if not entry.is_dir(follow_symlinks=False):
                os.unlink(entry)
                continue
            for name in os.listdir(entry):
                os.rename(Path(entry, name), scratch / uuid.uuid4().hex)
            os.rmdir(entry)
