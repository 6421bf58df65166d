"""Refuses what the grader's sandbox would, so that a student's own check says so first.

This is a courtesy and no guard: code that wants to can get round it.
"""

import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import FrameType
from typing import Any

from linclass.checks.calling import call

REFUSED = {
    **dict.fromkeys(
        ["os.exec", "os.fork", "os.forkpty", "os.posix_spawn", "os.spawn", "os.system"],
        "start another process",
    ),
    **dict.fromkeys(["subprocess.Popen", "_winapi.CreateProcess"], "start another process"),
    **dict.fromkeys(["socket.bind", "socket.connect", "socket.getaddrinfo"], "use the network"),
    **dict.fromkeys(["os.link", "os.symlink"], "make a link"),
}
CHANGES = {"os.mkdir", "os.remove", "os.rename", "os.rmdir", "shutil.rmtree"}
TEMPORARY = {"tempfile.mkstemp", "tempfile.mkdtemp"}
WATCHED = {"open", *REFUSED, *CHANGES, *TEMPORARY}

MADE: set[Path] = set()  # by this process, as they would be by the grader's


@cache
def watch(everywhere: bool = False) -> None:
    """From now on, watch what answers do in a check or, in an unconfined run, all code."""
    home = Path.cwd()
    readable = [home, Path(__file__).parents[1], *(Path(entry).absolute() for entry in sys.path)]

    def objection(event: str, args: tuple[Any, ...]) -> str:
        if event in REFUSED:
            return REFUSED[event]
        if isinstance(args[0], int):
            return ""
        path = Path(os.path.abspath(os.fsdecode(args[0])))
        temporary = not MADE.isdisjoint([path, *path.parents])
        if event in TEMPORARY or temporary or path == Path(os.path.abspath(os.devnull)):
            MADE.add(path)
            return ""
        if event == "open" and not args[2] & (os.O_WRONLY | os.O_RDWR):
            ours = path.suffix == ".py" or any(map(path.is_relative_to, readable))
            return f"read {path.name}, which the grader does not get" * (
                path.is_file() and not ours
            )
        if path.is_relative_to(home):
            MADE.update([path] if event == "open" else [])
            return ""
        return f"change {path}, outside the notebook's folder" * (
            event != "open" or not path.is_dir()
        )

    def audit(event: str, args: tuple[Any, ...]) -> None:
        if event in WATCHED:
            deed = ""
            with suppress(OSError, TypeError, ValueError):  # the call itself is about to fail
                deed = objection(event, args)
            if deed and _is_the_notebooks(sys._getframe(1), everywhere):
                raise PermissionError(f"when it is graded, your code cannot {deed}")

    sys.addaudithook(audit)


def _is_the_notebooks(frame: FrameType | None, everywhere: bool) -> bool:
    """An import, and what a plotting library does for itself, are not the answer's doing."""
    in_answer = False
    while frame:
        package = str(frame.f_globals.get("__name__")).partition(".")[0]
        if package in ("importlib", "_frozen_importlib", "_frozen_importlib_external"):
            return False
        if not in_answer and frame.f_code.co_filename.endswith("font_manager.py"):
            return False
        in_answer |= package == "__main__"
        if in_answer and (everywhere or frame.f_code is call.__code__):
            return True
        frame = frame.f_back
    return False
