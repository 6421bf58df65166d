"""The staff's side of each lesson: one folder, which is found by the master in it.

NN_name.md           the master, which gives the notebook its name
exercises/NAME.py    an exercise's spec
keyed.toml           the questions that are marked against a key
right_answers.toml   sample answers
"""

from functools import cache
from importlib import import_module
from pathlib import Path

from autograder.spec.exercise import Exercise

FOLDER = Path(__file__).parent


def masters() -> dict[str, Path]:
    """Each notebook's master, by the notebook's name, in the order of the course."""
    return dict(sorted((path.stem, path) for path in FOLDER.glob("*/[0-9][0-9]_*.md")))


@cache
def specs() -> dict[str, Exercise]:
    """Every exercise of the course, by name."""
    return {
        path.stem: import_module(f"{__name__}.{path.parts[-3]}.exercises.{path.stem}").exercise
        for path in sorted(FOLDER.glob("*/exercises/[!_.]*.py"))
    }
