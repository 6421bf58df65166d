"""A prompt is a test: its text for the student, on a method that follows it and checks the end."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np
from matplotlib.lines import Line2D
from numpy.typing import ArrayLike

from linclass.explore import arithmetic, controls
from linclass.explore.picture import Picture

Method = TypeVar("Method", bound=Callable[..., None])


def prompt(text: str) -> Callable[[Method], Method]:
    """Mark a scene's method as the test of this Markdown. The method is given a `Look`."""

    def mark(method: Any) -> Any:
        method.prompt = text
        return method

    return mark


@dataclass(frozen=True)
class Seen:
    """One frame, as a student reads it. `words in seen` looks in its note and its numbers."""

    text: str
    lines: list[tuple[str, np.ndarray]]

    def __contains__(self, words: str) -> bool:
        return words in self.text

    def numbers(self, after: str) -> list[float]:
        """The numbers that follow these words on their line, apart from the student's."""
        rest = self.text[self.text.index(after) + len(after) :].partition("\n")[0]
        found = re.findall(arithmetic.NUMBER, rest.partition("[yours")[0])
        return [float(number.replace("−", "-")) for number in found]

    def number(self, after: str) -> float:
        return self.numbers(after)[0]

    def drawn(self, label: str) -> np.ndarray:
        """The points, `(n, 2)`, of the lines and dots that have this label in the legend."""
        points = np.vstack([points for name, points in self.lines if name == label])
        return points[~np.isnan(points).any(axis=1)]


class Look:
    """A student's hands and eyes. Each action returns what is then on the screen."""

    def __init__(self, picture: Picture) -> None:
        self._picture, self._scene = picture, picture.scene
        self.seen: list[Seen] = []

    def __call__(self, **settings: Any) -> Seen:
        """Set some controls, each by the name that it has on the scene."""
        for name, value in settings.items():
            control = getattr(self._scene, name)
            if not controls.can_reach(control, value):
                raise ValueError(f"A student cannot set {name} to {value!r}.")
            control.value = value
        caption = self._picture.update()
        lines = [
            (str(artist.get_label()), np.array(artist.get_xydata()))
            for panel in self._picture.panels
            for artist in panel.artists.values()
            if isinstance(artist, Line2D)
        ]
        self.seen.append(Seen("\n".join([caption.note, *caption.numbers]), lines))
        return self.seen[-1]

    def drag(self, point: int | np.integer, to: ArrayLike) -> Seen:
        """Drag the point with this number to a place in the plane."""
        assert self._scene.movable, "This explorer has no points."
        return self._gesture(self._scene.movable.X[point], to)

    def click(self, at: ArrayLike) -> Seen:
        """Click a point to relabel it, or an empty place to add one."""
        return self._gesture(at, at)

    def _gesture(self, start: ArrayLike, end: ArrayLike) -> Seen:
        points = self._scene.movable
        assert points, "This explorer has no points."
        pressed, dragged = points.panels[0].ax.transData.transform(np.array([start, end]))
        points.press(pressed, shift=False)
        points.drag(dragged)
        points.release()
        return self()
