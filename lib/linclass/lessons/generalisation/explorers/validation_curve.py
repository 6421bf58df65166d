"""Training and cross-validated error against C, on a sample of the heart patients."""

from dataclasses import dataclass
from functools import cache, partial
from itertools import takewhile

import numpy as np
from scipy.stats import sem
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import PredefinedSplit, StratifiedKFold, cross_validate

from linclass import datasets, style
from linclass.explore.controls import slider, steps
from linclass.explore.panel import DASHED, FAINT, Panel
from linclass.explore.prompt import Look, prompt
from linclass.explore.scene import Scene, beside
from linclass.explore.targets import remembered
from linclass.lessons.generalisation.data import heart_disease

PRICES = (0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 10, 100)
PATIENTS, SAMPLES = 100, 6


@cache
def patients(seed: int) -> datasets.Data:
    """Patients with no gap in the first ten columns, which are put on fixed, comparable scales."""
    X, y = heart_disease()
    complete = ~np.isnan(X[:, :10]).any(axis=1)
    X = (X[complete, :10] - [55, 0, 3, 130, 220, 0, 0, 140, 0, 1]) / [
        *(10, 0.5, 1, 20, 100, 0.5, 1, 25, 0.5, 1)
    ]
    return datasets.split(X, y[complete], PATIENTS / len(X), seed=seed)[0]


def model(C: float) -> LogisticRegression:
    return LogisticRegression(C=C, solver="newton-cholesky")


def fit(C: float, X: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, float]:
    fitted = model(C).fit(X, y)
    return fitted.coef_[0], fitted.intercept_[0]


@dataclass(frozen=True)
class FoldErrors:
    folds: np.ndarray
    training: np.ndarray  # error rates, with a row for each C and a column for each fold
    held_out: np.ndarray


@remembered
def experiment(seed: int, k: int) -> FoldErrors:
    X, y = patients(seed)
    folds = np.zeros(len(y), dtype=int)
    for fold, (_, rows) in enumerate(StratifiedKFold(k).split(X, y)):
        folds[rows] = fold
    split = PredefinedSplit(folds)
    runs = [cross_validate(model(C), X, y, cv=split, return_train_score=True) for C in PRICES]
    training, held_out = (
        1 - np.array([r[f"{on}_score"] for r in runs]) for on in ("train", "test")
    )
    return FoldErrors(folds, training, held_out)


class ValidationCurve(Scene):
    description = (
        "Left: training error and cross-validated error against C, with the one-standard-error "
        "limit. Right: the error on each fold at the chosen C."
    )
    library = "scikit-learn"
    widths = (1.6, 1)

    @prompt("At which end of the range of $C$ will the two curves be further apart? Why?")
    def gap(self, look: Look) -> None:
        small, large = (np.diff(look(C=C).numbers("Mean error:")) for C in (0.001, 100))
        assert large > small + 2

    @prompt("Step through the samples. Does the $C$ with the lowest error stay the same?")
    def noisy_choice(self, look: Look) -> None:
        best = [look(sample=sample).number("Lowest at C =") for sample in range(1, 5)]
        assert max(best) >= 10 * min(best)

    @prompt("Go from 5 folds to 10. Will the single folds' errors lie closer together?")
    def smaller_folds(self, look: Look) -> None:
        five, ten = (look(k=k).drawn("one fold")[:, 1].std() for k in (5, 10))
        assert ten > five

    def build(self, curves: Panel, each: Panel) -> None:
        curves.axes(f"Logistic regression on {PATIENTS} patients", "C", "error (%)", "x")
        curves.ax.set(xlim=(0.0006, 160), ylim=(-2, 62))
        each.axes("The folds at this C", "fold", "error (%)", xlim=(-0.7, 9.7), ylim=(-2, 62))
        each.whole_ticks("x")
        self.C = steps("C", PRICES, 1)
        self.sample = slider("sample", 1, 1, SAMPLES, 1)
        self.k = steps("folds", (5, 10), 5)

    def draw(self, curves: Panel, each: Panel) -> list[str]:
        C, k, seed = self.C.value, self.k.value, self.sample.value - 1
        run, here = experiment(seed, k), PRICES.index(C)
        training, means = (100 * errors.mean(axis=1) for errors in (run.training, run.held_out))
        best = int(means.round(9).argmin())
        limit = means[best] + 100 * sem(run.held_out[best])
        chosen = len(list(takewhile(lambda mean: mean > limit + 1e-9, means)))

        curves.vertical(C, **FAINT)
        curves.horizontal(limit, label="lowest + one standard error", **DASHED)
        curves.line(PRICES, training, color=style.GREEN, marker="s", ms=4, ls=":", label="training")
        curves.line(PRICES, means, color=style.RED, marker="o", ms=4, label="cross-validated")
        curves.rings(PRICES[chosen], means[chosen], ms=15, label="the rule's choice")
        each.horizontal(means[here], color=style.RED)
        each.dots(np.arange(k), 100 * run.held_out[here], marker="D", ms=4, label="one fold")

        arguments = partial(fit, C), *patients(seed), run.folds
        rates = self.student.ask("cross_validate", *arguments, target=run.held_out[here])
        if rates is not None:
            each.yours(np.arange(k), 100 * rates, "yours")
        # Rounding must not decide: the rows before the best get a hair better, the rest worse.
        untied = run.held_out + 1e-9 * np.outer(np.arange(len(PRICES)) > best, np.ones(k))
        untied[:best] -= 1e-12
        index = self.student.ask("one_standard_error_rule", untied, target=chosen)
        price = PRICES[int(index)] if index in range(len(PRICES)) else None
        if price is not None:
            curves.yours(price, means[int(index)], "yours")
        return [
            f"Mean error: training {training[here]:.1f}%, cross-validated {means[here]:.1f}%"
            + beside(None if rates is None else 100 * rates.mean(), 1),
            f"Lowest at C = {PRICES[best]:g}: {means[best]:.1f}%, so the limit is {limit:.1f}%",
            f"The rule chooses C = {PRICES[chosen]:g}{beside(price, 3)}",
        ]
