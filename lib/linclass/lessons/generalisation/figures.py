"""Pictures for notebook 08. scikit-learn supplies every fit."""

import numpy as np
from matplotlib.colors import ListedColormap
from matplotlib.ticker import MultipleLocator, PercentFormatter
from scipy.stats import binom
from sklearn.linear_model import LogisticRegression

from linclass import style
from linclass.lessons.generalisation.data import COLUMNS


def fitting_noise() -> None:
    """Training and fresh error on random labels, against the number of random features."""
    rng, sizes, errors = np.random.default_rng(0), [1, 3, 6, 10, 15, 20, 25, 30, 40], []
    for d in np.repeat(sizes, 20):
        X, y = rng.normal(size=(240, d)), np.resize([-1, 1], 240)
        model = LogisticRegression(C=100, solver="liblinear").fit(X[:40], y[:40])
        wrong = model.predict(X) != y
        errors.append([wrong[:40].mean(), wrong[40:].mean()])
    (ax,) = style.panels(1, width=5.6, height=3.2)
    means = np.reshape(errors, (len(sizes), -1, 2)).mean(axis=1)
    for index, name in enumerate(["the 40 training points", "fresh points"]):
        ax.plot(sizes, means[:, index], marker="o", label=name, **style.series(index))
    ax.set(xlabel="number of features", ylabel="error, mean of 20 samples", ylim=(-0.02, 0.6))
    ax.set_title("Logistic regression on pure noise")
    ax.yaxis.set_major_formatter(PercentFormatter(1))
    ax.legend(loc="center right")
    style.show()


def lucky_test_sets() -> None:
    """The error rates that test sets of two sizes give a classifier whose true error is 20%."""
    for ax, n in zip(style.panels(2, height=2.8), (50, 500)):
        mistakes = np.arange(n // 2)
        ax.bar(mistakes / n, binom.pmf(mistakes, n, 0.2), 0.8 / n + 0.001, color=style.GREEN)
        ax.axvline(0.2, color=style.INK, linestyle="--", label="true error")
        ax.set(xlabel="measured error", ylabel="chance", xlim=(0, 0.42), title=f"{n} test points")
        ax.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    ax.legend()
    style.show()


def paired_errors(rounds: np.ndarray) -> None:
    """A dot for each row of test errors: the perceptron's across, and the SVM's up."""
    (ax,) = style.panels(1, width=4.6, height=4.2)
    view = (0, 1.05 * rounds.max())
    ax.plot(view, view, "--", color=style.GREY, label="equal errors")
    ax.scatter(rounds[:, 0], rounds[:, 1], 16, style.GREEN, alpha=0.6, label="one training set")
    ax.set(xlabel="perceptron's test error", ylabel="SVM's test error", xlim=view, ylim=view)
    for axis in ax.xaxis, ax.yaxis:
        axis.set_major_locator(MultipleLocator(0.05))
        axis.set_major_formatter(PercentFormatter(1, decimals=0))
    ax.legend(loc="upper left")
    style.show()


def folds() -> None:
    """Which fold is held out in each of five fits."""
    (ax,) = style.panels(1, width=5.6, height=2.4)
    ax.pcolormesh(np.eye(5), cmap=ListedColormap([style.SKY, style.ORANGE]), ec="white", lw=3)
    for fit, fold in np.ndindex(5, 5):
        words = "test" if fit == fold else "train"
        ax.text(fold + 0.5, fit + 0.5, words, ha="center", va="center", color=style.INK)
    ax.set_xticks(np.arange(5) + 0.5, [f"fold {fold}" for fold in range(5)])
    ax.set_yticks(np.arange(5) + 0.5, [f"fit {fit}" for fit in range(5)])
    ax.invert_yaxis()
    ax.spines[:].set_visible(False)
    ax.tick_params(length=0)
    style.show()


def posterior(weights: np.ndarray, prior: np.ndarray, likelihood: np.ndarray) -> None:
    """A prior, a likelihood and their product, each scaled to a peak of 1."""
    (ax,) = style.panels(1, width=6.4, height=2.8)
    curves = {"prior": prior, "likelihood": likelihood, "posterior": prior * likelihood}
    for index, (name, values) in zip((0, 1, 3), curves.items()):
        ax.plot(weights, values / values.max(), label=name, **style.series(index))
    ax.set(xlabel="$w$", ylabel="height, as a share of the peak")
    ax.figure.legend(loc="outside right center")
    style.show()


def bias_and_variance(
    prices: np.ndarray, bias_squared: np.ndarray, variance: np.ndarray, total: np.ndarray
) -> None:
    """The squared error of the probabilities, and its two parts, against C."""
    (ax,) = style.panels(1, width=6.4, height=3.2)
    curves = {"bias²": bias_squared, "variance": variance, "squared error": total}
    for index, (name, values) in zip((0, 1, 3), curves.items()):
        ax.semilogx(prices, values, marker="o", ms=4, label=name, **style.series(index))
    ax.set(xlabel="$C$ (a weaker penalty to the right)", ylabel="mean over fresh points")
    ax.figure.legend(loc="outside right center")
    style.show()


def gaps(X: np.ndarray, hospital: np.ndarray) -> None:
    """The share of blanks in each column, by hospital."""
    (ax,) = style.panels(1, width=8, height=2.6)
    names = np.unique(hospital)
    shares = np.array([100 * np.isnan(X[hospital == name]).mean(axis=0) for name in names])
    ax.imshow(shares, cmap="Oranges", vmin=0, vmax=170, aspect="auto")
    for row, column in np.argwhere(shares >= 0.5):
        ax.text(column, row, f"{shares[row, column]:.0f}", ha="center", va="center", c=style.INK)
    ax.set_xticks(range(len(COLUMNS)), COLUMNS, rotation=40, ha="right")
    ax.set_yticks(range(len(names)), names)
    ax.set_title("Blank entries (%)")
    style.show()
