"""On separable data, only the penalty keeps the weights finite."""

import numpy as np
from scipy.special import logit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

from linclass import datasets, style
from linclass.explore import targets
from linclass.explore.controls import log_slider
from linclass.explore.panel import YOURS, Panel
from linclass.explore.points import Points
from linclass.explore.prompt import Look, prompt
from linclass.explore.scene import ONE_CLASS, Scene, beside, show, worked

PENALTIES = np.logspace(2, -4, 13)
BANDS = logit([0.1, 0.3, 0.5, 0.7, 0.9])


def model(l2: float) -> LogisticRegression:
    return LogisticRegression(
        C=1 / l2, fit_intercept=False, solver="newton-cholesky", tol=1e-10, warm_start=True
    )


@targets.remembered
def fit(X: np.ndarray, y: np.ndarray, l2: float) -> tuple[np.ndarray, float]:
    """θ, and L there."""
    fitted = model(l2).fit(X, y)
    return fitted.coef_[0], -log_loss(y, fitted.predict_proba(X), normalize=False)


@targets.remembered
def lengths(X: np.ndarray, y: np.ndarray) -> list[float]:
    """‖θ‖ for each of the penalties. Each fit starts from the one before."""
    path = model(1)
    return [float(np.linalg.norm(path.set_params(C=1 / l2).fit(X, y).coef_)) for l2 in PENALTIES]


class RunawayWeights(Scene):
    description = (
        "Left: separable points on bands of equal probability, which narrow as the penalty falls. "
        "Right: the length of the fitted weights, which keeps rising as the penalty nears zero."
    )
    library = "scikit-learn"

    def build(self, plane: Panel, chart: Panel) -> None:
        plane.plane("Bands change at p = 0.1, 0.3, 0.5, 0.7, 0.9")
        chart.axes("The fitted weights", "penalty l2", "‖θ‖", "x", xlim=(7e-5, 140), ylim=(0, 20))
        self.l2 = log_slider("l2 (λ)", 1, 1e-4, 100, 0.1)
        self.points = Points(*datasets.separable(20, 0.4, seed=3), [plane])

    def draw(self, plane: Panel, chart: Panel) -> list[str]:
        if not self.points.both_classes:
            self.note = ONE_CLASS
            self.points.draw(plane, low="0")
            return []
        X, y = datasets.with_constant(self.points.X), datasets.zero_one(self.points.y)
        l2 = self.l2.value
        theta, likelihood = fit(X, y, l2)
        length = np.linalg.norm(theta)
        separable = targets.separable(self.points.X, self.points.y)
        if not separable:
            self.note = "No line separates these points, so θ settles even without a penalty."
        elif l2 < 0.01:
            self.note = "A line separates these points, so ‖θ‖ grows without limit as l2 → 0."

        plane.sides(theta[:2], theta[2], BANDS)
        plane.boundary(theta[:2], theta[2], label="p = 0.5")
        chart.line(PENALTIES, lengths(X, y), color=style.GREEN, label="‖θ‖ for each l2")
        chart.dots(l2, length, label="this l2")
        # The exercise promises nothing for a smaller penalty, so it is run there but not judged.
        yours = self.student.ask("fit_logistic", X, y, l2, shape=(3,))
        if yours is not None:
            if l2 >= 0.01:  # its gradient may be 1e-4 out in each entry
                self.student.judge("fit_logistic", np.linalg.norm(yours - theta) < 2e-4 / l2)
            plane.boundary(yours[:2], yours[2], label="your fit_logistic", **YOURS)
            chart.yours(l2, np.linalg.norm(yours), "your ‖θ‖")
        self.points.draw(plane, low="0")
        penalty = l2 / 2 * length**2
        digits = max(4, 1 - int(np.log10(-likelihood)))  # enough to tell L from 0
        return [
            f"θ = {show(theta)}{beside(yours)}",
            f"‖θ‖ = {show(length)}",
            f"L(θ) = {show(likelihood, digits)}, and it can never reach 0",
            worked(
                "L − (l2/2)‖θ‖² = {} − {} = {}", likelihood, penalty, likelihood - penalty, digits=4
            ),
        ]

    @prompt(
        "Lower `l2` by a factor of ten, again and again. Will $\\lVert\\theta\\rVert$ level off? "
        "What happens to the bands, and to $L$?"
    )
    def the_weights_never_level_off(self, look: Look) -> None:
        frames = [look(l2=l2) for l2 in (1, 0.1, 0.01, 0.001, 0.0001)]
        assert (np.diff([seen.number("‖θ‖ =") for seen in frames]) > 1).all()
        assert (np.diff([*(seen.number("L(θ) =") for seen in frames), 0]) > 0).all()

    @prompt(
        "Click a point deep inside one class to relabel it. Predict the new shape of the curve."
    )
    def one_wrong_label_levels_the_curve(self, look: Look) -> None:
        X, y = self.points.X, self.points.y
        seen = look.click(X[np.linalg.norm(X - X[y > 0].mean(axis=0), axis=1).argmin()])
        assert "θ settles" in seen and np.ptp(seen.drawn("‖θ‖ for each l2")[-3:, 1]) < 0.01

    @prompt("What will the probabilities be when `l2` is very large?")
    def a_large_penalty_gives_one_half(self, look: Look) -> None:
        theta = look(l2=100).numbers("θ =")
        scores = datasets.with_constant(self.points.X) @ theta
        assert logit(0.35) < scores.min() and scores.max() < logit(0.65)
