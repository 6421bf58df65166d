"""Four losses as functions of one point's margin, and how hard each pulls on that point."""

from functools import cache
from typing import Any

import numpy as np
from scipy.special import expit, log_expit
from sklearn.metrics import hinge_loss

from linclass import style
from linclass.explore.controls import slider
from linclass.explore.panel import FAINT, YOURS, Panel
from linclass.explore.prompt import Look, prompt
from linclass.explore.scene import Scene, beside, show

MARGINS = np.sort(np.append(np.linspace(-3, 3, 61).round(9), [1e-9, 1 - 1e-9]))
ASKED = np.array([-3, -2, -1, -0.5, 0, 0.5, 0.99, 1.01, 1.5, 2, 3])  # clear of the kink
LOOKS: dict[str, dict[str, Any]] = {
    "zero-one": {"color": style.INK, "ls": ":"},
    "perceptron": {"color": style.BLUE, "ls": "-."},
    "hinge": {"color": style.GREEN, "ls": "-"},
    "logistic": {"color": style.RED, "ls": "--"},
}


@cache
def hinge_corners() -> tuple[list[float], list[float]]:
    corners = [-4.0, 1.0, 5.0]
    return corners, [hinge_loss([1, -1], [m, -m]) for m in corners]


def losses(m: np.ndarray) -> np.ndarray:
    """A row for each of LOOKS. The perceptron's loss is the hinge, moved one to the left."""
    hinges = [np.interp(m + shift, *hinge_corners()) for shift in (1, 0)]
    return np.array([m <= 0, *hinges, -log_expit(m)])


def pulls(m: np.ndarray) -> np.ndarray:
    """Minus the slope of each loss."""
    return np.array([np.zeros_like(m), m <= 0, m < 1, expit(-m)])


class Losses(Scene):
    description = (
        "Left: the zero-one, perceptron, hinge and logistic losses against y times the score. "
        "Right: minus the slope of each, which is how hard a point pulls on the weights."
    )
    library = "SciPy and scikit-learn"

    def build(self, left: Panel, right: Panel) -> None:
        left.axes("The loss", "m = y·f(x)", "loss", xlim=(-3, 3), ylim=(-0.2, 4.1))
        right.axes("Its pull", "m = y·f(x)", "−slope", xlim=(-3, 3), ylim=(-0.06, 1.2))
        for (name, look), loss, pull in zip(LOOKS.items(), losses(MARGINS), pulls(MARGINS)):
            left.ax.plot(MARGINS, loss, label=name, lw=2, **look)
            right.ax.plot(MARGINS, pull, lw=2, **look)
        self.margin = slider("y·f(x)", -0.5, -3, 3, 0.05)

    def draw(self, left: Panel, right: Panel) -> list[str]:
        m = round(self.margin.value, 9)
        if m in (0, 1):
            name = "hinge" if m else "perceptron"
            self.note = f"The {name} loss has a kink here. Any pull from 0 to 1 is a subgradient."

        # One point with y = -1, placed to give each margin when w = 4 and b = 1. With C = 3, the
        # objective is 8 plus three times the hinge loss.
        places = (-np.append(ASKED, m) - 1) / 4
        cases = [(np.array([4.0]), 1.0, np.array([[x]]), np.array([-1]), 3.0) for x in places]
        name, your_hinge = "soft_margin_objective", None
        if values := self.student.ask_each(name, cases, ()):
            hinges = (np.array(values) - 8) / 3
            self.student.judge(name, np.allclose(hinges, losses(np.append(ASKED, m))[2], atol=1e-6))
            left.line(ASKED, hinges[:-1], label="your hinge", **YOURS)
            your_hinge = hinges[-1]
        name = "soft_margin_subgradient"
        if gradients := self.student.ask_each(name, cases[:-1], [(1,), ()]):
            # The penalty adds w = 4 to grad_w, and a pull moves w by x times what it moves b.
            grad_w, grad_b = (np.ravel(part) for part in zip(*gradients))
            your_pulls, right_pulls = grad_b / 3, pulls(ASKED)[2]
            self.student.judge(name, np.allclose(your_pulls, right_pulls), "grad_b")
            self.student.judge(
                name, np.allclose(grad_w, 4 + 3 * right_pulls * places[:-1]), "grad_w"
            )
            right.line(ASKED, your_pulls, label="your hinge", **YOURS)

        loss, pull = losses(np.array(m)), pulls(np.array(m))
        for panel, heights in ((left, loss), (right, pull)):
            panel.vertical(m, **FAINT)
            for look, height in zip(LOOKS.values(), heights):
                panel.dots(m, height, color=look["color"])
        return [
            f"At m = {show(m)}:",
            f"Zero-one: {loss[0]:.0f}, with no pull",
            f"Perceptron: max(0, −m) = {show(loss[1])}, pull {pull[1]:.0f}",
            f"Hinge: max(0, 1 − m) = {show(loss[2])}{beside(your_hinge)}, pull {pull[2]:.0f}",
            f"Logistic: log(1 + exp(−m)) = {show(loss[3])}, pull {show(pull[3])}",
        ]

    @prompt("A point is right, but only just: $y f(x) = 0.5$. Which losses still pull on it?")
    def hinge_and_logistic_pull_inside_the_margin(self, look: Look) -> None:
        seen = look(margin=0.5)
        assert "Zero-one: 0, with no pull" in seen and seen.numbers("Perceptron")[-1] == 0
        assert "], pull 1" in seen and seen.numbers("Logistic")[-1] > 0

    @prompt(
        "Move to $y f(x) = 3$. Which loss is still above zero? What does that suggest about "
        "which models have support vectors?"
    )
    def only_the_logistic_loss_never_reaches_zero(self, look: Look) -> None:
        seen = look(margin=3)
        assert "−m) = 0.00" in seen and "1 − m) = 0.00" in seen and seen.number("exp(−m)) =") > 0

    @prompt(
        "Move to $y f(x) = -3$. The zero-one loss is 1. Why can gradient descent not reduce it?"
    )
    def the_zero_one_loss_is_flat(self, look: Look) -> None:
        assert "Zero-one: 1, with no pull" in look(margin=-3)
