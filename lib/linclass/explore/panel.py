"""One pair of axes. A scene draws each frame afresh; the panel reuses the artists behind it."""

from collections.abc import Callable, Sequence
from functools import partial
from math import isqrt
from typing import Any

import numpy as np
from contourpy import ContourGenerator, contour_generator
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import QuadMesh
from matplotlib.lines import Line2D
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.text import Text
from matplotlib.ticker import MaxNLocator, NullLocator
from numpy.typing import ArrayLike

from linclass import style
from linclass.explore import targets

FAR = 1e6  # coordinates are cut off here, since Agg overflows on huge ones
YOURS: dict[str, Any] = {"color": style.PURPLE, "lw": 5, "alpha": 0.6}  # the target shows through
FAINT: dict[str, Any] = {"color": style.GREY, "lw": 1}
DASHED: dict[str, Any] = {"color": style.INK, "lw": 1, "ls": "--"}


class Panel:
    """Use `ax` in `build` for what never changes, and the drawing methods in `draw`.

    Keywords are matplotlib's. Whatever has a `label` is in the legend, even when it is empty.
    """

    def __init__(self, ax: Axes) -> None:
        self.ax = ax
        self.artists: dict[tuple[str, int], Any] = {}  # this frame's, in the order drawn
        self._spare: dict[tuple[str, int], Any] = {}

    def axes(self, title: str, xlabel: str, ylabel: str, log: str = "", **settings: Any) -> None:
        """Name the axes. `log` holds "x" or "y" for a logarithmic one."""
        for name in log:
            self.ax.set(**{f"{name}scale": "log"})
            axis = getattr(self.ax, f"{name}axis")
            axis.set_major_formatter("{x:g}")
            axis.set_minor_locator(NullLocator())
        self.ax.set(xlabel=xlabel, ylabel=ylabel, **settings)
        self.ax.set_title(title, fontsize="medium", y=1, pad=4)

    def whole_ticks(self, which: str) -> None:
        """Mark only whole numbers on the axes named by "x", "y" or "xy"."""
        for name in which:
            getattr(self.ax, f"{name}axis").set_major_locator(MaxNLocator(6, integer=True))

    def plane(self, title: str, height: float = 3) -> None:
        """Show the feature plane to ±`height`, with equal scales."""
        width = height * self.ax.bbox.width / self.ax.bbox.height
        self.axes(title, "x₁", "x₂", xlim=(-width, width), ylim=(-height, height))
        self.whole_ticks("xy")

    def grid(self, size: int) -> np.ndarray:
        """Points that cover the view, `(size², 2)`. Size 2 is enough for a linear function."""
        return np.stack(np.meshgrid(*self._ticks(size)), axis=-1).reshape(-1, 2)

    def line(self, x: ArrayLike, y: ArrayLike, **look: Any) -> None:
        """A curve, broken wherever a value is NaN."""
        line = self._artist(partial(Line2D, [], []), {"color": style.INK, "lw": 1.6, **look})
        line.set_data(*(np.clip(np.ravel(values), -FAR, FAR) for values in (x, y)))

    def vertical(self, x: float, **look: Any) -> None:
        self.line([x, x], self.ax.get_ylim(), **look)

    def horizontal(self, y: float, **look: Any) -> None:
        self.line(self.ax.get_xlim(), [y, y], **look)

    def segments(self, starts: np.ndarray, ends: np.ndarray, **look: Any) -> None:
        chain = np.stack([starts, ends, np.full(starts.shape, np.nan)], axis=-2)
        self.line(chain[..., 0], chain[..., 1], **look)

    def arrow(self, start: np.ndarray, end: np.ndarray, **look: Any) -> None:
        back = (start - end) * 0.16 / max(float(np.linalg.norm(start - end)), 0.2)
        side = np.array([-back[1], back[0]]) / 2
        tails = np.array([start, end + back + side, end + back - side])
        self.segments(tails, np.tile(end, (3, 1)), **look)

    def dots(self, x: ArrayLike, y: ArrayLike, **look: Any) -> None:
        """One that lies beyond the axes is pinned inside them, with an arrow to say so."""
        places = np.column_stack(np.broadcast_arrays(np.ravel(x), np.ravel(y))).astype(float)
        view = self.ax.viewLim
        beyond = ((places < view.min) | (places > view.max)).any(axis=1)
        if beyond.any():
            places[beyond] = self._pin(places[beyond])
        self.line(*places.T, **{"ls": "", "marker": "o", "ms": 6, **look})

    def rings(self, x: ArrayLike, y: ArrayLike, **look: Any) -> None:
        self.dots(x, y, **{"ms": 12, "mfc": "none", **look})

    def yours(self, x: ArrayLike, y: ArrayLike, label: str) -> None:
        """The student's points. When they are right, each frames the target's."""
        self.rings(x, y, marker="h", ms=10, mew=1.8, color=style.PURPLE, label=label)

    def classes(self, x: np.ndarray, y: np.ndarray, labels: np.ndarray, low: str = "−1") -> None:
        """Points by class. `low` is how this notebook writes the first label."""
        high = "1" if low == "0" else "+1"
        for rows, name, colour, marker in (
            (labels <= 0, low, style.NEGATIVE, style.NEGATIVE_MARKER),
            (labels > 0, high, style.POSITIVE, style.POSITIVE_MARKER),
        ):
            look = {"color": colour, "marker": marker, "mec": style.INK, "mew": 0.4}
            self.dots(x[rows], y[rows], label=f"y = {name}", **look)

    def contour(self, values: np.ndarray, levels: Sequence[float] = (0,), **look: Any) -> None:
        """Where a function, given on a `grid`, equals each level."""
        contours = self._contours(values)
        pieces: list[Any] = [contours.lines(level)[0][0] for level in levels]
        gap = np.full((1, 2), np.nan)
        chain = np.vstack([gap, *(np.vstack([part, gap]) for part in pieces if part is not None)])
        self.line(*chain.T, **look)

    def shade(self, values: np.ndarray, levels: Sequence[float] = (0,)) -> None:
        """Tint the bands between levels by class, more strongly further from the middle one."""
        contours = self._contours(values)
        edges = [-np.inf, *levels, np.inf]
        for band in range(len(levels) + 1):
            rank = band - len(levels) / 2
            points, codes = (part[0] for part in contours.filled(edges[band], edges[band + 1]))
            colour = style.POSITIVE if rank > 0 else style.NEGATIVE
            self.fill(points, codes, color=colour, alpha=0.05 + 0.09 * abs(rank))

    def boundary(
        self, w: np.ndarray, b: float = 0, levels: Sequence[float] = (0,), **look: Any
    ) -> None:
        """The lines on which a linear score equals each level. Zero weights draw nothing."""
        self.contour(targets.scores(w, b, self.grid(2)), levels, **look)

    def sides(self, w: np.ndarray, b: float = 0, levels: Sequence[float] = (0,)) -> None:
        """`shade` for a linear score. A score that is on a level counts as above it."""
        self.shade(targets.scores(w, b, self.grid(2)) + 1e-12, levels)

    def fill(self, points: Any, codes: Any = None, **look: Any) -> None:
        empty = Path(np.zeros((0, 2)))
        patch = self._artist(partial(PathPatch, empty), {"lw": 0, **look})
        patch.set_path(empty if points is None else Path(points, codes))

    def text(self, x: float, y: float, words: str, **look: Any) -> None:
        """A word or two. Text is slow to draw, so numbers belong in what `draw` returns."""
        self._artist(Text, {"ha": "center", "va": "center", **look}).set(x=x, y=y, text=words)

    def cells(self, matrix: np.ndarray, **look: Any) -> None:
        """A square matrix as colours. Entry (i, j) is centred on column j, row i."""

        def mesh(size: int, **look: Any) -> QuadMesh:
            edges = np.arange(size + 1) - 0.5
            return QuadMesh(np.stack(np.meshgrid(edges, edges), axis=-1), antialiased=False, **look)

        self._artist(mesh, {"size": len(matrix), **look}).set_array(matrix)

    def begin_frame(self) -> None:
        self._spare, self.artists = self._spare | self.artists, {}

    def end_frame(self) -> None:
        while self._spare:
            self._spare.popitem()[1].remove()

    def _artist(self, make: Callable[..., Artist], look: dict[str, Any]) -> Any:
        """The last frame's artist with this look, or else a new one."""
        name = repr(look)
        key = (name, sum(other == name for other, _ in self.artists))
        artist = self._spare.pop(key, None) or self.ax.add_artist(make(animated=True, **look))
        artist.set_zorder(10 + len(self.artists))
        self.artists[key] = artist
        return artist

    def _pin(self, places: np.ndarray) -> np.ndarray:
        """Draw an arrow at the edge for each of these places, and return where the tails are."""
        box, pixel = self.ax.bbox, self.ax.figure.dpi / 100
        far = self.ax.transData.transform(np.clip(places, -FAR, FAR))
        tips = np.clip(far, box.min, box.max)
        ways = np.sign(far - tips) * pixel
        sides = ways[:, ::-1] * [3, -3]
        starts = np.array([tips - 16 * ways, tips - 5 * ways + sides, tips - 5 * ways - sides])
        to_data = self.ax.transData.inverted().transform
        starts, ends = to_data(starts.reshape(-1, 2)), to_data(np.tile(tips, (3, 1)))
        self.segments(starts, ends, lw=0.8)
        return starts[: len(places)]

    def _ticks(self, size: int) -> list[np.ndarray]:
        return [np.linspace(*limits, size) for limits in (self.ax.get_xlim(), self.ax.get_ylim())]

    def _contours(self, values: np.ndarray) -> ContourGenerator:
        size = isqrt(len(values))
        x, y = self._ticks(size)
        z = values.reshape(size, size)
        return contour_generator(
            x, y, z, line_type="ChunkCombinedNan", fill_type="ChunkCombinedCode"
        )
