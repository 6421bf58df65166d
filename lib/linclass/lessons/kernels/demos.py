"""Evidence for the statements on notebook 05."""

import numpy as np
from scipy.linalg import eigvalsh
from scipy.stats import special_ortho_group
from sklearn.metrics import pairwise
from sklearn.svm import SVC

from linclass import datasets
from linclass.quiz.demo_tools import column, curves, multipliers, regions, svm, vector
from linclass.quiz.demos import Evidence


def _points(n: int) -> np.ndarray:
    return np.random.default_rng(0).normal(size=(n, 2))


def rotation_changes_alpha() -> Evidence:
    X, y = datasets.blobs(20, seed=1)
    turn = special_ortho_group.rvs(2, random_state=1)
    before, after = svm(X, y, C=1), svm(X @ turn, y, C=1)
    change = np.abs(multipliers(before) - multipliers(after)).max()
    return Evidence(
        change > 1e-4,
        f"A rotation turns $w$ from {vector(before.coef_)} to {vector(after.coef_)}. The largest "
        f"change in any multiplier is {change:.4f}.",
    )


def linear_in_feature_space() -> Evidence:
    X, y = datasets.rings(60, noise=0.1)
    flat, lifted = svm(X, y, C=1), svm(X, y, C=10, kernel="poly", degree=2, gamma=1)
    return Evidence(
        lifted.score(X, y) == 1 > flat.score(X, y),
        f"A line gets {flat.score(X, y):.0%} of these points right. A plane in the quadratic "
        f"features gets {lifted.score(X, y):.0%}, and looks like this in the original space.",
        regions(X, y, lifted),
    )


def linear_map_helps() -> Evidence:
    X, y = datasets.xor(4, noise=0)
    rng = np.random.default_rng(0)
    lifted = [X @ rng.normal(size=(2, size)) for size in (3, 30, 300)]
    right = [4 * svm(Z, y, C=100).score(Z, y) for Z in lifted]
    return Evidence(
        max(right) == 4,
        "After random linear maps into 3, 30 and 300 dimensions, an SVM gets "
        f"{vector(right)} of XOR's 4 points right.",
    )


def rbf_shift() -> Evidence:
    X = _points(5)
    rbf, linear = (
        np.abs(kernel(X + [3, -2]) - kernel(X)).max()
        for kernel in (pairwise.rbf_kernel, pairwise.linear_kernel)
    )
    return Evidence(
        rbf < 1e-9,
        f"Shift five points by $(3, -2)$. The largest change is {rbf:.4f} in the RBF Gram matrix, "
        f"and {linear:.1f} in the linear one.",
    )


def minus_one_kernel() -> Evidence:
    x = np.array([1.0, -1.0])
    K = (np.outer(x, x) - 1) ** 2
    return Evidence(
        eigvalsh(K)[0] >= 0,
        f"On the points 1 and $-1$, the matrix has rows {vector(K[0])} and {vector(K[1])}. Its "
        f"eigenvalues are {vector(eigvalsh(K))}. Two feature vectors of length 0 cannot have a dot "
        "product of 4.",
    )


def negative_entries() -> Evidence:
    K = pairwise.linear_kernel(column(1, -2))
    return Evidence(
        K.min() < 0 and eigvalsh(K)[0] > -1e-9,
        f"The linear kernel on the points 1 and $-2$ gives rows {vector(K[0])} and {vector(K[1])}. "
        f"The eigenvalues are {vector(eigvalsh(K))}, and neither is negative.",
    )


def singular_gram() -> Evidence:
    values = eigvalsh(pairwise.linear_kernel(_points(4)))
    return Evidence(
        np.abs(values).min() > 1e-9,
        "The linear kernel is certainly a kernel. On 4 points in the plane, its Gram matrix has "
        f"the eigenvalues {vector(values)}.",
    )


def sum_of_kernels() -> Evidence:
    X = _points(5)
    values = eigvalsh(pairwise.linear_kernel(X) + pairwise.rbf_kernel(X))
    return Evidence(
        values[0] > -1e-9,
        f"On five points, linear plus RBF has the eigenvalues {vector(values)}. One run is only an "
        "illustration: the joined feature map is the proof.",
    )


def prediction_needs_all() -> Evidence:
    X, y = datasets.moons(80)
    full = svm(X, y, C=10, kernel="rbf", gamma=1)
    few = svm(X[full.support_], y[full.support_], C=10, kernel="rbf", gamma=1)
    change = np.abs(full.decision_function(_points(100)) - few.decision_function(_points(100)))
    return Evidence(
        change.max() < 1e-4,
        f"Keep just the {len(full.support_)} support vectors out of 80 points. Over 100 new "
        f"points, the largest change in the score is {change.max():.4f}.",
    )


def kernel_promises_separation() -> Evidence:
    X, y = column(-1.5, -0.5, 0.5, 1.5), [-1, 1, -1, 1]
    right = [
        4 * svm(X, y, C=1e3, kernel="poly", degree=degree, gamma=1, coef0=1).score(X, y)
        for degree in (2, 3)
    ]
    return Evidence(
        right[0] == 4,
        "Four points on a line have alternating labels. Even with $C = 1000$, the quadratic kernel "
        f"gets {right[0]:g} right. The cubic kernel gets {right[1]:g}.",
    )


def separation_is_generalisation() -> Evidence:
    (X, y), new = datasets.moons(60), datasets.moons(1000, seed=1)
    narrow, sensible = (SVC(C=10, gamma=gamma).fit(X, y) for gamma in (2000, 1))
    return Evidence(
        narrow.score(X, y) == 1 and narrow.score(*new) < 0.65,
        f"With $\\gamma = 2000$, as drawn, {narrow.score(X, y):.0%} of the training points are "
        f"right, but only {narrow.score(*new):.0%} of new ones. With $\\gamma = 1$, "
        f"{sensible.score(*new):.0%} of new ones are. Each triangle's island is too small to see.",
        regions(X, y, narrow),
    )


def larger_gamma_smoother() -> Evidence:
    x = np.linspace(-3, 3, 121)
    bumps = {f"γ = {g}": pairwise.rbf_kernel(x[:, None], [[0]], gamma=g)[:, 0] for g in (0.5, 5)}
    low, high = (x[bump > 0.5].max() for bump in bumps.values())
    return Evidence(
        high > low,
        f"The kernel falls to one half at a distance of about {low:.1f} for $\\gamma = 0.5$, and "
        f"{high:.1f} for $\\gamma = 5$.",
        curves(x, bumps, xlabel="x", ylabel="K(x, 0)"),
    )
