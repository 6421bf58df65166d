"""How a process that will run students' code begins. It never holds a test, a key or a roster.

On Linux one server is started for each worker, and forks. Elsewhere each child starts afresh.
"""

import gc
import multiprocessing
import os
import random
import socket
import sys
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from multiprocessing.connection import Connection, wait

import msgspec
import numpy as np

from autograder.sandbox import confinement, wire
from autograder.sandbox.channel import Channel
from autograder.sandbox.child import Child
from autograder.sandbox.confinement import Setup
from linclass.checks.calling import call
from linclass.saved.program import Program

# Set before the interpreter starts. BLAS threads would cost processor time and change rounding.
ENVIRONMENT = {
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "MALLOC_ARENA_MAX": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "VECLIB_MAXIMUM_THREADS": "1",
}
# Either common in answers, or in need of a system library that cannot be opened once confined.
PRELOADED = """
    numpy.linalg numpy.ma numpy.random numpy.typing bisect copy ctypes decimal fractions hashlib
    heapq itertools statistics time zlib bz2 lzma
""".split()  # noqa: SIM905
REHEARSAL = """
import numpy as np
def answer(X, y):
    s = np.asarray(y * (X @ np.ones(X.shape[1]) + 1) / np.linalg.norm(X), dtype=float)
    p = np.where(s >= 0, 1 / (1 + np.exp(-np.abs(s))), np.maximum(0, np.log(s**2) - y))
    return np.sum(p) - np.mean(p), np.max(p), np.vstack([np.unique(p), np.unique(p)]).T, len(p)
"""


def serve() -> None:
    """The fork server. Its arguments are its channel, its Setup, and any more modules to load."""
    channel = Channel(socket.socket(fileno=int(sys.argv[1])))
    setup = msgspec.json.decode(sys.argv[2], type=Setup)
    for name in sys.argv[3:]:
        import_module(name)
    _warm_up()
    with open(os.devnull, "wb") as nowhere:
        last_step = confinement.enter(setup)
        os.dup2(nowhere.fileno(), 2)  # until now, the worker could read why we failed to start
    _settle()
    gc.freeze()  # so that a fork's garbage collector does not touch, and copy, every page
    Child(channel, None, setup.reply_bytes, last_step).run()


def spawn(setup: Setup, scratch: str, sock: socket.socket, link: socket.socket | None) -> None:
    """One unconfined child, as the target of a multiprocessing.Process."""
    os.chdir(scratch)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    when_orphaned(lambda: os._exit(1))
    _settle()
    Child(Channel(sock), Channel(link) if link else None, setup.reply_bytes).run()


def when_orphaned(action: Callable[[], None], *others: Connection) -> None:
    """Act once this process's parent has died, or one of `others` has a message."""
    parent = multiprocessing.parent_process()
    assert parent

    def watch() -> None:
        wait([parent.sentinel, *others])
        action()

    threading.Thread(target=watch, daemon=True).start()


def _warm_up() -> None:
    for name in PRELOADED:
        with suppress(ImportError):  # Python can be built without some of them
            import_module(name)
    square = np.eye(200)
    np.linalg.solve(square @ square, square)  # BLAS takes its buffer now, not from an answer
    for _ in range(12):  # Python and NumPy fill their caches on first use: spare each fork that
        program = Program([REHEARSAL], ["answer"])
        program.uses("answer")
        for args in ((square[:3, :3], np.array([1, -1, 1])), (None, None)):
            reply = call(program.load("answer"), [wire.unpack(wire.pack(arg)) for arg in args])
            wire.read_reply(wire.write_reply(reply, 1000))


def _settle() -> None:
    """Leave nothing of the TA's in view, and make chance repeat."""
    os.environ.clear()
    sys.argv[1:] = []
    tempfile.tempdir = os.getcwd()
    source, seed = random.Random(0), random.Random.seed

    def seed_repeatably(self: random.Random, a: int | None = None, version: int = 2) -> None:
        seed(self, source.getrandbits(64) if a is None else a, version)

    # A generator that is given no seed would take one from the system.
    random.Random.seed = seed_repeatably  # type: ignore[assignment]
    random.seed = random._inst.seed  # type: ignore[attr-defined]
    np.random.bit_generator.randbits = source.getrandbits  # type: ignore[attr-defined]
    np.random.seed(0)
