"""SMO raises the dual two variables at a time, until it meets the primal."""

import numpy as np
from sklearn.metrics.pairwise import linear_kernel

from linclass import datasets, style
from linclass.explore import targets
from linclass.explore.controls import Player, log_slider
from linclass.explore.panel import DASHED, Panel
from linclass.explore.scene import Scene, beside, show

X, Y = datasets.blobs(12, 2.0, 0.9, seed=13)
K = linear_kernel(X)
STEPS = 30


@targets.remembered
def history(C: float) -> tuple[list[targets.Svm], np.ndarray, np.ndarray]:
    """libsvm stopped after 0, 1, 2, ... steps, with the primal and dual value of each."""
    states = [targets.Svm(np.zeros(2), 0.0, np.zeros(len(Y)), False, len(Y))]
    while len(states) <= STEPS:
        state = targets.svm(X, Y, C, len(states), 1e-3)
        if state.finished:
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
    prompts = (
        "Press Reset, then Step. Why can the first step not change just one $\\alpha$? Will its "
        "two points be of the same class?",
        "One curve moves the same way at every step. Predict which, then play. Can they cross?",
        "Lower $C$ to 0.05. How will that change the final $\\alpha$?",
    )
    library = "scikit-learn"
    widths = (1.15, 0.9, 1)

    def build(self, plane: Panel, bars: Panel, chart: Panel) -> None:
        plane.plane("The line from this α", 3)
        bars.axes("The multipliers", "point", "α / C", xlim=(-0.8, 11.8), ylim=(-0.05, 1.08))
        bars.ax.set_xticks(range(0, 12, 2))
        chart.axes("The duality gap", "step", "value / optimum", xlim=(0, STEPS), ylim=(0, 3))
        self.player = Player(STEPS, value=3, milliseconds=600)
        self.C = log_slider("C", 1, 0.01, 10, 0.1)

    def draw(self, plane: Panel, bars: Panel, chart: Panel) -> list[str]:
        C = self.C.value
        states, primal, dual = history(C)
        step = min(self.player.value, len(states) - 1)
        now, before = states[step], states[max(step - 1, 0)]
        pair = np.sort(np.argsort(np.abs(now.alpha - before.alpha))[-2:] if step else []).astype(
            int
        )
        done = step == len(states) - 1 and step < STEPS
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
            f"Gap: J − D = {show(primal[step] - dual[step], 4)}",
        ]
