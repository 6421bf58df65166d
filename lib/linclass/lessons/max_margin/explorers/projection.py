"""A point's distance from a plane does not depend on how the plane's equation is scaled."""

import numpy as np

from linclass import style
from linclass.explore import targets
from linclass.explore.controls import slider
from linclass.explore.panel import FAINT, Panel
from linclass.explore.points import Points
from linclass.explore.prompt import Look, prompt
from linclass.explore.scene import Scene, beside, show, worked
from linclass.lessons.max_margin.explorers._margins import distances


class Projection(Scene):
    description = (
        "Left: a line, its normal w, and a point joined to its projection at a right angle. "
        "Right: as w and b are scaled together, the score grows but the distance stays level."
    )
    library = "SciPy"

    def build(self, plane: Panel, chart: Panel) -> None:
        plane.plane("The plane wᵀx + b = 0")
        chart.axes("Scaling w and b by k", "k", "value at x", xlim=(0, 3.1), ylim=(-8, 12))
        chart.ax.axhline(0, **FAINT)
        self.scale = slider("rescale by k", 1, 0.2, 3, 0.05)
        self.w1 = slider("w₁", 1.2, -2, 2)
        self.w2 = slider("w₂", 0.9, -2, 2)
        self.b = slider("b", 0.6, -3, 3)
        self.point = Points(np.array([[1.0, 2.0]]), np.ones(1), [plane], False, False)

    def draw(self, plane: Panel, chart: Panel) -> list[str]:
        X, k = self.point.X, self.scale.value
        w, b = k * np.array([self.w1.value, self.w2.value]).round(9), k * self.b.value
        if not w.any():
            self.note = "With w = 0 there is no plane, and the distance would divide by ‖w‖ = 0."
            plane.dots(*X.T, color=style.RED, ms=8, label="x")
            return [f"wᵀx + b = {show(b)} for every x"]
        score, distance = targets.scores(w, b, X)[0], distances(w, b, X)
        foot = X + targets.shortest_moves(w, b, X)
        base = targets.shortest_moves(w, b, np.zeros((1, 2)))[0]

        plane.sides(w, b)
        plane.boundary(w, b, label="plane")
        plane.arrow(base, base + w, color=style.GREEN, label="w")
        plane.segments(X, foot, color=style.RED, ls="--", label="distance")
        plane.dots(*X.T, color=style.RED, ms=8, label="x")
        plane.dots(*foot.T, marker="s", mfc="white", ms=8, label="projection")
        chart.line([0, 3], [0, 3 * score / k], color=style.BLUE, ls="-.", label="score")
        chart.line([0, 3], [distance, distance], color=style.RED, ls="--")
        chart.dots([k, k], [score, distance[0]])

        your_foot = self.student.ask("project_onto_hyperplane", w, b, X, target=foot)
        if your_foot is not None:
            plane.yours(your_foot[:, 0], your_foot[:, 1], "yours")
        your_distance = self.student.ask("signed_distance", w, b, X, target=distance)
        if your_distance is not None:
            chart.yours(k, your_distance, "yours")
        return [
            f"After scaling, w = {show(w)} and b = {show(b)}. x = {show(X[0])}",
            f"Score: wᵀx + b = {show(score)}",
            worked("Distance: score / ‖w‖ = {} / {} = {}", score, np.hypot(*w), distance[0])
            + beside(None if your_distance is None else your_distance[0]),
            f"Projection: {show(foot[0])}" + beside(None if your_foot is None else your_foot[0]),
        ]

    @prompt(
        "The slider $k$ multiplies both $w$ and $b$. Which of these will it change: the line, "
        "the score, the distance, the projection?"
    )
    def scaling_changes_only_the_score(self, look: Look) -> None:
        before, after = look(), look(scale=2)
        assert after.number("Score") == 2 * before.number("Score")
        assert after.numbers("Distance")[-1] == before.numbers("Distance")[-1]
        for label in ("plane", "projection"):
            assert np.allclose(before.drawn(label), after.drawn(label))

    @prompt("Drag the point along a path that keeps its projection still. Which way is that?")
    def along_w_the_projection_stays(self, look: Look) -> None:
        before, after = look(), look.drag(0, self.point.X[0] - [1.2, 0.9])
        assert np.allclose(before.drawn("projection"), after.drawn("projection"))

    @prompt(
        "Predict the sign of the distance on each side of the line. Then negate $w_1$, $w_2$ "
        "and $b$."
    )
    def the_sign_follows_w(self, look: Look) -> None:
        assert look().numbers("Distance")[-1] > 0
        behind = look.drag(0, (-2, -1)).numbers("Distance")[-1]
        assert behind < 0 and look(w1=-1.2, w2=-0.9, b=-0.6).numbers("Distance")[-1] == -behind
