"""Gradient ascent climbing the log-likelihood, beside the classifier that each step gives."""

import numpy as np
from scipy import optimize, special, stats

from linclass import datasets, style
from linclass.explore import targets
from linclass.explore.controls import Player, log_slider
from linclass.explore.panel import DASHED, FAINT, YOURS, Panel
from linclass.explore.points import Points
from linclass.explore.prompt import Look, prompt
from linclass.explore.scene import Scene, beside, show, worked

FEATURE = np.array([-2.8, -2.2, -1.7, -1.2, -0.8, -0.3, 0.1, 0.5, 0.9, 1.4, 1.9, 2.3, 2.7, 3.0])
LABELS = np.array([0, 0, 0, 1, 0, 0, 1, 0, 1, 1, 0, 1, 1, 1])
X = datasets.with_constant(FEATURE[:, None])
STEPS = 40
NUDGES = 1e-5 * np.array([np.eye(2), -np.eye(2)])


def height(thetas: np.ndarray) -> np.ndarray:
    """L at each θ, which runs along the last axis."""
    return stats.logistic.logcdf(thetas @ X.T * np.where(LABELS, 1, -1)).sum(axis=-1)


def slope(theta: np.ndarray) -> np.ndarray:
    """The gradient, measured by finite differences."""
    ahead, behind = height(np.array([theta[..., None, :] + nudges for nudges in NUDGES]))
    return (ahead - behind) / 2e-5


@targets.remembered
def climb(start: np.ndarray, rate: float) -> np.ndarray:
    """SciPy's simplest root finder, applied to the slope, takes the steps of gradient ascent."""
    path = [start]
    optimize.linearmixing(
        slope, start, STEPS, rate, line_search=None, callback=lambda theta, _: path.append(theta)
    )
    return np.array(path + [path[-1]] * (STEPS + 1 - len(path)))  # it stops at an exact root


class LikelihoodSurface(Scene):
    description = (
        "Left: contours of the log-likelihood, a single hill, with the path of gradient ascent. "
        "Right: the data on one feature, with the current probability curve and boundary."
    )
    library = "SciPy"

    def build(self, hill: Panel, data: Panel) -> None:
        hill.plane("The log-likelihood L(θ)", 3)
        hill.ax.set(xlabel="θ₁ (slope)", ylabel="θ₂ (bias)")
        grid = hill.grid(60).reshape(60, 60, 2)
        levels = [-60, -45, -32, -22, -15, -11, -9, -8]
        lines = hill.ax.contour(
            *grid.T, height(grid).T, levels, colors="#bbbbbb", linewidths=0.7, linestyles="-"
        )
        hill.ax.clabel(lines, fontsize=7.5, colors="#555555")
        self.top = optimize.root(slope, np.zeros(2)).x
        hill.ax.plot(*self.top, "*", color=style.GREEN, ms=14, label="maximum")
        data.axes("The model at this step", "x", "p(y = 1)", xlim=(-3.3, 3.3), ylim=(-0.1, 1.1))
        self.rate = log_slider("η", 0.1, 0.01, 1)
        self.player = Player(STEPS, value=2, milliseconds=200)
        self.start = Points(np.array([[-2.0, 2.0]]), np.ones(1), [hill], False, False)

    def draw(self, hill: Panel, data: Panel) -> list[str]:
        start, rate, step = self.start.X[0], self.rate.value, self.player.value
        path = climb(start, rate)
        theta, heights = path[step], height(path)
        fell = np.diff(heights) < -1e-6
        if fell[-4:].any():
            self.note = (
                "η is too large to settle: the steps jump across the summit, so L falls too."
            )
        elif fell.any():
            self.note = "A step on this path overshoots, and L falls. Only small steps must rise."

        hill.line(*path[step:].T, marker=".", ms=3, label="steps to come", **FAINT)
        hill.line(*path[: step + 1].T, marker=".", ms=6, label="steps so far")
        yours = self.student.ask("gradient_ascent", start, X, LABELS, rate, STEPS, shape=path.shape)
        if yours is not None:
            # A path that overshoots magnifies rounding, so each step is judged from the one before.
            steps = rate * slope(yours[:-1])
            agrees = np.allclose(
                np.diff(yours, axis=0, prepend=[start]), [[0, 0], *steps], atol=1e-6
            )
            self.student.judge("gradient_ascent", agrees)
            hill.line(*yours.T, label="your gradient_ascent", **YOURS)
        hill.dots(*start, marker="s", color=style.SKY, mec=style.INK, ms=8, label="start")
        hill.dots(*theta, color=style.RED, label="θ now")

        xs = np.linspace(-3.3, 3.3, 67)
        data.line(xs, special.expit(np.polyval(theta, xs)), color=style.RED, label="σ(θ₁x + θ₂)")
        data.boundary(np.array([theta[0], 0]), theta[1], label="boundary", **DASHED)
        data.classes(FEATURE, LABELS, LABELS, low="0")

        gradient = slope(theta)
        args = (theta, X, LABELS)
        your_height = self.student.ask("log_likelihood", *args, target=heights[step])
        your_gradient = self.student.ask("log_likelihood_gradient", *args, target=gradient)
        return [
            f"Step {step}: θ = {show(theta)}",
            f"L(θ) = {show(heights[step], 3)}{beside(your_height, 3)}",
            f"∇L = {show(gradient)}{beside(your_gradient)}",
            worked(f"Next step: η∇L = {rate:g} × {{}} = {{}}", gradient, rate * gradient),
            f"The maximum is L = {show(height(self.top), 3)}, at θ = {show(self.top)}.",
        ]

    @prompt(
        "At what angle will the path cross the contours when $\\eta$ is small? Set $\\eta = 0.02$ "
        "and press Play."
    )
    def small_steps_cross_at_right_angles(self, look: Look) -> None:
        path = look(rate=0.02, player=STEPS).drawn("steps so far")
        along_the_contour = np.diff(path, axis=0)[:, ::-1] * [1e-3, -1e-3]
        assert np.allclose(height(path[:-1] + along_the_contour), height(path[:-1]), atol=1e-5)

    @prompt(
        "Does a larger $\\eta$ always arrive sooner? Predict, then find the smallest $\\eta$ at "
        "which the path never settles."
    )
    def a_large_rate_never_settles(self, look: Look) -> None:
        assert look(rate=0.2, player=STEPS).numbers("∇L =") == [0, 0]
        assert "too large to settle" in look(rate=1)

    @prompt(
        "With $\\eta = 0.1$, can you drag the start to a place from which the path ends on a "
        "different summit?"
    )
    def there_is_one_summit(self, look: Look) -> None:
        look(rate=0.1, player=STEPS)
        for corner in ((-9, -9), (-9, 9), (9, -9), (9, 9)):
            assert np.allclose(look.drag(0, corner).drawn("θ now"), self.top, atol=0.1)
