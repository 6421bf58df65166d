"""Whole messages over a socket, for a reader that cannot trust the other end to finish one."""

import socket
from collections.abc import Callable

from linclass.runner.wire import Garbled

HEADER = 4  # bytes, which give the length of the message


class Closed(Exception):
    """The other end has gone."""


class Channel:
    """With a timeout on the socket, `check` runs at least that often, and may raise to give up."""

    def __init__(self, sock: socket.socket, check: Callable[[], None] = lambda: None) -> None:
        self.socket = sock
        self.check = check

    def send(self, message: bytes) -> None:
        left = memoryview(len(message).to_bytes(HEADER) + message)
        while left:
            self.check()
            try:
                left = left[self.socket.send(left) :]
            except TimeoutError:
                continue
            except OSError:
                raise Closed from None

    def receive(self, limit: int = 256**HEADER) -> bytes:
        length = int.from_bytes(self._read(HEADER))
        if length > limit:
            raise Garbled
        return self._read(length)

    def _read(self, length: int) -> bytes:
        """Reads no further than asked, because sockets may be passed between messages."""
        parts = []
        while length:
            try:
                part = self.socket.recv(length)
            except TimeoutError:
                self.check()
                continue
            except OSError:
                raise Closed from None
            if not part:
                raise Closed
            parts.append(part)
            length -= len(part)
            if length:
                self.check()
        return b"".join(parts)
