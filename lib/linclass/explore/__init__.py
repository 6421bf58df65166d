"""Live pictures that run your own functions. In a notebook, open one with `explore.NAME()`.

Nothing heavy is imported until an explorer is opened.
"""

import os
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from linclass import lessons

if TYPE_CHECKING:
    from linclass.explore.scene import Scene
    from linclass.explore.widget import Explorer

_FILES = {path.stem: path for path in sorted(lessons.FOLDER.glob("*/explorers/[!_.]*.py"))}
NAMES = tuple(_FILES)


def scene_class(name: str) -> "type[Scene]":
    """The class behind an explorer: the file's name in CamelCase."""
    return getattr(lessons.load(_FILES[name]), name.title().replace("_", ""))


def prompts(name: str) -> list[str]:
    """Things to predict and then try in this explorer, as Markdown."""
    return [method.prompt for method in scene_class(name).prompt_tests()]


def still(name: str, **functions: Callable[..., Any]) -> bytes:
    """A PNG of the explorer as it opens. It needs no notebook and no browser."""
    from linclass.explore.picture import Picture

    picture = Picture(scene_class(name)(functions))
    picture.update()
    return picture.still()


def __getattr__(name: str) -> Callable[..., "Explorer | None"]:
    if name not in NAMES:
        raise AttributeError(f"There is no explorer called {name!r}. Try: {', '.join(NAMES)}.")

    def open_explorer(**functions: Callable[..., Any]) -> "Explorer | None":
        """Open the explorer. It runs the notebook's functions, or any given here by name."""
        if os.environ.get("LINCLASS_EXPLORERS") == "off":
            return None
        from linclass.explore.widget import Explorer

        return Explorer(scene_class(name)(functions))

    return open_explorer


def __dir__() -> list[str]:
    return [*NAMES, "prompts", "still"]
