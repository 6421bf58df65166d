"""The number of updates that the perceptron really makes, beside the theorem's limit."""

import numpy as np

from linclass import style
from linclass.explore import targets
from linclass.explore.controls import log_slider, slider
from linclass.explore.panel import DASHED, FAINT, YOURS, Panel
from linclass.explore.prompt import Look, prompt
from linclass.explore.scene import Scene, beside, worked

MARGINS = np.geomspace(0.01, 0.5, 12)
U = np.array([0.0, 2.0])  # a separator; its length does not matter


def data(margin: float, radius: float, order: int) -> tuple[np.ndarray, np.ndarray]:
    """Points with exactly this radius and this margin, which no other separator can beat."""
    rng = np.random.default_rng(5)
    y = np.resize([1, -1], 24)
    height = margin + (radius - margin) * rng.uniform(0, 0.85, 24) ** 3
    across = rng.uniform(0.55, 1, 24) * np.resize([1, 1, -1, -1], 24)
    height[:4], across[:4] = margin, [1, -0.83, -0.97, 0.71]
    X = y[:, None] * np.column_stack([across * np.sqrt(radius**2 - height**2), height])
    rows = np.random.default_rng(order).permutation(24)
    return X[rows], y[rows]


def train(X: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, int, int]:
    """The final θ, the number of updates, and a number of passes that is enough."""
    passes = 32
    while True:
        theta, updates = targets.perceptron(X, y, passes)
        if (y * targets.scores(theta, 0, X)).min() > 0:
            return theta, updates, passes + 1
        passes *= 8


class UpdatesAgainstBound(Scene):
    description = (
        "Left: two classes inside a circle of radius R, with an empty band of half-width gamma. "
        "Right: on log scales, the updates made stay below the bound as gamma shrinks."
    )
    library = "scikit-learn"

    def build(self, plane: Panel, chart: Panel) -> None:
        plane.plane("No constant feature: lines pass through 0", 2.1)
        chart.axes("Updates until convergence", "γ / R", "updates", "xy")
        chart.ax.set(xlim=(0.009, 0.6), ylim=(0.7, 2e4), xticks=[0.01, 0.03, 0.1, 0.3])
        chart.ax.set_yticks(10 ** np.arange(5), ["1", "10", "10²", "10³", "10⁴"])
        chart.ax.plot(MARGINS, MARGINS**-2, color=style.RED, label="bound (R/γ)²")
        runs = [(m, train(*data(m, 1, order))[1]) for m in MARGINS for order in range(4)]
        chart.ax.plot(*np.transpose(runs), ".", color=style.GREY, ms=4, label="other runs")
        self.margin = log_slider("γ", 0.2, 0.02, 0.5)
        self.radius = slider("R", 2, 1, 2)
        self.order = slider("order", 0, 0, 20, 1)

    def draw(self, plane: Panel, chart: Panel) -> list[str]:
        margin, radius = self.margin.value, self.radius.value
        X, y = data(margin, radius, self.order.value)
        theta, updates, passes = train(X, y)
        share = margin / radius
        bound = share**-2  # known from how the data was made

        circle = radius * np.exp(1j * np.linspace(0, 2 * np.pi, 80))
        plane.line(circle.real, circle.imag, label="radius R", **FAINT)
        plane.boundary(U / 2, 0, [-margin, margin], label="margin γ", **DASHED)
        plane.boundary(theta, label="final boundary")
        chart.dots(share, bound, color=style.RED)
        chart.dots(share, updates, marker="s", label="this run")
        trained = self.student.ask("train_perceptron", X, y, passes, target=(theta, updates, 1))
        if trained is not None:
            plane.boundary(trained[0], label="your boundary", **YOURS)
        your_updates = trained and trained[1]
        your_bound = self.student.ask("mistake_bound", X, y, U, target=bound)
        if counts := [count for count in (your_updates, your_bound) if count is not None]:
            chart.yours([share] * len(counts), counts, "your count and bound")
        plane.classes(X[:, 0], X[:, 1], y)
        return [
            worked("(R/γ)² = ({} / {})² = {}", radius, margin, bound, digits=1)
            + beside(your_bound, 1),
            f"Updates made: {updates}{beside(your_updates, 0)}",
            f"That is {updates / bound:.1%} of the bound.",
        ]

    @prompt("Halve $\\gamma$. By what factor does the bound grow? Must the real count grow too?")
    def the_bound_grows_fourfold(self, look: Look) -> None:
        frames = [look(margin=margin) for margin in (0.4, 0.2, 0.1, 0.05, 0.025)]
        bounds = [seen.numbers("(R/γ)²")[-1] for seen in frames]
        counts = np.array([seen.number("Updates made") for seen in frames])
        assert bounds == [25, 100, 400, 1600, 6400] and (counts <= bounds).all()
        assert (counts[1:] < 4 * counts[:-1]).any()

    @prompt("Change the order of the rows. Which can change: the count, the bound, or both?")
    def the_order_changes_only_the_count(self, look: Look) -> None:
        frames = [look(order=order) for order in range(4)]
        assert len({seen.numbers("(R/γ)²")[-1] for seen in frames}) == 1
        assert len({seen.number("Updates made") for seen in frames}) > 1

    @prompt("Halve both $R$ and $\\gamma$. Predict the new bound and the new count.")
    def scale_changes_neither(self, look: Look) -> None:
        before, after = look(), look(radius=1, margin=0.1)
        assert before.numbers("(R/γ)²")[-1] == after.numbers("(R/γ)²")[-1]
        assert before.number("Updates made") == after.number("Updates made")
