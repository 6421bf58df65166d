"""Pictures for notebook 03. Example planes are the ones that its text works out by hand."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Circle, Polygon

from linclass import datasets, style

EXAMPLE = np.array([3.0, 4.0]), -10.0
BEST = np.array([0.5, 0.5]), -2.0  # for the notebook's six points


def distance() -> None:
    """A point, its projection and the normal."""
    (ax,) = style.panels(width=5.2, height=4.2)
    x, foot = np.array([3.0, 3.0]), np.array([1.68, 1.24])
    style.plane(ax, np.array([[0, 0], [4.2, 3.2]]))
    style.boundary(ax, *EXAMPLE)
    ax.plot(*np.c_[x, foot], "o-", color=style.RED)
    ax.plot([3, 3], [3, 0.25], ":", color=style.GREY)
    _right_angle(ax, foot)
    style.arrow(ax, (0.2, 2.35), (0.8, 3.15), style.GREEN)
    ax.text(0.85, 3.2, r"$w\,/\,\|w\|$", color=style.GREEN)
    ax.text(3.1, 3.05, "$x = (3, 3)$")
    ax.text(1.35, 0.95, r"$x_\perp$")
    ax.text(2.1, 2.2, "$r$", color=style.RED)
    ax.text(3.08, 1.4, "straight down\nis longer", color=style.GREY)
    ax.text(-0.3, 0.1, "$f < 0$")
    ax.text(3.9, 2.4, "$f > 0$")
    ax.set_title("The plane $3x_1 + 4x_2 - 10 = 0$")
    style.show()


def two_margins(X: np.ndarray, y: np.ndarray) -> None:
    """Two separating lines, with the room that each leaves round every point."""
    for ax, (w, b), room in zip(style.panels(2), (EXAMPLE, BEST), (0.6, np.sqrt(2))):
        _points(ax, X, y, pad=1.6)
        style.boundary(ax, w, b)
        for point, label in zip(X, y):
            colour = style.POSITIVE if label > 0 else style.NEGATIVE
            ax.add_patch(Circle(tuple(point), room, color=colour, alpha=0.15))
        ax.set_title(f"w = ({w[0]:g}, {w[1]:g}), b = {b:g}: room {room:.2f}")
    ax.figure.legend(*ax.get_legend_handles_labels(), loc="outside right center")
    style.show()


def rescaling(X: np.ndarray, y: np.ndarray) -> None:
    """One plane at three scales."""
    w, b = EXAMPLE
    titles = ("w = (3, 4), b = −10", "divided by 3", "divided by 9")
    for ax, divisor, title in zip(style.panels(3, width=3.1), (1, 3, 9), titles):
        _points(ax, X, y)
        style.street(ax, w / divisor, b / divisor)
        ax.set_title(title)
    style.show()


def street() -> None:
    """A slanted crossing of the street, and its part along the normal."""
    (ax,) = style.panels(width=5.4, height=4.0)
    start, across, end = (1.0, 1.0), np.array([1.72, 1.96]), (3.0, 1.0)
    style.plane(ax, np.array([[0.4, 0.5], [3.6, 2.3]]))
    style.street(ax, EXAMPLE[0] / 3, EXAMPLE[1] / 3)
    style.arrow(ax, start, end, style.PURPLE)
    style.arrow(ax, start, across, style.RED)
    _right_angle(ax, across, side=-1)
    style.scatter(ax, np.array([start, end]), np.array([-1, 1]), size=70)
    ax.text(0.8, 0.82, "$x_-$")
    ax.text(3.07, 1.07, "$x_+$")
    ax.text(1.1, 1.75, "width", color=style.RED)
    for x1, x2, name in ((1.55, 0.1, "−1"), (2.8, 0.45, "0"), (3.6, 0.6, "+1")):
        ax.text(x1, x2, f"f = {name}")
    ax.set_title("The street of w = (1, 4/3), b = −10/3")
    style.show()


def feasible_region() -> None:
    """The two-point problem, drawn in the plane of its unknowns."""
    (ax,) = style.panels(width=6.0, height=4.0)
    w = np.array([0, 1.6])
    ax.plot(w, -1 - 2 * w, color=style.NEGATIVE, label="$-(2w + b) = 1$")
    ax.plot(w, 1 - 6 * w, "--", color=style.POSITIVE, label="$6w + b = 1$")
    wedge = [(0.5, -2), (1.6, -4.2), (1.6, -8.6)]
    ax.add_patch(Polygon(wedge, color=style.GREEN, alpha=0.2, label="feasible"))
    ax.plot(0.5, -2, "*", color=style.INK, markersize=14, label="optimum")
    ax.plot(1.4, -4.9, "o", color=style.RED, label="loose: $m = 2.1$")
    style.arrow(ax, (1.4, -4.9), (1.4 / 2.1, -4.9 / 2.1), style.RED)
    ax.set(xlim=(0, 1.6), xlabel="$w$", ylabel="$b$", title="The smallest feasible $w$ wins")
    ax.legend(loc="lower left")
    style.show()


def supports(X: np.ndarray, y: np.ndarray) -> None:
    """The best street of the six points, with and without the four that do not touch it."""
    from sklearn.svm import SVC

    touching = [0, 3]
    titles = ("All six points", "The support vectors alone")
    for ax, rows, title in zip(style.panels(2), (list(range(len(y))), touching), titles):
        svm = SVC(kernel="linear", C=1e6).fit(X[rows], y[rows])
        style.scatter(ax, X[rows], y[rows], size=50)
        style.plane(ax, X)
        style.street(ax, svm.coef_[0], svm.intercept_[0])
        style.ring(ax, X[touching])
        ax.set_title(title)
    style.show()


def unique_or_impossible() -> None:
    """Why two optima cannot exist, and why XOR has none."""
    left, right = style.panels(2)
    ends = np.array([[0.96, 0.28], [-0.28, 0.96]])
    left.add_patch(Circle((0, 0), 1, fill=False, color=style.GREY))
    left.plot(*ends.T, ":", color=style.INK)
    for tip, name in zip(ends, ("$w$", "$w'$")):
        style.arrow(left, (0, 0), tip)
        left.text(1.1 * tip[0], 1.1 * tip[1], name, ha="center")
    style.arrow(left, (0, 0), ends.mean(axis=0), style.RED)
    left.text(0, -0.3, "midpoint in red", color=style.RED, ha="center")
    style.plane(left, np.array([[-1, -1], [1, 1]]), pad=0.25)
    left.set(xlabel="$w_1$", ylabel="$w_2$", title="The midpoint is shorter")

    X, y = datasets.xor(4, 0)
    _points(right, X, y)
    right.plot(*X[y > 0].T, ":", color=style.POSITIVE)
    right.plot(*X[y < 0].T, ":", color=style.NEGATIVE)
    right.set_title("XOR has no street")
    right.legend(loc="upper center", ncols=2)
    style.show()


def penguins(
    X: np.ndarray,
    y: np.ndarray,
    second: str,
    z: np.ndarray | None = None,
    circled: list[int] | None = None,
) -> None:
    """Adelie against a second species, with the street of z = (w, b) if there is one."""
    (ax,) = style.panels(width=8.0, height=3.8)
    style.bills(ax, X, y, second)
    if z is not None:
        style.street(ax, z[:-1], z[-1])
    if circled:
        style.ring(ax, X[circled], "support vector")
    ax.legend(loc="lower right")
    style.show()


def _points(ax: Axes, X: np.ndarray, y: np.ndarray, pad: float = 0.6) -> None:
    style.scatter(ax, X, y, size=50)
    style.plane(ax, X, pad)


def _right_angle(ax: Axes, corner: np.ndarray, side: int = 1) -> None:
    """Mark the angle between the example plane and its normal."""
    normal, along = side * np.array([0.09, 0.12]), np.array([0.12, -0.09])
    ax.plot(*(corner + [normal, normal + along, along]).T, color=style.INK, linewidth=0.8)
