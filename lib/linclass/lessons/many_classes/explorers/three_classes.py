"""Three classes, fitted one against the rest and by softmax."""

from functools import partial
from typing import Any

import numpy as np
from contourpy import contour_generator
from scipy.special import expit, softmax
from sklearn.linear_model import LogisticRegression
from sklearn.multiclass import OneVsRestClassifier

from linclass import datasets, style
from linclass.explore import targets
from linclass.explore.controls import log_slider, menu
from linclass.explore.panel import DASHED, YOURS, Panel
from linclass.explore.points import Points
from linclass.explore.prompt import Look, prompt
from linclass.explore.scene import Scene
from linclass.lessons.many_classes.looks import COLOURS, MARKERS

SIZE = 60  # of the grid on which regions are found
RULES = (expit, partial(softmax, axis=0))  # from scores to probabilities, left and right
LABELS = np.repeat([0, 1, 2], 6)
_CLOUD = np.array([[0, 0], [0.5, 0.2], [-0.4, 0.5], [-0.5, -0.3], [0.3, -0.6], [0.1, 0.7]])


def _clouds(*centres: tuple[float, float]) -> np.ndarray:
    return np.vstack([_CLOUD + centre for centre in centres])


def _wedges(*edges: tuple[float, float]) -> np.ndarray:
    """Three points along each edge of each wedge. The edges are angles, in degrees."""
    angles, radii = np.radians(np.repeat(edges, 3)), np.tile([0.8, 1.1, 1.4, 1, 1.9, 2.7], 3)
    return radii[:, None] * np.column_stack([np.cos(angles), np.sin(angles)])


LAYOUTS = {
    "triangle": _clouds((-1.6, -1), (0, 1.5), (1.6, -1)),
    "in a row": _clouds((-2.1, 0), (0, 0), (2.1, 0)),
    "wedges": _wedges((38, 132), (148, 282), (298, 382)),
}


def _model(l2: float) -> LogisticRegression:
    return LogisticRegression(C=1 / l2, fit_intercept=False, solver="newton-cg", tol=1e-9)


def binary(l2: float, X: np.ndarray, signs: np.ndarray) -> np.ndarray:
    """The `fit` that the student's one_vs_rest is given."""
    return _model(l2).fit(X, signs).coef_[0]


@targets.remembered
def fits(X: np.ndarray, y: np.ndarray, l2: float) -> tuple[np.ndarray, np.ndarray]:
    """W from one against the rest, and from softmax."""
    separate = OneVsRestClassifier(_model(l2)).fit(X, y).estimators_
    return np.vstack([each.coef_ for each in separate]).T, _model(l2).fit(X, y).coef_.T


def _scores(panel: Panel, W: np.ndarray) -> np.ndarray:
    """All over the panel, with a row for each class."""
    return (datasets.with_constant(panel.grid(SIZE)) @ W).T


def _leads(panel: Panel, W: np.ndarray) -> np.ndarray:
    """How far each class is ahead of the best other."""
    S = _scores(panel, W)
    return S - np.maximum(np.roll(S, 1, axis=0), np.roll(S, 2, axis=0))


class ThreeClassPoints(Points):
    def draw(self, panel: Panel, low: str = "") -> None:
        for c in range(3):
            look: dict[str, Any] = {"color": COLOURS[c], "marker": MARKERS[c], "mec": style.INK}
            panel.dots(*self.X[self.y == c].T, label=f"class {c}", mew=0.4, **look)


class ThreeClasses(Scene):
    description = (
        "The same points of three classes, twice, over the regions that each class wins. Left: "
        "three separate logistic fits. Right: one softmax fit. Dashed lines show where a class "
        "has probability one half."
    )
    library = "scikit-learn"

    @prompt(
        "Choose *in a row*, with `l2` = 0.05. How many of the six middle points will their own "
        "classifier claim? Can they still be predicted rightly?"
    )
    def middle(self, look: Look) -> None:
        seen = look(layout="in a row", l2=0.05)
        assert seen.numbers("own classifier:") == [6, 0, 6]
        assert seen.number("One against the rest:") == 0

    @prompt(
        "Choose *wedges*, and lower `l2` as far as it goes. Which method will reach no mistakes?"
    )
    def wedges(self, look: Look) -> None:
        seen = look(layout="wedges", l2=0.001)
        assert seen.number("Softmax:") == 0 < seen.number("One against the rest:")

    @prompt(
        "Choose *triangle*, and drag one circle into the middle of the triangles. Can either "
        "method give it an island of its own?"
    )
    def island(self, look: Look) -> None:
        look(layout="triangle", l2=0.001)
        seen = look.drag(0, (0.1, 1.35))
        assert seen.number("Softmax:") > 0 and seen.number("One against the rest:") > 0

    def build(self, left: Panel, right: Panel) -> None:
        left.plane("One against the rest")
        right.plane("Softmax")
        self.l2 = log_slider("l2 (λ)", 0.5, 0.001, 10)
        self.layout = menu("points", list(LAYOUTS))
        self.points = ThreeClassPoints(
            LAYOUTS["triangle"], LABELS, [left, right], can_relabel=False
        )
        self.layout.observe(lambda change: self.points.load(LAYOUTS[change.new], LABELS), "value")

    def draw(self, left: Panel, right: Panel) -> list[str]:
        X, y, l2 = datasets.with_constant(self.points.X), self.points.y, self.l2.value
        if set(y) != {0, 1, 2}:
            self.note = "A class has no points left. Press Reset points."
            self.points.draw(left)
            self.points.draw(right)
            return []
        apart, together = fits(X, y, l2)
        ask = self.student.ask
        yours = [ask("one_vs_rest", partial(binary, l2), X, y, 3, target=apart), None]
        if l2 >= 0.5:
            yours[1] = ask("fit_softmax", X, y, 3, l2, target=together, tolerance=1e-3)
        else:
            self.note = "Your fit_softmax is not run while l2 is below 0.5, where it may be slow."
        mistakes = []
        for panel, W, own, rule in zip((left, right), (apart, together), yours, RULES):
            self._regions(panel, W)
            for c, p in enumerate(rule(_scores(panel, W))):
                panel.contour(p, [0.5], label="a class's p = 0.5", **DASHED)
                if own is not None:
                    panel.contour(rule(_scores(panel, own))[c], [0.5], label="yours", **YOURS)
            wrong = (X @ W).argmax(axis=1) != y
            panel.rings(*X[wrong, :2].T, color=style.RED, label="mistake")
            mistakes.append(f"{wrong.sum()} of {len(y)} points wrong")
        self.points.draw(left)
        self.points.draw(right)
        claimed = ", ".join(str(np.sum(X[y == c] @ apart[:, c] > 0)) for c in range(3))
        return [
            f"One against the rest: {mistakes[0]}",
            f"Softmax: {mistakes[1]}",
            f"Points of each class claimed by its own classifier: {claimed}",
        ]

    @staticmethod
    def _regions(panel: Panel, W: np.ndarray) -> None:
        x1, x2 = panel.grid(SIZE).T.reshape(2, SIZE, SIZE)
        for colour, lead in zip(COLOURS, _leads(panel, W)):
            outline = contour_generator(
                x1, x2, lead.reshape(x1.shape), fill_type="ChunkCombinedCode"
            )
            points, codes = (part[0] for part in outline.filled(0, np.inf))
            panel.fill(points, codes, color=colour, alpha=0.16)
