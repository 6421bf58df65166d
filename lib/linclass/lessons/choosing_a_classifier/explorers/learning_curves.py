"""Error against the amount of training data, for generative and discriminative models."""

from functools import cache
from typing import Any

import numpy as np
from sklearn.linear_model import LogisticRegression

from linclass import datasets, style
from linclass.explore.controls import menu, slider, steps
from linclass.explore.panel import FAINT, Panel
from linclass.explore.prompt import Look, prompt
from linclass.explore.scene import Scene
from linclass.explore.targets import remembered
from linclass.lessons.choosing_a_classifier.explorers import _generative as generative

SIZES = (40, 60, 100, 160, 250, 400, 640, 1000)
SAMPLES, TEST = 8, 1000
LOOKS: dict[str, dict[str, Any]] = {
    "naive Bayes": {"color": style.RED, "marker": "o", "ls": "-"},
    "LDA": {"color": style.BLUE, "marker": "s", "ls": "-."},
    "logistic, no penalty": {"color": style.GREEN, "marker": "^", "ls": "--"},
}


def sample(n: int, seed: int, correlated: bool) -> datasets.Data:
    """Without the first of the correlated pair, the features are independent within a class."""
    X, y = datasets.correlated_pair(n, 30 if correlated else 31, seed)
    return X[:, -30:], datasets.zero_one(y)


@cache
def held_out(correlated: bool) -> datasets.Data:
    return sample(TEST, 10_000, correlated)


@remembered
def experiment(correlated: bool) -> tuple[list[list[list[Any]]], np.ndarray]:
    """The fitted models and their test errors in %, by size, then sample, then model."""
    X, y = held_out(correlated)

    def fit(n: int, seed: int) -> list[Any]:
        models = (generative.naive_bayes(), generative.lda(), LogisticRegression(C=np.inf))
        return [model.fit(*sample(n, seed, correlated)) for model in models]

    models = [[fit(n, seed) for seed in range(SAMPLES)] for n in SIZES]
    wrong = [(generative.log_odds(m, X) >= 0) != y for size in models for run in size for m in run]
    return models, 100 * np.mean(wrong, axis=1).reshape(len(SIZES), SAMPLES, len(LOOKS))


class LearningCurves(Scene):
    description = (
        "Left: mean test error against training size for naive Bayes, LDA and logistic "
        "regression. Right: each model's error on eight training sets of the chosen size."
    )
    library = "scikit-learn"
    widths = (1.4, 1)

    def build(self, curves: Panel, runs: Panel) -> None:
        curves.axes(f"Mean of {SAMPLES} samples", "training points", "test error (%)", "x")
        curves.ax.set(xlim=(34, 1200), ylim=(0, 45), xticks=[40, 100, 250, 1000])
        runs.axes("Each sample at this size", "model", "test error (%)", xlim=(-0.6, 2.6))
        runs.ax.set(ylim=(0, 45), xticks=range(3), xticklabels=["naive Bayes", "LDA", "logistic"])
        self.size = steps("points", SIZES)
        self.sample = slider("sample", 1, 1, SAMPLES, 1)
        self.features = menu("features", ["one correlated pair", "independent"], 250)

    def draw(self, curves: Panel, runs: Panel) -> list[str]:
        n, seed, correlated = self.size.value, self.sample.value - 1, self.features.index == 0
        models, errors = experiment(correlated)
        means, here = errors.mean(axis=1), errors[SIZES.index(n)]
        offsets = np.linspace(-0.3, 0.3, SAMPLES)
        curves.vertical(n, label="this size", **FAINT)
        for index, (name, look) in enumerate(LOOKS.items()):
            curves.line(SIZES, means[:, index], ms=4, label=name, **look)
            runs.dots(index + offsets, here[:, index], **look | {"ls": "", "ms": 5})
        runs.rings(np.arange(3) + offsets[seed], here[seed], label="this sample")

        (X, y), (test, labels) = sample(n, seed, correlated), held_out(correlated)
        bayes, lda, _ = models[SIZES.index(n)][seed]
        numbers = [f"Test error with {n} training points and 30 features:"] + [
            f"{name}: mean {here[:, index].mean():.1f}%, this sample {here[seed, index]:.1f}%"
            for index, name in enumerate(LOOKS)
        ]
        yours = (
            generative.your_naive_bayes(self.student, bayes, X, y, test),
            generative.your_lda(self.student, lda, X, y, test),
        )
        for index, log_odds in enumerate(yours):
            if log_odds is not None:
                error = 100 * np.mean((log_odds >= 0) != labels)
                runs.yours(index + offsets[seed], error, "yours")
                numbers[index + 1] += f"  [yours: {error:.1f}%]"
        return numbers

    @prompt(
        "Two of these 30 features are strongly correlated. Which model will be best with 1,000 "
        "points? Is it also the best with 40?"
    )
    def naive_bayes_is_overtaken(self, look: Look) -> None:
        few, many = ([look(size=n).number(f"{name}:") for name in LOOKS] for n in (40, 1000))
        assert many[0] > max(many[1:]) + 2 and few[0] < few[1]
        assert np.argmin(few) != np.argmin(many)

    @prompt(
        "Make the features independent, as naive Bayes assumes. Will the others still overtake it?"
    )
    def unless_its_assumption_holds(self, look: Look) -> None:
        seen = look(features="independent")
        bayes, *others = (seen.drawn(name)[:, 1] for name in LOOKS)
        assert (bayes < np.min(others, axis=0) + 0.5).all()

    @prompt(
        "At 40 points, step through the samples. Could one sample alone tell you which model is "
        "better?"
    )
    def one_sample_can_mislead(self, look: Look) -> None:
        frames = [look(size=40, sample=sample) for sample in range(1, SAMPLES + 1)]
        winners = {np.argmin([seen.numbers(f"{name}:")[-1] for name in LOOKS]) for seen in frames}
        assert len(winners) > 1
