"""The exercise specs: one package a notebook, one module an exercise, named after it."""

from importlib import import_module
from pathlib import Path

from autograder.exercises.spec import Exercise

EXERCISES: dict[str, Exercise] = {
    path.stem: import_module(f"{__name__}.{path.parent.name}.{path.stem}").exercise
    for path in sorted(Path(__file__).parent.glob("*/[!_]*.py"))
}
