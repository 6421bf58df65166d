"""A kernel's Gram matrix never has a negative eigenvalue."""

from typing import Any

import numpy as np
from matplotlib.cm import ScalarMappable
from matplotlib.colors import Normalize
from scipy.linalg import eigvalsh

from linclass import datasets, style
from linclass.explore.controls import log_slider, menu, slider
from linclass.explore.panel import FAINT, Panel
from linclass.explore.points import Points
from linclass.explore.prompt import Look, prompt
from linclass.explore.scene import Scene, show
from linclass.lessons.kernels.explorers._kernel import Kernel

COLOURS: dict[str, Any] = {"cmap": "BrBG", "norm": Normalize(-1, 1)}
ROUNDING = 1e-12


class GramMatrix(Scene):
    description = (
        "Left: the points. Middle: their Gram matrix as colours, with the chosen point's row "
        "marked. Right: its eigenvalues, none of which is below zero for a valid kernel."
    )
    library = "scikit-learn"
    widths = (1, 1.1, 1)

    def build(self, plane: Panel, matrix: Panel, chart: Panel) -> None:
        plane.plane("The points", 3)
        matrix.axes("K ÷ its largest entry", "point j", "point i")
        box = matrix.ax.get_position()
        matrix.ax.set_position((box.x0 - 0.01, box.y0 + 0.12, box.width, box.height - 0.12))
        key = matrix.ax.inset_axes((0, -0.25, 1, 0.04))
        matrix.ax.figure.colorbar(
            ScalarMappable(**COLOURS), key, location="bottom", ticks=[-1, 0, 1]
        )
        chart.axes("Eigenvalues, largest first", "rank", "λ ÷ largest |λ|", ylim=(-2.5, 2.5))
        chart.ax.set_yscale("symlog", linthresh=1e-3)
        chart.ax.set_yticks([-1, -0.01, 0, 0.01, 1], ["−1", "−.01", "0", ".01", "1"])
        chart.ax.axhline(0, **FAINT)
        matrix.whole_ticks("xy")
        chart.whole_ticks("x")
        self.gamma = log_slider("γ", 0.5, 0.01, 100)
        self.degree = slider("degree", 2, 1, 4, 1)
        self.c = slider("c", 1, -2, 2)
        self.kernel = menu("kernel", ["RBF", "polynomial", "linear"])
        X, y = datasets.blobs(12, 2.2, 0.6, seed=3)
        order = np.argsort(y, kind="stable")
        self.points = Points(X[order], y[order], [plane], follow=True)

    def draw(self, plane: Panel, matrix: Panel, chart: Panel) -> list[str]:
        X, i, n = self.points.X, self.points.chosen, len(self.points.y)
        c = round(self.c.value, 9)
        kernel = Kernel(self.kernel.value, self.gamma.value, self.degree.value, c)
        self.gamma.disabled = kernel.name != "RBF"
        self.degree.disabled = self.c.disabled = kernel.name != "polynomial"
        K, your_K = kernel.both(self.student, X, X)
        size = np.abs(K).max() or 1.0
        spectrum = eigvalsh(K / size)[::-1]
        top = np.abs(spectrum).max() or 1.0
        negative, positive = spectrum < -ROUNDING, spectrum > ROUNDING
        # The RBF kernel has one positive eigenvalue for each distinct point, whatever γ is.
        distinct = len(np.unique(X, axis=0)) if kernel.name == "RBF" else 0
        rank = max(positive.sum(), distinct)
        if negative.any():
            self.note = (
                "An eigenvalue is negative, so no feature map gives this: it is not a kernel."
            )
        elif rank < n:
            self.note = "Some eigenvalues are zero. The matrix is singular, and still valid."
        elif spectrum[-1] < 1e-6:
            self.note = "Some eigenvalues are tiny, but above zero. The matrix is nearly singular."

        self.points.draw(plane)
        matrix.ax.set(xlim=(-0.5, n - 0.5), ylim=(n - 0.5, -0.5))
        matrix.cells(K / size, **COLOURS)
        matrix.line([-1, n, n, -1], i + np.array([-0.5, -0.5, 0.5, 0.5]), lw=1.2)
        ranks = np.arange(1, n + 1)
        chart.ax.set_xlim(0, n + 1)
        chart.dots(ranks[~negative], spectrum[~negative] / top, color=style.GREEN, label="λ ≥ 0")
        chart.dots(
            ranks[negative], spectrum[negative] / top, color=style.RED, marker="v", label="λ < 0"
        )
        if your_K is not None:
            yours = eigvalsh((your_K + your_K.T) / 2 / size)[::-1]
            chart.yours(ranks, yours / top, "your kernel's λ")

        verdict = f"Valid: {'no' if negative.any() else 'yes'}"
        if (valid := self.student.ask("is_valid_gram", K / size)) is not None:
            verdict += f"  [yours: {'yes' if valid else 'no'}]"
            if not -1e-3 <= spectrum[-1] <= -ROUNDING:  # in between, either answer is fair
                self.student.judge("is_valid_gram", valid != negative.any())
        j = (i + 1) % n
        lowest = show(spectrum[-1] * size, 4)
        if rank == n and lowest == "0.0000":
            lowest = "just above 0"
        return [
            f"K(x, z) = {kernel.formula}",
            f"K[{i}, {j}] = K({show(X[i])}, {show(X[j])}) = {show(K[i, j], 3)}",
            f"Eigenvalues run from {lowest} to {show(spectrum[0] * size)}.",
            f"{rank} positive, {n - rank - negative.sum()} zero, {negative.sum()} negative",
            verdict,
        ]

    @prompt(
        "With the RBF kernel, predict the matrix and its eigenvalues for a very large $\\gamma$, "
        "and for a very small one."
    )
    def from_the_identity_to_all_ones(self, look: Look) -> None:
        narrow, wide = look(gamma=100), look(gamma=0.01)
        assert np.allclose(narrow.drawn("λ ≥ 0")[:, 1], 1, atol=0.2)
        assert wide.drawn("λ ≥ 0")[1, 1] < 0.1
        assert "nearly singular" in wide and "12 positive, 0 zero" in wide

    @prompt(
        "Choose the linear kernel. How many eigenvalues can be above zero? How many for the "
        "polynomial of degree 2? Count its features."
    )
    def the_rank_is_the_number_of_features(self, look: Look) -> None:
        assert "2 positive, 10 zero, 0 negative" in look(kernel="linear")
        assert "6 positive, 6 zero, 0 negative" in look(kernel="polynomial")

    @prompt(
        "With the polynomial of degree 2, lower $c$ below zero. Every entry is still a square. "
        "Is it still a kernel?"
    )
    def positive_entries_are_not_enough(self, look: Look) -> None:
        look(kernel="polynomial")
        assert "not a kernel" in look(c=-1)
