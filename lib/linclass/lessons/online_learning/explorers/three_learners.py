"""The perceptron, its average and Pegasos, all learning from one stream."""

from typing import Any

import numpy as np
from sklearn.linear_model import SGDClassifier

from linclass import datasets, style
from linclass.explore.controls import Player, slider, steps
from linclass.explore.panel import FAINT, YOURS, Panel
from linclass.explore.prompt import Look, prompt
from linclass.explore.scene import Scene, beside, show
from linclass.explore.targets import remembered

VISITS, RECENT, STRIDE = 200, 40, 5
STOPS = list(range(0, VISITS + 1, STRIDE))  # where the curves are measured
LOOKS: dict[str, dict[str, Any]] = {
    "perceptron": {"color": style.RED, "ls": ":"},
    "averaged": {"color": style.GREEN, "ls": "-"},
    "Pegasos": {"color": style.INK, "ls": "--"},
}


def stream(n: int, seed: int) -> datasets.Data:
    """Overlapping clouds with a constant feature. In 64ths, the perceptron's sums are exact."""
    X, y = datasets.blobs(n, distance=2, spread=0.9, seed=seed)
    return datasets.with_constant(np.round(64 * X) / 64), y


FRESH = stream(2000, 1000)


@remembered
def weights_after(name: str, seed: int, l2: float, stops: list[int]) -> np.ndarray:
    """The weights at the start, and then after each of these rising numbers of visits."""
    if name == "Pegasos":
        rule = {"alpha": l2, "learning_rate": "invscaling", "power_t": 1, "eta0": 1 / l2}
    else:
        rule = {"loss": "perceptron", "penalty": None, "learning_rate": "constant", "eta0": 1}
    model = SGDClassifier(fit_intercept=False, shuffle=False, average=name == "averaged", **rule)
    (X, y), weights = stream(VISITS, seed), [np.zeros(3)]
    for rows in np.split(np.arange(VISITS), stops)[:-1]:
        weights.append(model.partial_fit(X[rows], y[rows], classes=[-1, 1]).coef_[0].copy())
    return np.array(weights)


def errors_of(weights: np.ndarray) -> np.ndarray:
    """In %, on the fresh points."""
    return 100 * np.mean((weights @ FRESH[0].T >= 0) != (FRESH[1] > 0), axis=1)


class ThreeLearners(Scene):
    description = (
        "Left: the latest points of a stream, with the lines of the perceptron, its average and "
        "Pegasos. Right: each one's error on fresh points, against the number of points seen."
    )
    library = "scikit-learn"

    @prompt("The classes overlap. Press Play: which line will still be jumping at the end?")
    def never_settles(self, look: Look) -> None:
        seen = look(player=VISITS)
        last, averaged, pegasos = (seen.drawn(name)[-20:, 1].std() for name in LOOKS)
        assert last > 3 * max(averaged, pegasos)

    @prompt(
        "Go to the last step, and then through the streams. Whose error depends most on the stream?"
    )
    def luck(self, look: Look) -> None:
        frames = [look(player=VISITS, stream=stream) for stream in (1, 2, 3, 4)]
        last, *others = (np.ptp([seen.number(f"{name}:") for seen in frames]) for name in LOOKS)
        assert last > max(others)

    @prompt("Lower $\\lambda$ to 0.001. Will Pegasos settle sooner, or later?")
    def weak_penalty(self, look: Look) -> None:
        usual, weak = (look(player=VISITS, l2=l2).drawn("Pegasos")[-20:, 1] for l2 in (0.1, 0.001))
        assert weak.std() > 3 * usual.std()

    def build(self, plane: Panel, chart: Panel) -> None:
        plane.plane(f"The latest {RECENT} points")
        chart.axes("On 2,000 fresh points", "points seen", "error (%)")
        chart.ax.set(xlim=(0, VISITS), ylim=(0, 60))
        self.player = Player(VISITS, value=30, milliseconds=120)
        self.stream = slider("stream", 1, 1, 4, 1)
        self.l2 = steps("λ", (0.001, 0.01, 0.1, 1), 0.1)

    def draw(self, plane: Panel, chart: Panel) -> list[str]:
        t, seed, l2 = self.player.value, self.stream.value, float(self.l2.value)
        X, y = stream(VISITS, seed)
        paths, now = {}, {}
        for name in LOOKS:
            learner = name, seed, l2 if name == "Pegasos" else 0
            paths[name] = weights_after(*learner, STOPS[1:])[: t // STRIDE + 1]
            now[name] = weights_after(*learner, [t] if t else [])[-1]
        ask = self.student.ask
        yours = {"Pegasos": ask("pegasos", X, y, l2, np.arange(t), target=now["Pegasos"])}
        if t:
            yours["averaged"] = ask("averaged_perceptron", X[:t], y[:t], 1, target=now["averaged"])
        else:
            self.note = "No point has arrived. All the weights are zero, so there are no lines yet."

        recent = slice(max(0, t - RECENT), t)
        plane.classes(X[recent, 0], X[recent, 1], y[recent])
        plane.rings(*X[recent][-1:, :2].T, label="just seen")
        chart.vertical(t, **FAINT)
        numbers = [f"After {t} of {VISITS} points:"]
        for name, look in LOOKS.items():
            if (theirs := yours.get(name)) is not None:
                plane.boundary(theirs[:2], theirs[2], label="yours", **YOURS)
            theta, errors = now[name], errors_of(np.vstack([paths[name], now[name]]))
            plane.boundary(theta[:2], theta[2], lw=2, **look)
            chart.line([*STOPS[: len(errors) - 1], t], errors, label=name, **look)
            numbers.append(f"{name}: {errors[-1]:.1f}%, θ = {show(theta, 1)}{beside(theirs, 1)}")
        return numbers
