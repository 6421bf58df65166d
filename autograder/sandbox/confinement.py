"""Which files an answer may reach, and Linux's two ways of holding it to that.

An answer reads the standard library and the packages that its server has loaded, and writes in
one scratch folder. Landlock enforces that in place. Without Landlock, root copies the same files to
a jail, and the server enters it as `nobody`. File modes would not do: they leave open whatever all
users can read.
"""

import ctypes
import os
import shutil
import stat
import sys
import sysconfig
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from linclass.runner.setup import Confine, Setup

NOBODY = 65534
# In the standard library's folder, but installed packages, or large and of no use to an answer.
LEFT_OUT = ("site-packages", "dist-packages", "test", "tests", "idlelib", "ensurepip", "config-*")


def standard_library() -> list[Path]:
    """The entries of sys.path that are Python's own."""
    stdlib = Path(sysconfig.get_path("stdlib"))
    folders = [Path(entry) for entry in sys.path]
    return [f for f in folders if (f == stdlib or f.name == "lib-dynload") and f.is_dir()]


def readable(setup: Setup) -> list[Path]:
    """An allow-list, so it does not matter where the course, the uploads or the venv are."""
    inside = (path for folder in standard_library() for path in folder.iterdir())
    wanted = {path for path in inside if not any(map(path.match, LEFT_OUT))}
    left_out = {__name__.partition(".")[0], setup.reference, *sys.stdlib_module_names}
    for name, module in list(sys.modules.items()):
        if "." not in name and name not in left_out:
            for folder in getattr(module, "__dict__", {}).get("__path__", ()):
                wanted |= {Path(folder), Path(f"{folder}.libs")}  # the second is a wheel's
    return sorted(path for path in wanted - set(standard_library()) if path.exists())


def with_landlock(setup: Setup) -> Confine:
    return partial(_enter, partial(_landlock, readable(setup)))


def with_jail(setup: Setup) -> Confine:
    os.umask(0o022)
    _furnish(Path(setup.root), readable(setup))
    return partial(_enter, partial(_jail, setup.root))


def _furnish(jail: Path, waiting: list[Path]) -> None:
    """Servers share the jail, and each adds what it lacks."""
    jail.chmod(0o755)
    while waiting:
        path = waiting.pop()
        if path.is_dir():
            waiting += [inner for inner in path.iterdir() if inner.name not in LEFT_OUT]
        elif path.is_file() and ".opt-" not in path.name:
            copy, times = jail / path.relative_to("/"), path.stat()
            if not copy.exists():
                copy.parent.mkdir(parents=True, exist_ok=True)
                part = shutil.copyfile(path, jail / f".{os.getpid()}")
                os.utime(part, ns=(times.st_atime_ns, times.st_mtime_ns))  # keeps bytecode valid
                os.replace(part, copy)
    (jail / "dev").mkdir(exist_ok=True)
    with suppress(PermissionError, FileExistsError):  # some containers allow no devices
        os.mknod(jail / "dev/null", stat.S_IFCHR, os.stat(os.devnull).st_rdev)
        (jail / "dev/null").chmod(0o666)


def _enter(hide_files: Callable[[], None]) -> Callable[[], None]:
    """Confine this process, whose working folder is its scratch folder, and all that it forks.

    Returns the last step, which a fork takes before it runs an answer.
    """
    from autograder.sandbox import syscalls

    for_server, for_answer = syscalls.for_server(), syscalls.for_answer()
    path = [str(folder) for folder in standard_library()]
    hide_files()
    sys.path[:] = path
    for_server.load()
    return for_answer.load


def _landlock(paths: list[Path]) -> None:
    from landlockpy import AccessFS as Access
    from landlockpy import Ruleset, Scope

    read, write = Access.READ_FILE, Access.WRITE_FILE | Access.TRUNCATE
    with Ruleset(scoped=Scope.SIGNAL | Scope.ABSTRACT_UNIX_SOCKET) as rules:
        for folder in standard_library():
            rules.allow_path(folder, Access.READ_DIR)
        for path in paths:
            rules.allow_path(path, read | Access.READ_DIR if path.is_dir() else read)
        rules.allow_path(os.devnull, read | write)
        folders = Access.READ_DIR | Access.MAKE_DIR | Access.REMOVE_DIR
        rules.allow_path(".", read | write | folders | Access.MAKE_REG | Access.REMOVE_FILE)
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


@cache
def _libc() -> ctypes.CDLL:
    return ctypes.CDLL(None, use_errno=True)


def _succeed(status: int) -> None:
    if status:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
