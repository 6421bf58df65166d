"""Evidence for the statements on notebook 01."""

from decimal import Decimal, localcontext

import numpy as np
from scipy.optimize import approx_fprime, brentq, minimize
from scipy.special import expit, logit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

from linclass import datasets
from linclass.quiz.demo_tools import boundaries, curves, vector
from linclass.quiz.demos import Evidence


def _fit_quality(labels: object, scores: object) -> float:
    """L, by scikit-learn. It is accurate only for moderate scores."""
    return -log_loss(labels, expit(scores), normalize=False, labels=[0, 1])


def sigmoid_range() -> Evidence:
    with localcontext(prec=60):
        gaps = [1 / (1 + Decimal(s).exp()) for s in (10, 40, 100)]
        reached = any(1 - gap == 1 for gap in gaps)
    shown = ", ".join(f"{gap:.1e}" for gap in gaps)
    return Evidence(
        reached,
        f"Working to 60 digits, at scores of 10, 40 and 100 the sigmoid falls short of 1 by "
        f"{shown}. An ordinary float has about 16 digits, and gives {expit(40.0)} at 40.",
    )


def sigmoid_slope() -> Evidence:
    s = np.linspace(-6, 6, 241)
    rise = expit(s + 1) - expit(s)
    lines = {"σ(s + 1) − σ(s)": rise, "1/4": np.full_like(s, 0.25)}
    return Evidence(
        rise.max() <= 0.25,
        f"The largest rise is {rise.max():.3f}, from $s = {s[rise.argmax()]:g}$.",
        curves(s, lines, xlabel="score s", ylabel="rise in probability"),
    )


def threshold_bends_boundary() -> Evidence:
    X, y = datasets.blobs(40, seed=1)
    model = LogisticRegression().fit(X, y)

    def crossing(x1: float, threshold: float) -> float:
        return brentq(lambda x2: model.predict_proba([[x1, x2]])[0, 1] - threshold, -15, 15)

    heights = {t: np.array([crossing(x1, t) for x1 in (-2, 0, 2)]) for t in (0.1, 0.5, 0.9)}
    lines = {f"p = {t}": (np.array([(h[0] - h[1]) / 2, 1]), -h[1]) for t, h in heights.items()}
    return Evidence(
        any(abs(np.diff(h, 2)[0]) > 1e-6 for h in heights.values()),
        f"At $x_1 = -2, 0, 2$, a search finds $p = 0.9$ at the heights {vector(heights[0.9])}. "
        f"The steps between them are {vector(np.diff(heights[0.9]))}: a straight line.",
        boundaries(X, datasets.zero_one(y), lines),
    )


def likelihood_against_accuracy() -> Evidence:
    bold, timid = logit([0.95, 0.95, 0.01]), logit([0.7, 0.45, 0.45])
    L_bold, L_timid = (_fit_quality([1, 1, 1], scores) for scores in (bold, timid))
    return Evidence(
        (timid < 0).sum() > (bold < 0).sum() and L_timid > L_bold,
        f"Three points have label 1. The probabilities {vector(expit(bold))} make one error, with "
        f"$L = {L_bold:.2f}$. The probabilities {vector(expit(timid))} make two, with "
        f"$L = {L_timid:.2f}$.",
    )


def gradient_from_mistakes() -> Evidence:
    scores = np.linspace(-4, 4, 17)
    slopes = np.array([approx_fprime([s], lambda t: _fit_quality([1], t))[0] for s in scores])
    return Evidence(
        np.allclose(slopes[scores > 0], 0),
        "Take one point, $x = 1$ with label 1. At $\\theta = 1$ it is classified correctly, and "
        f"the measured slope of $L$ is still {slopes[scores == 1][0]:.2f}.",
        curves(scores, {"slope of L": slopes}, xlabel="θ (correct when positive)", ylim=(0, 1)),
    )


def probabilities_add_up() -> Evidence:
    X, y = datasets.challenger()
    total = LogisticRegression(C=np.inf, tol=1e-10).fit(X, y).predict_proba(X)[:, 1].sum()
    return Evidence(
        abs(total - y.sum()) < 1e-3,
        f"Of the {len(y)} Challenger flights, {y.sum()} had damage. The fitted probabilities add "
        f"up to {total:.3f}.",
    )


def any_learning_rate() -> Evidence:
    paths = {1: [1.0], 6: [1.0]}
    for eta, path in paths.items():
        for _ in range(30):
            path.append(path[-1] - eta * np.tanh(path[-1] / 2))
    return Evidence(
        all(abs(path[-1]) < 0.01 for path in paths.values()),
        "Two points at $x = 1$ have labels 0 and 1, so the maximiser is $\\theta = 0$. From "
        f"$\\theta = 1$, 30 steps with $\\eta = 1$ end at {paths[1][-1]:.2f}. With $\\eta = 6$, "
        f"the last two are {paths[6][-2]:.2f} and {paths[6][-1]:.2f}.",
        curves(range(31), {f"η = {e}": p for e, p in paths.items()}, xlabel="step", ylabel="θ"),
    )


def loss_is_convex() -> Evidence:
    rng, grid = np.random.default_rng(0), np.linspace(-3, 3, 25)
    sets = [(rng.integers(0, 2, 8), rng.normal(size=8)) for _ in range(3)]
    losses = {
        f"data set {index}": [-_fit_quality(y, t * x) for t in grid]
        for index, (y, x) in enumerate(sets, 1)
    }
    least = np.diff(list(losses.values()), 2).min()
    return Evidence(
        least >= 0,
        "On three data sets with random labels, $-L$ bends upwards everywhere. Its smallest second "
        f"difference is {least:.4f}. A run illustrates this, and the Hessian proves it.",
        curves(grid, losses, xlabel="θ", ylabel="−L"),
    )


def concave_so_unique() -> Evidence:
    x, y = np.array([-1.0, 1.0, 2.0]), [1, 1, 1]
    fits = [minimize(lambda t: -_fit_quality(y, t.sum() * x), at) for at in ([2, -2], [-1, 1])]
    return Evidence(
        np.isclose(fits[0].fun, fits[1].fun) and not np.allclose(fits[0].x, fits[1].x, atol=0.1),
        f"With two identical columns, two starts lead to {vector(fits[0].x)} and "
        f"{vector(fits[1].x)}. Their values of $L$ are {-fits[0].fun:.4f} and {-fits[1].fun:.4f}.",
    )


def _two_separable_points() -> tuple[np.ndarray, np.ndarray]:
    grid = np.linspace(-1, 8, 37)
    return grid, np.array([_fit_quality([0, 1], [-t, t]) for t in grid])


def separable_no_maximiser() -> Evidence:
    grid, L = _two_separable_points()
    return Evidence(
        (np.diff(L) > 0).all(),
        "Take $x = -1$ with label 0, and $x = 1$ with label 1. Every increase in $\\theta$ raises "
        f"$L$. At $\\theta = 8$ it is {L[-1]:.5f}, and still rising.",
        curves(grid, {"L": L}, xlabel="θ"),
    )


def penalty_gives_one_maximiser() -> Evidence:
    grid, L = _two_separable_points()
    values = {f"λ = {strength}": L - strength * grid**2 / 2 for strength in (0.1, 0.01)}
    peaks = [grid[1:-1][np.diff(np.sign(np.diff(v))) < 0] for v in values.values()]
    return Evidence(
        all(len(found) == 1 for found in peaks),
        "On two separable points, plain $L$ rises for ever. With $\\lambda = 0.1$ there is one "
        f"peak, near $\\theta = {peaks[0][0]:.0f}$. With 0.01 it is near {peaks[1][0]:.0f}.",
        curves(grid, {**values, "λ = 0": L}, xlabel="θ", ylabel="objective", ylim=(-1.5, 0.1)),
    )
