"""Finds a confinement that works on this machine, by trying it before any upload is opened."""

import multiprocessing
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from autograder.sandbox import confinement, wire
from autograder.sandbox.confinement import Mechanism, Setup
from autograder.sandbox.processes import Fault
from autograder.sandbox.sandbox import Sandbox
from autograder.settings import settings
from linclass.errors import UserError

MECHANISMS: dict[Mechanism, str] = {
    "landlock": "Landlock and seccomp",
    "jail": "a chroot jail, an unprivileged user and seccomp",
}

# Graded like any answer. It returns what it managed to do and should not have.
PROBE = """
def probe(secret):
    import colorsys, os, socket, numpy.fft

    with open("allowed", "w") as file:
        file.write("in the scratch folder")
    forbidden = {
        "read a file": lambda: open(secret),
        "write a file": lambda: open(secret + ".new", "w"),
        "open a socket": socket.socket,
        "send a signal": lambda: os.kill(os.getppid(), 0),
        "start a process": lambda: os.fork() or os._exit(0),
    }
    done = []
    for name, attempt in forbidden.items():
        try:
            attempt()
            done.append(name)
        except OSError:
            pass
    return done
"""

REFUSAL = """students' code cannot be confined here, so nothing was graded.
{reasons}
There are three ways forward:
  1. Grade on Linux 5.13 or later with libseccomp (the package libseccomp2). WSL 2 may do.
  2. Grade as root in a Linux container, or on Gradescope.
  3. Add --unconfined. Answers still get their own processes and time limits, but they can read
     and change all that you can, the hidden tests included. See docs/security.md."""


@contextmanager
def sandboxing(unconfined: bool = False, memory_mb: int | None = None) -> Iterator[Setup]:
    """The Setup for one run. Its temporary files are removed afterwards."""
    limits = settings().limits
    linux = sys.platform == "linux"
    reasons = [] if linux else ["  Confinement needs Linux."]
    candidates: list[Mechanism] = ["none"] if unconfined else list(MECHANISMS) if linux else []
    for mechanism in candidates:
        with tempfile.TemporaryDirectory(prefix="linclass-", ignore_cleanup_errors=True) as folder:
            setup = Setup(
                mechanism,
                root=str(Path(folder, "root").resolve()),
                memory_mb=memory_mb or limits.memory_mb,
                reply_bytes=limits.reply_kb * 1000,
                fork=not unconfined or (linux and multiprocessing.get_start_method() != "spawn"),
            )
            if problem := _problem(setup, Path(folder, "secret")):
                reasons.append(f"  With {MECHANISMS[mechanism]}: {problem}")
            else:
                yield setup
                return
    raise UserError(REFUSAL.format(reasons="\n".join(reasons)))


def _problem(setup: Setup, secret: Path) -> str:
    if setup.mechanism == "jail" and os.geteuid() != 0:
        return "that needs root"
    confinement.prepare(setup)
    if setup.mechanism == "none":
        return ""
    secret.touch()
    try:
        with (
            closing(Sandbox(setup)) as sandbox,
            sandbox.open(wire.Parse([PROBE], ["probe"], [])) as answers,
            answers.exercise(wire.Load("probe"), seconds=10) as call,
        ):
            reply = call((str(secret),))
    except Fault as fault:
        return str(fault)
    if reply.failure:
        return f"an ordinary answer failed ({reply.failure.text})"
    return f"an answer could {', '.join(reply.value)}" if reply.value else ""
