"""Rings that no line separates become separable by a plane once they are lifted."""

import numpy as np
from scipy.linalg import pinvh
from sklearn.metrics.pairwise import polynomial_kernel

from linclass import style
from linclass.explore.controls import slider
from linclass.explore.panel import FAINT, Panel
from linclass.explore.points import Points
from linclass.explore.prompt import Look, prompt
from linclass.explore.scene import Scene, beside, show
from linclass.explore.targets import remembered

SQUARE = 2.3 * np.array([[-1, -1], [1, -1], [1, 1], [-1, 1], [-1, -1]])
ENDS = np.diag([3, 3, 6.3])  # of the three axes


@remembered
def lifted(X: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The points in three dimensions, their Gram matrix, and weights that turn it into them.

    The three coordinates are directions in the quadratic kernel's feature space. Every correct
    feature map has the same Gram matrix, so every one gives the same picture.
    """
    space = np.column_stack([X, (X**2).sum(axis=1)])
    gram = polynomial_kernel(X, degree=2, gamma=1, coef0=2)
    return space, gram, pinvh(gram, rtol=1e-12) @ space


class LiftedRings(Scene):
    description = (
        "Left: one ring of points inside another, and a circle. Right: the same points lifted to "
        "a height equal to their squared radius, where a flat plane passes between the rings."
    )
    library = "scikit-learn"

    def build(self, flat: Panel, view: Panel) -> None:
        flat.plane("In the plane", 3)
        view.axes("Lifted to z = lift × (x₁² + x₂²)", "", "", xlim=(-4, 4), ylim=(-1.3, 5.1))
        view.ax.set(xticks=[], yticks=[], xlabel="three dimensions, seen from the side")
        self.lift = slider("lift", 1, 0, 1, 0.02)
        self.level = slider("plane's height", 2.3, 0.1, 6)
        self.turn = slider("turn (°)", 30, -180, 180, 3)
        self.tilt = slider("tilt (°)", 14, 0, 90, 2)
        y = np.resize([1, -1], 40)
        radii = 1.5 + y / 2 + np.random.default_rng(0).normal(0, 0.08, len(y))
        angles = np.linspace(0, 2 * np.pi, len(y), endpoint=False)
        X = np.column_stack([radii * np.cos(angles), radii * np.sin(angles)])
        self.points = Points(X, y, [flat], follow=True)

    def _on_screen(self, space: np.ndarray) -> np.ndarray:
        """Across and up, `(2, n)`, for points in three dimensions."""
        turn, tilt = np.radians([self.turn.value, self.tilt.value])
        across = [np.cos(turn), np.sin(turn), 0]
        up = [-np.sin(turn) * np.sin(tilt), np.cos(turn) * np.sin(tilt), 0.7 * np.cos(tilt)]
        return np.array([across, up]) @ space.T + [[0], [1.9 * (1 - np.cos(tilt))]]

    def draw(self, flat: Panel, view: Panel) -> list[str]:
        X, y, i = self.points.X, self.points.y, self.points.chosen
        lift, level = round(self.lift.value, 9), self.level.value
        space, gram, weights = lifted(X)
        space = space * [1, 1, lift]
        above = space[:, 2] >= level
        wrong = above != (y > 0)
        if lift == 0:
            self.note = "With no lift the points lie flat, so the plane has them all on one side."

        radius = np.sqrt(level / lift) if lift else np.nan
        circle = radius * np.exp(1j * np.linspace(0, 2 * np.pi, 80))
        flat.line(circle.real, circle.imag, color=style.GREEN, label="the plane")
        self.points.draw(flat)
        flat.rings(*X[wrong].T, label="wrong side")

        origin = np.tile(self._on_screen(np.zeros((1, 3))).T, (3, 1))
        view.segments(origin, self._on_screen(ENDS).T, **FAINT)
        for (a, b), name in zip(self._on_screen(1.08 * ENDS).T, ("x₁", "x₂", "z")):
            view.text(a, b, name, size=9)
        across, up = self._on_screen(space)
        # The view zooms out in steps, so that the highest point stays in it.
        reach = max(np.abs(across).max() / 3.8, up.max() / 4.9, -up.min() / 1.1, 1)
        zoom = 1.5 ** np.ceil(np.log(reach) / np.log(1.5))
        view.ax.set(xlim=(-4 * zoom, 4 * zoom), ylim=(-1.3 * zoom, 5.1 * zoom))
        sheet = self._on_screen(np.column_stack([SQUARE, np.full(5, level)]))
        view.classes(across[~above], up[~above], y[~above])
        view.fill(sheet.T, color=style.GREEN, alpha=0.2)
        view.line(*sheet, color=style.GREEN)
        view.classes(across[above], up[above], y[above])
        self.points.mark(view, across[i], up[i])

        j, your_dot = (i + 1) % len(y), None
        features = self.student.ask("quadratic_features", X, 2.0, shape=(len(y), None))
        if features is not None:
            your_gram = features @ features.T
            self.student.judge("quadratic_features", np.allclose(your_gram, gram, 1e-6, 1e-6))
            yours = self._on_screen(your_gram @ weights * [1, 1, lift])
            view.yours(yours[0], yours[1], "your quadratic_features")
            your_dot = your_gram[i, j]
        return [
            f"Chosen point: x = {show(X[i])} rises to z = {show(space[i, 2])}",
            f"The plane z = {show(level)} is "
            + (f"the circle of radius {show(radius)}." if lift else "above every point."),
            f"On the wrong side: {wrong.sum()} of {len(y)}",
            f"With the next point, x′ = {show(X[j])}:",
            f"φ(x)ᵀφ(x′) = (xᵀx′ + 2)² = {show(gram[i, j])}{beside(your_dot)}",
        ]

    @prompt(
        "Set the lift to 0, then raise it. Which ring rises faster? Set the tilt to 0 to see "
        "the gap edge on."
    )
    def the_outer_ring_rises_faster(self, look: Look) -> None:
        assert "lie flat" in look(lift=0, tilt=0)
        seen = look(lift=1)  # the lifted points are drawn last
        inner, outer = (seen.drawn(label)[-20:, 1] for label in ("y = −1", "y = +1"))
        assert inner.max() + 1 < outer.min() and "wrong side: 0 of" in seen

    @prompt(
        "The plane on the right is a circle on the left. Predict its radius at height 4 with "
        "full lift."
    )
    def the_radius_is_the_root_of_the_height(self, look: Look) -> None:
        assert look(level=4).number("radius") == 2

    @prompt("Drag an inner point outside the outer ring. Can any height of the plane still work?")
    def no_height_works_then(self, look: Look) -> None:
        seen = look.drag(1, (-3, 2.5))
        assert seen.number("rises to z =") == 15.25
        assert all(look(level=tenths / 10).number("wrong side:") for tenths in range(1, 61, 4))
