"""Pictures for notebook 09."""

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from scipy.special import log_softmax, softmax
from sklearn.metrics import confusion_matrix
from sklearn.multiclass import OneVsRestClassifier

from linclass import datasets, style
from linclass.lessons.many_classes import digits
from linclass.lessons.many_classes.looks import COLOURS, MARKERS

# The example that the notebook works by hand: three points on a line, one of each class.
_X = datasets.with_constant(np.array([-1.0, 0.0, 1.0]))
_W = np.log(np.array([[1 / 3, 1, 3], [1, 2, 1]]))
_LINE = datasets.with_constant(np.linspace(-2, 2, 201))
SPLITS = 10


def _by_class(ax: Axes, values: np.ndarray, floor: float, **settings: object) -> None:
    """A curve for each class along the line, and the three points at the height `floor`."""
    for c in range(3):
        ax.plot(_LINE[:, 0], values[:, c], color=COLOURS[c], ls=style.DASHES[c], label=f"class {c}")
        ax.plot(_X[c, 0], floor, MARKERS[c], color=COLOURS[c], ms=9, clip_on=False)
    ax.set(xlabel="feature x", xticks=range(-2, 3), **settings)


def three_in_a_row() -> None:
    """Scores fitted one class at a time, beside scores that work."""
    left, right = style.panels(2)
    separate = np.array([[-1, 0, 1], [-1 / 3, -1 / 3, -1 / 3]])
    _by_class(left, _LINE @ separate, -2.5, title="Fitted one class at a time", ylabel="score")
    _by_class(right, _LINE @ _W, -2.5, title="Chosen together", ylabel="score")
    left.legend(loc="upper center")
    style.show()


def scores_to_probabilities() -> None:
    """The example's scores, and their softmax."""
    left, right = style.panels(2)
    _by_class(left, _LINE @ _W, -2.5, title="Scores", ylabel="score")
    P = softmax(_LINE @ _W, axis=1)
    _by_class(right, P, 0, title="Their softmax", ylabel="probability", ylim=(0, 1))
    left.legend(loc="upper center")
    style.show()


def slices() -> None:
    """The example's log-likelihood along some lines through its W."""
    (ax,) = style.panels(width=6, height=3.4)
    t, rng = np.linspace(-3, 3, 61), np.random.default_rng(2)
    directions = {f"random direction {n}": rng.normal(size=(2, 3)) for n in (1, 2)}
    directions["the same vector in every column"] = np.ones((2, 3))
    for index, (name, V) in enumerate(directions.items()):
        heights = [np.trace(log_softmax(_X @ (_W + step * V), axis=1)) for step in t]
        ax.plot(t, heights, label=name, **style.series(index))
    ax.set(xlabel="t", ylabel="L(W + tV)", title="Slices through the example's W")
    ax.legend()
    style.show()


def _image(ax: Axes, pixels: np.ndarray, title: str, **look: object) -> None:
    ax.imshow(pixels[:64].reshape(8, 8)).set(**{"cmap": "gray_r", "clim": (0, 1), **look})
    ax.set(xticks=[], yticks=[])
    ax.set_title(title, fontsize="medium")


def images(X: np.ndarray, y: np.ndarray, predicted: np.ndarray | None = None) -> None:
    """The first ten rows as pictures, each under its label and any prediction."""
    axes = style.panels(10, width=0.88, height=1.25)
    for index, ax in enumerate(axes):
        if index < len(y):
            guess = "" if predicted is None else f" as {predicted[index]}"
            _image(ax, X[index], f"{y[index]}{guess}")
        ax.set_axis_off()
    style.show()


def weights(X: np.ndarray, y: np.ndarray, W: np.ndarray) -> None:
    """Each digit's mean image, over its column of W."""
    figure, (top, bottom) = plt.subplots(2, 10, figsize=(9.4, 2.3), layout="constrained")
    limit = np.abs(W[:64]).max()
    for c in range(10):
        _image(top[c], X[y == c].mean(axis=0), str(c))
        _image(bottom[c], W[:, c], "", cmap="RdBu_r", clim=(-limit, limit))
    top[0].set_ylabel("mean")
    bottom[0].set_ylabel("weights")
    figure.colorbar(bottom[0].images[0], ax=bottom, pad=0.01, aspect=8)
    style.show()


def confusion(y: np.ndarray, predicted: np.ndarray) -> None:
    """The confusion matrix, shaded by its errors. Zeros are left blank."""
    (ax,) = style.panels(width=4.6, height=4.4)
    counts = confusion_matrix(y, predicted, labels=range(10))
    errors = counts - np.diag(counts.diagonal())
    ax.imshow(errors, cmap="Oranges", vmin=0, vmax=1.6 * max(errors.max(), 1))
    for row, column in np.argwhere(counts):
        colour = style.GREY if row == column else style.INK
        ax.text(column, row, counts[row, column], ha="center", va="center", color=colour)
    ax.set(xlabel="predicted digit", ylabel="true digit", xticks=range(10), yticks=range(10))
    ax.set_title(f"{errors.sum()} errors in {len(y)} images")
    style.show()


def reliability(scores: dict[str, np.ndarray], y: np.ndarray) -> None:
    """A reliability diagram for each table of scores. A dot is labelled with its bin's size."""
    for ax, (name, S) in zip(style.panels(len(scores), height=3.8), scores.items()):
        sure, right, counts = digits.reliability(S, y)
        ax.plot([0, 1], [0, 1], color=style.GREY, ls="--")
        ax.plot(sure, right, "o-", color=style.GREEN)
        for index, count in enumerate(counts):
            place, offset = (sure[index], right[index]), (0, 7 if index % 2 == 0 else -14)
            look = {"fc": "white", "ec": "none", "pad": 0.5}
            ax.annotate(
                f"{count:.0f}", place, offset, textcoords="offset points", ha="center", bbox=look
            )
        ax.set(title=name, xlabel="mean confidence", ylabel="share right")
        ax.set(xlim=(0.2, 1.06), ylim=(0.2, 1.1))
    style.show()


def error_rates(seed: int) -> tuple[float, float]:
    """Softmax's test error on one split, and that of logistic fits of one against the rest."""
    train, _, test = digits.split(seed)
    together, apart = digits.model(1), OneVsRestClassifier(digits.model(1))
    return 1 - together.fit(*train).score(*test), 1 - apart.fit(*train).score(*test)


def softmax_against_the_rest() -> None:
    """Those two errors, split by split."""
    (ax,) = style.panels(width=6.5, height=3.2)
    errors = 100 * np.array([error_rates(seed) for seed in range(SPLITS)]).T
    for index, (name, values) in enumerate(zip(("softmax", "one against the rest"), errors)):
        label = f"{name}: mean {values.mean():.1f}%"
        ax.plot(values, "os"[index], color=style.SERIES[index], mfc="none", ms=8, label=label)
    ax.set(xlabel="split", ylabel="test error (%)", xticks=range(SPLITS), ylim=(0, None))
    ax.legend(loc="lower right")
    style.show()


def calibration(seed: int, l2: float) -> tuple[float, float, float]:
    """On one split: T, fitted to the validation data, and the test log loss before and after."""
    train, (X_valid, y_valid), (X_test, y_test) = digits.split(seed)
    W = digits.weights(*train, l2)
    T, S = digits.temperature(X_valid @ W, y_valid), X_test @ W
    return T, digits.log_loss(S, y_test), digits.log_loss(S / T, y_test)


def temperature_against_penalty() -> None:
    """The fitted T and what it gains, for several penalties and splits."""
    left, right = style.panels(2)
    penalties = [0.001, 0.01, 0.1, 1, 10]
    runs = np.array([[calibration(seed, l2) for l2 in penalties] for seed in range(SPLITS)])
    left.plot(penalties, runs[:, :, 0].T, "o", color=style.GREEN, alpha=0.5)
    left.axhline(1, color=style.GREY, ls="--")
    left.set(title=f"The fitted T, on each of {SPLITS} splits", ylabel="T", ylim=(0, None))
    for index, name in enumerate(("T = 1", "the fitted T")):
        losses = runs[:, :, index + 1].mean(axis=0)
        right.plot(penalties, losses, marker="o", label=name, **style.series(index + 1))
    right.set(title="Test log loss, mean of the splits", ylabel="−L / n", ylim=(0, None))
    right.legend()
    for ax in left, right:
        ax.set(xscale="log", xlabel="penalty λ")
    style.show()
