"""Pictures for notebook 02."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Circle
from scipy.special import expit

from linclass import datasets, style

_ORIGIN = np.zeros(2)
_CORNERS = np.array([[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0], [1.0, 1.0]])
_XOR = np.array([-1, 1, 1, -1])


def sides() -> None:
    """The two sides of a boundary, and why a boundary through the origin needs a constant."""
    left, right = style.panels(2)
    X, y = datasets.separable(16, seed=1)
    _weights(left, np.array([1.0, 1.0]), X, y)
    left.set(title="θ points to the side that gets +1")
    X, y = datasets.with_constant(np.array([1.0, 2.0])), np.array([-1, 1])
    style.scatter(right, X, y, size=70)
    style.plane(right, np.array([[0, -0.3], [2.4, 1.6]]))
    style.boundary(right, np.array([2, -3]))
    right.axhline(1, color=style.GREY, linestyle=":")
    right.plot(0, 0, "+", color=style.INK, markersize=10)
    right.set(title="The constant lifts the points", xlabel="x", ylabel="constant feature")
    right.legend(loc="lower right")
    style.show()


def update() -> None:
    """The notebook's worked update, before and after."""
    before, after = np.array([0.5, -0.3]), np.array([0.75, 0.45])
    x = np.array([[0.5, 1.5]])
    left, right = style.panels(2)
    for ax, theta, title in ((left, before, "Before: a mistake"), (right, after, "After, η = 0.5")):
        _weights(ax, theta, x, np.array([1]), view=np.array([[-0.5, -0.3], [0.9, 1.3]]))
        ax.plot([0, x[0, 0]], [0, x[0, 1]], ":", color=style.GREY)
        ax.annotate("x", x[0] + 0.08)
        ax.set(title=title)
    style.arrow(right, _ORIGIN, before, style.GREY)
    style.arrow(right, before, after, style.RED)
    right.text(0.7, -0.05, "η y x", color=style.RED)
    style.show()


def trace(X: np.ndarray, y: np.ndarray, thetas: np.ndarray) -> None:
    """The boundary after each update."""
    for k, (ax, theta) in enumerate(zip(style.panels(len(thetas), 2.0, 2.4), thetas), start=1):
        _weights(ax, theta, X, y, view=np.array([[-0.4, -0.9], [2.0, 1.5]]))
        ax.set(title=f"$\\theta_{k}$ = ({theta[0]:g}, {theta[1]:g})", xlabel="", ylabel="")
        ax.set(xticks=[], yticks=[])
    style.show()


def radius_and_margin() -> None:
    """The two lengths in the convergence theorem."""
    (ax,) = style.panels(width=5.8, height=4.4)
    gamma, u = 0.6, np.array([1.0, 1.0]) / np.sqrt(2)
    X, y = datasets.separable(24, gamma, seed=3)
    farthest = max(X, key=lambda x: x @ x)
    R = float(np.hypot(*farthest))
    style.scatter(ax, X, y)
    style.plane(ax, np.array([[-R, -R], [R, R]]), pad=0.2)
    ax.add_patch(Circle((0, 0), R, fill=False, color=style.GREY))
    style.boundary(ax, u)
    for level in (-gamma, gamma):
        style.boundary(ax, u, level=level, linestyle="--", color=style.GREEN)
    aside = np.array([-1.7, 1.7])
    for start, end, name, colour in (
        (_ORIGIN, farthest, "R", style.RED),
        (_ORIGIN, u, "u", style.INK),
        (aside, aside + gamma * u, "γ", style.GREEN),
    ):
        style.arrow(ax, start, end, colour)
        ax.annotate(name, (start + end) / 2 + (-0.25, 0.1), color=colour, fontsize=13)
    ax.set(title="A ball of radius R, and an empty band")
    ax.legend(loc="center left", bbox_to_anchor=(1, 0.5))
    style.show()


def squeeze(along: np.ndarray, lengths: np.ndarray, R: float, gamma: float) -> None:
    """The proof's floor and ceiling, with a run's uᵀθ and ‖θ‖ after 0, 1, 2, ... updates."""
    (ax,) = style.panels(width=7)
    meet = R * R / gamma / gamma
    k = np.linspace(0, 1.3 * meet, 400)
    floor, ceiling = k * gamma, np.sqrt(k) * R
    ax.plot(k, ceiling, label=r"ceiling $\sqrt{k}\,R$", **style.series(1))
    ax.plot(lengths, "s", color=style.RED, label=r"length $\Vert\theta_k\Vert$")
    ax.plot(along, "o", color=style.GREEN, markersize=4, label=r"progress $u^\top\theta_k$")
    ax.plot(k, floor, label=r"floor $k\gamma$", **style.series(0))
    ax.fill_between(k, floor, ceiling, where=list(k <= meet), color=style.GREY, alpha=0.15)
    ax.axvline(meet, color=style.GREY, linestyle=":")
    ax.text(meet, 0.2, r" $k = (R/\gamma)^2$")
    ax.set(xlabel="updates so far, k", title="The room runs out")
    ax.legend()
    style.show()


def xor() -> None:
    """The four XOR points, with the segment that joins each class."""
    (ax,) = style.panels(width=5, height=3.2)
    style.scatter(ax, _CORNERS, _XOR, size=90)
    style.plane(ax, _CORNERS)
    for label, colour in ((-1, style.NEGATIVE), (1, style.POSITIVE)):
        ax.plot(*_CORNERS[label == _XOR].T, ":", color=colour)
    ax.set(title="XOR")
    ax.legend(loc="center left", bbox_to_anchor=(1, 0.5))
    style.show()


def pocket(last: list[int], kept: list[int]) -> None:
    """Training mistakes of the latest weights and of the pocket's, after each epoch."""
    (ax,) = style.panels(width=7, height=3)
    epochs = np.arange(1, len(last) + 1)
    ax.plot(epochs, last, marker=".", label="latest weights", **style.series(1))
    ax.plot(epochs, kept, label="pocket", **style.series(0))
    ax.set(xlabel="epochs", ylabel="training mistakes", ylim=(0, None))
    ax.locator_params(integer=True)
    ax.legend(loc="center left", bbox_to_anchor=(1, 0.5))
    style.show()


def hard_and_soft() -> None:
    """How much of a full step each rule takes."""
    (ax,) = style.panels(width=6, height=3)
    m = np.linspace(-6, 6, 200)
    ax.plot([-6, 0, 0, 6], [1, 1, 0, 0], label="perceptron", **style.series(1))
    ax.plot(m, expit(-m), label="logistic regression", **style.series(0))
    ax.set(xlabel="y · s  (negative for a wrong prediction)", ylabel="share of the step η y x")
    ax.legend()
    style.show()


def two_layers() -> None:
    """XOR before and after a hidden layer of two units."""
    left, right = style.panels(2)
    style.scatter(left, _CORNERS, _XOR, size=90)
    style.plane(left, _CORNERS)
    for index, bias in enumerate((1, -1)):
        style.boundary(left, np.ones(2), bias, label=f"$h_{index + 1}$", **style.series(index))
    left.set(title="Two hidden units draw two lines")
    hidden = np.array([[-1, -1], [1, -1], [1, -1], [1, 1]])
    style.scatter(right, hidden, _XOR, size=90)
    style.plane(right, hidden)
    style.boundary(right, np.array([1, -1]), -1)
    right.text(1, -1.3, "two points", ha="center")
    right.set(title="In their outputs, one line is enough", xlabel="$h_1$", ylabel="$h_2$")
    left.figure.legend(*left.get_legend_handles_labels(), loc="outside right center")
    style.show()


def digits(X: np.ndarray, y: np.ndarray) -> None:
    """The first four images of each class."""
    images = np.vstack([X[y == label][:4, :64] for label in (-1, 1)])
    for ax, image in zip(style.panels(8, 1.0, 1.1), images):
        ax.imshow(image.reshape(8, 8), cmap="gray_r")
        ax.axis("off")
    style.show()


def digit_weights(theta: np.ndarray) -> None:
    """The 64 pixel weights as an image."""
    (ax,) = style.panels(width=4.4, height=3.2)
    pixels = np.asarray(theta)[:64].reshape(8, 8)
    image = ax.imshow(pixels, cmap="PuOr_r", vmin=-abs(pixels).max(), vmax=abs(pixels).max())
    ax.figure.colorbar(image, label="votes for 3  ←  weight  →  votes for 8")
    ax.set(title="What the perceptron learnt", xticks=[], yticks=[])
    style.show()


def _weights(
    ax: Axes, theta: np.ndarray, X: np.ndarray, y: np.ndarray, view: np.ndarray | None = None
) -> None:
    """Points, θ as an arrow, and its boundary, with the positive side shaded."""
    style.scatter(ax, X, y, size=50)
    style.plane(ax, X if view is None else view)
    style.boundary(ax, theta)
    mesh = np.meshgrid(ax.get_xlim(), ax.get_ylim())
    scores = np.stack(mesh, axis=-1) @ theta
    ax.contourf(*mesh, scores, [0, scores.max() + 1], colors=[style.POSITIVE], alpha=0.12)
    style.arrow(ax, _ORIGIN, theta)
    ax.annotate("θ", tuple(theta), (3, -10), textcoords="offset points")
