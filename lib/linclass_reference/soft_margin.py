"""Notebook 04: slack, the dual and SMO. Labels are -1 and +1."""

import numpy as np

from linclass_reference import _tuned
from linclass_reference._arguments import checked
from linclass_reference._conditions import both_classes, feasible, is_gram, is_pair
from linclass_reference._results import demands_optimum


@checked()
def soft_margin_objective(w: np.ndarray, b: float, X: np.ndarray, y: np.ndarray, C: float) -> float:
    """Evaluate what the soft-margin SVM minimises.

    w: weights, shape (d,).
    b: the bias, a number.
    X: points, one a row, shape (n, d).
    y: labels, -1 or +1, shape (n,).
    C: the price of one unit of slack.

    Returns the primal objective, a number. The hinge losses are summed, not averaged.
    """
    slack = np.maximum(0, 1 - y * (X @ w + b))
    return float(w @ w / 2 + C * np.sum(slack))


@checked()
def soft_margin_subgradient(
    w: np.ndarray, b: float, X: np.ndarray, y: np.ndarray, C: float
) -> tuple[np.ndarray, float]:
    """Find a subgradient of soft_margin_objective.

    w: weights, shape (d,).
    b: the bias, a number.
    X: points, one a row, shape (n, d).
    y: labels, -1 or +1, shape (n,).
    C: the price of one unit of slack.

    Returns (grad_w, grad_b): shape (d,), and a number.
    """
    has_slack = y * (X @ w + b) < 1  # the hinge is flat at every other point
    grad_w = w - C * (y[has_slack] @ X[has_slack])
    grad_b = -C * np.sum(y[has_slack])
    return grad_w, float(grad_b)


@checked()
def dual_objective(alpha: np.ndarray, K: np.ndarray, y: np.ndarray) -> float:
    """Evaluate what the dual problem maximises.

    alpha: multipliers, shape (n,). They need not be feasible.
    K: the Gram matrix, shape (n, n).
    y: labels, -1 or +1, shape (n,).

    Returns the dual objective, a number.
    """
    signed = alpha * y
    return float(np.sum(alpha) - signed @ K @ signed / 2)


@checked()
def dual_qp(K: np.ndarray, y: np.ndarray, C: float) -> tuple[np.ndarray, ...]:
    """Write the dual as: minimise (1/2) a.P a + q.a subject to G a <= h and A a = c.

    The unknown, a, is alpha.

    K: the Gram matrix, shape (n, n).
    y: labels, -1 or +1, shape (n,).
    C: the price of one unit of slack.

    Returns (P, q, G, h, A, c), with shapes (n, n), (n,), (2n, n), (2n,), (1, n) and (1,).
    """
    n = len(y)
    # To maximise the dual is to minimise its negative.
    P = np.outer(y, y) * K
    q = -np.ones(n)
    # -alpha_i <= 0, then alpha_i <= C.
    G = np.vstack([-np.eye(n), np.eye(n)])
    h = np.concatenate([np.zeros(n), C * np.ones(n)])
    # The sum of y_i alpha_i is 0.
    A = y.reshape(1, n).astype(float)
    c = np.zeros(1)
    return P, q, G, h, A, c


@checked()
def weights_from_dual(alpha: np.ndarray, X: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Recover the weights from the multipliers.

    alpha: multipliers, shape (n,). They need not be feasible.
    X: points, one a row, shape (n, d).
    y: labels, -1 or +1, shape (n,).

    Returns w, shape (d,).
    """
    return (alpha * y) @ X


@checked(both_classes, feasible)
@demands_optimum
def bias_from_dual(alpha: np.ndarray, K: np.ndarray, y: np.ndarray, C: float) -> float:
    """Recover the bias from optimal multipliers.

    alpha: the dual's solution, shape (n,). It may have no entry strictly between 0 and C.
    K: the Gram matrix, shape (n, n).
    y: labels, -1 or +1, shape (n,).
    C: the price of one unit of slack.

    Returns a number b with which every point meets its KKT condition.
    """
    # The b that would put point i exactly on its margin, y_i f(x_i) = 1.
    on_margin = y - K @ (alpha * y)
    # A solver leaves rounding errors, so "at a bound" means very near it.
    near = 1e-6 * np.max(alpha)
    above_zero, below_C = alpha > near, alpha < C - near
    # alpha_i < C demands y_i f(x_i) >= 1, and alpha_i > 0 demands y_i f(x_i) <= 1.
    # Each demand is a floor or a ceiling for b, by the sign of y_i. A free point gives both.
    floor = np.max(on_margin[np.where(y > 0, below_C, above_zero)])
    ceiling = np.min(on_margin[np.where(y > 0, above_zero, below_C)])
    return float((floor + ceiling) / 2)


@checked(is_pair, feasible)
def smo_step(
    alpha: np.ndarray, i: int, j: int, K: np.ndarray, y: np.ndarray, C: float
) -> np.ndarray:
    """Maximise the dual over two multipliers, with the others held still.

    alpha: feasible multipliers, shape (n,).
    i, j: the two different indices that may move.
    K: the Gram matrix, shape (n, n).
    y: labels, -1 or +1, shape (n,).
    C: the price of one unit of slack.

    Returns the whole new alpha, shape (n,), still feasible, however small the step.
    """
    # Add y_i t to alpha_i and take y_j t from alpha_j: the sum of y alpha does not change.
    # Along that line the dual gains slope * t - curvature * t^2 / 2.
    slope = (y[i] - K[i] @ (alpha * y)) - (y[j] - K[j] @ (alpha * y))
    curvature = K[i, i] + K[j, j] - 2 * K[i, j]
    # The values of t that keep each multiplier between 0 and C.
    low_i, high_i = sorted([-y[i] * alpha[i], y[i] * (C - alpha[i])])
    low_j, high_j = sorted([y[j] * alpha[j], -y[j] * (C - alpha[j])])
    low, high = max(low_i, low_j), min(high_i, high_j)
    # The top of the parabola. Two copies of a point give no curvature, so go to the higher end.
    t = min(max(slope / max(curvature, 1e-100), low), high)
    new = alpha.astype(float)
    new[i] += y[i] * t
    new[j] -= y[j] * t
    return np.clip(new, 0, C)  # removes rounding errors only


@checked(both_classes, is_gram, unbounded="K")
@_tuned.twin
def fit_dual(K: np.ndarray, y: np.ndarray, C: float) -> np.ndarray:
    """Solve the dual of the soft-margin SVM.

    K: the Gram matrix, shape (n, n).
    y: labels, -1 or +1, shape (n,). Both occur.
    C: the price of one unit of slack, above 0.

    Returns the feasible alpha, shape (n,), that maximises dual_objective.
    """
    alpha = np.zeros(len(y))
    for _ in range(100_000):
        b = y - K @ (alpha * y)  # b_i, the bias that would put point i on its margin
        above_zero, below_C = alpha > 1e-9 * C, alpha < C - 1e-9 * C
        floors = np.where(np.where(y > 0, below_C, above_zero), b, -np.inf)
        ceilings = np.where(np.where(y > 0, above_zero, below_C), b, np.inf)
        i, j = int(np.argmax(floors)), int(np.argmin(ceilings))
        if floors[i] - ceilings[j] < 1e-3:  # no floor is above a ceiling: the KKT conditions
            break
        alpha = smo_step(alpha, i, j, K, y, C)
    return alpha


@checked()
def squared_hinge_gradient(
    w: np.ndarray, b: float, X: np.ndarray, y: np.ndarray, C: float
) -> tuple[np.ndarray, float]:
    """Find the gradient of the soft-margin objective when each hinge loss is squared.

    w: weights, shape (d,).
    b: the bias, a number.
    X: points, one a row, shape (n, d).
    y: labels, -1 or +1, shape (n,).
    C: the price of one unit of squared slack.

    Returns (grad_w, grad_b): shape (d,), and a number.
    """
    slack = np.maximum(0, 1 - y * (X @ w + b))
    # By the chain rule, C slack^2 has this slope in the point's score. It is 0 without slack.
    slopes = -2 * C * slack * y
    return w + slopes @ X, float(np.sum(slopes))
