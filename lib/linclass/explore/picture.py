"""Turns a scene into pixels. Axes, labels and legend are drawn once, and the rest over a copy."""

import io
import warnings
from dataclasses import dataclass
from typing import Any

import matplotlib.style
import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image
from sklearn.exceptions import ConvergenceWarning

from linclass.explore.panel import Panel
from linclass.explore.scene import Scene

# In CSS pixels. This fits a 1280-pixel window with JupyterLab's file browser open.
WIDTH, HEIGHT, DPI = 800, 370, 100
TOP, BOTTOM, LEFT, RIGHT = 22, 82, 64, 14  # round the panels; each panel has its own LEFT
STILL_RATIO = 1.5
UNFINISHED = "The library's solver stopped before it had finished, so this is not yet the optimum."
LOOK: Any = ["default", {"font.size": 9, "axes.labelpad": 2}]  # not the student's own style


@dataclass(frozen=True)
class Caption:
    """The words that go with a frame."""

    numbers: list[str]
    note: str
    report: list[tuple[str, str]]


class Picture:
    def __init__(self, scene: Scene, figure: Figure | None = None) -> None:
        self.scene = scene
        self.figure = figure or Figure()
        self.figure.set(size_inches=(WIDTH / DPI, HEIGHT / DPI), dpi=DPI, facecolor="white")
        self.figure.set_layout_engine("none")
        self._canvas = FigureCanvasAgg(self.figure)
        self._backdrop: tuple[object, Any] = (None, None)  # what it depends on, and its pixels
        with matplotlib.style.context(LOOK):
            self.panels = self._lay_out(scene.widths)
            scene.build(*self.panels)

    def _lay_out(self, widths: tuple[float, ...]) -> list[Panel]:
        unit = (WIDTH - RIGHT - LEFT * len(widths)) / sum(widths)
        panels, left = [], float(LEFT)
        for width in widths:
            box = (left / WIDTH, BOTTOM / HEIGHT, width * unit / WIDTH, 1 - (TOP + BOTTOM) / HEIGHT)
            panels.append(Panel(self.figure.add_axes(box)))
            left += width * unit + LEFT
        return panels

    def update(self) -> Caption:
        """Bring the artists up to date with the controls."""
        self.scene.note = ""
        for panel in self.panels:
            panel.begin_frame()
        with warnings.catch_warnings(record=True, action="always") as caught:
            numbers = self.scene.draw(*self.panels)
        if any(issubclass(warning.category, ConvergenceWarning) for warning in caught):
            self.scene.note = UNFINISHED
        for panel in self.panels:
            panel.end_frame()
        return Caption(numbers, self.scene.note, self.scene.student.report())

    def add_legend(self) -> None:
        self.figure.legends.clear()
        entries = self._labelled()
        self.figure.legend(
            entries.values(),
            entries.keys(),
            loc="center",
            bbox_to_anchor=(0.5, 21 / HEIGHT),
            ncols=len(entries) if len(entries) <= 4 else (len(entries) + 1) // 2,
            frameon=False,
            fontsize=8.5,
            markerscale=0.85,
            columnspacing=1.2,
            handletextpad=0.5,
        )

    def pixels(self, ratio: float = 1) -> Image.Image:
        """The artists as they stand, with `ratio` device pixels to a CSS pixel."""
        views = [panel.ax.viewLim.bounds for panel in self.panels]
        key = (ratio, views, list(self._labelled()))
        if key == self._backdrop[0]:
            self._canvas.restore_region(self._backdrop[1])
        else:
            with matplotlib.style.context(LOOK):
                self.figure.set_dpi(DPI * ratio)
                self.add_legend()
                self._canvas.draw()
            self._backdrop = (key, self._canvas.copy_from_bbox(self.figure.bbox))
        for panel in self.panels:
            for artist in panel.artists.values():
                panel.ax.draw_artist(artist)
        pixels = np.asarray(self._canvas.buffer_rgba())
        return Image.frombuffer("RGBX", pixels.shape[1::-1], pixels, "raw", "RGBX", 0, 1)

    def frame(self, ratio: float) -> bytes:
        """A JPEG: far quicker to make than a PNG, and small enough for a remote server."""
        file = io.BytesIO()
        self.pixels(ratio).save(file, "jpeg", quality=95, subsampling=0)
        return file.getvalue()

    def still(self) -> bytes:
        """A PNG, for viewers that have no kernel."""
        file = io.BytesIO()
        self.pixels(STILL_RATIO).convert("RGB").save(file, "png")
        return file.getvalue()

    def locate(self, across: float, down: float) -> np.ndarray:
        """Matplotlib's display coordinates for a place given as shares of the picture's size."""
        return self.figure.transFigure.transform((across, 1 - down))

    def _labelled(self) -> dict[str, Any]:
        fixed = [
            line for panel in self.panels for line in panel.ax.lines if not line.get_animated()
        ]
        moving = [artist for panel in self.panels for artist in panel.artists.values()]
        labels = {str(artist.get_label()): artist for artist in [*moving, *fixed]}
        return {label: artist for label, artist in labels.items() if label[:1] not in "_"}
