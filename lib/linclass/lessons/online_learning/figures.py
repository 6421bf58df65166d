"""Pictures for notebook 10. scikit-learn supplies every count and every fit."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.ticker import PercentFormatter
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import Perceptron

from linclass import style


def word_counts(texts: list[str]) -> None:
    """How often each word occurs, from the commonest to the rarest."""
    counter = CountVectorizer(token_pattern="[a-z]+")
    totals = np.ravel(counter.fit_transform(texts).sum(axis=0))
    order = np.argsort(-totals, kind="stable")
    (ax,) = style.panels(1, width=6, height=3.2)
    ax.loglog(np.arange(len(order)) + 1, totals[order], color=style.GREEN)
    for rank in (1, 3, 10, 30, 100, 300):
        word, place = (
            counter.get_feature_names_out()[order[rank - 1]],
            (rank, totals[order[rank - 1]]),
        )
        ax.plot(*place, "o", color=style.INK, ms=4)
        ax.annotate(f'"{word}"', place, xytext=(4, 4), textcoords="offset points")
    ax.set(xlabel="the word's rank", ylabel="times that it occurs", ylim=(0.7, 2.5 * totals.max()))
    ax.set_title(f"{len(totals):,} words, of which {np.sum(totals == 1):,} occur once")
    style.show()


def trade_off(precision: np.ndarray, recall: np.ndarray, thresholds: np.ndarray) -> None:
    """A precision-recall curve, with the place of the threshold 0."""
    (ax,) = style.panels(1, width=5.2, height=3.4)
    ax.plot(recall, precision, color=style.PURPLE, lw=2, label="your curve")
    here = np.flatnonzero(thresholds >= 0)[-1]
    ax.plot(recall[here], precision[here], "o", color=style.INK, label="threshold 0")
    ax.axhline(precision[-1], color=style.GREY, linestyle="--", label="flagging at random")
    ax.set(xlabel="recall", ylabel="precision", xlim=(0, 1.02), ylim=(0, 1.04))
    ax.legend(loc="center left")
    style.show()


def jumpy(X: np.ndarray, y: np.ndarray, X_test: np.ndarray, y_test: np.ndarray) -> None:
    """The perceptron's test error during one pass, in three orders."""
    (ax,) = style.panels(1, width=6.8, height=3.2)
    for index, look in enumerate((0, 1, 3)):
        model, path = Perceptron(fit_intercept=False, shuffle=False), []
        chunks = np.array_split(np.random.default_rng(index).permutation(len(y)), 75)
        for rows in chunks:
            path.append(model.partial_fit(X[rows], y[rows], classes=[-1, 1]).coef_[0].copy())
        errors = np.mean((np.array(path) @ X_test.T >= 0) != (y_test > 0), axis=1)
        seen = np.cumsum([len(rows) for rows in chunks])
        ax.plot(seen, errors, lw=1.3, label=f"order {index + 1}", **style.series(look))
    ax.set(xlabel="messages seen", ylabel="test error", ylim=(0, 0.25), yticks=np.arange(5) / 20)
    ax.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    ax.legend(ncols=3)
    style.show()


def spreads(errors: Mapping[str, Sequence[float]]) -> None:
    """A row of dots for each list of test errors."""
    (ax,) = style.panels(1, width=6.4, height=2.2)
    for row, values in enumerate(errors.values()):
        heights = row + np.linspace(-0.25, 0.25, len(values))
        ax.plot(values, heights, "o", ms=5, color=style.SERIES[row])
    names = [f"{name}\nmean {np.mean(values):.1%}" for name, values in errors.items()]
    ax.set_yticks(range(len(errors)), names)
    ax.set(xlabel="test error, with a dot for each order", ylim=(len(errors) - 0.5, -0.5))
    ax.set_xlim(left=0)
    ax.xaxis.set_major_formatter(PercentFormatter(1))
    style.show()


def contest(found: Mapping[str, Sequence[Sequence[float]]]) -> None:
    """Each learner's (precision, recall) on each split, and its mean."""
    (ax,) = style.panels(1, width=8, height=3.8)
    colours = style.RED, style.GREEN, style.BLUE, style.INK
    for (name, pairs), colour, marker in zip(found.items(), colours, "os^D"):
        precision, recall = np.transpose(pairs)
        label = f"{name}\nprecision {precision.mean():.1%}, recall {recall.mean():.1%}"
        ax.plot(recall, precision, marker, color=colour, ms=4, alpha=0.45)
        ax.plot(recall.mean(), precision.mean(), marker, color=colour, ms=10, label=label)
    ax.set(xlabel="recall", ylabel="precision", title="Each split, and the mean (large)")
    for axis in ax.xaxis, ax.yaxis:
        axis.set_major_formatter(PercentFormatter(1))
    ax.figure.legend(loc="outside right center", labelspacing=1, frameon=False)
    style.show()
