"""Where the course's files are, and how to replace a file without ever leaving half of it."""

import hashlib
import os
import re
import uuid
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
_PACKAGED = PACKAGE / "handouts"

# The blank notebooks and their public tests: inside the package in a wheel or a student release.
HANDOUTS = _PACKAGED if _PACKAGED.is_dir() else PACKAGE.parents[1] / "notebooks"

KERNEL = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}


def write_whole(path: Path, content: bytes | str) -> None:
    """Write a file so that an interruption or a full disk leaves the old one as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{uuid.uuid4().hex}.partial")
    try:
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
