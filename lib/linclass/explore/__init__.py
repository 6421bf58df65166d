"""Live pictures that run your own functions. In a notebook, try `explore.move_a_line()`.

Nothing heavy is imported until an explorer is opened.
"""

import os
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from linclass.explore.scene import Scene
    from linclass.explore.widget import Explorer

# Each is a module of `scenes`, in the order of the course.
NAMES = (
    "move_a_line",
    "score_to_probability",
    "likelihood_surface",
    "runaway_weights",
    "one_update",
    "perceptron_training",
    "updates_against_bound",
    "projection",
    "beat_the_svm",
    "drag_the_points",
    "slack",
    "smo_steps",
    "losses",
    "lifted_rings",
    "kernel_svm",
    "gram_matrix",
    "threshold_and_roc",
    "five_classifiers",
    "learning_curves",
)


def scene_class(name: str) -> "type[Scene]":
    """The class behind an explorer: `one_update` is `scenes.one_update.OneUpdate`."""
    module = import_module(f"{__name__}.scenes.{name}")
    return getattr(module, name.title().replace("_", ""))


def prompts(name: str) -> list[str]:
    """Things to predict and then try in this explorer, as Markdown."""
    return list(scene_class(name).prompts)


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
    return [*NAMES, "prompts"]
