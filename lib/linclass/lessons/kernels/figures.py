"""Pictures for notebook 05. scikit-learn supplies every kernel value and every fit."""

import numpy as np
from matplotlib.axes import Axes
from sklearn.metrics import pairwise
from sklearn.svm import SVC

from linclass import datasets, style


def turned(X: np.ndarray, X_turned: np.ndarray, y: np.ndarray) -> None:
    """The linear SVM of some points, and of the same points after a turn."""
    reach = np.abs(X).max()
    for ax, points, title in zip(style.panels(2), (X, X_turned), ("The data", "Turned by 90°")):
        svm = SVC(kernel="linear").fit(points, y)
        style.scatter(ax, points, y)
        style.plane(ax, np.array([[-reach, -reach], [reach, reach]]), pad=0.3)
        style.street(ax, svm.coef_[0], svm.intercept_[0])
        style.ring(ax, svm.support_vectors_, "support vector")
        ax.set_title(title)
    ax.figure.legend(*ax.get_legend_handles_labels(), loc="outside right center")
    style.show()


def lift() -> None:
    """Points on a number line, and the same points lifted on to a parabola."""
    left, right = style.panels(2, height=3.0)
    x = np.array([-2.5, -2, -1, -0.4, 0.3, 1, 2, 2.4])
    y = np.where(np.abs(x) > 1.5, 1, -1)
    left.axhline(0, color=style.GREY)
    style.scatter(left, np.c_[x, 0 * x], y, size=60)
    left.set(xlabel="$x$", yticks=[], title="One feature")
    left.spines["left"].set_visible(False)
    left.legend(ncols=2, loc="upper center")
    curve = np.linspace(-2.6, 2.6, 100)
    right.plot(curve, curve**2, ":", color=style.GREY)
    right.axhline(1.5**2, color=style.INK)
    style.scatter(right, np.c_[x, x**2], y, size=60)
    right.set(xlabel="$x$", ylabel="$x^2$", title="Two features")
    style.show()


def shapes() -> None:
    """Polynomial and RBF kernels between a moving point and z = 1."""
    left, right = style.panels(2, height=3.2)
    x = np.linspace(-3, 4, 300)[:, None]
    for index, (degree, gamma) in enumerate([(1, 0.2), (2, 1), (3, 10)]):
        values = pairwise.polynomial_kernel(x, [[1]], degree, gamma=1, coef0=1)
        left.plot(x, values, label=f"p = {degree}", **style.series(index))
        values = pairwise.rbf_kernel(x, [[1]], gamma)
        right.plot(x, values, label=f"γ = {gamma}", **style.series(index))
    left.set(ylim=(-8, 16), title="Polynomial, c = 1")
    right.set_title("RBF")
    for ax in (left, right):
        ax.set(xlabel="$x$", ylabel="$K(x, 1)$")
        ax.legend(loc="upper left")
    style.show()


def probe() -> None:
    """vᵀKv for a turning unit vector v, with a valid and an invalid Gram matrix."""
    (ax,) = style.panels(width=6.0, height=3.2)
    degrees = np.linspace(0, 180, 181)
    v = np.c_[np.cos(np.radians(degrees)), np.sin(np.radians(degrees))]
    matrices = {"$(xz + 1)^2$": [[1, 1], [1, 4]], "$(xz - 1)^2$": [[1, 1], [1, 0]]}
    for index, (name, K) in enumerate(matrices.items()):
        ax.plot(degrees, np.sum(v @ K * v, axis=1), label=name, **style.series(index))
    ax.axhline(0, color=style.GREY, linewidth=1)
    ax.set(xlabel="angle of $v$ (degrees)", ylabel=r"$v^\top K v$", xticks=range(0, 181, 45))
    ax.set_title("One of the two goes negative")
    ax.legend()
    style.show()


def bumps() -> None:
    """An RBF SVM on a number line, as a sum of one bump for each support vector."""
    (ax,) = style.panels(width=7.5, height=3.4)
    X, y = np.array([[-2.0], [-0.6], [0], [0.5], [2]]), np.array([1, -1, -1, -1, 1])
    svm = SVC(C=10, gamma=1).fit(X, y)
    x = np.linspace(-5, 5, 300)[:, None]
    for point, height in zip(svm.support_vectors_, svm.dual_coef_[0]):
        colour = style.POSITIVE if height > 0 else style.NEGATIVE
        ax.plot(x, height * pairwise.rbf_kernel(x, [point], 1), "--", color=colour)
    ax.plot(x, svm.decision_function(x), color=style.INK, linewidth=2.5, label="$f(x)$")
    ax.axhline(svm.intercept_[0], color=style.GREY, linestyle=":", label="$b$")
    ax.axhline(0, color=style.GREY, linewidth=1)
    style.scatter(ax, np.c_[X, 0 * X], y, size=60)
    ax.set(xlabel="$x$", ylabel="score", title="Four support vectors, four bumps")
    ax.legend(loc="lower right")
    style.show()


def xor() -> None:
    """What the quadratic kernel perceptron learns from the four XOR points."""
    (ax,) = style.panels(width=5.2, height=3.4)
    X, y = datasets.xor(4, 0)
    style.scatter(ax, X, y, size=70)
    style.plane(ax, X, pad=0.8)
    grid = _grid(ax)
    _regions(ax, grid, -8 * grid[..., 0] * grid[..., 1])
    ax.set_title("The sign of $-8x_1x_2$")
    ax.figure.legend(loc="outside right center")
    style.show()


def three_widths(train: datasets.Data, fresh: datasets.Data) -> None:
    """RBF SVMs that underfit, fit and overfit."""
    for ax, gamma in zip(style.panels(3, width=3.3, height=3.2), (0.02, 1, 100)):
        svm = SVC(C=10, gamma=gamma).fit(*train)
        style.scatter(ax, *train, size=22)
        style.plane(ax, train[0], pad=0.4)
        grid = _grid(ax)
        _regions(ax, grid, svm.decision_function(grid.reshape(-1, 2)))
        right = f"training {svm.score(*train):.0%}, fresh {svm.score(*fresh):.0%}"
        ax.set_title(f"γ = {gamma}\n{right}", fontsize=10)
    style.show()


def validation_grid(accuracy: np.ndarray, prices: list[float], gammas: list[float]) -> None:
    """Validation accuracy, with a row for each C and a column for each gamma."""
    (ax,) = style.panels(width=5.0, height=3.4)
    ax.imshow(accuracy, cmap="cividis", vmin=0.5, vmax=1, aspect="auto", origin="lower")
    for (row, column), value in np.ndenumerate(accuracy):
        colour = style.INK if value > 0.75 else "white"
        weight = "bold" if value == accuracy.max() else "normal"
        ax.text(column, row, f"{value:.1%}", ha="center", va="center", color=colour, weight=weight)
    ax.set_xticks(range(len(gammas)), map(str, gammas))
    ax.set_yticks(range(len(prices)), [f"{C:g}" for C in prices])
    ax.set(xlabel="γ", ylabel="C", title="Validation accuracy")
    style.show()


def _grid(ax: Axes) -> np.ndarray:
    """Points that cover the view, shape (rows, columns, 2)."""
    sides = np.linspace(*ax.get_xlim(), 150), np.linspace(*ax.get_ylim(), 150)
    return np.stack(np.meshgrid(*sides), axis=-1)


def _regions(ax: Axes, grid: np.ndarray, scores: np.ndarray) -> None:
    """Shade the grid by the sign of its scores, and draw the boundary."""
    surface = grid[..., 0], grid[..., 1], scores.reshape(grid.shape[:2])
    ax.contourf(*surface, [-np.inf, 0, np.inf], colors=[style.NEGATIVE, style.POSITIVE], alpha=0.15)
    ax.contour(*surface, [0], colors=style.INK, linewidths=1.2)
