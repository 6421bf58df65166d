"""Where the course's files are, and how to replace a file without ever leaving half of it."""

import errno
import hashlib
import os
import re
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
_PACKAGED = PACKAGE / "handouts"

# The blank notebooks and their public tests: inside the package in a wheel or a student release.
HANDOUTS = _PACKAGED if _PACKAGED.is_dir() else PACKAGE.parents[1] / "notebooks"

KERNEL = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """A failed write names no file, or a temporary one. This makes it name `path`."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from error


def explain(error: OSError) -> str:
    """The file, the cause, and what to do."""
    if not error.filename:
        return str(error)
    advice = ""
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        advice = " Free some space, and try again. What was saved before is whole."
    elif isinstance(error, PermissionError):
        advice = " If it is open in Excel or another program, close it, and try again."
    return f"{error.filename}: {error.strerror}.{advice}"


def write_whole(path: Path, content: bytes | str) -> None:
    """Write a file so that an interruption or a full disk leaves the old one as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        with naming(path):
            partial.write_bytes(content.encode() if isinstance(content, str) else content)
            os.replace(partial, path)
    finally:
        partial.unlink(missing_ok=True)


def file_stem(name: str) -> str:
    """A person's name or id as a file's: safe on any disk, also one that ignores case."""
    if re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,59}", name):
        return name
    readable = re.sub(r"[^A-Za-z0-9]+", "-", name)[:40].strip("-") or "x"
    return f"{readable}.{hashlib.sha256(name.encode(errors='replace')).hexdigest()[:12]}"
