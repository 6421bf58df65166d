"""Pictures for notebook 06."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from scipy.stats import norm
from sklearn.calibration import calibration_curve
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.naive_bayes import GaussianNB

from linclass import datasets, style

# Each model has the colour that it has in this notebook's explorers.
LOOKS: dict[str, dict[str, Any]] = {
    "naive Bayes": {"color": style.RED, "linestyle": "-"},
    "naive Bayes, shared": {"color": style.RED, "linestyle": ":", "fillstyle": "none"},
    "LDA": {"color": style.BLUE, "linestyle": "-."},
    "logistic": {"color": style.GREEN, "linestyle": "--"},
    "logistic, penalised": {"color": style.GREEN, "linestyle": "-.", "fillstyle": "none"},
    "SVM": {"color": style.INK, "linestyle": "-."},
    "perceptron": {"color": style.GREY, "linestyle": "-"},
    "perceptron, η = 10": {"color": style.GREY, "linestyle": ":"},
}


def bayes_rule() -> None:
    """Two classes' densities, weighted by their priors, and the posterior that they imply."""
    left, right = style.panels(2, height=3.2)
    x = np.linspace(-3.5, 5.5, 300)
    zero, one = 0.75 * norm.pdf(x), 0.25 * norm.pdf(x, loc=2)
    left.plot(x, zero, color=style.NEGATIVE, label=r"$\pi_0\,p(x \mid 0)$")
    left.plot(x, one, "--", color=style.POSITIVE, label=r"$\pi_1\,p(x \mid 1)$")
    left.set(title="Generative: model each class", xlabel="x")
    left.legend()
    right.plot(x, one / (zero + one), color=style.INK)
    right.set(title="Discriminative: model only this", xlabel="x", ylabel="P(y = 1 | x)")
    for ax in (left, right):
        ax.axvline(1 + np.log(3) / 2, color=style.GREY, linestyle=":")
    style.show()


def naive_bayes() -> None:
    """What naive Bayes makes of two tilted clouds."""
    X, y = _tilted_clouds()
    model = GaussianNB().fit(X, y)
    ax = _gaussians(X, y, model.theta_, [np.diag(variances) for variances in model.var_])
    _even_odds(ax, model, "Naive Bayes")


def lda() -> None:
    """What LDA makes of the same clouds."""
    X, y = _tilted_clouds()
    model = LinearDiscriminantAnalysis(store_covariance=True).fit(X, y)
    _even_odds(_gaussians(X, y, model.means_, [model.covariance_] * 2), model, "LDA")


def small_roc() -> None:
    """The notebook's five scores, and their ROC curve."""
    left, right = style.panels(2, height=3.4)
    y = np.array([1, 1, 0, 1, 0])
    style.scatter(left, np.column_stack([[0.9, 0.7, 0.7, 0.4, 0.2], y]), y, size=80)
    left.axvline(0.4, color=style.INK, linestyle="--")
    left.axvspan(0.4, 1, color=style.POSITIVE, alpha=0.12)
    left.set(title="At t = 0.4, the shaded side is called 1", xlabel="score", ylabel="true label")
    left.set(xlim=(0, 1), ylim=(-0.5, 1.5), yticks=[0, 1])
    fpr, tpr = [0, 0, 1 / 2, 1 / 2, 1], [0, 1 / 3, 2 / 3, 1, 1]
    right.plot(fpr, tpr, marker="o", **style.series(0))
    right.fill_between(fpr, tpr, color=style.GREEN, alpha=0.1)
    for point, t in zip(zip(fpr, tpr), ("∞", "0.9", "0.7", "0.4", "0.2")):
        right.annotate(f"t = {t}", point, (6, -12), textcoords="offset points")
    right.plot([0, 1], [0, 1], ":", color=style.GREY)
    right.set(xlabel="false positive rate", ylabel="true positive rate", title="Every threshold")
    right.set(xlim=(-0.05, 1.25), ylim=(-0.12, 1.05))
    style.show()


def expected_costs() -> None:
    """The expected cost of each decision, when a miss costs four false alarms."""
    (ax,) = style.panels(width=6, height=3.2)
    ax.plot([0, 1], [0, 4], color=style.NEGATIVE, label="predict 0: risk a miss, cost 4")
    ax.plot([0, 1], [1, 0], "--", color=style.POSITIVE, label="predict 1: risk an alarm, cost 1")
    ax.plot(0.2, 0.8, "o", color=style.INK)
    ax.set(xlabel="p = P(y = 1 | x)", ylabel="expected cost")
    ax.legend()
    style.show()


def learning_curves(
    sizes: list[int],
    errors: dict[str, np.ndarray],
    names: Sequence[str] = ("naive Bayes", "logistic"),
) -> None:
    """A panel for each titled table of errors, with a row a size and a column a named model."""
    for ax, (title, table) in zip(style.panels(len(errors)), errors.items()):
        for index, name in enumerate(names):
            ax.semilogx(sizes, 100 * table[:, index], marker="o", label=name, **LOOKS[name])
        ax.set_xticks(sizes, [str(size) for size in sizes])
        ax.minorticks_off()
        ax.set(title=title, xlabel="training points", ylabel="test error (%)", ylim=(0, 35))
        ax.legend()
    style.show()


def reorderings(X: np.ndarray, y: np.ndarray, fits: dict[str, np.ndarray]) -> None:
    """A panel for each named classifier, with a line for each of its fits (w1, w2, b)."""
    for ax, (name, lines) in zip(style.panels(len(fits), 3.2, 3.3), fits.items()):
        style.scatter(ax, X, y)
        style.plane(ax, X)
        for line in lines:
            style.boundary(ax, line[:2], line[2], lw=0.9)
        ax.set(title=name)
    style.show()


def calibration(y: np.ndarray, probabilities: dict[str, np.ndarray]) -> None:
    """How often the label is 1, among points that were given about the same probability."""
    (ax,) = style.panels(width=5.4)
    ax.plot([0, 1], [0, 1], color=style.SKY, lw=3, alpha=0.5, label="calibrated")
    for name, p in probabilities.items():
        observed, claimed = calibration_curve(y, p, n_bins=8)
        ax.plot(claimed, observed, marker=".", label=name, **LOOKS[name])
    ax.set(xlabel="claimed probability, σ(score)", ylabel="share with label 1")
    ax.legend()
    style.show()


def roc_curves(curves: dict[str, tuple[np.ndarray, np.ndarray]]) -> None:
    """Named `(fpr, tpr)` curves, whole and with the top left corner enlarged."""
    whole, corner = style.panels(2)
    for ax in (whole, corner):
        for name, (fpr, tpr) in curves.items():
            ax.plot(fpr, tpr, label=name, **LOOKS[name])
        ax.set(xlabel="false positive rate", ylabel="true positive rate")
    whole.set(title="ROC curves")
    whole.legend()
    corner.set(title="The top left corner", xlim=(-0.005, 0.15), ylim=(0.85, 1.005))
    style.show()


def _tilted_clouds() -> datasets.Data:
    rng = np.random.default_rng(0)
    y = np.arange(160) % 2
    noise = rng.multivariate_normal([0, 0], [[1, 0.48], [0.48, 0.36]], len(y))
    return noise * (0.8 + 0.3 * y[:, None]) + np.outer(y, [2.0, 0.0]), y


def _gaussians(
    X: np.ndarray, y: np.ndarray, means: np.ndarray, covariances: list[np.ndarray]
) -> Axes:
    """The points, and each class's ellipses at one and two standard deviations."""
    (ax,) = style.panels(width=6, height=4)
    style.scatter(ax, X, y, size=20)
    style.plane(ax, X)
    angle = np.linspace(0, 2 * np.pi, 100)
    for mean, covariance, colour in zip(means, covariances, (style.NEGATIVE, style.POSITIVE)):
        ellipse = np.linalg.cholesky(covariance) @ np.array([np.cos(angle), np.sin(angle)])
        for radius in (1, 2):
            ax.plot(*(mean[:, None] + radius * ellipse), color=colour)
    ax.legend(loc="lower right")
    return ax


def _even_odds(ax: Axes, model: GaussianNB | LinearDiscriminantAnalysis, title: str) -> None:
    mesh = np.meshgrid(np.linspace(*ax.get_xlim(), 100), np.linspace(*ax.get_ylim(), 100))
    p = model.predict_proba(np.stack(mesh, axis=-1).reshape(-1, 2))[:, 1]
    ax.contour(*mesh, p.reshape(100, 100), [0.5], colors=style.INK)
    ax.set(title=f"{title}: fitted classes, and the boundary")
    style.show()
