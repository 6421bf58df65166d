"""Turns an exception in an author's code into a message that names the file and the cause."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from autograder.settings import PACKAGE
from linclass import files
from linclass.errors import UserError

REFERENCE = files.PACKAGE.with_name("linclass_reference")
_AUTHORS = (PACKAGE / "lessons", files.PACKAGE / "lessons")


@contextmanager
def blaming(path: Path | None = None) -> Iterator[None]:
    """The last line of an author's that ran takes the blame, or else `path`."""
    try:
        yield
    except UserError:
        raise
    except Exception as error:
        places = [(f.filename, f.lineno) for f in traceback.extract_tb(error.__traceback__)]
        cause = str(error) if type(error) is ValueError else f"{type(error).__name__}: {error}"
        if isinstance(error, SyntaxError):
            places.append((error.filename or "", error.lineno))
            cause = f"{type(error).__name__}: {error.msg}"
        lines = [f"{file}, line {line}" for file, line in places if _is_authors(Path(file))]
        if lines or path:
            raise UserError(f"{lines[-1] if lines else path}: {cause}") from None
        if isinstance(error, ImportError):  # two modules of the reference share a name
            raise UserError(cause) from None
        raise


def _is_authors(file: Path) -> bool:
    in_a_lesson = any(folder in file.parent.parents for folder in _AUTHORS)
    return in_a_lesson or (file.parent == REFERENCE and not file.name.startswith("_"))
