"""A linear classifier set by hand."""

import numpy as np

from linclass import datasets, style
from linclass.explore import targets
from linclass.explore.controls import slider
from linclass.explore.panel import Panel
from linclass.explore.points import Points
from linclass.explore.scene import ZERO_WEIGHTS, Scene, beside, show


class MoveALine(Scene):
    description = (
        "Left: two classes of points and a line, with misclassified points circled. "
        "Right: the score of each point, which is positive on the side that w points to."
    )
    prompts = (
        "Will changing $b$ turn the line or slide it? Predict, then move it.",
        "Find a line that makes no errors. Then predict what changes if you double $w_1$, $w_2$ "
        "and $b$: the line, the scores, or both?",
        "Click one point to relabel it, so that no line can get every point right. Which one?",
    )
    library = "SciPy"

    def build(self, plane: Panel, chart: Panel) -> None:
        plane.plane("The line wᵀx + b = 0")
        chart.axes("Each point's score", "score wᵀx + b", "point number", xlim=(-8, 8))
        chart.whole_ticks("y")
        self.w1 = slider("w₁", 1, -3, 3)
        self.w2 = slider("w₂", -0.5, -3, 3)
        self.b = slider("b", 0.5, -4, 4)
        self.points = Points(*datasets.separable(16, 0.5, seed=1), [plane], follow=True)

    def draw(self, plane: Panel, chart: Panel) -> list[str]:
        X, y, i = self.points.X, self.points.y, self.points.chosen
        w, b = np.array([self.w1.value, self.w2.value]).round(9), self.b.value
        scores = targets.scores(w, b, X)
        wrong = (scores >= 0) != (y > 0)
        if not w.any():
            self.note = ZERO_WEIGHTS

        plane.sides(w, b)
        plane.boundary(w, b, label="boundary")
        plane.arrow(np.zeros(2), w, color=style.GREEN, label="w")
        self.points.draw(plane)
        plane.rings(*X[wrong].T, label="error")

        rows = np.arange(len(y))
        chart.ax.set_ylim(-1, len(y))
        chart.sides(np.array([1.0, 0.0]))
        chart.vertical(0)
        chart.classes(scores, rows, y)
        chart.rings(scores[wrong], rows[wrong])
        self.points.mark(chart, scores[i], i)
        yours = self.student.ask("linear_scores", w, b, X, target=scores)
        if yours is not None:
            chart.yours(yours, rows, "your linear_scores")
        return [
            f"Chosen point: x = {show(X[i])}, y = {show(y[i], 0)}",
            f"wᵀx + b = {show(w, 1)} · {show(X[i])} + {show(b, 1)} = {show(scores[i])}"
            + beside(None if yours is None else yours[i]),
            f"So the prediction is {'+1' if scores[i] >= 0 else '−1'}.",
            f"Errors: {wrong.sum()} of {len(y)}",
        ]
