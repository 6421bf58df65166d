"""What a confined process does: it serves one worker's requests until its channel closes.

The server forks a process for each notebook, which parses it and runs none of it. That one forks
a process for each question, so a question starts from a clean state and leaves nothing behind.
"""

import inspect
import os
import random
import shutil
import signal
import socket
from collections.abc import Callable
from copy import copy
from importlib import import_module
from typing import Any, NoReturn

import numpy as np

from autograder.sandbox import confinement, wire
from autograder.sandbox.channel import Channel, Closed
from linclass.checks.calling import Reply, call
from linclass.saved.program import Program


class Child:
    program: Program  # set by Parse, and inherited by forks

    def __init__(
        self,
        channel: Channel,
        link: Channel | None,
        reply_bytes: int,
        last_step: Callable[[], None] = lambda: None,
    ) -> None:
        self.channel = channel
        self.link = link  # joins an answer to the reference's stand-in
        self.reply_bytes = reply_bytes
        self.last_step = last_step
        self.answer: Any = None
        self.fork_id = 0

    def run(self) -> NoReturn:
        try:
            self.channel.send(wire.encode(os.getpid()))
            while True:
                self._serve(wire.read_request(self.channel.receive()))
        except Closed:
            self._reap()
        finally:
            os._exit(0)  # whatever an answer has left running, or registered to run at exit

    def _serve(self, request: wire.Request) -> None:
        match request:
            case wire.Try():
                for args in request.cases:
                    self._reply(self.channel, call(self.answer, [*map(wire.unpack, args)]))
            case wire.Load():
                random.seed(0)
                given = {name: self._proxy(name) for name in request.given}
                for name in request.copied:
                    given[name] = _on_copies(self.program.load(name, given))
                self.answer = self.program.load(request.name, given, request.reading)
            case wire.Evaluate():
                random.seed(0)
                self._reply(self.channel, call(self.program.value, [request.name]))
            case wire.Parse():
                self.channel.send(wire.encode(self._parse(request)))
            case wire.Fork():
                self._fork(request.last)
            case wire.Reap():
                self._reap()
                self.channel.send(wire.encode(None))
            case wire.StandIn():
                self._stand_in(request.names)

    def _reply(self, channel: Channel, reply: Reply) -> None:
        channel.send(wire.write_reply(reply, self.reply_bytes))

    def _parse(self, request: wire.Parse) -> wire.Outline | str:
        """The notebook's outline, or our own error."""
        try:
            self.program = program = Program(request.cells, request.exercises)
            answers = {
                name: wire.Reached(
                    program.attempted(name), program.uses(name), program.readings(name)
                )
                for name in request.exercises
            }
            literals = {
                name: wire.write_reply(Reply(program.value(name)), self.reply_bytes)
                for name in request.variables
                if program.is_literal(name)
            }
            return wire.Outline(answers, literals, [*map(wire.encodable, program.skipped)])
        except Exception as error:
            return ascii(error)

    def _fork(self, last: bool) -> None:
        _, descriptors, _, _ = socket.recv_fds(self.channel.socket, 1, 2)
        self.fork_id = os.fork()
        if self.fork_id:
            for descriptor in descriptors:
                os.close(descriptor)
            return
        self.channel.socket.close()
        self.channel, *links = (Channel(socket.socket(fileno=d)) for d in descriptors)
        self.link = links[0] if links else None
        confinement.die_with_parent()
        if last:
            self.last_step()
        self.channel.send(wire.encode(os.getpid()))

    def _reap(self) -> None:
        if not self.fork_id:
            return
        os.kill(self.fork_id, signal.SIGKILL)
        os.waitpid(self.fork_id, 0)
        self.fork_id = 0
        for name in os.listdir():
            try:
                os.unlink(name)
            except IsADirectoryError:  # only an unconfined answer can make one
                shutil.rmtree(name, ignore_errors=True)

    def _proxy(self, name: str) -> Callable[..., Any]:
        """Looks like an exercise to the answer that calls it. The work is done elsewhere."""
        link = self.link
        assert link

        def proxy(*args: Any, **keywords: Any) -> Any:
            packed = {key: wire.pack(value) for key, value in keywords.items()}
            link.send(wire.encode(wire.Call(name, [*map(wire.pack, args)], packed)))
            reply = wire.read_reply(link.receive())
            if reply.failure:
                raise ValueError(f"`{name}` cannot take these arguments ({reply.failure.text})")
            return _as_numpy(reply.value)

        proxy.__name__ = name
        return proxy

    def _stand_in(self, names: list[str]) -> None:
        """The arguments are a student's, so the reference too runs in a child, within limits."""
        assert self.link
        reference = import_module("linclass_reference")
        functions = {name: inspect.unwrap(getattr(reference, name)) for name in names}
        while True:
            request = wire.read_request(self.link.receive(self.reply_bytes))
            assert isinstance(request, wire.Call)
            args = map(wire.unpack, request.args)
            keywords = {key: wire.unpack(value) for key, value in request.keywords.items()}
            try:
                reply = Reply(functions[request.name](*args, **keywords))
            except Exception as error:
                reply = Reply(failure=wire.Failure("error", f"{type(error).__name__}: {error}"))
            self._reply(self.link, reply)


def _on_copies(function: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *args, **keywords: function(
        *map(copy, args), **{key: copy(value) for key, value in keywords.items()}
    )


def _as_numpy(value: Any) -> Any:
    """A student's own function would return NumPy's floats, and their other code may rely on it."""
    if type(value) is tuple:
        return tuple(map(_as_numpy, value))
    return np.float64(value) if type(value) is float else value
