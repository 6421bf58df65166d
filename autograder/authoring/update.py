"""Brings the generated files up to date, and never over somebody's work."""

import json
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, get_args

import msgspec
import nbformat

from autograder import lessons
from autograder.authoring import stamping
from autograder.authoring.generate import fingerprint, generate
from autograder.authoring.master import Master, read_master
from autograder.blame import blaming
from autograder.catalogue import CATALOGUE, Kind, Notebook, catalogue, choose
from autograder.settings import SETTINGS_FILE, SOLUTIONS, settings
from linclass.errors import UserError
from linclass.files import HANDOUTS, write_whole


def changes(wanted: Sequence[str] = ()) -> dict[Path, str | None]:
    """The new text of each file that is out of date; None for one that should go."""
    names = choose(wanted, list(lessons.masters()))
    for path in set(lessons.FOLDER.glob("*/*.md")) - set(lessons.masters().values()):
        if re.search(b"^%setup", path.read_bytes(), re.M):
            raise UserError(
                f"{path}: a master is called NN_{path.parent.name}.md, with two digits."
            )
    masters: list[Master] = []
    files: dict[Path, str] = {}
    for name in names:
        with blaming(lessons.masters()[name]):
            masters.append(m := read_master(lessons.masters()[name]))
            files |= generate(m)
        entry = Notebook(m.name, m.title, tuple(m.questions) if m.graded else ())
        files |= stamping.stamp(entry, files)
        text = msgspec.json.format(msgspec.json.encode(entry)).decode() + "\n"
        files[CATALOGUE / f"{m.name}.json"] = text
    _check_names(masters)
    dropped = [path.stem for path in CATALOGUE.glob("*.json") if path.stem not in lessons.masters()]
    stale: dict[Path, str | None] = {
        path: None
        for root in (HANDOUTS, SOLUTIONS)
        for name in names + dropped
        for pattern in (f"{name}.ipynb", f"tests/{name}/[!.]*.*", f"*/{name}.json")
        for path in root.glob(pattern)
        if path not in files
    }
    return stale | {path: text for path, text in files.items() if not _is_current(path, text)}


@contextmanager
def applied(changed: Mapping[Path, str | None]) -> Iterator[None]:
    """Make the changes. If the block fails or is interrupted, put everything back."""
    before = {path: path.read_bytes() if path.exists() else None for path in changed}
    for path in changed:
        if path.suffix == ".ipynb" and path.exists() and _was_edited(path):
            raise UserError(
                f"{path} has been edited since it was built, so nothing was written. "
                "Move it into work/ or delete it, and build again."
            )
    try:
        _write(changed)
        yield
    except BaseException:
        _write(before)
        raise


def _write(files: Mapping[Path, str | bytes | None]) -> None:
    for path, content in files.items():
        if content is not None:
            write_whole(path, content)
        elif path.exists():
            path.unlink()
            if not any(path.parent.iterdir()):
                path.parent.rmdir()


def _check_names(masters: list[Master]) -> None:
    """A name belongs to one question of the course. course.toml may name one that has gone."""
    others = lessons.masters().keys() - {m.name for m in masters}
    notebooks = {name: catalogue()[name].questions for name in others if name in catalogue()}
    owners: dict[str, str] = {}
    for notebook, questions in (notebooks | {m.name: m.questions for m in masters}).items():
        for question in questions:
            if other := owners.get(question.name):
                raise UserError(
                    f"{lessons.masters()[notebook]}: {other} already has a question called "
                    f"{question.name}. Rename one or, if it has moved, build both notebooks."
                )
            owners[question.name] = notebook
    named = settings().points.keys() | settings().seconds.keys()
    if unknown := sorted(named - owners.keys() - {"default", *get_args(Kind)}):
        print(f"Note: {SETTINGS_FILE} names {', '.join(unknown)}, but no such question exists.")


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
    try:
        return old == text or (path.suffix == ".json" and _same(json.loads(old), json.loads(text)))
    except ValueError:  # as after a merge
        return False


def _same(old: Any, new: Any) -> bool:
    """Equal but for rounding, which differs from one processor to the next."""
    if isinstance(old, float) and isinstance(new, float):
        return math.isclose(old, new, rel_tol=1e-5, abs_tol=1e-7) or str(old) == str(new)
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(_same, old, new))
    if isinstance(old, dict) and isinstance(new, dict):
        return _same(list(map(list, old.items())), list(map(list, new.items())))
    return bool(old == new)
