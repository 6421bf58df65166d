"""Where the course's files are, and how to replace a file without ever leaving half of it."""

import os
import uuid
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
_PACKAGED = PACKAGE / "handouts"

# The blank notebooks and their public tests: inside the package in a wheel or a student release.
HANDOUTS = _PACKAGED if _PACKAGED.is_dir() else PACKAGE.parents[1] / "notebooks"


def write_whole(path: Path, content: bytes | str) -> None:
    """Write a file so that an interruption or a full disk leaves the old one as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        partial.write_bytes(content.encode() if isinstance(content, str) else content)
        os.replace(partial, path)
    finally:
        partial.unlink(missing_ok=True)
