"""The sigmoid turns scores into probabilities, and a threshold turns those into labels."""

import numpy as np
from scipy.special import expit, logit

from linclass import datasets, style
from linclass.explore import targets
from linclass.explore.controls import slider
from linclass.explore.panel import DASHED, YOURS, Panel
from linclass.explore.points import Points
from linclass.explore.prompt import Look, prompt
from linclass.explore.scene import ZERO_WEIGHTS, Scene, beside, show, worked

SCORES = np.linspace(-8, 8, 81)
BANDS = logit([0.1, 0.3, 0.5, 0.7, 0.9])


class ScoreToProbability(Scene):
    description = (
        "Left: points on bands of equal probability, with the line where the probability equals "
        "the threshold. Right: the S-shaped sigmoid, with each point placed at its score."
    )
    library = "SciPy"

    def build(self, plane: Panel, curve: Panel) -> None:
        plane.plane("Bands change at p = 0.1, 0.3, 0.5, 0.7, 0.9")
        curve.axes("The sigmoid", "score s = θᵀx", "probability p", xlim=(-8, 8), ylim=(-0.1, 1.1))
        curve.ax.plot(SCORES, expit(SCORES), color=style.GREEN, label="σ(s)")
        self.theta1 = slider("θ₁", 1, -3, 3)
        self.theta2 = slider("θ₂", 1, -3, 3)
        self.bias = slider("θ₃ (bias)", 0, -4, 4)
        self.threshold = slider("threshold", 0.5, 0.01, 0.99, 0.01)
        self.points = Points(*datasets.blobs(24, 2.4, 0.9, seed=2), [plane], follow=True)

    def draw(self, plane: Panel, curve: Panel) -> list[str]:
        X, y, i = self.points.X, self.points.y, self.points.chosen
        w, b = np.array([self.theta1.value, self.theta2.value]).round(9), self.bias.value
        threshold = round(self.threshold.value, 9)
        s, cut = targets.scores(w, b, X), logit(threshold)
        p = expit(s)
        wrong = (p >= threshold) != (y > 0)
        if not w.any():
            self.note = ZERO_WEIGHTS

        plane.sides(w, b, BANDS)
        plane.boundary(w, b, [cut], label="p = threshold", **DASHED)
        self.points.draw(plane, low="0")
        plane.rings(*X[wrong].T, label="error")

        asked = np.append(SCORES, s[i])
        yours = self.student.ask("sigmoid", asked, target=expit(asked))
        if yours is not None:
            curve.line(SCORES, yours[:-1], label="your sigmoid", **YOURS)
        curve.line([-8, cut, cut], [threshold, threshold, -1], **DASHED)
        curve.classes(s, p, y, low="0")
        self.points.mark(curve, s[i], p[i])
        digits = max(4, 2 + int(abs(s[i]) / np.log(10)))  # enough to tell p from 0 and from 1
        return [
            worked("s = θᵀx = {} · {} = {}", [*w, b], [*X[i], 1], s[i]),
            worked("p = 1 / (1 + exp({})) = {}", -s[i], p[i], digits=digits)
            + beside(None if yours is None else yours[-1], digits),
            f"Predict 1 where p ≥ {threshold:g}, which is where s ≥ {show(cut)}.",
            f"False positives: {(wrong & (y < 0)).sum()}. "
            f"False negatives: {(wrong & (y > 0)).sum()}.",
        ]

    @prompt(
        "Raise the threshold from 0.5 to 0.9. Will the boundary turn, slide or bend? Which kind "
        "of error becomes rarer?"
    )
    def the_threshold_slides_the_boundary(self, look: Look) -> None:
        before, after = look(threshold=0.5), look(threshold=0.9)
        assert np.allclose(before.drawn("p = threshold").sum(axis=1), 0)
        assert np.allclose(after.drawn("p = threshold").sum(axis=1), logit(0.9))
        assert after.number("False positives") < before.number("False positives")
        assert after.number("False negatives") > before.number("False negatives")

    @prompt(
        "With the threshold at 0.5, double $\\theta_1$ and $\\theta_2$. Which changes: the "
        "predicted labels, the probabilities, or both?"
    )
    def doubling_changes_only_the_probabilities(self, look: Look) -> None:
        before, after = look(), look(theta1=2, theta2=2)
        assert np.allclose(before.drawn("p = threshold"), after.drawn("p = threshold"))
        assert abs(after.numbers("p =")[-1] - 0.5) > abs(before.numbers("p =")[-1] - 0.5)

    @prompt("Drag the chosen point far from the boundary. Can its probability reach 1?")
    def the_probability_stays_short_of_one(self, look: Look) -> None:
        assert 0.99 < look.drag(0, (9, 9)).numbers("p =")[-1] < 1
        assert 0.999999 < look(theta1=3, theta2=3, bias=4).numbers("p =")[-1] < 1
