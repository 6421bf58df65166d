"""The perceptron's and the SVM's lines on many training sets, and their errors on fresh points."""

from math import exp
from typing import Any

import numpy as np
from scipy.optimize import brentq
from sklearn.linear_model import Perceptron
from sklearn.svm import SVC

from linclass import datasets, style
from linclass.explore.controls import slider, steps
from linclass.explore.panel import FAINT, YOURS, Panel
from linclass.explore.prompt import Look, prompt
from linclass.explore.scene import Scene, beside
from linclass.explore.targets import remembered

SETS, LINES, FRESH = 100, 20, 4000
LOOKS: dict[str, dict[str, Any]] = {
    "perceptron": {"color": style.RED, "ls": "--"},
    "SVM": {"color": style.GREEN, "ls": "-"},
}
RADIUS = brentq(lambda radius: 2 * exp(-2 * FRESH * radius**2) - 0.05, 0, 1)


def sample(n: int, gap: float, seed: int) -> datasets.Data:
    """Points from two strips, each of them `gap` from the line x₁ + x₂ = 0."""
    rng, y = np.random.default_rng(seed), np.resize([1, -1], n)
    across, along = y * (gap + rng.uniform(0, 1.4, n)), rng.uniform(-2, 2, n)
    return np.column_stack([across + along, across - along]) / np.sqrt(2), y


@remembered
def experiment(n: int, gap: float) -> tuple[np.ndarray, np.ndarray]:
    """The lines as (w₁, w₂, b), and their errors in %, by method and then by training set."""
    models = Perceptron(shuffle=False, tol=None, max_iter=1000), SVC(kernel="linear", C=1e6)
    lines = np.zeros((2, SETS, 3))
    for method, seed in np.ndindex(2, SETS):
        model = models[method].fit(*sample(n, gap, seed))
        lines[method, seed] = np.append(model.coef_, model.intercept_)
    X, y = sample(FRESH, gap, SETS)
    return lines, 100 * np.mean((lines @ datasets.with_constant(X).T >= 0) != (y > 0), axis=2)


class ManyTrainingSets(Scene):
    description = (
        "Left and middle: the lines that the perceptron and the SVM find on twenty training "
        "sets. Right: their errors on fresh points, with one dot for each of a hundred sets."
    )
    library = "scikit-learn"
    widths = (1, 1, 1)

    @prompt("Whose lines fan out less? Will that method have the lower mean error?")
    def steadier(self, look: Look) -> None:
        seen = look()
        perceptron, svm = seen.numbers("Spread of the lines' angles:")
        assert svm < perceptron
        perceptron, svm = seen.numbers("Mean error:")
        assert svm < perceptron

    @prompt("Step through the training sets. Can you find one on which the perceptron wins?")
    def not_every_time(self, look: Look) -> None:
        errors = [look(chosen=chosen).numbers("This set:") for chosen in range(1, 11)]
        assert any(perceptron < svm for perceptron, svm in errors)

    @prompt("Raise the number of points to 64. What happens to both errors, and to the SVM's lead?")
    def more_points(self, look: Look) -> None:
        few, many = (np.array(look(**to).numbers("Mean error:")) for to in ({}, {"size": 64}))
        assert (many < few / 4).all() and -np.diff(many) < -np.diff(few) / 2

    def build(self, left: Panel, middle: Panel, chart: Panel) -> None:
        for panel, name in zip((left, middle), LOOKS):
            panel.plane(f"{name}: {LINES} of the sets", 3.6)
        chart.axes(f"All {SETS} sets", "perceptron's error (%)", "SVM's error (%)")
        chart.ax.set(xlim=(-1.5, 35), ylim=(-1.5, 35))
        chart.ax.plot([0, 35], [0, 35], **FAINT)
        self.size = steps("points", (4, 8, 16, 64), 8)
        self.gap = steps("margin", (0.1, 0.4, 0.8), 0.4)
        self.chosen = slider("training set", 1, 1, SETS, 1)

    def draw(self, left: Panel, middle: Panel, chart: Panel) -> list[str]:
        n, gap, seed = self.size.value, self.gap.value, self.chosen.value - 1
        lines, errors = experiment(n, gap)
        X, y = sample(n, gap, seed)
        for panel, found, (name, look) in zip((left, middle), lines, LOOKS.items()):
            w, b = found[:LINES, :2], found[:LINES, 2:]
            length = np.linalg.norm(w, axis=1, keepdims=True)
            foot, along = -b * w / length**2, 9 * w[:, ::-1] * [-1, 1] / length
            panel.segments(foot - along, foot + along, lw=0.8, alpha=0.5, label=name, **look)
            panel.boundary(found[seed, :2], found[seed, 2], lw=2, label="this set's line")
            panel.classes(X[:, 0], X[:, 1], y)
        chart.dots(*errors, ms=3.5, color=style.GREY, label="one training set")
        chart.rings(*errors[:, seed], label="this set")
        across, up = errors[:, seed]
        yours = self.student.ask("hoeffding_radius", FRESH, 0.05, 1, target=RADIUS)
        if yours is not None:
            yours = 100 * yours
            chart.line([across, across], [up - yours, up + yours], label="your radius", **YOURS)
        chart.line([across, across], up + np.array([-100, 100]) * RADIUS, label="error bar")

        spreads = np.degrees(np.arctan2(lines[..., 1], lines[..., 0])).std(axis=1)
        gain = errors[0] - errors[1]
        return [
            "Mean error: perceptron {:.1f}%, SVM {:.1f}%".format(*errors.mean(axis=1)),
            "Spread of the lines' angles: perceptron {:.0f}°, SVM {:.0f}°".format(*spreads),
            f"The SVM wins on {np.sum(gain > 0)} sets, and loses on {np.sum(gain < 0)}.",
            f"This set: perceptron {across:.1f}%, SVM {up:.1f}%",
            f"Radius for {FRESH} fresh points, δ = 0.05: {100 * RADIUS:.2f}%{beside(yours)}",
        ]
