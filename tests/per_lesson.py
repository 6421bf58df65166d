"""What a lesson offers the shared tests, in tests/lessons/LESSON/. All of it is optional.

inputs.py   every_case(name, values) and PROMISES[name](**values) assert what the text promises;
            VALID[name](rng) draws any valid arguments, to find wrong answers that the cases miss;
            MISSED[name] is the share of those that such an answer may fail; SLOW names exercises
            whose sample answers are too slow to mutate
keys.py     a function for each keyed question, of the same name, that finds its answer by a run;
            for a student's own numbers, it takes those by name
calculations.py
            FROM_THE_TEXT[id](*numbers) works out a practice calculation from its question's text
"""

from importlib import import_module
from pathlib import Path

from autograder import lessons


def part(notebook, module, name, default=None):
    lesson = lessons.masters()[notebook].parent.name
    if not (Path(__file__).parent / "lessons" / lesson / f"{module}.py").exists():
        return default
    return getattr(import_module(f"tests.lessons.{lesson}.{module}"), name, default)


def inputs(exercise, name, default):
    """Something from the inputs.py of this exercise's lesson."""
    for notebook, master in lessons.masters().items():
        if (master.parent / "exercises" / f"{exercise}.py").exists():
            return part(notebook, "inputs", name, default)
    raise KeyError(exercise)
