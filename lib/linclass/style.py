"""One look for every figure and explorer.

The colours are Okabe and Ito's, which stay distinct under colour blindness, and the two classes
differ in marker too. Matplotlib is imported only when something is drawn.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from matplotlib.axes import Axes

BLUE = "#0072B2"
ORANGE = "#E69F00"
GREEN = "#009E73"
RED = "#D55E00"
PURPLE = "#CC79A7"
SKY = "#56B4E9"
INK = "#222222"
GREY = "#888888"

NEGATIVE, POSITIVE = BLUE, ORANGE  # label 0 or -1, and label 1
NEGATIVE_MARKER, POSITIVE_MARKER = "o", "^"
SERIES = (GREEN, RED, PURPLE, INK, SKY)  # for curves that are not classes
DASHES = ("-", "--", "-.", ":", (0, (5, 1, 1, 1, 1, 1)))


def panels(columns: int = 1, width: float = 4.4, height: float = 3.6) -> list[Axes]:
    """A new figure with a row of axes, each `width` by `height` inches."""
    import matplotlib.pyplot as plt

    size = (columns * width, height)
    _, grid = plt.subplots(1, columns, figsize=size, layout="constrained", squeeze=False)
    for ax in grid[0]:
        ax.spines[["top", "right"]].set_visible(False)
    return list(grid[0])


def show() -> None:
    """Display the current figure here, in order with what the cell prints."""
    import matplotlib.pyplot as plt

    plt.show()


def series(index: int) -> dict[str, Any]:
    """The colour and dashes of a figure's curve number `index`."""
    return {"color": SERIES[index % len(SERIES)], "linestyle": DASHES[index % len(DASHES)]}


def scatter(
    ax: Axes, X: np.ndarray, y: np.ndarray, names: tuple[str, str] | None = None, size: float = 32
) -> None:
    """Draw the first two columns of X by class. Labels may be 0/1 or -1/+1."""
    names = names or (("y = −1", "y = +1") if np.min(y) < 0 else ("y = 0", "y = 1"))
    classes = ((y <= 0, NEGATIVE, NEGATIVE_MARKER), (y > 0, POSITIVE, POSITIVE_MARKER))
    for name, (rows, colour, marker) in zip(names, classes):
        look: dict[str, Any] = {"marker": marker, "edgecolors": "white", "linewidths": 0.5}
        ax.scatter(X[rows, 0], X[rows, 1], size, colour, label=name, zorder=3, **look)


def plane(ax: Axes, X: np.ndarray, pad: float = 0.6) -> None:
    """Fix the view around the points, with equal scales so that right angles look right."""
    low, high = X[:, :2].min(axis=0) - pad, X[:, :2].max(axis=0) + pad
    ax.set(xlim=(low[0], high[0]), ylim=(low[1], high[1]), xlabel="$x_1$", ylabel="$x_2$")
    ax.set_aspect("equal")


def boundary(ax: Axes, w: np.ndarray, b: float = 0.0, level: float = 0.0, **look: Any) -> None:
    """Draw the line w·x + b = level without changing the view. With w = 0 there is no line."""
    w = np.asarray(w, dtype=float)
    if not w.any():
        return
    view = {"xlim": ax.get_xlim(), "ylim": ax.get_ylim()}
    foot = (level - b) * w / (w @ w)
    along = np.array([-w[1], w[0]]) / np.linalg.norm(w)
    ax.axline(tuple(foot), tuple(foot + along), **{"color": INK, **look})
    ax.set(**view)


def street(ax: Axes, w: np.ndarray, b: float) -> None:
    """The boundary, solid, and the lines that score -1 and +1, dashed."""
    boundary(ax, w, b)
    for level in (-1, 1):
        boundary(ax, w, b, level, color=GREY, linestyle="--")


def arrow(ax: Axes, start: Any, end: Any, colour: str = INK, **look: Any) -> None:
    """Draw an arrow from one point to another."""
    shape = {"arrowstyle": "-|>", "color": colour, "lw": 1.8, "shrinkA": 0, "shrinkB": 0, **look}
    ax.annotate("", xy=tuple(end), xytext=tuple(start), arrowprops=shape, zorder=4)


def ring(ax: Axes, X: np.ndarray, label: str | None = None, colour: str = INK) -> None:
    """Circle some points, such as mistakes or support vectors."""
    ax.scatter(X[:, 0], X[:, 1], 150, facecolors="none", edgecolors=colour, label=label, zorder=4)


def bills(ax: Axes, X: np.ndarray, y: np.ndarray, second: str) -> None:
    """Adelie penguins against a second species."""
    scatter(ax, X, y, ("Adelie", second), size=22)
    plane(ax, X, pad=1.2)
    ax.set(xlabel="bill length (mm)", ylabel="bill depth (mm)")
