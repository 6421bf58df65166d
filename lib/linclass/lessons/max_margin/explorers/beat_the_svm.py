"""Look by hand for a line with a larger margin than the SVM's."""

import numpy as np

from linclass import datasets, style
from linclass.explore.controls import slider, tick_box
from linclass.explore.panel import DASHED, FAINT, YOURS, Panel
from linclass.explore.points import Points
from linclass.explore.prompt import Look, prompt
from linclass.explore.scene import NOT_SEPARABLE, ONE_CLASS, Scene, beside, show, worked
from linclass.lessons.max_margin.explorers._margins import distances, widest_street

LENGTH = 2.0  # of w. It is not 1, so an answer that forgets to divide by ‖w‖ shows.


class BeatTheSvm(Scene):
    description = (
        "Left: two classes and a line set by hand, with the street that reaches the nearest "
        "point. Right: y times each point's distance, lowest first, and the SVM's margin."
    )
    library = "scikit-learn"

    def build(self, plane: Panel, chart: Panel) -> None:
        plane.plane("Make the street as wide as you can")
        chart.axes("The margin is the lowest point", "points, lowest first", "y × signed distance")
        chart.ax.set(xlim=(-0.05, 1.05), ylim=(-1.5, 3.5), xticks=[])
        chart.ax.axhline(0, **FAINT)
        self.angle = slider("angle of w (°)", 60, -180, 180, 0.5, width=460)
        self.offset = slider("offset", 0.1, -2, 2, 0.01, width=330)
        self.reveal = tick_box("Show the SVM")
        self.points = Points(*datasets.separable(14, 0.6, seed=7), [plane])

    def draw(self, plane: Panel, chart: Panel) -> list[str]:
        X, y, angle = self.points.X, self.points.y, np.radians(self.angle.value)
        w, b = LENGTH * np.array([np.cos(angle), np.sin(angle)]), -LENGTH * self.offset.value
        room = y * distances(w, b, X)
        order = np.argsort(room)
        margin = room[order[0]]
        best = widest_street(X, y) if self.points.both_classes else None

        plane.sides(w, b)
        plane.boundary(w, b, label="line set by hand")
        plane.boundary(w / LENGTH, b / LENGTH, [-margin, margin], label="its margin", **DASHED)
        chart.horizontal(margin, **DASHED)
        yours = self.student.ask("geometric_margin", w, b, X, y, target=margin)
        if yours is not None:
            chart.horizontal(yours, label="your geometric_margin", **YOURS)
        numbers = [
            f"w = {show(w)}, b = {show(b)}",
            worked(
                "Margin: min y(wᵀx + b) / ‖w‖ = {} / {} = {}",
                margin * LENGTH,
                LENGTH,
                margin,
                digits=3,
            )
            + beside(yours, 3),
        ]
        if best is None:
            self.note = NOT_SEPARABLE if self.points.both_classes else ONE_CLASS
        else:
            record = best.width / 2
            chart.horizontal(record, color=style.GREEN, ls="-.", label="SVM")
            if self.reveal.value:
                plane.boundary(best.w, best.b, color=style.GREEN, ls="-.")
                plane.boundary(
                    best.w, best.b, [-1, 1], ls=":", color=style.GREEN, label="its edges"
                )
                plane.rings(*X[best.on_edge].T, marker="s", ms=11, color=style.GREEN)
                numbers.append(f"On the edges of the SVM's street: {best.on_edge.sum()} points")
            numbers.append(f"The SVM's margin: {show(record, 3)}")
            if margin < 0:
                self.note = "The circled point is on the wrong side, so the margin is negative."
            else:
                numbers.append(f"This line reaches {margin / record:.1%} of it.")
            if margin > 0.98 * record:
                self.note = "Within 2% of the SVM. No line can beat it: it is the maximum."
        self.points.draw(plane)
        plane.rings(*X[order[0]], label="sets the margin")
        chart.classes(np.linspace(0, 1, len(y)), room[order], y[order])
        return numbers

    @prompt(
        "Turn and slide the line to make its margin as large as you can. Can you pass 100% of "
        "the SVM's? The arrow keys move a slider in small steps."
    )
    def no_line_beats_it(self, look: Look) -> None:
        best = widest_street(self.points.X, self.points.y)
        assert best
        angle = round(2 * np.degrees(np.arctan2(best.w[1], best.w[0]))) / 2
        seen = look(angle=angle, offset=round(-best.b * best.width / 2, 2))
        assert "Within 2%" in seen and seen.number("This line reaches") <= 100

    @prompt(
        "How many points will touch the edges of the widest street? Can they all be of one "
        "class? Show the SVM to check."
    )
    def both_classes_touch_the_street(self, look: Look) -> None:
        seen, X, y = look(reveal=True), self.points.X, self.points.y
        touching = []
        for start, end in seen.drawn("its edges").reshape(2, 2, 2):
            touching += list(y[np.isclose((X - start) @ ((end - start)[::-1] * [1, -1]), 0)])
        assert set(touching) == {-1, 1} and len(touching) == seen.number("SVM's street:")

    @prompt("What is the margin of a line that misclassifies a point? Predict its sign, then try.")
    def a_mistake_makes_it_negative(self, look: Look) -> None:
        seen = look(angle=-120)
        assert "margin is negative" in seen and seen.numbers("Margin")[-1] < 0
