"""Only the support vectors hold the SVM in place. The perceptron depends on the order too."""

import numpy as np

from linclass import datasets, style
from linclass.explore import targets
from linclass.explore.controls import slider
from linclass.explore.panel import DASHED, YOURS, Panel
from linclass.explore.points import Points
from linclass.explore.scene import NOT_SEPARABLE, ONE_CLASS, Scene, beside, show
from linclass.qp import Infeasible, QPError, solve_qp

RUNS, PASSES = 4, 200


class DragThePoints(Scene):
    description = (
        "Left: the maximum-margin line, its street, and the circled support vectors on its edges. "
        "Right: the same points, with four perceptron runs that end on different lines."
    )
    prompts = (
        "Drag a point that is not circled. How far can it go before the SVM's line moves? Now "
        "try a circled one.",
        "Reshuffle the rows. Which panel will change?",
        "Drag a point into the middle of the other class. What happens to the width on the way, "
        "and what does each method do at the end?",
    )
    library = "scikit-learn"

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
        best = targets.hard_margin_svm(X, y)
        if best is None:
            self.note = NOT_SEPARABLE
            self._solve_yours(panel, X, y, None)
            return ["The quadratic program is infeasible."]
        support = best.alpha > 1e-7 * best.alpha.max()
        width = 2 * np.abs(targets.distances(best.w, best.b, X)).min()
        panel.sides(best.w, best.b, [-1, 0, 1])
        panel.boundary(best.w, best.b, label="SVM")
        panel.boundary(best.w, best.b, [-1, 1], label="wᵀx + b = ±1", **DASHED)
        panel.rings(*X[support].T, label="support vector")
        yours = self._solve_yours(panel, X, y, best)
        return [
            f"(w₁, w₂, b) = {show([*best.w, best.b])}{beside(yours)}",
            f"Width: 2 / ‖w‖ = 2 / {show(np.hypot(*best.w), 3)} = {show(width, 3)}",
            f"Support vectors: {support.sum()} of {len(y)} points",
        ]

    def _solve_yours(
        self, panel: Panel, X: np.ndarray, y: np.ndarray, best: targets.Svm | None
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
        if best is None:
            self.student.judge(name, False)
        elif np.hypot(*best.w) < 10:  # libsvm's single precision fails on a narrower street
            self.student.judge(name, np.allclose(z, [*best.w, best.b], 0.01, 0.01))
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
            nearest = np.abs(targets.distances(w, b, X)).min()
            margins.append(show(2 * nearest) if converged else "none")
        unfinished = f" (none: still updating after {PASSES} passes)" if "none" in margins else ""
        return f"Twice each perceptron's margin: {', '.join(margins)}{unfinished}"
