"""Evidence for the statements on notebook 02."""

import numpy as np
from sklearn.linear_model import Perceptron

from linclass import datasets
from linclass.quiz.demo_tools import (
    boundaries,
    column,
    curves,
    perceptron,
    plane,
    ruler,
    svm,
    vector,
)
from linclass.quiz.demos import Evidence


def needs_constant_feature() -> Evidence:
    X, y = column(1, 2), [-1, 1]
    without, with_one = (perceptron(X, y, fit_intercept=b).score(X, y) for b in (False, True))
    return Evidence(
        without == 1,
        f"After 100 passes with no constant, {2 * without:g} of the 2 points is right. With a "
        f"constant feature, {2 * with_one:g} are.",
    )


def update_fixes_point() -> Evidence:
    x = np.array([[1.0, 1.0]])
    model = Perceptron(fit_intercept=False).partial_fit(x, [1], classes=[-1, 1])
    model.coef_[:] = [-3, -2]
    scores = [model.decision_function(x)[0]]
    scores += [model.partial_fit(x, [1]).decision_function(x)[0] for _ in range(3)]
    return Evidence(
        scores[1] > 0,
        "Take $\\theta = (-3, -2)$, $\\eta = 1$, and $x = (1, 1)$ with label $+1$. Updating on it "
        f"again and again, its score runs {vector(scores)}. One update was not enough.",
    )


def learning_rate_from_zero() -> Evidence:
    X, y = datasets.separable(20, margin=0.1, seed=2)
    rates = (0.125, 1, 8)
    ends = [perceptron(X, y, eta0=eta).coef_[0] for eta in rates]
    shown = ", ".join(f"{vector(end)} for $\\eta = {eta}$" for eta, end in zip(rates, ends))
    return Evidence(
        not all(np.allclose(end / eta, ends[1]) for eta, end in zip(rates, ends)),
        f"The runs end at {shown}. Each is $\\eta$ times the same vector: the same updates.",
    )


def order_matters() -> Evidence:
    X, y = datasets.separable(16, seed=1)
    runs = [perceptron(X, y, shuffle=True, random_state=seed) for seed in (0, 1, 4)]
    angles = [np.degrees(np.arctan2(*run.coef_[0][::-1])) for run in runs]
    return Evidence(
        all(run.score(X, y) == 1 for run in runs) and np.ptp(angles) > 1,
        f"Three orders all separate the data. Their weights point at {vector(angles)} degrees.",
        boundaries(X, y, {f"order {index}": plane(run) for index, run in enumerate(runs, 1)}),
    )


def scaling_the_data() -> Evidence:
    X, y = datasets.separable(20, margin=0.1, seed=2)
    line = (np.ones(2), 0.0)
    (R, gamma), (big_R, big_gamma) = ((np.hypot(*Z.T).max(), ruler(line, Z)) for Z in (X, 10 * X))
    return Evidence(
        big_R / big_gamma < 0.999 * R / gamma,
        f"Before, $R = {R:.2f}$ and $\\gamma = {gamma:.2f}$. After, $R = {big_R:.1f}$ and "
        f"$\\gamma = {big_gamma:.1f}$. The weights end at {vector(perceptron(X, y).coef_)} and at "
        f"{vector(perceptron(10 * X, y).coef_)}: the same run, ten times the size.",
    )


def augmented_margin() -> Evidence:
    gamma = ruler((np.array([1.0, -10.0]), 0.0), datasets.with_constant(column(9, 11)))
    return Evidence(
        np.isclose(gamma, 1),
        "The points $x = 9$ and $x = 11$ are each 1 away from the boundary $x = 10$. With the "
        "constant they become $(9, 1)$ and $(11, 1)$, and the separator is $u = (1, -10)$. In that "
        f"space the nearest point is just {gamma:.3f} from the boundary.",
    )


def finds_widest() -> Evidence:
    X, y = datasets.separable(16, seed=1)
    run, best = perceptron(X, y, shuffle=True, random_state=0), (np.ones(2), 0.0)
    found, gamma = ruler(plane(run), X), ruler(best, X)
    return Evidence(
        found >= gamma,
        f"Here $u$ has $\\gamma = {gamma:.2f}$. The perceptron stops with a margin of {found:.2f}.",
        boundaries(X, y, {"u": best, "perceptron": plane(run)}),
    )


def epoch_cap() -> Evidence:
    X, y = datasets.with_constant(column(30, 31)), [-1, 1]
    early, late = (perceptron(X, y, passes).score(X, y) for passes in (1000, 10_000))
    return Evidence(
        early < 1 and svm(X, y).score(X, y) == 1,
        "A threshold separates $x = 30$ from $x = 31$. With a constant feature, the perceptron has "
        f"{2 * early:g} of the 2 right after 1,000 passes, and {2 * late:g} after 10,000.",
    )


def _errors_by_pass(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    model = Perceptron(shuffle=False)
    return np.array([(model.partial_fit(X, y, [-1, 1]).predict(X) != y).sum() for _ in range(30)])


def never_stops() -> Evidence:
    X, y = datasets.xor(4, noise=0)
    errors = _errors_by_pass(X, y)
    return Evidence(
        errors.min() > 0,
        f"On XOR, each of 30 passes ends with at least {errors.min()} of the 4 points wrong, so "
        "the next pass has to update.",
    )


def last_weights_best() -> Evidence:
    errors = _errors_by_pass(*datasets.blobs(40, distance=1.5, seed=3))
    return Evidence(
        (np.diff(errors) <= 0).all(),
        f"On 40 overlapping points, the errors rise after {(np.diff(errors) > 0).sum()} of the "
        f"passes. The best pass ends with {errors.min()}, and the last with {errors[-1]}.",
        curves(range(1, 31), {"training errors": errors}, xlabel="pass"),
    )
