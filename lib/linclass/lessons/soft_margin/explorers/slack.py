"""C sets the price of slack, and sorts the points into three kinds."""

import numpy as np
from sklearn.metrics.pairwise import linear_kernel

from linclass import datasets, style
from linclass.explore import targets
from linclass.explore.controls import log_slider
from linclass.explore.panel import DASHED, YOURS, Panel
from linclass.explore.points import Points
from linclass.explore.prompt import Look, prompt
from linclass.explore.scene import ONE_CLASS, Scene, beside, show, worked
from linclass.lessons.soft_margin.explorers._svm import svm


def denoised(w: np.ndarray) -> np.ndarray:
    """Zero, if this is the solver's rounding of it. That would point the lines anywhere."""
    return w if np.hypot(*w) > 1e-3 else np.zeros(2)


class Slack(Scene):
    description = (
        "Left: the soft-margin line and street, with a stroke for each point's slack. Right: "
        "alpha against y times f is a step: C short of the edge, zero beyond, between only on it."
    )
    library = "scikit-learn"

    def build(self, plane: Panel, chart: Panel) -> None:
        plane.plane("Slack is measured from a point's own edge")
        chart.axes("The three kinds of point", "y·f(x)", "α / C", xlim=(-3, 5), ylim=(-0.1, 1.1))
        chart.ax.plot([-3, 1, 1, 5], [1, 1, 0, 0], color=style.GREY, lw=1, label="KKT allows")
        self.C = log_slider("C", 0.5, 0.01, 100)
        self.points = Points(*datasets.blobs(22, 2.6, 0.95, seed=6), [plane])

    def draw(self, plane: Panel, chart: Panel) -> list[str]:
        X, y, C = self.points.X, self.points.y, self.C.value
        if not self.points.both_classes:
            self.note = ONE_CLASS
            self.points.draw(plane)
            return []
        best = svm(X, y, C)
        w, b, alpha = denoised(best.w), best.b, best.alpha
        margins, share = y * targets.scores(w, b, X), alpha / C
        capped = share > 1 - 1e-9
        free = (share > 1e-9) & ~capped
        length = np.hypot(*w)
        if not w.any():
            self.note = "w = 0 is best here: no line saves enough slack to pay for itself."
        elif not free.any():
            self.note = "No α lies strictly between 0 and C, so a range of b may be equally good."

        plane.sides(w, b)
        plane.boundary(w, b, label="f = 0")
        plane.boundary(w, b, [-1, 1], label="f = ±1", **DASHED)
        short = margins < 1
        ends = X + targets.shortest_moves(w, b - y, X)
        plane.segments(X[short], ends[short], color=style.RED, lw=1.2, label="slack")

        your_w = self.student.ask("weights_from_dual", alpha, X, y, target=best.w)
        your_b = self.student.ask("bias_from_dual", alpha, linear_kernel(X), y, C)
        if your_b is not None and ((share > 0.001) & (share < 0.999)).any():
            self.student.judge("bias_from_dual", abs(your_b - b) < 0.01)
        if your_w is not None or your_b is not None:
            line = (w if your_w is None else denoised(your_w), b if your_b is None else your_b)
            plane.boundary(*line, label="your w and b", **YOURS)

        self.points.draw(plane)
        chart.classes(margins, share, y)
        for rows, marker, label in ((free, "o", "0 < α < C"), (capped, "s", "α = C")):
            plane.rings(*X[rows].T, marker=marker, ms=11, mew=0.8, label=label)
            chart.rings(margins[rows], share[rows], marker=marker, ms=11, mew=0.8)

        total = length**2 / 2 + C * best.slack
        yours = self.student.ask("soft_margin_objective", best.w, b, X, y, C, target=total)
        return [
            worked(f"½‖w‖² + C Σξ = {{}} + {C:g} × {{}} = {{}}", length**2 / 2, best.slack, total)
            + beside(yours),
            f"w = {show(w)}{beside(your_w)}",
            f"b = {show(b)}{beside(your_b)}",
            f"α = 0: {(~free & ~capped).sum()} points.  0 < α < C: {free.sum()}.  "
            f"α = C: {capped.sum()}.",
            f"Misclassified (ξ > 1): {(margins < 0).sum()}",
        ]

    def _with_alpha(self, share: float) -> np.ndarray:
        """The points whose α is this share of C, the worst classified first."""
        X, y = self.points.X, self.points.y
        best = svm(X, y, self.C.value)
        order = np.argsort(y * targets.scores(best.w, best.b, X))
        return order[np.isclose(best.alpha[order], share * self.C.value)]

    @prompt("Lower $C$. Will the street widen or narrow? Will more points have $\\alpha = C$?")
    def a_low_price_widens_the_street(self, look: Look) -> None:
        before, after = look(), look(C=0.05)
        assert np.linalg.norm(after.numbers("\nw =")) < np.linalg.norm(before.numbers("\nw ="))
        assert after.number("α = C:") > before.number("α = C:")

    @prompt(
        "Drag a point with $\\alpha = 0$ a little, then one with $0 < \\alpha < C$. Which "
        "moves the line?"
    )
    def only_support_vectors_move_the_line(self, look: Look) -> None:
        before = look()
        free = np.isclose(self.points.X, before.drawn("0 < α < C")[0]).all(axis=1).argmax()
        for point, moves in ((self._with_alpha(0)[-1], False), (free, True)):
            after = look.drag(point, self.points.X[point] + [0.3, -0.3])
            assert (after.numbers("\nw =") != before.numbers("\nw =")) == moves

    @prompt(
        "Drag a misclassified point further the wrong way. Its slack grows. Does its $\\alpha$?"
    )
    def alpha_stays_at_its_cap(self, look: Look) -> None:
        before, point = look(), self._with_alpha(1)[0]
        wrong_way = -self.points.y[point] * np.array(before.numbers("\nw ="))
        after = look.drag(point, self.points.X[point] + wrong_way)
        assert before.number("(ξ > 1):") > 0 and point in self._with_alpha(1)
        assert after.numbers("Σξ =")[2] > before.numbers("Σξ =")[2]
