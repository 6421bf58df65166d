"""The notebooks' static pictures, as `figures.LESSON.NAME()`.

A lesson's are imported on first use, so that a notebook's first cell does not wait for Matplotlib.
"""

from types import ModuleType

from linclass import lessons


def __dir__() -> list[str]:
    return sorted(path.parent.name for path in lessons.FOLDER.glob("*/figures.py"))


def __getattr__(name: str) -> ModuleType:
    if name not in __dir__():
        raise AttributeError(f"There are no figures called {name!r}. Choose from {__dir__()}.")
    return lessons.load(lessons.FOLDER / name / "figures.py")
