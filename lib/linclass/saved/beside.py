"""The files beside a notebook that go with it when it is run: those that its code names."""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path, PurePosixPath

from linclass.checks import forbidden

MOST_BYTES, MOST_FILES = 8_000_000, 100
_NEVER = re.compile(r"^linclass|^course\.py$|(^|/)\.|\.ipynb$|[:\\\\]", re.IGNORECASE)
_ADVICE = re.compile(r"\Atry:\n    import linclass\n(?:except .*\n|    .*\n|\n)*")  # on installing

File = tuple[int, Callable[[], bytes]]  # its size, and how to read it


def named(code: Iterable[str], files: Mapping[str, File]) -> dict[str, bytes]:
    """Those whose whole path is named, part by part, in the code or in a module that it names."""
    words, room = _words_of_code(code), MOST_BYTES
    found: dict[str, bytes] = {}
    before = -1
    while before < len(found):
        before = len(found)
        for name, (size, read) in files.items():
            path = PurePosixPath(name.removesuffix("__init__.py").removesuffix(".py"))
            wanted = _words(str(path)) <= words and path.name and not _NEVER.search(name)
            if wanted and name not in found and size <= room and len(found) < MOST_FILES:
                found[name], room = read(), room - size
                words |= _words(found[name].decode(errors="replace") * name.endswith(".py"))
    return found


def in_folder(code: list[str], folder: Path) -> dict[str, bytes]:
    """On a student's own disk. What the notebook wrote itself, it will write for the grader."""
    words, files = _words_of_code(code), {}
    for inner, folders, names in os.walk(folder.absolute()):
        folders[:] = [name for name in folders if _words(name) <= words and name[0] != "."]
        for path in (Path(inner, name) for name in names):
            if path.is_file() and path not in forbidden.MADE:
                name = path.relative_to(folder.absolute()).as_posix()
                files[name] = path.stat().st_size, path.read_bytes
    return named(code, files)


def reminder(files: Iterable[str]) -> str:
    names = ", ".join(files)
    return f"Your code names {names}. If an answer needs that, zip it with the notebook." * bool(
        names
    )


def _words_of_code(code: Iterable[str]) -> set[str]:
    return _words(" ".join(_ADVICE.sub("", cell) for cell in code))


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text))
