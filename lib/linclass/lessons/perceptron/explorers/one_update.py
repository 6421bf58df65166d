"""What a single perceptron update does to θ, and to the point that caused it."""

import numpy as np
from sklearn.linear_model import Perceptron

from linclass import style
from linclass.explore import targets
from linclass.explore.controls import slider
from linclass.explore.panel import FAINT, YOURS, Panel
from linclass.explore.points import Points
from linclass.explore.prompt import Look, prompt
from linclass.explore.scene import Scene, beside, show, worked


@targets.remembered
def updated(theta: np.ndarray, X: np.ndarray, y: np.ndarray, rate: float) -> np.ndarray:
    model = Perceptron(fit_intercept=False, eta0=rate, shuffle=False, max_iter=1, tol=None)
    # scikit-learn wants both classes. A row of zeros supplies one, and changes nothing.
    return model.fit(np.vstack([X, [0, 0]]), [y[0], -y[0]], coef_init=theta).coef_[0]


class OneUpdate(Scene):
    description = (
        "Left: one point, with the weight vector and its boundary before and after an update. "
        "Right: y times the point's score after the update, against the learning rate."
    )
    library = "scikit-learn"

    def build(self, plane: Panel, chart: Panel) -> None:
        plane.plane("θ is at right angles to its boundary", 2)
        chart.axes("Right side means above zero", "learning rate η", "y·θᵀx after the update")
        chart.ax.set(xlim=(0, 1.02), ylim=(-4, 6))
        chart.ax.axhline(0, **FAINT)
        self.theta1 = slider("θ₁", 0.5, -2, 2)
        self.theta2 = slider("θ₂", -0.3, -2, 2)
        self.rate = slider("η", 0.1, 0.01, 1, 0.01)
        self.point = Points(np.array([[2.0, 1.0]]), np.array([1]), [plane], can_add=False)

    def draw(self, plane: Panel, chart: Panel) -> list[str]:
        X, y, rate = self.point.X, self.point.y, self.rate.value
        theta = np.array([self.theta1.value, self.theta2.value]).round(9)
        before = y[0] * targets.scores(theta, 0, X)[0]
        # On the boundary, rounding must not decide, so the library starts a hair to the wrong side.
        start = theta - 1e-12 * y[0] * X[0] if before == 0 and theta.any() else theta
        new = updated(start, X, y, rate)
        after = y[0] * targets.scores(new, 0, X)[0].round(9)
        if before > 0:
            self.note = (
                "y·θᵀx > 0: the point is already right, so nothing moves. Click to relabel it."
            )
        elif not X.any():
            self.note = "x = 0 scores zero whatever θ is, and adding η·y·x changes nothing."
        elif not theta.any():
            self.note = "θ = 0 has no boundary. A score of zero counts as a mistake, so θ moves."
        elif after <= 0:
            self.note = (
                "The update helped, but the point is still a mistake. One need not be enough."
            )

        origin = np.zeros(2)
        plane.sides(new)
        plane.boundary(theta, color=style.GREY, ls="--", label="before")
        plane.arrow(origin, theta, color=style.GREY)
        plane.boundary(new, label="after")
        plane.arrow(origin, new)
        plane.arrow(theta, new, color=style.GREEN, label="η·y·x")
        yours = self.student.ask("perceptron_step", start, X[0], int(y[0]), rate, target=new)
        if yours is not None:
            plane.boundary(yours, label="your perceptron_step", **YOURS)
            plane.arrow(origin, yours, **YOURS)
        self.point.draw(plane)

        chart.line([0, 1], [before, before + (after - before) / rate], color=style.GREEN)
        chart.dots(rate, after, label="this η")
        step = worked("θ + η·y·x = {} + {} × {} × {} = {}", theta, rate, y[0], X[0], new)
        return [
            worked("y·θᵀx = {} × {} · {} = {}", y[0], theta, X[0], before, digits=3),
            "That is above 0: no update." if before > 0 else step,
            f"New θ = {show(new)}{beside(yours)}",
            f"New y·θᵀx = {show(after, 3)}",
        ]

    @prompt(
        "Nothing moves at first. Why not? Predict the new $\\theta$ if the label were $-1$, then "
        "click the point to check."
    )
    def only_a_mistake_moves_it(self, look: Look) -> None:
        assert "already right, so nothing moves" in look()
        assert look.click(self.point.X[0]).numbers("New θ") == [0.3, -0.4]

    @prompt(
        "With the label $-1$ and $\\eta = 0.1$, does one update put the point right? Work out "
        "the smallest $\\eta$ that does, then find it."
    )
    def one_update_need_not_be_enough(self, look: Look) -> None:
        assert "still a mistake" in look.click(self.point.X[0])
        assert "still a mistake" in look(rate=0.14)  # exactly on the boundary
        assert "still a mistake" not in look(rate=0.15)

    @prompt("Set $\\theta = (0, 0)$. Is there an update? Does $\\eta$ affect the new boundary?")
    def from_zero_the_rate_only_scales(self, look: Look) -> None:
        slow, fast = look(theta1=0, theta2=0), look(rate=1)
        assert slow.numbers("New θ") == [0.2, 0.1] and fast.numbers("New θ") == [2, 1]
        assert np.allclose(slow.drawn("after"), fast.drawn("after"))
