"""Points that the student can drag, add, relabel and remove, by pointer or by keyboard."""

from collections.abc import Sequence

import ipywidgets as widgets
import numpy as np
import traitlets

from linclass import style
from linclass.explore.controls import button
from linclass.explore.panel import Panel

MOST = 80
REACH = 0.14  # inches from a point within which a press takes hold of it
ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, 1), "ArrowDown": (0, -1)}


class Points(widgets.HBox):
    """`X` and `y`, with labels -1/+1, shown in `panels`. `value` counts the changes.

    With `follow`, the chosen point is always marked, since the scene's numbers are about it.
    """

    value = traitlets.Int()

    def __init__(
        self,
        X: np.ndarray,
        y: np.ndarray,
        panels: Sequence[Panel],
        can_add: bool = True,
        can_relabel: bool = True,
        follow: bool = False,
    ) -> None:
        reset = button("Reset points" if len(y) > 1 else "Reset point", 110)
        super().__init__([reset])
        reset.on_click(lambda _: self.load(*self._original))
        self.panels, self._follow = panels, follow
        self._can_add, self._can_relabel = can_add, can_relabel
        self.load(X, y)

    def load(self, X: np.ndarray, y: np.ndarray) -> None:
        """Start again from these points."""
        self._original = X, y
        self.X, self.y = self._tidy(X), y.astype(np.int64)
        self.chosen = 0
        self._marked = self._follow
        self._held: Panel | None = None  # the panel in which a drag began
        self._pressed = np.zeros(2)
        self._clicking = False
        self.value += 1

    @property
    def both_classes(self) -> bool:
        return len(set(self.y)) == 2

    @property
    def instructions(self) -> tuple[str, str]:
        """How to use the pointer, and how to use the keyboard."""
        pointer, keys = "Drag a point to move it.", "Arrow keys move the point."
        if len(self._original[1]) == 1:
            pointer = "Drag the point to move it."
        if self._can_relabel:
            pointer, keys = f"{pointer} Click it to relabel it.", f"{keys} L relabels it."
        if self._can_add:
            pointer += " Shift-click removes it. Click elsewhere to add one."
            keys += " N and P choose the next or previous. A adds one. Delete removes it."
        return pointer, keys

    def draw(self, panel: Panel, low: str = "−1") -> None:
        panel.classes(self.X[:, 0], self.X[:, 1], self.y, low)
        if self._marked:
            self.mark(panel, *self.X[self.chosen])

    def mark(self, panel: Panel, x: float, y: float) -> None:
        label = "chosen point" if self._follow else ""
        panel.rings(x, y, marker="D", color=style.GREEN, mew=1.5, ms=11, label=label)

    def move(self, place: np.ndarray) -> None:
        """Put the chosen point here."""
        self.X[self.chosen] = self._tidy(place)
        self.value += 1

    def press(self, at: np.ndarray, shift: bool) -> None:
        """The pointer went down at these display coordinates."""
        self._held = next((panel for panel in self.panels if panel.ax.bbox.contains(*at)), None)
        if self._held is None:
            return
        ax = self._held.ax
        gaps = np.linalg.norm(ax.transData.transform(self.X) - at, axis=1) / ax.figure.dpi
        self.chosen, near = int(gaps.argmin()), gaps.min() < REACH
        self._pressed, self._clicking = at, near
        if shift:
            self._held = None
            if near:
                self._remove()
        elif not near and not self._can_add:
            self.drag(at)
        elif not near and not self._add(ax.transData.inverted().transform(at)):
            self._held = None
        self.value += 1

    def drag(self, at: np.ndarray) -> None:
        if self._held is None:
            return
        ax = self._held.ax
        if np.linalg.norm(at - self._pressed) / ax.figure.dpi > REACH / 4:  # hands tremble
            self._clicking = False
        if not self._clicking:
            self.move(ax.transData.inverted().transform(at))

    def release(self) -> None:
        if self._held and self._clicking:
            self._relabel()
        self._held = None
        self.value += 1

    def key(self, name: str) -> None:
        self._marked = self._can_add or self._follow
        if name in ARROWS:
            self.move(self.X[self.chosen] + 0.1 * np.array(ARROWS[name]))
        elif name in ("n", "p"):
            self.chosen = (self.chosen + (1 if name == "n" else -1)) % len(self.y)
        elif name == "l":
            self._relabel()
        elif name == "a":
            self._add(self.X[self.chosen] + 0.3)
        elif name in ("Delete", "Backspace"):
            self._remove()
        self.value += 1

    def _tidy(self, places: np.ndarray) -> np.ndarray:
        """Keep points in view, and on round numbers that a student can check by hand."""
        low, high = self.panels[0].ax.viewLim.get_points()
        return np.round(np.clip(places, low + 0.1, high - 0.1) * 20) / 20

    def _add(self, place: np.ndarray) -> bool:
        """Add a point with the chosen one's label, if there is room."""
        if not self._can_add or len(self.y) == MOST:
            return False
        self.X = np.vstack([self.X, self._tidy(place)])
        self.y = np.append(self.y, self.y[self.chosen])
        self.chosen = len(self.y) - 1
        return True

    def _relabel(self) -> None:
        if self._can_relabel:
            self.y[self.chosen] *= -1

    def _remove(self) -> None:
        if len(self.y) > 1:
            self.X, self.y = np.delete(self.X, self.chosen, 0), np.delete(self.y, self.chosen)
            self.chosen = min(self.chosen, len(self.y) - 1)
