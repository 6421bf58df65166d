"""The perceptron visiting one point at a time."""

import numpy as np

from linclass import datasets, style
from linclass.explore import targets
from linclass.explore.controls import Player, menu, slider
from linclass.explore.panel import YOURS, Panel
from linclass.explore.points import Points
from linclass.explore.prompt import Look, prompt
from linclass.explore.scene import Scene, beside, show

VISITS = 150
DATA = {
    "narrow gap": datasets.separable(10, 0.25, seed=4),
    "wide gap": datasets.separable(10, 1.2, seed=4),
    "overlapping": datasets.blobs(10, 1.0, seed=1),
    "XOR": datasets.xor(8, 0.25),
}


class PerceptronTraining(Scene):
    description = (
        "Left: the perceptron's boundary before and after it visits the circled point. "
        "Right: y times the score of each point, in the order in which they are visited."
    )
    library = "scikit-learn"

    def build(self, plane: Panel, chart: Panel) -> None:
        plane.plane("The bias is the weight of a constant feature")
        chart.axes("A mistake is at or below zero", "place in the order", "y·θᵀx", ylim=(-8, 12))
        chart.ax.axhline(0, color=style.GREY, lw=1)
        chart.whole_ticks("x")
        self.player = Player(VISITS, value=1)
        self.order = slider("order", 0, 0, 20, 1)
        self.data = menu("data", list(DATA))
        self.points = Points(*DATA["narrow gap"], [plane])
        self.data.observe(lambda change: self.points.load(*DATA[change.new]), "value")

    def draw(self, plane: Panel, chart: Panel) -> list[str]:
        n, step = len(self.points.y), self.player.value
        order = np.random.default_rng(self.order.value).permutation(n)
        # Sixteenths add up exactly, so rounding never decides whether a score is zero.
        X = datasets.with_constant(np.round(self.points.X[order] * 16) / 16)
        y = self.points.y[order]
        # The weights after some visits are those after one pass over the rows visited so far.
        visits = np.arange(step) % n
        old, _ = targets.perceptron(X[visits[:-1]], y[visits[:-1]], 1)
        theta, updates = targets.perceptron(X[visits], y[visits], 1)
        margins = y * targets.scores(theta, 0, X)
        done = bool(margins.min() > 0)
        self.player.finish(done)
        if done:
            self.note = "Every point is on its own side. One more pass makes no update: converged."
        elif not targets.separable(X[:, :2], y):
            self.note = "No line separates these points, so the updates will never stop."
        elif not theta.any():
            self.note = "θ = 0 has no boundary. Every score is zero, which counts as a mistake."

        plane.sides(theta[:2], theta[2])
        plane.boundary(old[:2], old[2], color=style.GREY, ls="--", label="before this visit")
        plane.boundary(theta[:2], theta[2], label="now")
        # Their training runs on the visits so far, as one pass. That pass starts from zero, so it
        # makes an update and cannot report convergence. A second call judges that report.
        args = (X[visits], y[visits], 1) if step else (X, y, 0)
        yours = self.student.ask("train_perceptron", *args, target=(theta, updates, False))
        if yours is not None:
            passes = step // n + 1
            before, after = (targets.perceptron(X, y, count) for count in (passes - 1, passes))
            target = (*after, before[1] == after[1])
            self.student.ask("train_perceptron", X, y, passes, target=target)
            plane.boundary(yours[0][:2], yours[0][2], label="your train_perceptron", **YOURS)
        self.points.draw(plane)
        plane.rings(*X[visits[-1:], :2].T, label="just visited")

        chart.ax.set_xlim(0.3, n + 0.7)
        chart.classes(np.arange(n) + 1, margins, y)
        chart.rings(visits[-1:] + 1, margins[visits[-1:]])
        chart.rings(step % n + 1, margins[step % n], marker="s", color=style.GREEN, label="next")

        numbers = ["Nothing visited yet."]
        if step:
            i = visits[-1]
            seen = y[i] * targets.scores(old, 0, X)[i]
            outcome = "θ stays" if seen > 0 else "θ ← θ + y·x"
            numbers = [
                f"Pass {(step - 1) // n + 1}, point {i + 1}: x = {show(X[i])}, y = {show(y[i], 0)}",
                f"y·θᵀx was {show(seen)}, so {outcome}.",
            ]
        return [
            *numbers,
            f"θ = {show(theta)}{beside(yours and yours[0])}",
            f"Updates so far: {updates}{beside(yours and yours[1], 0)}",
            f"Mistakes left: {(margins <= 0).sum()} of {n}",
        ]

    @prompt(
        "Press Step a few times. Before each press, use the right-hand panel to predict whether "
        "the next point will move the line."
    )
    def only_mistakes_move_the_line(self, look: Look) -> None:
        frames = [look(player=step) for step in range(12)]
        mistakes = [seen.drawn("next")[0, 1] <= 0 for seen in frames[:-1]]
        assert np.array_equal(np.diff([seen.number("Updates so far") for seen in frames]), mistakes)
        assert any(mistakes) and not all(mistakes)

    @prompt(
        "Play to the end, then change the order. Will the final line be the same? Will the "
        "number of updates?"
    )
    def the_order_changes_the_line_and_the_count(self, look: Look) -> None:
        first, second = look(player=VISITS), look(order=1)
        assert "converged" in first and "converged" in second
        assert first.numbers("\nθ =") != second.numbers("\nθ =")
        assert first.number("Updates so far") != second.number("Updates so far")

    @prompt("Predict what training does on the wide gap, and on XOR. Then play both.")
    def only_separable_data_converges(self, look: Look) -> None:
        assert "converged" in look(data="wide gap", player=20)
        assert "never stop" in look(data="XOR", player=VISITS)
