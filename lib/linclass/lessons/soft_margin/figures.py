"""Pictures for notebook 04. The small examples are the ones that its text works out by hand."""

import numpy as np
from matplotlib.patches import Rectangle

from linclass import style


def slack(X: np.ndarray, y: np.ndarray) -> None:
    """A soft-margin street, with each trespasser joined to its own edge."""
    from sklearn.svm import SVC

    (ax,) = style.panels(width=6.4, height=4.6)
    svm = SVC(kernel="linear", C=1).fit(X, y)
    w, scores = svm.coef_[0], svm.decision_function(X)
    style.scatter(ax, X, y)
    style.plane(ax, X)
    style.street(ax, w, svm.intercept_[0])
    label = "slack"
    for point, short in zip(X[y * scores < 0.99], (y - scores)[y * scores < 0.99]):
        ax.plot(*np.c_[point, point + short * w / (w @ w)], color=style.RED, label=label)
        label = ""
    ax.set_title("Some points fall short of their edge")
    ax.figure.legend(loc="outside right center")
    style.show()


def kink() -> None:
    """The hinge, and some lines that touch it at the kink."""
    (ax,) = style.panels(width=6.0, height=3.2)
    ax.plot([-1, 1, 3], [2, 0, 0], color=style.INK, linewidth=3, label="hinge loss")
    for index, slope in enumerate((-0.25, -0.5, -0.75)):
        ax.plot([-1, 3], [-2 * slope, 2 * slope], label=f"slope {slope}", **style.series(index))
    ax.set(xlabel="functional margin $m$", ylabel="loss", ylim=(-0.8, 2))
    ax.set_title("Many lines fit under the kink")
    ax.legend()
    style.show()


def lagrangian() -> None:
    """Minimise w²/2 subject to w ≥ 2: the Lagrangian for several fines, and the dual."""
    left, right = style.panels(2)
    w = np.linspace(-0.6, 4, 200)
    left.axvspan(2, 4, color=style.GREY, alpha=0.15, label="feasible")
    for fine in range(4):
        look = style.series(fine - 1) if fine else {"color": style.INK, "linewidth": 3}
        left.plot(w, w**2 / 2 + fine * (2 - w), label=f"α = {fine}", **look)
        for ax in (left, right):
            ax.plot(fine, 2 * fine - fine**2 / 2, "o", color=look["color"], zorder=3)
    left.set(xlabel="$w$", ylabel=r"$\mathcal{L}(w, \alpha)$", ylim=(-0.3, 6), xlim=(-0.6, 4))
    left.set_title("The Lagrangian")
    left.legend(loc="upper center", fontsize=9)
    alpha = np.linspace(0, 4, 200)
    right.plot(alpha, 2 * alpha - alpha**2 / 2, color=style.BLUE, label="$D(α)$")
    right.axhline(2, color=style.GREY, linestyle="--", label="the true minimum")
    right.set(xlabel="$α$", ylabel="lowest value", ylim=(-0.3, 2.4), title="Its minimum over $w$")
    right.legend(loc="lower center")
    style.show()


def bowl_and_ramp() -> None:
    """The two shapes that the parts of the SVM's Lagrangian take."""
    left, right = style.panels(2, height=2.8)
    w = np.linspace(-1, 3, 100)
    left.plot(w, w**2 / 2 - w, color=style.INK)
    left.plot(1, -0.5, "o", color=style.GREEN)
    left.set(xlabel="$w$", ylabel=r"part of $\mathcal{L}$", title="A bowl has a bottom")
    right.plot([-2, 2], [0, 0], label="level: the minimum is 0", **style.series(0))
    right.plot([-2, 2], [1.5, -1.5], label="sloping: no minimum", **style.series(1))
    right.set(xlabel=r"$b$, or one $\xi_i$", title="A line has one only if it is level")
    right.legend()
    style.show()


def meeting(primal: list[float], dual: list[float]) -> None:
    """Primal values on the way down and dual values on the way up, each from start to finish."""
    (ax,) = style.panels(width=6.4, height=3.4)
    names = (f"J, over {len(primal)} subgradient steps", "D, from α = 0 to the solution")
    for index, values, name in zip((1, 0), (primal, dual), names):  # the SMO explorer's colours
        ax.plot(np.linspace(0, 1, len(values)), values, label=name, **style.series(index))
    ax.set(xlabel="share of the journey", ylabel="value", ylim=(0, 2 * max(dual)))
    ax.set_title("Primal and dual meet")
    ax.legend()
    style.show()


def three_kinds(
    X: np.ndarray, y: np.ndarray, w: np.ndarray, b: float, alpha: np.ndarray, C: float
) -> None:
    """The support vectors in the plane, and every multiplier against its functional margin."""
    left, right = style.panels(2, height=4.2)
    style.scatter(left, X, y)
    style.plane(left, X)
    style.street(left, w, b)
    style.ring(left, X[(alpha > 0) & (alpha < C)], "0 < α < C")
    left.plot(*X[alpha == C].T, "s", color=style.RED, fillstyle="none", ms=11, label="α = C")
    left.figure.legend(loc="outside lower center", ncols=4)
    left.set_title("The support vectors")
    m = y * (X @ w + b)
    right.plot([m.min() - 0.3, 1, 1, m.max() + 0.3], [C, C, 0, 0], color=style.GREY)
    style.scatter(right, np.c_[m, alpha], y)
    right.set(xlabel="$m_i = y_i f(x_i)$", ylabel="$α_i$", title="Every point is on the staircase")
    right.set_yticks([0, C], ["0", "C"])
    style.show()


def floors_and_ceilings() -> None:
    """What each of the four points demands of b, and the objective as b varies."""
    left, right = style.panels(2, height=3.0)
    for point, (limit, end) in enumerate([(-0.5, 1.6), (1, -1), (0.5, 1.6), (-0.5, 1.6)]):
        colour, name = (style.GREEN, "floor") if end > limit else (style.RED, "ceiling")
        style.arrow(left, (limit, point), (end, point), colour)
        left.plot(limit, point, "o", color=colour)
        left.text(limit, point - 0.2, name, ha="center", color=colour)
    left.set_yticks(range(4), [f"point {point}" for point in range(4)])
    left.set(ylim=(3.5, -0.7), title="What each point allows")
    right.plot([-1, -0.5, 0.5, 1, 1.6], [2.125, 1.375, 0.875, 0.875, 1.175], color=style.INK)
    right.axhline(0.875, color=style.GREY, linestyle="--", label="D = 0.875")
    right.set(ylabel="$J$", title="The objective at w = 0.5")
    right.legend()
    for ax in (left, right):
        ax.axvspan(0.5, 1, color=style.GREY, alpha=0.15)
        ax.set(xlabel="$b$", xlim=(-1, 1.6))
    style.show()


def pair_step() -> None:
    """The second step worked by hand, which is clipped at t = 1/8."""
    left, right = style.panels(2)
    t = np.linspace(-0.05, 0.3, 100)
    left.add_patch(Rectangle((0, 0), 0.5, 0.5, color=style.GREY, alpha=0.15))
    left.text(0.25, 0.3, "the box\n0 ≤ α ≤ C", ha="center")
    left.plot(t, 0.125 - t, color=style.INK)
    left.set(xlabel="$α_1$", ylabel="$α_3$", aspect="equal", title="The pair moves along a line")
    right.axvspan(0, 0.125, color=style.GREY, alpha=0.15, label="inside the box")
    right.plot(t, 1.5 * t - 4.5 * t**2, color=style.INK)
    stops = ((0, "o", "start"), (1 / 6, "X", "top of the parabola"), (0.125, "s", "clipped step"))
    for colour, (at, marker, name) in zip((style.BLUE, style.RED, style.GREEN), stops):
        left.plot(at, 0.125 - at, marker, color=colour, markersize=8)
        right.plot(at, 1.5 * at - 4.5 * at**2, marker, color=colour, markersize=8, label=name)
    right.set(xlabel="$t$", ylabel="gain in $D$", title="The dual along that line")
    right.legend(loc="lower right")
    style.show()


def penguins(
    X: np.ndarray, y: np.ndarray, fits: dict[float, tuple[np.ndarray, np.ndarray, float]]
) -> None:
    """One panel for each C, given its (alpha, w, b)."""
    for ax, (C, (alpha, w, b)) in zip(style.panels(len(fits), 3.3, 4.2), fits.items()):
        style.bills(ax, X, y, "Chinstrap")
        style.plane(ax, X, pad=0.3)
        style.street(ax, w, b)
        mistakes = np.sum(y * (X @ w + b) <= 0)
        ax.set(xlabel="bill length (standardised)", ylabel="bill depth (standardised)")
        counts = f"{np.count_nonzero(alpha)} support vectors, {mistakes} mistakes"
        ax.set_title(f"C = {C:g}\n{counts}", fontsize=10)
    ax.figure.legend(*ax.get_legend_handles_labels(), loc="outside lower center", ncols=2)
    style.show()
