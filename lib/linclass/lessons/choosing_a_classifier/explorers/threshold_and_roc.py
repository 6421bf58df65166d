"""One threshold, seen as a confusion matrix, a point on the ROC curve and a cost."""

import numpy as np
from scipy.special import expit
from sklearn import metrics

from linclass import style
from linclass.explore.controls import slider
from linclass.explore.panel import DASHED, FAINT, YOURS, Panel
from linclass.explore.prompt import Look, prompt
from linclass.explore.scene import Scene, show
from linclass.explore.targets import remembered

EACH = 25  # points in a class
Y = np.repeat([0, 1], EACH)
NOISE = np.random.default_rng(4).normal(size=2 * EACH)
HEIGHTS = Y + np.random.default_rng(0).uniform(-0.2, 0.2, 2 * EACH)


@remembered
def sweep(gap: float) -> tuple[np.ndarray, ...]:
    """Calibrated probabilities for classes `gap` apart, and their ROC curve and thresholds."""
    scores = expit(gap * (NOISE + gap * (Y - 0.5))).round(2)  # rounded, so that some tie
    return scores, *metrics.roc_curve(Y, scores, drop_intermediate=False)


class ThresholdAndRoc(Scene):
    description = (
        "Left: the scores of each class, cut by the threshold into a confusion matrix. Middle: "
        "the ROC curve and this threshold's point on it. Right: the cost of every threshold."
    )
    library = "scikit-learn"
    widths = (1.15, 1, 1)

    def build(self, table: Panel, roc: Panel, chart: Panel) -> None:
        unit = (-0.04, 1.05)
        table.axes("Confusion matrix", "score", "true class", xlim=unit, ylim=(-0.5, 1.5))
        table.ax.set_yticks([0, 1])
        table.ax.axhline(0.5, **FAINT)
        roc.axes("ROC curve", "false positive rate", "true positive rate", xlim=unit, ylim=unit)
        roc.ax.plot([0, 1], [0, 1], ls=":", label="guessing", **FAINT)
        chart.axes("Cost", "threshold", "cost ÷ (FP cost + FN cost)", xlim=unit, ylim=(-0.5, EACH))
        self.threshold = slider("threshold", 0.5, 0, 1.01, 0.01)
        self.cost_fp = slider("FP cost", 1, 1, 10, 1)
        self.cost_fn = slider("FN cost", 2, 1, 10, 1)
        self.gap = slider("class gap", 1.5, 0, 5)

    def draw(self, table: Panel, roc: Panel, chart: Panel) -> list[str]:
        t, prices = round(self.threshold.value, 2), (self.cost_fp.value, self.cost_fn.value)
        scores, fpr, tpr, cuts = sweep(round(self.gap.value, 9))
        errors = np.round(EACH * np.array([fpr, 1 - tpr])).astype(int)
        costs = np.dot(prices, errors)

        def place(threshold: float) -> int:
            """Which point of the curve a threshold gives."""
            return int((cuts >= threshold).sum()) - 1

        here, best = place(t), int(costs.argmin())
        fp, fn = errors[:, here]
        if len(cuts) == 2:
            self.note = "All the scores tie, so a threshold can only say 1 for all or 0 for all."
        elif here in (0, len(cuts) - 1):
            self.note = f"This threshold predicts {min(here, 1)} for every point."

        table.vertical(t, label="threshold", **DASHED)
        table.classes(scores, HEIGHTS, Y, low="0")
        counts = {"TN": EACH - fp, "FP": fp, "FN": fn, "TP": EACH - fn}
        for (name, count), x, y in zip(counts.items(), [0.12, 0.88] * 2, [-0.38] * 2 + [1.38] * 2):
            table.text(x, y, f"{name} {count}", size=9)

        roc.line(fpr, tpr, color=style.GREEN, label="every threshold")
        if curve := self.student.ask("roc_curve", scores, Y, target=(fpr, tpr)):
            roc.line(*curve, label="your roc_curve", **YOURS)
        edges, heights = np.append(np.minimum(cuts, 1.05), -0.04), costs / sum(prices)
        chart.line(np.repeat(edges, 2)[1:-1], np.repeat(heights, 2), color=style.GREEN)
        roc.rings(fpr[best], tpr[best], marker="s", color=style.RED, label="cheapest")
        chart.rings(min(cuts[best], 1.02), heights[best], marker="s", color=style.RED)
        roc.dots(fpr[here], tpr[here], label="this threshold")
        chart.dots(t, heights[here])

        cheapest = f"Cheapest here: {costs[best]}, at {show(cuts[best])}"
        yours = self.student.ask("best_threshold", scores, Y, *map(float, prices), infinite=True)
        if yours is not None:
            self.student.judge("best_threshold", costs[place(yours)] == costs[best])
            chart.yours(np.clip(yours, 0, 1.02), heights[place(yours)], "your best_threshold")
            cheapest += f"  [yours: {costs[place(yours)]}, at {show(yours)}]"
        return [
            f"TPR = TP / {EACH} = {show(tpr[here])}.  FPR = FP / {EACH} = {show(fpr[here])}.",
            f"Cost of FP and FN: {prices[0]} × {fp} + {prices[1]} × {fn} = {costs[here]}",
            cheapest,
            f"Cheapest in the long run: threshold = {prices[0]} / "
            f"({prices[0]} + {prices[1]}) = {show(prices[0] / sum(prices))}.",
            f"Area under the curve: {show(np.trapezoid(tpr, fpr), 3)}",
        ]

    @prompt(
        "Lower the threshold. Which way will the point move along the ROC curve? Where does it end?"
    )
    def the_point_climbs_to_the_corner(self, look: Look) -> None:
        path = np.vstack([look(threshold=t).drawn("this threshold") for t in (0.5, 0.2, 0)])
        assert (np.diff(path, axis=0) >= 0).all() and path[-1].tolist() == [1, 1]

    @prompt(
        "Make a false negative cost five times a false positive. Will the best threshold rise "
        "or fall? Will the ROC curve change?"
    )
    def dear_misses_lower_the_threshold(self, look: Look) -> None:
        before, after = look(), look(cost_fn=5)
        assert after.numbers("Cheapest here")[1] < before.numbers("Cheapest here")[1]
        assert np.array_equal(before.drawn("every threshold"), after.drawn("every threshold"))

    @prompt("Predict the ROC curve and its area when the class gap is 0, and when it is 5.")
    def from_guessing_to_perfect(self, look: Look) -> None:
        assert look(gap=0).number("under the curve") == 0.5
        assert look(gap=5).number("under the curve") == 1
