"""Five classifiers on the same data, and what one outlier does to each."""

from typing import Any

import numpy as np
from sklearn.linear_model import LogisticRegression, Perceptron
from sklearn.svm import SVC

from linclass import datasets, style
from linclass.explore.controls import slider
from linclass.explore.panel import YOURS, Panel
from linclass.explore.points import Points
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
    prompts = (
        "Slide the outlier far to the right, deep into its own side. Which boundaries will move? "
        "Think about which models fit the classes' means and variances.",
        "Now slide it far to the left, among the wrong class. Which model will jump about most?",
        "One boundary is curved. Which, and why? Drag points to make it bend more.",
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
        self.outlier = slider("outlier's x₁", 3, -5, 5)
        self.points = Points(X, y, [plane], follow=True)
        self.outlier.observe(self._slide, "value")

    def _slide(self, change: Any) -> None:
        self.points.chosen = 0
        self.points.move(np.array([change.new, self.points.X[0, 1]]))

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
        numbers = []
        for index, (name, model) in enumerate(models.items()):
            scores = generative.log_odds(model, np.vstack([grid, X, FRESH]))
            on_grid, on_X, on_fresh = np.split(scores, [len(grid), len(grid) + len(X)])
            error = 100 * np.mean((on_fresh >= 0) != (FRESH_Y > 0))
            plane.contour(on_grid, color=COLOURS[name], ls=style.DASHES[index], label=name)
            chart.line([index] * 2, [0, error], color=COLOURS[name], lw=14, solid_capstyle="butt")
            wrong = ((on_X >= 0) != y).sum()
            numbers.append(f"{name}: {wrong} of {len(y)} wrong here, {error:.1f}% on fresh points")
        self.points.draw(plane, low="0")
        return numbers
