"""What an author writes: controls, axes, and how to draw one frame."""

import re
from collections.abc import Callable, Mapping
from typing import Any

import ipywidgets
import numpy as np
from numpy.typing import ArrayLike

from linclass.explore import arithmetic
from linclass.explore.points import Points
from linclass.explore.student import StudentCode

ZERO_WEIGHTS = "The weights are zero. Every point gets the same score, so there is no boundary."
ONE_CLASS = "Only one class is left, so there is nothing to separate. Click a point to relabel it."
NOT_SEPARABLE = "No line separates these classes, so the hard-margin problem has no solution."


class Scene:
    """One explorer. Each ipywidget that `build` stores on `self` is shown, and redraws it."""

    description: str  # the picture in words, for those who cannot see it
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

    @property
    def movable(self) -> Points | None:
        return next((each for each in self.controls if isinstance(each, Points)), None)

    @classmethod
    def prompt_tests(cls) -> list[Any]:
        """The methods marked `@prompt`, in the order written."""
        return [method for method in vars(cls).values() if hasattr(method, "prompt")]


def show(value: ArrayLike, digits: int = 2) -> str:
    """A number or a vector, with a steady number of decimals and a true minus sign."""
    array = np.asarray(value, dtype=float)
    if array.ndim:
        return f"({', '.join(show(entry, digits) for entry in array)})"
    number = round(float(array), digits + 8)  # or noise would round equal halves different ways
    return (f"{number:z.{digits}f}" if abs(number) < 1e9 else f"{number:.2e}").replace("-", "−")


def worked(form: str, *values: ArrayLike, digits: int = 2) -> str:
    """A sum, such as "{} / {} = {}", with as many decimals as it needs to hold as printed.

    The last value is the result, and has `digits` decimals.
    """
    *operands, result = values
    for places in range(digits, digits + 10):
        short = [re.sub(r"(\.\d*[1-9])0+\b|\.0+\b", r"\1", show(x, places)) for x in operands]
        line = form.format(*short, show(result, digits))
        if all(holds for _, holds in arithmetic.equations(line)):
            break
    return line


def beside(yours: ArrayLike | None, digits: int = 2) -> str:
    """The student's value, to follow the target's. Nothing if they have none."""
    return "" if yours is None else "  " + f"[yours: {show(yours, digits)}]".replace(" ", "\xa0")
