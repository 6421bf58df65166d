"""The staff's side of each lesson: one folder, which is found by the master in it.

NN_name.md           the master, which gives the notebook its name
exercises/NAME.py    an exercise's spec
keyed.toml           the questions that are marked against a key
right_answers.toml   sample answers
"""

from collections.abc import Iterable
from functools import cache
from importlib import import_module
from pathlib import Path

from autograder.blame import blaming
from autograder.spec.exercise import Exercise
from linclass.errors import UserError

FOLDER = Path(__file__).parent


def masters() -> dict[str, Path]:
    """Each notebook's master, by the notebook's name, in the order of the course."""
    return _by_name(FOLDER.glob("*/[0-9][0-9]_*.md"))


def spec_files() -> dict[str, Path]:
    """A folder with no master is no lesson, so deleting the master drops all of it."""
    folders = {master.parent for master in masters().values()}
    return _by_name(path for folder in folders for path in folder.glob("exercises/[!_.]*.py"))


@cache
def specs() -> dict[str, Exercise]:
    """Every exercise of the course, by name."""
    return {name: _load(path) for name, path in spec_files().items()}


def _load(path: Path) -> Exercise:
    with blaming(path):
        module = import_module(f"{__name__}.{path.parts[-3]}.exercises.{path.stem}")
        exercise = getattr(module, "exercise", None)
        if not isinstance(exercise, Exercise):
            raise ValueError("it needs `exercise = Exercise(...)`. A helper's name starts with _.")
        if exercise.name != path.stem:
            raise ValueError(f"it describes {exercise.name}, so call it {exercise.name}.py.")
        return exercise


def _by_name(paths: Iterable[Path]) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for path in sorted(paths):
        if found.setdefault(path.stem, path) != path:
            raise UserError(f"{path} has the same name as {found[path.stem]}. Rename one.")
    return dict(sorted(found.items()))
