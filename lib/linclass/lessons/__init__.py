"""The students' side of each lesson: one folder, in which every part is optional.

figures.py           static pictures, called as `figures.LESSON.NAME()`
explorers/NAME.py    an explorer, opened with `explore.NAME()`
practice.toml        practice questions, with demos.py for "Show me" and calculations.py
judges.py            for the exercises whose answer is not unique
"""

from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

FOLDER = Path(__file__).parent


def load(path: Path) -> ModuleType:
    """The module in this file of a lesson."""
    return import_module(".".join([__name__, *path.relative_to(FOLDER).with_suffix("").parts]))


def find(notebook: str, module: str, name: str) -> Any:
    """Something that a question names in its own lesson. Raises ValueError if it is not there."""
    path = FOLDER / notebook.partition("_")[2] / f"{module}.py"
    if not path.exists() or not hasattr(load(path), name):
        raise ValueError(f"{path.parent.name}/{path.name} has no function called {name}.")
    return getattr(load(path), name)
