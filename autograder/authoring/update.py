"""Brings the generated files up to date, and never over somebody's work."""

import json
import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any, get_args

import msgspec
import nbformat

from autograder import lessons
from autograder.authoring import stamping
from autograder.authoring.generate import fingerprint, generate
from autograder.authoring.master import Master, read_master
from autograder.catalogue import CATALOGUE, Kind, Notebook, choose
from autograder.settings import SOLUTIONS, settings
from linclass.errors import UserError
from linclass.files import HANDOUTS, write_whole


def changes(wanted: Sequence[str] = ()) -> dict[Path, str | None]:
    """The new text of each file that is out of date; None for one that should go."""
    names = choose(wanted, list(lessons.masters()))
    masters = [read_master(lessons.masters()[name]) for name in names]
    if not wanted:
        _check_settings(masters)
    files = {path: text for master in masters for path, text in generate(master).items()}
    for m in masters:
        notebook = Notebook(m.name, m.title, tuple(m.questions) if m.graded else ())
        files |= stamping.stamp(notebook, files)
        entry = msgspec.json.encode(notebook)
        files[CATALOGUE / f"{m.name}.json"] = msgspec.json.format(entry).decode() + "\n"
    stale: dict[Path, str | None] = {
        path: None
        for root in (HANDOUTS, SOLUTIONS)
        for name in names
        for path in root.glob(f"tests/{name}/*")
        if path.suffix in (".py", ".json") and path not in files
    }
    return stale | {path: text for path, text in files.items() if not _is_current(path, text)}


def apply(changed: dict[Path, str | None]) -> None:
    for path in changed:
        if path.suffix == ".ipynb" and path.exists() and _was_edited(path):
            raise UserError(
                f"{path} has been edited since it was built, so nothing was written. "
                "Move it into work/ or delete it, and build again."
            )
    for path, text in changed.items():
        if text is None:
            path.unlink()
        else:
            write_whole(path, text)


def _check_settings(masters: list[Master]) -> None:
    known = {word for master in masters for q in master.questions for word in (q.name, q.kind)}
    if (
        unknown := (settings().points.keys() | settings().seconds.keys())
        - known
        - {"default", *get_args(Kind)}
    ):
        raise UserError(f"course.toml names no question called {', '.join(sorted(unknown))}")


def _was_edited(path: Path) -> bool:
    try:
        notebook = nbformat.read(path, nbformat.NO_CONVERT)
    except ValueError:
        return True
    return notebook.metadata.get("linclass", {}).get("built") != fingerprint(notebook)


def _is_current(path: Path, text: str) -> bool:
    if not path.exists():
        return False
    old = path.read_text("utf-8")
    return old == text or (path.suffix == ".json" and _same(json.loads(old), json.loads(text)))


def _same(old: Any, new: Any) -> bool:
    """Equal but for rounding, which differs from one processor to the next."""
    if isinstance(old, float) and isinstance(new, float):
        return math.isclose(old, new, rel_tol=1e-5, abs_tol=1e-7) or str(old) == str(new)
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(_same, old, new))
    if isinstance(old, dict) and isinstance(new, dict):
        return _same(list(map(list, old.items())), list(map(list, new.items())))
    return bool(old == new)
