"""What a confined process does: it serves one worker's requests until its channel closes.

The server forks a process for each notebook, which parses it and runs none of it. That one forks
a process for each run. So no process that has run a student's code can fork.
"""

import ctypes
import inspect
import os
import signal
import socket
import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any, NoReturn

import numpy as np

from linclass.checks.calling import Failure, Reply, call
from linclass.runner import messages, wire
from linclass.runner.channel import Channel, Closed
from linclass.runner.kernel import Kernel
from linclass.runner.outline import Code
from linclass.runner.setup import Setup

_LIBC: Any = ctypes.CDLL(None) if sys.platform == "linux" else None  # only Linux forks


class Child:
    code: Code  # set by Parse, and inherited by forks

    def __init__(
        self,
        channel: Channel,
        link: Channel | None,
        setup: Setup,
        shell: Any = None,
        last_step: Callable[[], None] = lambda: None,
    ) -> None:
        self.channel = channel
        self.link = link  # joins an answer to the reference's stand-in
        self.setup = setup
        self.shell = shell  # IPython's, where the libraries are loaded
        self.last_step = last_step
        self.fork_id = 0

    def run(self) -> NoReturn:
        try:
            self._tell(os.getpid())
            while True:
                self._serve(messages.read_request(self.channel.receive()))
        except Closed:
            self._reap()
        finally:
            os._exit(0)  # whatever an answer has left running, or registered to run at exit

    def _serve(self, request: messages.Request) -> None:
        match request:
            case messages.Go():
                given = {name: self._proxy(name) for name in request.given}
                Kernel(self.code, request, given, self._tell, self._stop).go()
                self._tell(messages.Done())
            case messages.Parse():
                self._tell(self._parse(request))
            case messages.Fork():
                self._fork(request.last)
            case messages.Reap():
                self._reap()
                self._tell(None)
            case messages.StandIn():
                self._stand_in(request.names)

    def _stop(self, stop: messages.Stop, answer: Any) -> None:
        self._tell(stop)
        while isinstance(request := messages.read_request(self.channel.receive()), messages.Try):
            for args in request.cases:
                self._reply(self.channel, call(answer, [*map(wire.unpack, args)]))

    def _tell(self, message: object) -> None:
        self.channel.send(wire.encode(message))

    def _reply(self, channel: Channel, reply: Reply) -> None:
        channel.send(wire.write_reply(reply, self.setup.reply_bytes))

    def _parse(self, request: messages.Parse) -> messages.Outline | str:
        """The notebook's outline, or our own error."""
        try:
            self.code = Code(request, self.shell and self.shell.transform_cell)
            return self.code.outline(self.setup.reply_bytes)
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
        _die_with_parent()
        if last:
            self.last_step()
        self._tell(os.getpid())

    def _reap(self) -> None:
        if not self.fork_id:
            return
        os.kill(self.fork_id, signal.SIGKILL)
        os.waitpid(self.fork_id, 0)
        self.fork_id = 0

    def _proxy(self, name: str) -> Callable[..., Any]:
        """Looks like an exercise to the answer that calls it. The work is done elsewhere."""
        link = self.link
        assert link

        def proxy(*args: Any, **keywords: Any) -> Any:
            packed = {key: wire.pack(value) for key, value in keywords.items()}
            link.send(wire.encode(messages.Ask(name, [*map(wire.pack, args)], packed)))
            reply = wire.read_reply(link.receive())
            if reply.failure:
                raise ValueError(f"`{name}` cannot take these arguments ({reply.failure.text})")
            return _as_numpy(reply.value)

        proxy.__name__ = name
        return proxy

    def _stand_in(self, names: list[str]) -> None:
        """The arguments are a student's, so the reference too runs in a child, within limits."""
        assert self.link
        reference = import_module(self.setup.reference)
        functions = {name: inspect.unwrap(getattr(reference, name)) for name in names}
        while True:
            request = messages.read_request(self.link.receive(self.setup.reply_bytes))
            assert isinstance(request, messages.Ask)
            args = map(wire.unpack, request.args)
            keywords = {key: wire.unpack(value) for key, value in request.keywords.items()}
            try:
                reply = Reply(functions[request.name](*args, **keywords))
            except Exception as error:
                reply = Reply(failure=Failure("error", f"{type(error).__name__}: {error}"))
            self._reply(self.link, reply)


def _die_with_parent() -> None:
    set_parent_death_signal = 1
    if _LIBC.prctl(set_parent_death_signal, signal.SIGKILL, 0, 0, 0):
        raise OSError("prctl failed")


def _as_numpy(value: Any) -> Any:
    """A student's own function would return NumPy's floats, and their other code may rely on it."""
    if type(value) is tuple:
        return tuple(map(_as_numpy, value))
    return np.float64(value) if type(value) is float else value
