"""Holds an answer to the same files as on Linux, with the sandbox that macOS calls Seatbelt."""

import ctypes
import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from autograder.sandbox.confinement import readable, standard_library
from linclass.runner.setup import Confine, Setup

# The last rule that matches decides. `deny default` does not cover all, hence the line after it.
RULES = """(version 1)
(deny default)
(deny process-info* nvram* iokit-get-properties file-link)
(allow process-info* signal (target self))
(allow sysctl-read (sysctl-name-prefix "hw.") (sysctl-name-prefix "kern.os"))
(allow sysctl-read (sysctl-name "kern.hostname") (sysctl-name "kern.version"))
(allow file-read-metadata)
(allow file-read* (literal "/dev/urandom"))
(allow file-read* file-write-data (literal "/dev/null"))
(allow file-read* file-map-executable (subpath "/usr/lib") (subpath "/System/Library"))
(allow file-read* file-write-data file-write-create file-write-unlink (subpath (param "scratch")))
(deny file-write-create (vnode-type SYMLINK))
"""


def with_seatbelt(setup: Setup) -> Confine:
    return partial(_enter, *profile(readable(setup), standard_library(), Path.cwd()))


def profile(read: list[Path], listed: list[Path], scratch: Path) -> tuple[str, dict[str, Path]]:
    """The rules, and the real paths that they name. As parameters, paths need no quoting."""
    rules, paths = RULES, {"scratch": scratch.resolve()}
    for reach, group in (("subpath", read), ("literal", listed)):
        for path in group:
            name = f"path{len(paths)}"
            paths[name] = path.resolve()
            rules += f'(allow file-read* file-map-executable ({reach} (param "{name}")))\n'
    return rules, paths


def _enter(rules: str, paths: dict[str, Path]) -> Callable[[], None]:
    """Nothing forks on macOS, so all is refused at once and there is no last step."""
    words = [os.fsencode(word) for pair in paths.items() for word in pair]
    parameters, error = (ctypes.c_char_p * (len(words) + 1))(*words), ctypes.c_char_p()
    start = ctypes.CDLL("/usr/lib/libSystem.B.dylib").sandbox_init_with_parameters
    sys.path[:] = map(str, standard_library())
    if start(rules.encode(), ctypes.c_uint64(0), parameters, ctypes.byref(error)):
        raise OSError(f"the sandbox did not start: {(error.value or b'').decode(errors='replace')}")
    return lambda: None
