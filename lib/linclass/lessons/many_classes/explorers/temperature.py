"""One number changes how sure a model is, and none of its predictions."""

from typing import Any

import numpy as np

from linclass import style
from linclass.explore import targets
from linclass.explore.controls import log_slider, menu
from linclass.explore.panel import DASHED, Panel
from linclass.explore.prompt import Look, prompt
from linclass.explore.scene import Scene, beside, show
from linclass.lessons.many_classes import digits

PENALTIES = {"weak: 0.001": 0.001, "medium: 0.1": 0.1, "strong: 10": 10.0}
TEMPERATURES = np.geomspace(0.1, 10, 61)


@targets.remembered
def scores(l2: float) -> list[tuple[np.ndarray, np.ndarray]]:
    """(S, y) for the validation and the test images."""
    train, *held_out = digits.split()
    W = digits.weights(*train, l2)
    return [(X @ W, y) for X, y in held_out]


@targets.remembered
def losses(l2: float) -> tuple[list[float], float]:
    """The validation log loss at each of the temperatures, and the best temperature."""
    S, y = scores(l2)[0]
    return [digits.log_loss(S / T, y) for T in TEMPERATURES], digits.temperature(S, y)


class Temperature(Scene):
    description = (
        "Left: a reliability diagram of test digits, whose dots approach the diagonal at the best "
        "temperature. Right: the validation log loss against the temperature, with one valley."
    )
    library = "SciPy"

    @prompt("The weakly penalised model is too sure of itself. Which way must $T$ go from 1?")
    def weak(self, look: Look) -> None:
        before, after = look(T=1), look(T=2)
        gaps = [seen.number("confidence:") - seen.number("accuracy:") for seen in (before, after)]
        assert gaps[0] > 2 * abs(gaps[1]) and before.number("Best T =") > 1.5

    @prompt("Take $T$ from one end to the other. What will happen to the accuracy?")
    def accuracy(self, look: Look) -> None:
        assert look(T=0.1).number("accuracy:") == look(T=10).number("accuracy:")

    @prompt(
        "Set $T = 1$, and choose the strong penalty. On which side of the diagonal will the dots "
        "lie? Will the best $T$ be above or below 1?"
    )
    def strong(self, look: Look) -> None:
        seen = look(T=1, penalty="strong: 10")
        sure, right = seen.drawn("bins of test images").T
        assert np.all(right > sure) and seen.number("Best T =") < 0.5

    def build(self, diagram: Panel, chart: Panel) -> None:
        view: dict[str, Any] = {"xlim": (0, 1.03), "ylim": (-0.03, 1.05)}
        diagram.axes("Reliability on test images", "mean confidence", "share right", **view)
        view = {"xlim": (0.09, 11), "ylim": (0, 2.5)}
        chart.axes("Log loss on validation images", "temperature T", "−L / n", "x", **view)
        self.T = log_slider("T", 1, 0.1, 10)
        self.penalty = menu("penalty λ", list(PENALTIES), 220)

    def draw(self, diagram: Panel, chart: Panel) -> list[str]:
        T, l2 = self.T.value, PENALTIES[self.penalty.value]
        (S_valid, y_valid), (S, y) = scores(l2)
        curve, best = losses(l2)
        sure, right, counts = digits.reliability(S / T, y)
        diagram.line([0, 1], [0, 1], label="calibrated", **DASHED)
        diagram.line(sure, right, color=style.GREEN, marker="o", label="bins of test images")
        chart.line(TEMPERATURES, curve, color=style.BLUE)
        chart.dots(T, digits.log_loss(S_valid / T, y_valid), label="this T")
        chart.dots(best, min(curve), marker="*", ms=9, color=style.RED, label="best T")
        # The exercise promises moderate scores. Shrinking them shrinks the best T equally.
        shrink = max(1, np.abs(S_valid).max() / 20)
        yours = self.student.ask("fit_temperature", S_valid / shrink, y_valid)
        if yours is not None:
            yours = shrink * yours
            self.student.judge("fit_temperature", abs(yours / best - 1) < 0.011)
            chart.yours(max(yours, 1e-3), min(curve), "your T")
        return [
            f"Test accuracy: {show(100 * np.mean(S.argmax(axis=1) == y), 1)}%",
            f"Mean confidence: {show(100 * digits.confidence(S / T).mean(), 1)}%",
            f"Images in each bin, from the left: {', '.join(f'{n:.0f}' for n in counts)}",
            f"Best T = {show(best)}{beside(yours)}",
        ]
