"""Evidence for the statements on notebook 04."""

import numpy as np
from scipy.optimize import minimize
from sklearn.metrics import hinge_loss

from linclass import datasets
from linclass.quiz.demo_tools import boundaries, column, curves, multipliers, plane, svm, vector
from linclass.quiz.demos import Evidence

TWO_POINTS = "Take $x = -1$ with label $-1$, and $x = 1$ with label $+1$"


def _cost_on_two_points(w: float, b: float, C: float) -> float:
    return w * w / 2 + 2 * C * hinge_loss([-1, 1], [b - w, b + w])


def slack_means_error() -> Evidence:
    X, y = datasets.blobs(24, seed=1)
    model = svm(X, y, C=0.3)
    signed, (w, b) = y * model.decision_function(X), plane(model)
    slack = signed < 0.999
    return Evidence(
        (signed[slack] <= 0).all(),
        f"The {slack.sum()} circled points have slack. Of those, {(signed[slack] > 0).sum()} are "
        "on the correct side of the boundary.",
        boundaries(X, y, {"f = 0": (w, b), "f = +1": (w, b - 1), "f = −1": (w, b + 1)}, slack),
    )


def larger_c() -> Evidence:
    X, y = datasets.blobs(40, seed=1)
    grid = np.logspace(-2, 2, 17)
    lengths = [np.hypot(*svm(X, y, C).coef_[0]) for C in grid]
    return Evidence(
        np.diff(lengths).min() < -1e-3,
        f"As $C$ rises from 0.01 to 100, $\\lVert w\\rVert$ goes from {lengths[0]:.2f} to "
        f"{lengths[-1]:.2f} and never falls. So the width never grows.",
        curves(grid, {"‖w‖": lengths}, xlabel="C", xscale="log"),
    )


def separable_no_slack() -> Evidence:
    w = svm(column(-1, 1), [-1, 1], C=0.1).coef_[0, 0]
    return Evidence(
        w > 0.999,
        f"{TWO_POINTS}, and $C = 0.1$. Avoiding slack needs $w = 1$, which costs "
        f"{_cost_on_two_points(1, 0, 0.1):.2f}. The optimum is $w = {w:.1f}$, which costs "
        f"{_cost_on_two_points(w, 0, 0.1):.2f}, slack included.",
    )


def weak_duality() -> Evidence:
    grid = np.linspace(0, 1.5, 31)
    alpha = grid / 2
    primal, dual = [_cost_on_two_points(w, 0, 1) for w in grid], 2 * alpha * (1 - alpha)
    return Evidence(
        dual.max() <= min(primal) + 1e-9,
        f"{TWO_POINTS}, and $C = 1$. The highest dual value is {dual.max():.2f}, and the lowest "
        f"primal value is {min(primal):.2f}. The curves touch, and never cross.",
        curves(grid, {"primal, at w": primal, "dual, at α₁ = α₂ = w/2": dual}, xlabel="w"),
    )


def duality_gap() -> Evidence:
    X, y = datasets.blobs(40, distance=1, seed=1)
    model = svm(X, y, C=1)
    half_square = np.sum(model.coef_**2) / 2
    primal = half_square + len(y) * hinge_loss(y, model.decision_function(X))
    dual = multipliers(model).sum() - half_square
    return Evidence(
        dual < primal - 1e-3,
        f"On 40 points that overlap heavily, with $C = 1$, the best primal value is {primal:.3f} "
        f"and the best dual value is {dual:.3f}.",
    )


def free_on_margin() -> Evidence:
    X, y = datasets.blobs(40, seed=1)
    model = svm(X, y, C=1)
    alpha, signed = multipliers(model), y * model.decision_function(X)
    free = (alpha > 1e-6) & (alpha < 1 - 1e-6)
    return Evidence(
        free.any() and np.allclose(signed[free], 1, atol=1e-4),
        f"With $C = 1$, the multipliers strictly between 0 and 1 are {vector(alpha[free])}. Their "
        f"points have $y_i f(x_i)$ = {vector(signed[free])}.",
        lambda ax: (ax.scatter(signed, alpha), ax.set(xlabel="y f(x)", ylabel="α")),
    )


def margin_needs_alpha() -> Evidence:
    X, y = np.array([[-1.0, 0], [1, 0], [1, 1.5]]), np.array([-1, 1, 1])
    model = svm(X, y, C=10)
    alpha, signed, (w, b) = multipliers(model), y * model.decision_function(X), plane(model)
    return Evidence(
        alpha[2] < 1e-6 and np.isclose(signed[2], 1),
        f"These points have $y_i f(x_i)$ = {vector(signed)}, so all three are on an edge. Their "
        f"multipliers are {vector(alpha)}, the last being the circled point's.",
        boundaries(X, y, {"f = 0": (w, b), "f = +1": (w, b - 1), "f = −1": (w, b + 1)}, [2]),
    )


def soft_bias_unique() -> Evidence:
    w, grid = svm(column(-1, 1), [-1, 1], C=0.1).coef_[0, 0], np.linspace(-2, 2, 41)
    costs = np.array([_cost_on_two_points(w, b, 0.1) for b in grid])
    best = grid[np.isclose(costs, costs.min())]
    return Evidence(
        len(best) == 1,
        f"{TWO_POINTS}, and $C = 0.1$. At the optimal $w = {w:.1f}$, the objective is "
        f"{costs.min():.2f} for every $b$ from {best[0]:.1f} to {best[-1]:.1f}.",
        curves(grid, {"objective": costs}, xlabel="b"),
    )


def soft_w_unique() -> Evidence:
    # The unknowns are the multipliers of the two copies. The other point's is their sum.
    fits = [minimize(lambda a: 2 * a.sum() * (a.sum() - 1), at).x for at in ([0.3, 0], [0, 0.1])]
    weights = [2 * fit.sum() for fit in fits]
    return Evidence(
        np.ptp(weights) < 1e-4 and not np.allclose(fits[0], fits[1], atol=0.01),
        f"{TWO_POINTS}, the second listed twice, and $C = 1$. From two starts, the dual's optimum "
        f"gives the copies the multipliers {vector(fits[0])} and {vector(fits[1])}. These give "
        f"$w = {weights[0]:.2f}$ and $w = {weights[1]:.2f}$.",
    )


def bias_from_any_support_vector() -> Evidence:
    X, y = datasets.blobs(24, seed=1)
    model = svm(X, y, C=1)
    capped = np.flatnonzero(multipliers(model) > 1 - 1e-6)[:4]
    b = model.intercept_[0]
    guesses = b + y[capped] - model.decision_function(X[capped])
    return Evidence(
        np.allclose(guesses, b, atol=1e-3),
        f"The optimal bias here is {b:.2f}. Solving that equation at {len(capped)} points with "
        f"$\\alpha_i = C$ gives {vector(guesses)}.",
    )
