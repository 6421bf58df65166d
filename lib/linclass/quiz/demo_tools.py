"""Library fits and small pictures that the demonstrations share."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike
from scipy.optimize import minimize_scalar
from sklearn.linear_model import Perceptron
from sklearn.svm import SVC

from linclass import style

Draw = Callable[[Axes], None]
Plane = tuple[np.ndarray, float]


def column(*values: float) -> np.ndarray:
    """Points with one feature."""
    return np.array(values, dtype=float)[:, None]


def svm(X: np.ndarray, y: ArrayLike, C: float = 1e6, **options: Any) -> SVC:
    """The default C is large enough to act as a hard margin."""
    return SVC(C=C, **{"kernel": "linear", "tol": 1e-7, **options}).fit(X, y)


def perceptron(X: np.ndarray, y: ArrayLike, passes: int = 100, **options: Any) -> Perceptron:
    """From zero, rows in order, and with no bias unless one is asked for."""
    settings = {"fit_intercept": False, "shuffle": False, "tol": None, **options}
    return Perceptron(max_iter=passes, **settings).fit(X, y)


def plane(model: Any) -> Plane:
    return model.coef_[0], float(model.intercept_[0])


def multipliers(model: SVC) -> np.ndarray:
    alpha = np.zeros(model.shape_fit_[0])
    alpha[model.support_] = np.abs(model.dual_coef_[0])
    return alpha


def ruler(line: Plane, X: np.ndarray) -> float:
    """How near the line comes to the points, found by searching along it. It must not be level."""
    (w1, w2), b = line

    def nearest(x1: float, x2: float) -> float:
        return minimize_scalar(lambda t: (x1 + (b + w2 * t) / w1) ** 2 + (x2 - t) ** 2).fun

    return float(np.sqrt(min(nearest(*x) for x in X)))


def vector(values: ArrayLike) -> str:
    return "$(" + ", ".join(f"{value + 0:g}" for value in np.round(np.ravel(values), 2)) + ")$"


def curves(x: ArrayLike, lines: Mapping[str, ArrayLike], **settings: Any) -> Draw:
    """A picture of named curves. The settings are those of `Axes.set`."""

    def draw(ax: Axes) -> None:
        for index, (name, values) in enumerate(lines.items()):
            ax.plot(x, values, label=name, **style.series(index))
        ax.set(**settings)

    return draw


def boundaries(
    X: np.ndarray, y: np.ndarray, lines: Mapping[str, Plane], ringed: ArrayLike | None = None
) -> Draw:
    """A picture of points and named lines, with the rows in `ringed` circled."""

    def draw(ax: Axes) -> None:
        style.scatter(ax, X, y)
        style.plane(ax, X)
        for index, (name, (w, b)) in enumerate(lines.items()):
            style.boundary(ax, w, b, label=name, **style.series(index))
        if ringed is not None:
            style.ring(ax, X[np.asarray(ringed)])

    return draw


def regions(X: np.ndarray, y: np.ndarray, model: Any) -> Draw:
    """A picture of points over the model's predictions."""

    def draw(ax: Axes) -> None:
        style.plane(ax, X)
        x1, x2 = np.meshgrid(np.linspace(*ax.get_xlim(), 200), np.linspace(*ax.get_ylim(), 200))
        positive = model.predict(np.column_stack([x1.ravel(), x2.ravel()])).reshape(x1.shape) > 0
        colours = [style.NEGATIVE, style.POSITIVE]
        ax.contourf(x1, x2, positive, [-0.5, 0.5, 1.5], colors=colours, alpha=0.2)
        style.scatter(ax, X, y)

    return draw
