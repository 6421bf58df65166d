"""A digest of everything, the upload apart, that decides the marks for a notebook."""

import hashlib
import sys
from importlib.util import find_spec
from pathlib import Path

import msgspec
import numpy as np

from autograder.catalogue import catalogue
from autograder.runner.confinement import Setup
from autograder.settings import PACKAGE, SOLUTIONS, settings

# What every notebook's marks depend on: package -> patterns.
SHARED = {
    "autograder": "*.py runner/* intake/* graded/**/* exercises/*.py",
    "linclass": "checks/* saved/* quiz/forms.py qp.py datasets.py",
    "linclass_reference": "*.py",
}


def fingerprints(setup: Setup) -> dict[str, str]:
    """By notebook, so that a changed test regrades no other. "" is for unreadable uploads."""
    chosen = settings()
    shared = _digest(
        [_files(_folder(package), patterns) for package, patterns in SHARED.items()],
        [sys.version_info[:2], np.__version__, chosen.hidden_seed, chosen.limits],
        [setup.mechanism, setup.memory_mb, list(catalogue())],
    )
    found = {"": shared}
    for name, notebook in catalogue().items():
        found[name] = _digest(
            shared,
            notebook,
            [chosen.seconds_for(question.name) for question in notebook.questions],
            _files(SOLUTIONS / "tests" / name, "*"),
            _specs(name.partition("_")[2]),
        )
    return found


def _specs(stem: str) -> dict[str, dict[str, bytes]]:
    """A notebook's specs, and those of any notebook that they import from."""
    root = PACKAGE / "exercises"
    stems = sorted(folder.name for folder in root.glob("[!_]*") if folder.is_dir())
    found: dict[str, dict[str, bytes]] = {}
    waiting = [stem]
    while waiting:
        stem = waiting.pop()
        found[stem] = _files(root / stem, "*")
        source = b"".join(found[stem].values())
        named = [other for other in stems if f"exercises.{other}".encode() in source]
        waiting += [other for other in named if other not in found]
    return found


def _folder(package: str) -> Path:
    spec = find_spec(package)
    assert spec and spec.origin
    return Path(spec.origin).parent


def _files(folder: Path, patterns: str) -> dict[str, bytes]:
    paths = sorted(path for pattern in patterns.split() for path in folder.glob(pattern))
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in paths
        if path.is_file() and path.suffix != ".pyc"
    }


def _digest(*parts: object) -> str:
    return hashlib.sha256(msgspec.msgpack.encode(parts)).hexdigest()[:24]
