"""Only the support vectors hold the SVM in place. The perceptron depends on the order too."""

import numpy as np

from linclass import datasets, style
from linclass.explore import targets
from linclass.explore.controls import slider
from linclass.explore.panel import DASHED, YOURS, Panel
from linclass.explore.points import Points
from linclass.explore.prompt import Look, prompt
from linclass.explore.scene import NOT_SEPARABLE, ONE_CLASS, Scene, beside, show, worked
from linclass.lessons.max_margin.explorers._margins import Street, distances, widest_street
from linclass.qp import Infeasible, QPError, solve_qp

RUNS, PASSES = 4, 200


class DragThePoints(Scene):
    description = (
        "Left: the maximum-margin line, its street, and the circled support vectors on its edges. "
        "Right: the same points, with four perceptron runs that end on different lines."
    )
    library = "SciPy and scikit-learn"

    def build(self, left: Panel, right: Panel) -> None:
        left.plane("The SVM: one answer")
        right.plane("The perceptron: four orders of the rows")
        self.shuffle = slider("reshuffle", 0, 0, 60, 1)
        self.points = Points(*datasets.separable(14, 0.7, seed=2), [left, right])

    def draw(self, left: Panel, right: Panel) -> list[str]:
        X, y = self.points.X, self.points.y
        numbers = []
        if self.points.both_classes:
            numbers = [*self._draw_svm(left, X, y), self._draw_perceptrons(right, X, y)]
        else:
            self.note = ONE_CLASS
        self.points.draw(left)
        self.points.draw(right)
        return numbers

    def _draw_svm(self, panel: Panel, X: np.ndarray, y: np.ndarray) -> list[str]:
        best = widest_street(X, y)
        if best is None:
            self.note = NOT_SEPARABLE
            self._solve_yours(panel, X, y, None)
            return ["The quadratic program is infeasible."]
        support = best.on_edge
        panel.sides(best.w, best.b, [-1, 0, 1])
        panel.boundary(best.w, best.b, label="SVM")
        panel.boundary(best.w, best.b, [-1, 1], label="wᵀx + b = ±1", **DASHED)
        panel.rings(*X[support].T, label="support vector")
        yours = self._solve_yours(panel, X, y, best)
        return [
            f"(w₁, w₂, b) = {show([*best.w, best.b])}{beside(yours)}",
            worked("Width: 2 / ‖w‖ = 2 / {} = {}", np.hypot(*best.w), best.width, digits=3),
            f"Support vectors: {support.sum()} of {len(y)} points",
        ]

    def _solve_yours(
        self, panel: Panel, X: np.ndarray, y: np.ndarray, best: Street | None
    ) -> np.ndarray | None:
        """Give the student's matrices to the QP solver, and draw its answer."""
        name = "hard_margin_qp"
        matrices = self.student.ask(name, X, y, shape=[(3, 3), (3,), (None, 3), (None,)])
        if matrices is None:
            return None
        try:
            z = solve_qp(*matrices)
        except QPError as error:
            if best is None and isinstance(error, Infeasible):
                self.student.judge(name, True)
            elif best or type(error) is not QPError:  # hulls that just touch defeat any solver
                self.student.reject(name, f"gave a program that the solver refused. {error}")
            return None
        self.student.judge(name, best is not None and np.allclose(z, [*best.w, best.b], 1e-3, 1e-3))
        panel.boundary(z[:2], z[2], label=f"your {name}, solved", **YOURS)
        return z

    def _draw_perceptrons(self, panel: Panel, X: np.ndarray, y: np.ndarray) -> str:
        rng, rows, margins = (
            np.random.default_rng(self.shuffle.value),
            datasets.with_constant(X),
            [],
        )
        for run in range(RUNS):
            order = rng.permutation(len(y))
            theta, _ = targets.perceptron(rows[order], y[order], PASSES)
            w, b = theta[:2], theta[2]
            panel.boundary(w, b, color=style.GREEN, ls=style.DASHES[run], label="perceptron runs")
            converged = (y * targets.scores(w, b, X) > 0).all()
            nearest = np.abs(distances(w, b, X)).min()
            margins.append(show(2 * nearest) if converged else "none")
        unfinished = f" (none: still updating after {PASSES} passes)" if "none" in margins else ""
        return f"Twice each perceptron's margin: {', '.join(margins)}{unfinished}"

    @prompt(
        "Drag a point that is not circled. How far can it go before the SVM's line moves? Now "
        "try a circled one."
    )
    def only_support_vectors_hold_the_line(self, look: Look) -> None:
        before, X = look(), self.points.X
        circled = (X[:, None] == before.drawn("support vector")).all(axis=2).any(axis=1)
        for point, moves in ((circled.argmin(), False), (circled.argmax(), True)):
            after = look.drag(point, X[point] + 0.2 * self.points.y[point])
            assert (after.numbers("b) =") != before.numbers("b) =")) == moves

    @prompt("Reshuffle the rows. Which panel will change?")
    def only_the_perceptron_minds_the_order(self, look: Look) -> None:
        before, after = look(), look(shuffle=1)
        assert np.array_equal(before.drawn("SVM"), after.drawn("SVM"))
        assert not np.array_equal(before.drawn("perceptron runs"), after.drawn("perceptron runs"))

    @prompt(
        "Drag a point into the middle of the other class. What happens to the width on the way, "
        "and what does each method do at the end?"
    )
    def the_street_narrows_and_then_neither_method_works(self, look: Look) -> None:
        X, y = self.points.X, self.points.y
        width = look().numbers("Width")[-1]
        assert look.drag(0, X.mean(axis=0)).numbers("Width")[-1] < width
        seen = look.drag(0, X[y != y[0]].mean(axis=0))
        assert "infeasible" in seen and "none, none, none, none" in seen
