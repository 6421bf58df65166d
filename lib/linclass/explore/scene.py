"""What an author writes: controls, axes, and how to draw one frame."""

from collections.abc import Callable, Mapping
from typing import Any

import ipywidgets
import numpy as np
from numpy.typing import ArrayLike

from linclass.explore.student import StudentCode

ZERO_WEIGHTS = "The weights are zero. Every point gets the same score, so there is no boundary."
ONE_CLASS = "Only one class is left, so there is nothing to separate. Click a point to relabel it."
NOT_SEPARABLE = "No line separates these classes, so the hard-margin problem has no solution."


class Scene:
    """One explorer. Each ipywidget that `build` stores on `self` is shown, and redraws it."""

    description: str  # the picture in words, for those who cannot see it
    prompts: tuple[str, ...]  # things to predict and then try, as Markdown
    library: str  # who computes the target: "SciPy" or "scikit-learn"
    widths: tuple[float, ...] = (1, 1)  # one for each panel

    build: Callable[..., None]  # (*panels): make the controls, and draw what never changes
    draw: Callable[..., list[str]]  # (*panels): draw one frame, and return its live numbers

    def __init__(self, functions: Mapping[str, Callable[..., Any]]) -> None:
        self.student = StudentCode(functions, self.library)
        self.note = ""  # `draw` may set this, to explain a state on the picture

    @property
    def controls(self) -> list[ipywidgets.Widget]:
        return [value for value in vars(self).values() if isinstance(value, ipywidgets.Widget)]


def show(value: ArrayLike, digits: int = 2) -> str:
    """A number or a vector, with a steady number of decimals and a true minus sign."""
    array = np.asarray(value, dtype=float)
    if array.ndim:
        return f"({', '.join(show(entry, digits) for entry in array)})"
    number = float(array)
    return (f"{number:z.{digits}f}" if abs(number) < 1e6 else f"{number:.2e}").replace("-", "−")


def beside(yours: ArrayLike | None, digits: int = 2) -> str:
    """The student's value, to follow the target's. Nothing if they have none."""
    return "" if yours is None else "  " + f"[yours: {show(yours, digits)}]".replace(" ", "\xa0")
