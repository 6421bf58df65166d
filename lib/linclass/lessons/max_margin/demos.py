"""Evidence for the statements on notebook 03."""

import numpy as np
from sklearn.svm import LinearSVC

from linclass import datasets
from linclass.quiz.demo_tools import boundaries, perceptron, plane, ruler, svm, vector
from linclass.quiz.demos import Evidence

PAIR, LABELS = np.array([[0.0, 0.0], [4.0, 0.0]]), np.array([-1, 1])
ACROSS = np.array([1.0, 0.0])


def score_is_distance() -> Evidence:
    near, far = ruler((10 * ACROSS, -30), PAIR[1:]), ruler((ACROSS, -2), PAIR[1:])
    return Evidence(
        near > far,
        f"At the point $(4, 0)$, the score $10x_1 - 30$ is 10, and the score $x_1 - 2$ is 2. Their "
        f"boundaries are {near:.0f} and {far:.0f} away.",
        boundaries(PAIR, LABELS, {"score 10": (ACROSS, -3), "score 2": (ACROSS, -2)}),
    )


def rescaling_margin() -> Evidence:
    X, y = datasets.separable(16, seed=1)
    w, b = plane(svm(X, y))
    margins = [ruler((factor * w, factor * b), X) for factor in (0.01, 1, 100)]
    return Evidence(
        np.ptp(margins) < 1e-6,
        f"With $(w, b)$ multiplied by 0.01, 1 and 100, the measured margins are {vector(margins)}.",
    )


def canonical_both_sides() -> Evidence:
    scores = PAIR[:, 0] - 1
    lines = {"score 0": (ACROSS, -1.0), "score +1": (ACROSS, -2.0), "score −1": (ACROSS, 0.0)}
    return Evidence(
        {-1, 1} <= set(scores),
        f"The plane $x_1 - 1 = 0$ scores these points {vector(scores)}. That is canonical form, "
        "and no point scores $+1$.",
        boundaries(PAIR, LABELS, lines),
    )


def smaller_w_wider() -> Evidence:
    lines = {"‖w‖ = 0.1": (0.1 * ACROSS, -0.05), "‖w‖ = 1": (ACROSS, -2.0)}
    short, long = (ruler(line, PAIR) for line in lines.values())
    return Evidence(
        short > long,
        f"The plane $0.1x_1 - 0.05 = 0$ has the margin {short:.1f}. The plane $x_1 - 2 = 0$ has "
        f"weights ten times as long, and the margin {long:.1f}.",
        boundaries(PAIR, LABELS, lines),
    )


def optimum_is_tight() -> Evidence:
    sets = [datasets.separable(20, margin, seed=0) for margin in (0.2, 1, 5)]
    least = [np.abs(svm(X, y).decision_function(X)).min() for X, y in sets]
    return Evidence(
        max(least) > 1.001,
        "On data with a narrow, a medium and a wide gap, the smallest $y_i(w^\\top x_i + b)$ at "
        f"the solution is {vector(least)}.",
    )


def penalising_bias() -> Evidence:
    X = np.array([[2.0, 3.0], [4.0, 3.0]])
    free = plane(svm(X, LABELS))
    # LinearSVC absorbs the bias, and so penalises it.
    absorbed = LinearSVC(loss="hinge", C=1e3, tol=1e-8, max_iter=10**5, random_state=0)
    penalised = plane(absorbed.fit(X, LABELS))
    return Evidence(
        np.isclose(ruler(free, X), ruler(penalised, X), atol=1e-3),
        f"With $b$ free, the margin is {ruler(free, X):.2f}. With $b$ penalised, the plane tilts "
        f"towards the origin, and the margin is {ruler(penalised, X):.2f}.",
        boundaries(X, LABELS, {"b free": free, "b penalised": penalised}),
    )


def remove_other_points() -> Evidence:
    X, y = datasets.separable(30, seed=1)
    full = svm(X, y)
    kept = full.support_
    few = svm(X[kept], y[kept])
    return Evidence(
        np.allclose(np.hstack(plane(full)), np.hstack(plane(few)), atol=1e-3),
        f"All 30 points give $(w, b)$ = {vector(np.hstack(plane(full)))}. The {len(kept)} circled "
        f"ones alone give {vector(np.hstack(plane(few)))}.",
        boundaries(X, y, {"all points": plane(full), "circled points": plane(few)}, kept),
    )


def remove_support_vector() -> Evidence:
    X, y = np.array([[0, 0], [0, 1], [0, 2], [2, 0], [2, 1], [2, 2.0]]), np.repeat(LABELS, 3)
    before, after = plane(svm(X, y)), plane(svm(X[:-1], y[:-1]))
    return Evidence(
        not np.allclose(np.hstack(before), np.hstack(after), atol=1e-3),
        f"All six points are support vectors, with $(w, b)$ = {vector(np.hstack(before))}. Without "
        f"the circled one, it is {vector(np.hstack(after))}.",
        boundaries(X, y, {"before": before, "after": after}, [5]),
    )


def adding_point_widens() -> Evidence:
    X, y = datasets.separable(10, margin=1, seed=1)
    before = ruler(plane(svm(X, y)), X)
    extras = np.random.default_rng(0).uniform(0, 2, (40, 2))
    grown = [np.vstack([X, extra]) for extra in extras]
    after = [ruler(plane(svm(Z, [*y, 1])), Z) for Z in grown]
    return Evidence(
        max(after) > before + 1e-4,
        f"The margin starts at {before:.2f}. With one new point, tried in 40 places, it ranges "
        f"from {min(after):.2f} to {max(after):.2f}.",
    )


def both_unique() -> Evidence:
    X, y = datasets.separable(16, seed=1)
    orders = [np.random.default_rng(seed).permutation(len(y)) for seed in range(3)]
    svms = [plane(svm(X[rows], y[rows])) for rows in orders]
    runs = [plane(perceptron(X[rows], y[rows], fit_intercept=True)) for rows in orders]
    widest, first = ([ruler(line, X) for line in lines] for lines in (svms, runs))
    lines = {"SVM": svms[0]} | {f"perceptron {index}": run for index, run in enumerate(runs, 1)}
    return Evidence(
        max(np.ptp(widest), np.ptp(first)) < 1e-3,
        f"For three orders of the rows, the SVM's margins are {vector(widest)}. The perceptron's "
        f"are {vector(first)}.",
        boundaries(X, y, lines),
    )


def units_matter() -> Evidence:
    X, y = datasets.penguins("Adelie", "Gentoo")
    in_mm, in_cm = (sorted(map(int, svm(X / units, y).support_)) for units in ([1, 1], [1, 10]))
    return Evidence(
        in_mm != in_cm,
        f"For Adelie against Gentoo in millimetres, the support vectors are rows {in_mm}. With "
        f"bill depth in centimetres, they are rows {in_cm}.",
    )
