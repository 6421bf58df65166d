"""Digests of what, the upload apart, decides the marks for a notebook.

`terms` is what the instructor sets. A mark given on other terms is out of date. `fingerprints` adds
the whole engine, by folder: it decides what `grade` does again, which costs only time.
"""

import hashlib
import sys
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path

import msgspec
import numpy as np

from autograder import editions
from autograder.catalogue import catalogue
from autograder.settings import SOLUTIONS, settings
from linclass.runner.setup import Setup

PACKAGES = ("autograder", "linclass", "linclass_reference")


def terms() -> dict[str, str]:
    """For each notebook: its points, time limits, tests, keys, editions and reference."""
    staff, students, reference = map(_folder, PACKAGES)
    found = {}
    for name, notebook in catalogue().items():
        lesson = name.partition("_")[2]
        files = [
            *(SOLUTIONS / "tests" / name).glob("*.py"),
            *(staff / "lessons" / lesson).rglob("*.py"),
            staff / "lessons" / lesson / "keyed.toml",
            *editions.folder(name).glob("*.json"),
            students / "lessons" / lesson / "judges.py",
            reference / f"{lesson}.py",
        ]
        questions = [(q.name, q.points, settings().seconds_for(q.name)) for q in notebook.questions]
        by_name = [q.name in settings().points for q in notebook.questions]
        found[name] = _digest(questions, by_name, _contents(files))
    return found


def seed() -> str:
    return _digest(str(settings().hidden_seed))


def fingerprints(setup: Setup) -> dict[str, str]:
    """By notebook, so that a changed test regrades no other. "" is for unreadable uploads."""
    folders = [_folder(package) for package in PACKAGES]
    engine = [
        path
        for folder in folders
        for path in folder.rglob("*.py")
        if path.relative_to(folder).parts[0] != "lessons"
    ]
    shared = _digest(
        _contents(engine),
        [sys.version_info[:2], np.__version__, seed(), settings().limits],
        [setup.confinement, setup.memory_mb],
    )
    found = {"": _digest(shared, list(catalogue()))}
    for name, own_terms in terms().items():
        own = [folder / "lessons" / name.partition("_")[2] for folder in folders]
        files = _contents(path for folder in own for path in folder.rglob("*"))
        found[name] = _digest(shared, own_terms, catalogue()[name], files)
    return found


def _folder(package: str) -> Path:
    spec = find_spec(package)
    assert spec and spec.origin
    return Path(spec.origin).parent


def _contents(paths: Iterable[Path]) -> list[tuple[str, bytes]]:
    """Without the folders' names and the kind of line end, which differ between machines."""
    return sorted(
        (path.name, path.read_bytes().replace(b"\r\n", b"\n"))
        for path in paths
        if path.is_file() and path.suffix != ".pyc"
    )


def _digest(*parts: object) -> str:
    return hashlib.sha256(msgspec.msgpack.encode(parts)).hexdigest()[:24]
