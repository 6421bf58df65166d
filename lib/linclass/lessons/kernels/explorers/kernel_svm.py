"""An SVM with the kernel, its settings and the data all open to change."""

import numpy as np
from sklearn.svm import SVC

from linclass import datasets, style
from linclass.explore.controls import log_slider, menu, slider
from linclass.explore.panel import DASHED, FAINT, YOURS, Panel
from linclass.explore.points import Points
from linclass.explore.prompt import Look, prompt
from linclass.explore.scene import ONE_CLASS, Scene, beside, show
from linclass.explore.targets import remembered
from linclass.lessons.kernels.explorers._kernel import Kernel

DATA = {
    "moons": lambda n, seed: datasets.moons(n, 0.3, seed),
    "rings": lambda n, seed: datasets.rings(n, 0.25, seed),
    "XOR": lambda n, seed: datasets.xor(n, 0.35, seed),
    "blobs": lambda n, seed: datasets.blobs(n, 2, 0.7, seed),
}
TRAINING, FRESH, GRID = 40, 200, 44


@remembered
def fit(
    X: np.ndarray, y: np.ndarray, C: float, kernel: Kernel, others: np.ndarray
) -> tuple[SVC, np.ndarray]:
    """The fitted SVM, and f at some other points."""
    model = SVC(C=C, kernel=kernel.metric, max_iter=20_000, **kernel.settings).fit(X, y)
    return model, model.decision_function(others)


class KernelSvm(Scene):
    description = (
        "Left: a kernel SVM's curved boundary and margins, with the support vectors circled. "
        "Right: the decision function f along a horizontal slice through the left-hand picture."
    )
    library = "scikit-learn"

    def build(self, plane: Panel, chart: Panel) -> None:
        plane.plane("The boundary f(x) = 0", 2.5)
        chart.axes("f along the slice", "x₁", "f(x)", xlim=plane.ax.get_xlim(), ylim=(-3, 3))
        for level in (-1, 0, 1):
            chart.ax.axhline(level, ls="--" if level else "-", **FAINT)
        self.gamma = log_slider("γ", 2, 0.01, 32)
        self.C = log_slider("C", 1, 0.1, 100)
        self.degree = slider("degree", 2, 1, 5, 1)
        self.kernel = menu("kernel", ["RBF", "polynomial", "linear"], 170)
        self.data = menu("data", list(DATA), 150)
        self.slice = slider("slice at x₂", 0, -2.4, 2.4)
        self.points = Points(*DATA["moons"](TRAINING, 0), [plane])
        self.data.observe(lambda change: self.points.load(*DATA[change.new](TRAINING, 0)), "value")

    def draw(self, plane: Panel, chart: Panel) -> list[str]:
        X, y = self.points.X, self.points.y
        kernel = Kernel(self.kernel.value, self.gamma.value, self.degree.value, 1.0)
        self.gamma.disabled = kernel.name != "RBF"
        self.degree.disabled = kernel.name != "polynomial"
        if not self.points.both_classes:
            self.note = ONE_CLASS
            self.points.draw(plane)
            return []
        fresh, fresh_y = DATA[self.data.value](FRESH, 1)
        xs = np.linspace(*plane.ax.get_xlim(), 101)
        line = np.column_stack([xs, np.full(len(xs), self.slice.value)])
        places = [plane.grid(GRID), X, fresh, line]
        model, f = fit(X, y, self.C.value, kernel, np.vstack(places))
        on_grid, on_X, on_fresh, on_line = np.split(f, np.cumsum([len(p) for p in places[:-1]]))
        support = model.support_
        if len(support) == len(y):
            self.note = "Every point is a support vector: none lies safely beyond the margin."

        plane.shade(on_grid)
        plane.contour(on_grid, label="f = 0")
        plane.contour(on_grid, [-1, 1], label="f = ±1", **DASHED | {"lw": 0.7})
        plane.horizontal(self.slice.value, **FAINT | {"color": style.GREEN})
        self.points.draw(plane)
        plane.rings(*X[support].T, ms=10, mew=0.7, label="support vector")
        chart.line(xs, on_line, color=style.GREEN, label="slice")

        # Each exercise gets the library's inputs, so one mistake does not show as two.
        K, your_K = kernel.both(self.student, line, X[support])
        signed, b = model.dual_coef_[0], float(model.intercept_[0])
        args = (np.abs(signed), y[support], b, K)
        yours = self.student.ask("kernel_decision_function", *args, target=on_line)
        if yours is not None:
            chart.line(xs, yours, label="your f", **YOURS)
        chart.line(xs, K[:, 0], color=style.RED, ls="-.", lw=1, label="K(x, boxed point)")
        plane.rings(*X[support[0]], marker="s", color=style.RED, mew=1.5)
        if your_K is not None:
            chart.yours(xs[4::8], your_K[4::8, 0], "your kernel")
        return [
            f"K(x, z) = {kernel.formula}",
            f"f(x) = Σ αᵢyᵢK(xᵢ, x) + b: {len(support)} support vectors, b = {show(b)}",
            f"f{show(line[50], 1)} = {show(on_line[50])}"
            + beside(None if yours is None else yours[50]),
            f"Training errors: {((on_X >= 0) != (y > 0)).sum()} of {len(y)}",
            f"Errors on {FRESH} fresh points: {((on_fresh >= 0) != (fresh_y > 0)).mean():.1%}",
        ]

    @prompt(
        "Raise $\\gamma$ to its largest value. Predict the training errors, the errors on fresh "
        "points, and the number of support vectors."
    )
    def a_large_gamma_memorises(self, look: Look) -> None:
        before, after = look(), look(gamma=32)
        assert after.number("Training errors:") == 0
        assert after.number("fresh points:") > before.number("fresh points:")
        assert after.number("+ b:") > 0.9 * TRAINING > before.number("+ b:")

    @prompt(
        "Which kernels can separate the rings? Which polynomial degree is the lowest that can? "
        "Try XOR too."
    )
    def degree_two_is_enough_for_both(self, look: Look) -> None:
        for data in ("rings", "XOR"):
            assert look(data=data, kernel="RBF").number("Training errors:") == 0
            assert look(kernel="linear").number("Training errors:") > 0
            look(kernel="polynomial")
            assert look(degree=1).number("Training errors:") > 0
            assert look(degree=2).number("Training errors:") == 0

    @prompt(
        "Add a point deep inside one class, and click it to relabel it. Which $C$ and $\\gamma$ "
        "build it an island?"
    )
    def an_island_needs_both_to_be_large(self, look: Look) -> None:
        look(data="blobs")
        look.click(place := (2.5, 1.5))
        if self.points.y[-1] > 0:
            look.click(place)
        assert look(C=0.1, gamma=0.1).number("Training errors:") > 0
        assert look(C=100, gamma=32).number("Training errors:") == 0
