"""SMO raises the dual two variables at a time, until it meets the primal."""

import warnings
from itertools import count

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.metrics.pairwise import linear_kernel

from linclass import datasets, style
from linclass.explore import targets
from linclass.explore.controls import Player, log_slider
from linclass.explore.panel import DASHED, Panel
from linclass.explore.prompt import Look, prompt
from linclass.explore.scene import Scene, beside, show, worked
from linclass.lessons.soft_margin.explorers._svm import Svm, svm

X, Y = datasets.blobs(12, 2.0, 0.9, seed=13)
K = linear_kernel(X)


@targets.remembered
def history(C: float) -> tuple[list[Svm], np.ndarray, np.ndarray]:
    """libsvm stopped after 0, 1, 2, ... steps, to the end, with each one's primal and dual."""
    states = [Svm(np.zeros(2), 0.0, np.zeros(len(Y)), False, len(Y))]
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):  # we stop it
        for steps in count(1):
            if (state := svm(X, Y, C, steps, 1e-3)).finished:
                break
            states.append(state)
    halves = np.array([state.w @ state.w / 2 for state in states])
    primal = halves + [C * state.slack for state in states]
    return states, primal, [state.alpha.sum() for state in states] - halves


class SmoSteps(Scene):
    description = (
        "Left: the current line, with the pair of points just changed. Middle: each point's "
        "alpha. Right: the dual value rises at each step towards the primal, and the gap closes."
    )
    library = "scikit-learn"
    widths = (1.15, 0.9, 1)

    def build(self, plane: Panel, bars: Panel, chart: Panel) -> None:
        plane.plane("The line from this α", 3)
        bars.axes("The multipliers", "point", "α / C", xlim=(-0.8, 11.8), ylim=(-0.05, 1.08))
        bars.ax.set_xticks(range(0, 12, 2))
        chart.axes("The duality gap", "step", "value / optimum")
        chart.whole_ticks("x")
        self.player = Player(30, value=3, milliseconds=600)
        self.C = log_slider("C", 1, 0.01, 10, 0.1)

    def draw(self, plane: Panel, bars: Panel, chart: Panel) -> list[str]:
        C = self.C.value
        states, primal, dual = history(C)
        last = self.player.slider.max = len(states) - 1
        step = self.player.value
        now, before = states[step], states[max(step - 1, 0)]
        pair = np.sort(np.argsort(np.abs(now.alpha - before.alpha))[-2:] if step else []).astype(
            int
        )
        done = step == last
        self.player.finish(done)
        if done:
            self.note = f"After {step} steps the KKT conditions hold to 0.001, so SMO stops."
        elif step == 0:
            self.note = "α = 0 is feasible. It gives w = 0, so there is no line yet."

        plane.sides(now.w, now.b)
        plane.boundary(now.w, now.b, label="f = 0")
        plane.boundary(now.w, now.b, [-1, 1], label="f = ±1", **DASHED)
        plane.classes(X[:, 0], X[:, 1], Y)
        plane.rings(*X[pair].T, label="the pair")

        rows = np.arange(len(Y))
        tops = np.column_stack([rows, now.alpha / C])
        bars.segments(tops * [1, 0], tops, color=style.GREY, lw=1)
        bars.dots(pair, before.alpha[pair] / C, marker="_", ms=11, mew=2, label="α before")
        bars.classes(rows, now.alpha / C, Y)
        bars.rings(*tops[pair].T)

        best, steps = dual[-1], np.arange(step + 1)
        # Both limits are rounded up, so that the axes seldom change with C.
        top = 2 ** np.ceil(np.log2(1.05 * primal.max() / best))
        chart.ax.set(xlim=(0, 20 * (last // 20 + 1)), ylim=(0, top))
        chart.line(
            steps, primal[steps] / best, color=style.RED, marker=".", ls="--", label="primal"
        )
        chart.line(steps, dual[steps] / best, color=style.GREEN, marker=".", label="dual")
        your_dual = self.student.ask("dual_objective", now.alpha, K, Y, target=dual[step])
        if your_dual is not None:
            chart.yours(step, your_dual / best, "yours")
        if step:
            args = (before.alpha, *pair.tolist(), K, Y, C)
            yours = self.student.ask("smo_step", *args, target=now.alpha, tolerance=1e-4)
            if yours is not None:
                bars.yours(rows, yours / C, "yours")
        changes = [f"α[{i}]: {show(before.alpha[i], 3)} → {show(now.alpha[i], 3)}" for i in pair]
        return [
            f"Step {step}.  {',  '.join(changes)}",
            f"Σ αᵢyᵢ = {show(now.alpha @ Y, 3)}, as the constraint demands",
            f"Primal J = ½‖w‖² + C Σξ = {show(primal[step], 4)}",
            f"Dual D = Σα − ½‖w‖² = {show(dual[step], 4)}{beside(your_dual, 4)}",
            worked(
                "Gap: J − D = {} − {} = {}",
                primal[step],
                dual[step],
                primal[step] - dual[step],
                digits=4,
            ),
        ]

    @prompt(
        "Press Reset, then Step. Why can the first step not change just one $\\alpha$? Will its "
        "two points be of the same class?"
    )
    def the_first_pair_has_one_of_each_class(self, look: Look) -> None:
        seen = look(player=1)
        pair = (X[:, None] == seen.drawn("the pair")).all(axis=2).any(axis=1)
        assert sorted(Y[pair]) == [-1, 1] and seen.number("Σ αᵢyᵢ =") == 0

    @prompt("One curve moves the same way at every step. Predict which, then play. Can they cross?")
    def only_the_dual_is_steady_and_they_never_cross(self, look: Look) -> None:
        look()
        seen = look(player=self.player.slider.max)
        primal, dual = seen.drawn("primal")[:, 1], seen.drawn("dual")[:, 1]
        assert (np.diff(dual) > 0).all() and (np.diff(primal) > 0).any()
        assert (primal >= dual).all() and primal[-1] < 1.01 and "SMO stops" in seen

    @prompt("Lower $C$ to 0.05. How will that change the final $\\alpha$?")
    def more_multipliers_reach_a_low_cap(self, look: Look) -> None:
        look(C=0.05)
        assert "SMO stops" in look(player=self.player.slider.max)
        low, usual = (np.isclose(history(C)[0][-1].alpha, C).sum() for C in (0.05, 1.0))
        assert low > usual
