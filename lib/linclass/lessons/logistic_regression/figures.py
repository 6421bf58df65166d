"""Pictures for notebook 01. Data here has one feature and a constant, so θ = (slope, bias)."""

from functools import partial

import numpy as np
from matplotlib.axes import Axes
from numpy.polynomial import Polynomial
from scipy.special import expit, log_expit, logit

from linclass import confirm, datasets, style

# The example that the notebook works by hand.
_X = datasets.with_constant(np.array([-1.0, 1.0, 2.0]))
_Y = np.array([0, 1, 0])
_THETA = np.array([np.log(3), 0.0])


def straight_line() -> None:
    """A straight line cannot be a probability, but it can be a log-odds."""
    left, right = style.panels(2)
    X, y = datasets.blobs(40, distance=4, seed=2)
    x, y = X[:, 0], datasets.zero_one(y)
    grid = np.linspace(-4.5, 4.5, 2)
    _labels(left, x, y)
    left.plot(grid, Polynomial.fit(x, y, 1)(grid), color=style.INK)
    left.axhspan(0, 1, color=style.GREY, alpha=0.12)
    left.set(title="A straight line leaves the band from 0 to 1", ylabel="label, and fitted line")
    p = np.linspace(0.003, 0.997, 300)
    right.plot(p, logit(p), color=style.GREEN)
    right.grid(alpha=0.3)
    right.set(title="The log-odds takes every value", xlabel="probability p", ylabel="log-odds")
    style.show()


def sigmoid_and_slope() -> None:
    """The sigmoid and its measured slope."""
    (ax,) = style.panels(width=6, height=3.2)
    s = np.linspace(-7, 7, 281)
    ax.plot(s, expit(s), label="σ(s)", **style.series(0))
    ax.plot(s, np.gradient(expit(s), s), label="its slope σ′(s)", **style.series(1))
    ax.set(xlabel="score s", yticks=[0, 0.25, 0.5, 0.75, 1], title="The sigmoid")
    ax.grid(alpha=0.3)
    ax.legend()
    style.show()


def two_candidates() -> None:
    """The probability that each of two models gives to the three observed labels."""
    grid = np.linspace(-2.5, 3.5, 100)
    for ax, slope, name in zip(style.panels(2), (np.log(3), 0), ("(log 3, 0)", "(0, 0)")):
        ax.plot(grid, expit(slope * grid), color=style.INK)
        for x, label in zip(_X[:, 0], _Y):
            p = expit(slope * x)
            colour = style.POSITIVE if label else style.NEGATIVE
            ax.plot([x, x], [1 - label, p], color=colour, lw=6, solid_capstyle="butt")
            text = f"y = {label}\n{abs(1 - label - p):.2f}"
            ax.text(x - 0.15, (1 - label + p) / 2, text, ha="right", va="center")
        ax.set(title=f"θ = {name}", xlabel="feature x", ylabel="P(y = 1 | x)", ylim=(0, 1.05))
    style.show()


def pulls() -> None:
    """Each point's share of the gradient, laid head to tail on the contours of L."""
    (ax,) = style.panels(width=5.6, height=4.2)
    _contours(ax, _X, _Y, (-0.8, 2.2), (-1.4, 0.8))
    tail = _THETA
    for i, offset in enumerate([(-0.1, -0.27), (0.1, -0.05), (0.05, -0.1)]):
        colour = style.POSITIVE if _Y[i] else style.NEGATIVE
        head = tail + confirm.slopes(partial(_height, X=_X[[i]], y=_Y[[i]]), _THETA)
        style.arrow(ax, tail, head, colour)
        ax.annotate(f"point {i + 1}", (tail + head) / 2 + offset)
        tail = head
    style.arrow(ax, _THETA, tail)
    ax.annotate("∇L", (_THETA + tail) / 2 + (-0.25, 0.05))
    ax.plot(*_THETA, "o", color=style.INK)
    ax.set(title="Three pulls add up to the gradient", aspect="equal")
    style.show()


def ascent(X: np.ndarray, y: np.ndarray, paths: dict[str, np.ndarray]) -> None:
    """Named paths of θ on the contours of L, and L along each."""
    left, right = style.panels(2, width=5)
    visited = np.vstack(list(paths.values()))
    low, high = visited.min(axis=0) - 0.5, visited.max(axis=0) + 0.5
    _contours(left, X, y, (low[0], high[0]), (low[1], high[1]))
    for index, (name, path) in enumerate(paths.items()):
        look = {"marker": ".", "lw": 1.2, "zorder": 9 - index, **style.series(index)}
        left.plot(*np.transpose(path), **look)
        right.plot(_height(np.asarray(path), X, y), label=name, **look)
    left.set(title="Paths on the contours of L")
    right.set(xlabel="step", ylabel="L(θ)", title="Height along each path")
    right.figure.legend(loc="outside right center")
    style.show()


def one_hill() -> None:
    """A function with a false summit, beside a slice through L."""
    left, right = style.panels(2, height=3)
    t = np.linspace(-3, 3, 200)
    left.plot(t, np.sin(2.5 * t) - 0.25 * (t - 0.9) ** 2, color=style.RED)
    left.set(title="Not concave: a climber can get stuck", xlabel="t", yticks=[])
    right.plot(t, _height(np.outer(t, [1, 0]), _X, _Y), color=style.GREEN)
    right.set(title="Concave: a slice through our L", xlabel="slope (bias held at 0)", ylabel="L")
    style.show()


def runaway() -> None:
    """On separable data a steeper curve is always better, unless steepness costs something."""
    left, right = style.panels(2)
    x, y = np.array([-2.0, -1.0, 1.0, 2.0]), np.array([0, 0, 1, 1])
    grid, c = np.linspace(-3, 3, 300), np.linspace(0, 6, 200)
    for index, slope in enumerate((1, 3, 10)):
        left.plot(grid, expit(slope * grid), label=f"c = {slope}", **style.series(index))
    _labels(left, x, y)
    left.set(title="θ = c · (1, 0)", ylabel="P(y = 1 | x)")
    left.legend()
    height = _height(np.outer(c, [1, 0]), datasets.with_constant(x), y)
    penalised = height - 0.1 * c**2
    right.plot(c, height, color=style.INK, label="L")
    right.plot(c, penalised, "--", color=style.BLUE, label="J, with λ = 0.2")
    right.plot(c[penalised.argmax()], penalised.max(), "*", color=style.BLUE, markersize=12)
    right.axhline(0, color=style.GREY, lw=0.8)
    right.set(title="L has no top, but J has", xlabel="c")
    right.legend()
    style.show()


def newton_step() -> None:
    """One step of Newton's method, for the bias alone, when 9 labels of 10 are 1."""
    (ax,) = style.panels(width=6)
    t = np.linspace(-0.7, 4, 200)
    ax.plot(t, _height(t[:, None], np.ones((10, 1)), np.arange(10) > 0), color=style.INK, label="L")
    parabola = Polynomial([-10 * np.log(2), 4, -1.25])
    ax.plot(t, parabola(t), label="parabola that matches L at 0", **style.series(1))
    for place, name in ((0, "start"), (1.6, "next θ")):
        ax.plot(place, parabola(place), "o", color=style.RED)
        ax.text(place + 0.05, parabola(place) - 0.5, name)
    ax.axvline(np.log(9), color=style.GREY, linestyle=":", label="maximiser of L")
    ax.set(xlabel="θ", ylim=(-10, -2.5), title="Jump to the top of the parabola")
    ax.legend(loc="lower center")
    style.show()


def challenger(theta: np.ndarray | None = None) -> None:
    """The 23 flights, and the fitted curve if θ = (slope, intercept) is given."""
    (ax,) = style.panels(width=7.5)
    X, y = datasets.challenger()
    flights, counts = np.unique(np.column_stack([X, y]), axis=0, return_counts=True)
    style.scatter(ax, flights, flights[:, 1], ("no damage", "damage"), size=50)
    for flight, count in zip(flights[counts > 1], counts[counts > 1]):
        ax.text(flight[0], flight[1] + 0.04, f"×{count}", ha="center", fontsize=8)
    ax.axvline(31, color=style.RED, linestyle=":", label="Challenger, 31 °F")
    if theta is not None:
        for ends, dashes, name in (((53, 81), "-", "your fit"), ((28, 53), "--", "extrapolated")):
            grid = np.linspace(*ends)
            ax.plot(grid, expit(np.polyval(theta, grid)), dashes, color=style.INK, label=name)
    ax.set(xlabel="launch temperature (°F)", ylabel="P(damage)", xlim=(27, 84), ylim=(-0.08, 1.12))
    ax.legend(loc="lower left", bbox_to_anchor=(0.1, 0.05))
    style.show()


def _height(thetas: np.ndarray, X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """L at each θ along the last axis, by SciPy."""
    return log_expit(np.where(y, 1, -1) * (thetas @ X.T)).sum(axis=-1)


def _labels(ax: Axes, x: np.ndarray, y: np.ndarray) -> None:
    """Draw each point at the height of its label."""
    for label, colour, marker in (
        (0, style.NEGATIVE, style.NEGATIVE_MARKER),
        (1, style.POSITIVE, style.POSITIVE_MARKER),
    ):
        ax.plot(x[y == label], y[y == label], marker, color=colour, markersize=7)
    ax.set(xlabel="feature x")


def _contours(
    ax: Axes, X: np.ndarray, y: np.ndarray, slopes: tuple[float, float], biases: tuple[float, float]
) -> None:
    mesh = np.meshgrid(np.linspace(*slopes, 80), np.linspace(*biases, 80))
    height = _height(np.stack(mesh, axis=-1), X, y)
    levels = height.max() - np.ptp(height) * np.linspace(1, 0.06, 12) ** 2
    ax.contour(*mesh, height, levels, colors=style.GREY, linewidths=0.6, linestyles="solid")
    ax.set(xlabel=r"slope $\theta_1$", ylabel=r"bias $\theta_2$")
