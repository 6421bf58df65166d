"""A digest of everything, the upload apart, that decides the marks for a notebook.

The rule is by folder: a notebook's marks depend on its own lesson and on all of the engine.
"""

import hashlib
import sys
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path

import msgspec
import numpy as np

from autograder.catalogue import catalogue
from autograder.sandbox.confinement import Setup
from autograder.settings import SOLUTIONS, settings

PACKAGES = ("autograder", "linclass", "linclass_reference")


def fingerprints(setup: Setup) -> dict[str, str]:
    """By notebook, so that a changed test regrades no other. "" is for unreadable uploads."""
    chosen = settings()
    folders = [_folder(package) for package in PACKAGES]
    engine = [
        path
        for folder in folders
        for path in folder.rglob("*.py")
        if path.relative_to(folder).parts[0] != "lessons"
    ]
    shared = _digest(
        _contents(engine),
        [sys.version_info[:2], np.__version__, chosen.hidden_seed, chosen.limits],
        [setup.mechanism, setup.memory_mb],
    )
    found = {"": _digest(shared, list(catalogue()))}
    for name, notebook in catalogue().items():
        own = [folder / "lessons" / name.partition("_")[2] for folder in folders]
        own.append(SOLUTIONS / "tests" / name)
        found[name] = _digest(
            shared,
            notebook,
            [chosen.seconds_for(question.name) for question in notebook.questions],
            _contents(path for folder in own for path in folder.rglob("*")),
        )
    return found


def _folder(package: str) -> Path:
    spec = find_spec(package)
    assert spec and spec.origin
    return Path(spec.origin).parent


def _contents(paths: Iterable[Path]) -> list[tuple[str, bytes]]:
    """Without the folders' names, which differ from one machine to the next."""
    return sorted((p.name, p.read_bytes()) for p in paths if p.is_file() and p.suffix != ".pyc")


def _digest(*parts: object) -> str:
    return hashlib.sha256(msgspec.msgpack.encode(parts)).hexdigest()[:24]
