"""Five classifiers on the same data, and what one outlier does to each."""

from typing import Any

import numpy as np
from sklearn.linear_model import LogisticRegression, Perceptron
from sklearn.svm import SVC

from linclass import datasets, style
from linclass.explore.controls import slider
from linclass.explore.panel import YOURS, Panel
from linclass.explore.points import Points
from linclass.explore.prompt import Look, Seen, prompt
from linclass.explore.scene import ONE_CLASS, Scene
from linclass.explore.targets import remembered
from linclass.lessons.choosing_a_classifier.explorers import _generative as generative

COLOURS = {
    "perceptron": style.GREY,
    "logistic": style.GREEN,
    "SVM": style.INK,
    "naive Bayes": style.RED,
    "LDA": style.BLUE,
}


def sample(n: int, seed: int) -> datasets.Data:
    y = np.resize([1, -1], n)
    return np.outer(y, [1.3, 0.3]) + np.random.default_rng(seed).normal(0, 0.75, (n, 2)), y


FRESH, FRESH_Y = sample(600, 1)


@remembered
def fit(X: np.ndarray, y: np.ndarray, spread_out: bool) -> dict[str, Any]:
    models = [
        Perceptron(shuffle=False, max_iter=50, tol=None),
        LogisticRegression(solver="newton-cholesky"),
        SVC(kernel="linear"),
        *([generative.naive_bayes(), generative.lda()] if spread_out else []),
    ]
    return {name: model.fit(X, y) for name, model in zip(COLOURS, models)}


class FiveClassifiers(Scene):
    description = (
        "Left: the boundaries of the perceptron, logistic regression, the SVM, naive Bayes and "
        "LDA, on data with one outlier. Right: the error of each on fresh points."
    )
    library = "scikit-learn"
    widths = (2.7, 1)

    def build(self, plane: Panel, chart: Panel) -> None:
        plane.plane("Five boundaries", 3)
        chart.axes("On fresh points", "", "error (%)", xlim=(-0.6, 4.6), ylim=(0, 30))
        chart.ax.set_xticks(range(5), ["perc.", "log.", "SVM", "NB", "LDA"], size=8)
        chart.ax.set_xlabel("classifier")
        X, y = sample(23, 8)  # odd, so that the priors differ
        X[0] = (3, 0.5)
        reach = np.round((plane.ax.get_xlim()[1] - 0.1) * 20) / 20  # as far as a drag goes
        self.outlier = slider("chosen point's x₁", 3, -reach, reach, 0.05, width=360)
        self.points = Points(X, y, [plane], follow=True)
        self.outlier.observe(self._slide, "value")
        self.points.observe(self._follow, "value")

    def _slide(self, change: Any) -> None:
        x1, x2 = self.points.X[self.points.chosen]
        if change.new != x1:
            self.points.move(np.array([change.new, x2]))

    def _follow(self, _change: object) -> None:
        self.outlier.value = self.points.X[self.points.chosen, 0]

    def draw(self, plane: Panel, chart: Panel) -> list[str]:
        X, y = self.points.X, datasets.zero_one(self.points.y)
        if not self.points.both_classes:
            self.note = ONE_CLASS
            self.points.draw(plane, low="0")
            return []
        spread_out = all(np.linalg.matrix_rank(X[y == k] - X[y == k][0]) == 2 for k in (0, 1))
        models = fit(X, y, spread_out)
        if not spread_out:
            self.note = "A class has no spread in some direction, so no Gaussian is fitted to it."

        grid = plane.grid(36)
        if spread_out:
            for yours in (
                generative.your_naive_bayes(self.student, models["naive Bayes"], X, y, grid),
                generative.your_lda(self.student, models["LDA"], X, y, grid),
            ):
                if yours is not None:
                    plane.contour(yours, label="yours", **YOURS)
        numbers, worst = [], 0.0
        for index, (name, model) in enumerate(models.items()):
            scores = generative.log_odds(model, np.vstack([grid, X, FRESH]))
            on_grid, on_X, on_fresh = np.split(scores, [len(grid), len(grid) + len(X)])
            error = 100 * np.mean((on_fresh >= 0) != (FRESH_Y > 0))
            plane.contour(on_grid, color=COLOURS[name], ls=style.DASHES[index], label=name)
            chart.line([index] * 2, [0, error], color=COLOURS[name], lw=14, solid_capstyle="butt")
            worst = max(worst, error)
            wrong = ((on_X >= 0) != y).sum()
            numbers.append(f"{name}: {wrong} of {len(y)} wrong here, {error:.1f}% on fresh points")
        chart.ax.set_ylim(0, next(top for top in (30, 60, 100) if top >= worst))
        self.points.draw(plane, low="0")
        return numbers

    def _turns(self, look: Look, x1: float) -> dict[str, float]:
        """By how many degrees each straight boundary turns when the outlier slides to x₁."""
        before, after = look(outlier=3), look(outlier=x1)
        turns = {}
        for name in ("perceptron", "logistic", "SVM", "LDA"):
            old, new = (
                np.linalg.svd(np.diff(s.drawn(name), axis=0))[2][0] for s in (before, after)
            )
            turns[name] = np.degrees(np.arccos(min(abs(old @ new), 1)))
        return turns

    @prompt(
        "Slide the outlier far to the right, deep into its own side. Which boundaries will "
        "move? Think about which models fit the classes' means and variances."
    )
    def only_the_generative_models_follow_it(self, look: Look) -> None:
        turns = self._turns(look, 5)
        assert max(turns["SVM"], turns["logistic"]) < 1 < turns["LDA"]
        assert (
            look(outlier=3).drawn("naive Bayes").sum() != look(outlier=5).drawn("naive Bayes").sum()
        )

    @prompt(
        "Now slide it far to the left, among the wrong class. Which model will jump about most?"
    )
    def the_perceptron_jumps_about(self, look: Look) -> None:
        frames = [look(outlier=x1) for x1 in (-2, -3, -4, -5)]
        jumps = {name: np.ptp([s.numbers(f"{name}:")[-1] for s in frames]) for name in COLOURS}
        assert max(jumps, key=jumps.__getitem__) == "perceptron"

    @prompt("One boundary is curved. Which, and why? Drag points to make it bend more.")
    def only_naive_bayes_bends(self, look: Look) -> None:
        def bend(seen: Seen, name: str) -> float:
            points = seen.drawn(name)
            return np.linalg.svd(points - points.mean(axis=0))[1][1]

        before, after = look(), look.drag(0, (5, 2.5))
        assert [name for name in COLOURS if bend(before, name) > 1e-6] == ["naive Bayes"]
        assert bend(after, "naive Bayes") > bend(before, "naive Bayes")
