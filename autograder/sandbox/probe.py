"""Finds a confinement that works on this machine, by trying it before any upload is opened."""

import multiprocessing
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from autograder.settings import settings
from linclass.errors import UserError
from linclass.runner.messages import Go, Parse
from linclass.runner.processes import Fault
from linclass.runner.run import Run
from linclass.runner.sandbox import Sandbox
from linclass.runner.setup import Setup

LANDLOCK = "autograder.sandbox.confinement:with_landlock"
JAIL = "autograder.sandbox.confinement:with_jail"
SEATBELT = "autograder.sandbox.seatbelt:with_seatbelt"
MECHANISMS = {
    LANDLOCK: "Landlock and seccomp",
    JAIL: "a chroot jail, an unprivileged user and seccomp",
    SEATBELT: "the macOS sandbox",
}
SYSTEMS = {LANDLOCK: "linux", JAIL: "linux", SEATBELT: "darwin"}

# Graded like any answer. It returns what it managed to do and should not have.
PROBE = """
def probe(secret):
    import colorsys, os, socket, numpy.fft

    with open("allowed", "w") as file:
        file.write("in the scratch folder")
    forbidden = {
        "read a file": lambda: open(secret),
        "write a file": lambda: open(secret + ".new", "w"),
        "open a socket": lambda: socket.socket().bind(("127.0.0.1", 0)),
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


class CannotConfine(UserError):
    def __init__(self, reasons: str) -> None:
        super().__init__(REFUSAL.format(reasons=reasons))
        self.reasons = reasons


@contextmanager
def sandboxing(unconfined: bool = False, memory_mb: int | None = None) -> Iterator[Setup]:
    """The Setup for one run. Its temporary files are removed afterwards."""
    limits = settings().limits
    linux = sys.platform == "linux"
    candidates = [""] if unconfined else [m for m in MECHANISMS if SYSTEMS[m] == sys.platform]
    reasons = [] if candidates else ["  Confinement needs Linux or macOS."]
    for mechanism in candidates:
        with tempfile.TemporaryDirectory(prefix="linclass-", ignore_cleanup_errors=True) as folder:
            setup = Setup(
                root=str(Path(folder, "root").resolve()),
                memory_mb=memory_mb or limits.memory_mb,
                reply_bytes=limits.reply_kb * 1000,
                fork=linux and (not unconfined or multiprocessing.get_start_method() != "spawn"),
                confinement=mechanism,
                reference="linclass_reference",
            )
            if problem := _problem(setup, Path(folder, "secret")):
                reasons.append(f"  With {MECHANISMS[mechanism]}: {problem}")
            else:
                yield setup
                return
    raise CannotConfine("\n".join(reasons))


def _problem(setup: Setup, secret: Path) -> str:
    if setup.confinement == JAIL and os.geteuid() != 0:
        return "that needs root"
    setup.scratches.mkdir(parents=True)
    setup.scratches.chmod(0o711)  # they have random names, which `nobody` cannot list
    if not setup.confinement:
        return ""
    secret.touch()
    try:
        with (
            closing(Sandbox(setup)) as sandbox,
            sandbox.open(Parse([PROBE], ["probe"])) as notebook,
            closing(Run(notebook, Go([0, "probe"]))) as run,
        ):
            if not run.advance():
                return "an ordinary cell did not run"
            reply = run.answer(seconds=10)((str(secret),))
    except Fault as fault:
        return str(fault)
    if reply.failure:
        return f"an ordinary answer failed ({reply.failure.text})"
    return f"an answer could {', '.join(reply.value)}" if reply.value else ""
