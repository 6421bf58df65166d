"""How a process that will run students' code begins. It never holds a test, a key or a roster.

On Linux each worker starts its own servers, which fork. Elsewhere each child starts afresh.
"""

import gc
import inspect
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
from pathlib import Path
from pkgutil import resolve_name
from types import ModuleType
from typing import Any, Literal

import msgspec
import numpy as np

from linclass.checks import forbidden
from linclass.checks.calling import call
from linclass.checks.libraries import reach
from linclass.runner import messages, wire
from linclass.runner.channel import Channel
from linclass.runner.child import Child
from linclass.runner.outline import Code
from linclass.runner.setup import Setup
from linclass.runner.watchdog import FILE_MB

# What a server has loaded. The libraries take seconds to load and make each fork slower, and
# most notebooks are marked without them.
Holding = Literal["numpy", "libraries", "reference"]
OPEN_FILES = 32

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
    """The fork server. Its arguments are its channel, its Setup, and what it is to hold."""
    channel = Channel(socket.socket(fileno=int(sys.argv[1])))
    setup = msgspec.json.decode(sys.argv[2], type=Setup)
    _warm_up()
    shell = _load(setup, sys.argv[3])
    with open(os.devnull, "wb") as nowhere:
        confine = resolve_name(setup.confinement)(setup) if setup.confinement else None
        _limit(setup.memory_mb)
        last_step = confine() if confine else lambda: None
        os.dup2(nowhere.fileno(), 2)  # until now, the worker could read why we failed to start
    _settle(setup)
    gc.freeze()  # so that a fork's garbage collector does not touch, and copy, every page
    Child(channel, None, setup, shell, last_step).run()


def spawn(
    setup: Setup, holding: Holding, scratch: str, sock: socket.socket, link: socket.socket | None
) -> None:
    """One child, as the target of a multiprocessing.Process."""
    os.chdir(scratch)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    when_orphaned(lambda: os._exit(1))
    shell = _load(setup, holding)
    if setup.confinement:
        _preload()
        confine = resolve_name(setup.confinement)(setup)
        last_step = confine()
        last_step()
    _settle(setup)
    Child(Channel(sock), Channel(link) if link else None, setup, shell).run()


def _load(setup: Setup, holding: str) -> Any:
    """Returns IPython's shell, if it is among what was loaded."""
    sys.modules["__main__"] = ModuleType("__main__")  # the notebook's namespace
    if holding == "reference":
        inspect.getmembers(import_module(setup.reference))
    if holding != "libraries":
        return None
    from linclass.runner import shell

    return shell.start()


def when_orphaned(action: Callable[[], None], *others: Connection) -> None:
    """Act once this process's parent has died, or one of `others` has a message."""
    parent = multiprocessing.parent_process()
    assert parent

    def watch() -> None:
        wait([parent.sentinel, *others])
        action()

    threading.Thread(target=watch, daemon=True).start()


def _limit(memory_mb: int) -> None:
    import resource

    held = int(Path("/proc/self/statm").read_bytes().split()[0]) * resource.getpagesize()
    for kind, wanted in (
        (resource.RLIMIT_AS, held + memory_mb * 2**20),
        (resource.RLIMIT_FSIZE, FILE_MB * 2**20),
        (resource.RLIMIT_NOFILE, OPEN_FILES),
        (resource.RLIMIT_CORE, 0),
    ):
        ceiling = resource.getrlimit(kind)[1]
        limit = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
        resource.setrlimit(kind, (limit, limit))
    with suppress(OSError):  # if the machine runs out of memory, an answer goes before the grader
        Path("/proc/self/oom_score_adj").write_bytes(b"1000")


def _preload() -> None:
    for name in PRELOADED:
        with suppress(ImportError):  # Python can be built without some of them
            import_module(name)


def _warm_up() -> None:
    _preload()
    square = np.eye(200)
    np.linalg.solve(square @ square, square)  # BLAS takes its buffer now, not from an answer
    for _ in range(12):  # Python and NumPy fill their caches on first use: spare each fork that
        code, names = Code(messages.Parse([REHEARSAL], ["answer"])), dict[str, Any]()
        wire.encode(code.outline(1000))
        exec(REHEARSAL, names)
        reach(names["answer"], names)
        for args in ((square[:3, :3], np.array([1, -1, 1])), (None, None)):
            reply = call(names["answer"], [wire.unpack(wire.pack(arg)) for arg in args])
            wire.read_reply(wire.write_reply(reply, 1000))


def _settle(setup: Setup) -> None:
    """Leave nothing of the TA's in view, and make chance repeat."""
    os.environ.clear()
    os.environ.update(ENVIRONMENT, HOME=os.getcwd(), USERPROFILE=os.getcwd(), USER="student")
    sys.argv[1:] = []
    sys.dont_write_bytecode = True
    tempfile.tempdir = os.getcwd()
    sys.path.append(os.getcwd())  # last, so that no file of the student's replaces a library
    # A ThreadPool's lock is made to work between processes, in memory that an answer cannot share.
    multiprocessing.context.BaseContext.Lock = staticmethod(threading.Lock)  # type: ignore
    if not setup.confinement:
        forbidden.watch(everywhere=True)
    source, seed = random.Random(0), random.Random.seed

    def seed_repeatably(self: random.Random, a: int | None = None, version: int = 2) -> None:
        seed(self, source.getrandbits(64) if a is None else a, version)

    # A generator that is given no seed would take one from the system.
    random.Random.seed = seed_repeatably  # type: ignore[assignment]
    random.seed = random._inst.seed  # type: ignore[attr-defined]
    np.random.bit_generator.randbits = source.getrandbits  # type: ignore[attr-defined]
    np.random.seed(0)
