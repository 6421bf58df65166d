"""A linear classifier set by hand."""

import numpy as np

from linclass import datasets, style
from linclass.explore import targets
from linclass.explore.controls import slider
from linclass.explore.panel import Panel
from linclass.explore.points import Points
from linclass.explore.prompt import Look, prompt
from linclass.explore.scene import ZERO_WEIGHTS, Scene, beside, show, worked


class MoveALine(Scene):
    description = (
        "Left: two classes of points and a line, with misclassified points circled. "
        "Right: the score of each point, which is positive on the side that w points to."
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
            worked("wᵀx + b = {} · {} + {} = {}", w, X[i], b, scores[i])
            + beside(None if yours is None else yours[i]),
            f"So the prediction is {'+1' if scores[i] >= 0 else '−1'}.",
            f"Errors: {wrong.sum()} of {len(y)}",
        ]

    @prompt("Will changing $b$ turn the line or slide it? Predict, then move it.")
    def the_bias_slides_the_line(self, look: Look) -> None:
        before, after = (look(b=b).drawn("boundary") for b in (0.5, -1))
        assert np.allclose(np.ptp(before, axis=0), np.ptp(after, axis=0))
        assert not np.allclose(before, after)

    @prompt(
        "Find a line that makes no errors. Then predict what changes if you double $w_1$, $w_2$ "
        "and $b$: the line, the scores, or both?"
    )
    def doubling_changes_only_the_scores(self, look: Look) -> None:
        before, after = look(w1=1, w2=1, b=0.1), look(w1=2, w2=2, b=0.2)
        assert "Errors: 0 of" in before and "Errors: 0 of" in after
        assert np.allclose(before.drawn("boundary"), after.drawn("boundary"))
        assert after.numbers("wᵀx + b")[-1] == 2 * before.numbers("wᵀx + b")[-1]

    @prompt("Click one point to relabel it, so that no line can get every point right. Which one?")
    def one_label_can_spoil_it(self, look: Look) -> None:
        X, y = self.points.X, self.points.y
        look.click(X[np.linalg.norm(X - X[y > 0].mean(axis=0), axis=1).argmin()])
        assert not targets.separable(self.points.X, self.points.y)
