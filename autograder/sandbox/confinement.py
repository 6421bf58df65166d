"""Which files an answer may reach, and the two ways of holding it to that. Linux only.

An answer reads the standard library and NumPy, and writes in one scratch folder. Landlock
enforces that in place. Without Landlock, root copies the same files to a jail, and the server
enters it as `nobody`. File modes would not do: they leave open whatever all users can read.
"""

import ctypes
import os
import shutil
import stat
import sys
import sysconfig
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec
import numpy as np

Mechanism = Literal["landlock", "jail", "none"]

NOBODY = 65534
FILE_MB = 16  # the largest file that an answer may write
OPEN_FILES = 32
# In the standard library's folder, but installed packages, or large and of no use to an answer.
LEFT_OUT = ("site-packages", "dist-packages", "test", "tests", "idlelib", "ensurepip", "config-*")


class Setup(msgspec.Struct, frozen=True):
    """What a sandbox needs to know."""

    mechanism: Mechanism
    root: str  # a temporary folder that holds the scratch folders, and is the jail
    memory_mb: int
    reply_bytes: int
    fork: bool  # false where each child has to be a new interpreter

    @property
    def scratches(self) -> Path:
        return Path(self.root, ".scratch")


def standard_library() -> list[Path]:
    """The entries of sys.path that are Python's own."""
    stdlib = Path(sysconfig.get_path("stdlib"))
    folders = [Path(entry) for entry in sys.path]
    return [f for f in folders if (f == stdlib or f.name == "lib-dynload") and f.is_dir()]


def readable() -> list[Path]:
    """An allow-list, so it does not matter where the course, the uploads or the venv are."""
    inside = (path for folder in standard_library() for path in folder.iterdir())
    wanted = {path for path in inside if path.exists() and not any(map(path.match, LEFT_OUT))}
    return sorted(wanted - set(standard_library()) | {Path(np.__file__).parent})


def prepare(setup: Setup) -> None:
    """Once a run. Scratch folders have random names, in a folder that `nobody` cannot list."""
    setup.scratches.mkdir(parents=True)
    setup.scratches.chmod(0o711)
    if setup.mechanism == "jail":
        mask = os.umask(0o022)
        try:
            _furnish(Path(setup.root))
        finally:
            os.umask(mask)


def _furnish(jail: Path) -> None:
    jail.chmod(0o755)
    waiting = readable()
    while waiting:
        path = waiting.pop()
        if path.is_dir():
            waiting += [inner for inner in path.iterdir() if inner.name not in LEFT_OUT]
        elif path.is_file() and ".opt-" not in path.name:
            copy, times = jail / path.relative_to("/"), path.stat()
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
            os.utime(copy, ns=(times.st_atime_ns, times.st_mtime_ns))  # keeps bytecode valid
    (jail / "dev").mkdir(exist_ok=True)
    with suppress(PermissionError):  # some containers allow no devices; little needs this one
        os.mknod(jail / "dev/null", stat.S_IFCHR, os.stat(os.devnull).st_rdev)
        (jail / "dev/null").chmod(0o666)


def enter(setup: Setup) -> Callable[[], None]:
    """Confine this process, whose working folder is its scratch folder, and all that it forks.

    Returns the last step, which a fork takes before it runs an answer.
    """
    _limit(setup.memory_mb)
    if setup.mechanism == "none":
        return lambda: None
    from autograder.sandbox import syscalls

    for_server, for_answer = syscalls.for_server(), syscalls.for_answer()
    path = [str(folder) for folder in standard_library()]
    if setup.mechanism == "landlock":
        _landlock()
    else:
        _jail(setup.root)
    sys.path[:] = path
    for_server.load()
    return for_answer.load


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


def _landlock() -> None:
    from landlockpy import AccessFS as Access
    from landlockpy import Ruleset, Scope

    read, write = Access.READ_FILE, Access.WRITE_FILE | Access.TRUNCATE
    with Ruleset(scoped=Scope.SIGNAL | Scope.ABSTRACT_UNIX_SOCKET) as rules:
        for folder in standard_library():
            rules.allow_path(folder, Access.READ_DIR)
        for path in readable():
            rules.allow_path(path, read | Access.READ_DIR if path.is_dir() else read)
        rules.allow_path(os.devnull, read | write)
        rules.allow_path(".", read | write | Access.READ_DIR | Access.MAKE_REG | Access.REMOVE_FILE)
        rules.restrict()
    _drop_capabilities()


def _drop_capabilities() -> None:
    """Root keeps only its power over file modes, in case Python is in another user's home."""
    version_3, dac_override_and_read_search = 0x20080522, 0b110
    header, sets = (ctypes.c_uint32 * 2)(version_3, 0), (ctypes.c_uint32 * 6)()
    _succeed(_libc().capget(header, sets))
    kept = sets[0] & dac_override_and_read_search
    _succeed(_libc().capset(header, (ctypes.c_uint32 * 6)(kept, kept)))


def _jail(root: str) -> None:
    os.chown(".", NOBODY, NOBODY)
    os.chroot(root)
    os.setgroups([])
    os.setgid(NOBODY)
    os.setuid(NOBODY)


def die_with_parent() -> None:
    set_parent_death_signal, sigkill = 1, 9
    _succeed(_libc().prctl(set_parent_death_signal, sigkill, 0, 0, 0))


@cache
def _libc() -> ctypes.CDLL:
    return ctypes.CDLL(None, use_errno=True)


def _succeed(status: int) -> None:
    if status:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
