"""Quicker, hardier twins of some worked solutions, for people who import the reference.

Students never see these. Each has the name and parameters of the plain function that it replaces.
"""

from collections.abc import Iterator
from functools import wraps
from typing import Any, cast

import numpy as np

from linclass_reference._arguments import Function


def twin(plain: Function) -> Function:
    """Run this module's function of the same name. `inspect.unwrap` still gives the plain one."""
    tuned = globals()[plain.__name__]

    @wraps(plain)
    def wrapper(*args: Any, **kwargs: Any) -> Any:
        return tuned(*args, **kwargs)

    return cast(Function, wrapper)


def _sigmoid(s: np.ndarray) -> np.ndarray:
    with np.errstate(over="ignore"):  # 1 / infinity is 0, which is right
        return 1 / (1 + np.exp(-s))


def log_likelihood_hessian(theta: np.ndarray, X: np.ndarray) -> np.ndarray:
    """As a product of one matrix with itself, which takes half the work."""
    # p (1 - p) is the same for s and -s. With the smaller p, 1 - p loses no digits.
    p = _sigmoid(-np.abs(X @ theta))
    # -X^T diag(p (1 - p)) X. Scaling the rows avoids building the n by n diagonal matrix.
    scaled = X * np.sqrt(p * (1 - p))[:, None]
    return -(scaled.T @ scaled)


def fit_logistic(X: np.ndarray, y: np.ndarray, l2: float) -> np.ndarray:
    """Newton's method, with a guard against overshooting and as few Hessians as will do."""
    n, d = X.shape
    sign, theta = 2.0 * y - 1, np.zeros(d)
    if n > 2000 + 100 * d:
        theta = _head_start(X, y, l2)
    elif d >= 120 and l2 > 0:
        theta, settled = _conjugate_gradients(X, sign, l2)
        if settled:
            return theta
    s, penalty = X @ theta, l2 * np.eye(d)
    if (largest := np.abs(s).max()) > 20:  # where the sigmoid is flat, the Hessian is no guide
        theta, s = theta * 20 / largest, s * 20 / largest
    size, stale = np.inf, True
    for _ in range(300):
        if stale:
            curvature = penalty - log_likelihood_hessian(theta, X)
        # sign * _sigmoid(-sign * s) is y - p, in a form that keeps its digits when p is near 1.
        gradient = X.T @ (sign * _sigmoid(-sign * s)) - l2 * theta
        step = np.linalg.solve(curvature, gradient)  # Newton: to the top of the local parabola
        change = X @ step
        previous, size = size, np.abs(change).max()
        if size < 1e-2 and (np.abs(change) < 1e-7 * (1 + np.abs(s))).all():
            return theta + step  # the scores have settled
        # The parabola is a safe guide only while no score moves by more than 1.
        t = _step_length(sign * s, sign * change, theta, step, l2) if size > 1 else 1.0
        theta, s = theta + t * step, s + t * change
        # The Hessian is the costly part. Keep it while the steps are small and shrinking fast.
        stale = size > min(0.3, previous / 10)
    raise ValueError("Newton's method did not settle. Separable data needs l2 > 0.")


def _step_length(
    margins: np.ndarray, change: np.ndarray, theta: np.ndarray, step: np.ndarray, l2: float
) -> float:
    """Choose a multiple t of the step that does not overshoot. It adds t * change to margins."""
    t = 2.0  # far from the top, Newton's step is often too short
    # The objective is concave, so it has risen all the way to any t where its slope is positive.
    while change @ _sigmoid(-margins - t * change) < l2 * (theta + t * step) @ step:
        t /= 2
        if t * np.abs(change).max() <= 1:
            break
    return t


def _head_start(X: np.ndarray, y: np.ndarray, l2: float) -> np.ndarray:
    """For large data only: start from a few Newton steps on every 11th row."""
    rows, labels, theta = X[::11].copy(), y[::11], np.zeros(X.shape[1])
    for _ in range(4):
        curvature = l2 / 11 * np.eye(len(theta)) - log_likelihood_hessian(theta, rows)
        gradient = rows.T @ (labels - _sigmoid(rows @ theta)) - l2 / 11 * theta
        try:
            theta = theta + np.linalg.solve(curvature, gradient)
        except np.linalg.LinAlgError:  # these rows do not determine every weight
            break
    return theta


def _conjugate_gradients(X: np.ndarray, sign: np.ndarray, l2: float) -> tuple[np.ndarray, bool]:
    """For wide data only: climb with no Hessian while that pays. Say if the top was reached."""
    n, d = X.shape
    single = X.astype(np.float32)  # twice as quick to multiply, and used only for changes
    units = 1 / (np.einsum("ij,ij->j", single, single).astype(float) / 8 + l2)
    theta, direction, previous, pull = np.zeros((4, d))
    margins, residual = np.zeros((2, n))
    steepness, allowed, settled = np.inf, np.inf, False
    flat = 1e-4 * min(l2, 1)  # the penalty puts the top within ||gradient|| / l2
    for k in range(1000):
        afresh = settled or k % 30 == 10  # in double precision, to shed the errors so far
        if afresh:
            margins = sign * (X @ theta)
        wrong = _sigmoid(-margins)
        before, residual = residual, sign * wrong
        pull = residual @ X if afresh else pull + (residual - before).astype(np.float32) @ single
        gradient = pull - l2 * theta
        length = (gradient @ gradient) ** 0.5
        if settled and length <= flat:
            return theta, True
        uphill = units * gradient
        direction = uphill + max(0, uphill @ (gradient - previous) / steepness) * direction
        previous, steepness = gradient, uphill @ gradient
        # Give up once progress is too slow to finish in the time of a few Hessians.
        allowed = allowed * 1e-20 ** (4 / (d + 60)) if k else steepness
        change = sign * (single @ direction.astype(np.float32))
        reach = np.abs(change).max()
        if not (steepness <= 4 * allowed and np.isfinite(reach)):
            break
        t, squares = 0.0, change * change
        for _ in range(3):  # Newton's method along the line. Near the top one step is enough.
            slope = wrong @ change - l2 * ((theta + t * direction) @ direction)
            step = slope / ((wrong - wrong * wrong) @ squares + l2 * (direction @ direction))
            t += step
            if not abs(step) * reach > 0.5:
                break
            wrong = _sigmoid(-margins - t * change)
        if not t > 0:
            break
        theta, margins = theta + t * direction, margins + t * change
        settled = t * reach < 1e-5 and length < 1.5 * flat
    return theta, False


def _updates(X: np.ndarray, y: np.ndarray, max_epochs: int) -> Iterator[tuple[int, np.ndarray]]:
    """The number of the pass, from 1, and the perceptron's weights, after each update."""
    theta, signed = np.zeros(X.shape[1]), y[:, None] * X
    for epoch in range(1, max_epochs + 1):
        before = theta
        for row in signed:
            if theta.dot(row) <= 0:
                theta = theta + row
                yield epoch, theta
        if theta is before:
            return


def train_perceptron(X: np.ndarray, y: np.ndarray, max_epochs: int) -> tuple[np.ndarray, int, bool]:
    last, n_updates = (0, np.zeros(X.shape[1])), 0
    for update in _updates(X, y, max_epochs):
        last, n_updates = update, n_updates + 1
    epoch, theta = last
    return theta, n_updates, epoch < max_epochs


def pocket_perceptron(X: np.ndarray, y: np.ndarray, max_epochs: int) -> np.ndarray:
    pocket, fewest = np.zeros(X.shape[1]), len(y)
    for _, theta in _updates(X, y, max_epochs):
        mistakes = int(np.count_nonzero(y * (X @ theta) <= 0))
        if mistakes < fewest:
            pocket, fewest = theta, mistakes
    return pocket


def fit_dual(K: np.ndarray, y: np.ndarray, C: float) -> np.ndarray:
    """SMO that keeps its slopes up to date, and now and then solves for many entries at once."""
    # Work with v = y * alpha. Its entries sum to 0, and each lies between low and high.
    n = len(y)
    v = np.zeros(n)
    low, high = np.minimum(0, C * y), np.maximum(0, C * y)
    slope = y.astype(float)  # the dual's gradient in v, y - K v, kept up to date
    precision = 1e-15 * K.diagonal().max()
    work = waited = 0  # both counted in pair steps
    while work < 5_000_000:
        rounding = precision * (y @ v)  # the error in K v
        if rounding > 1e-2:
            break
        # On y f(x), in the KKT conditions. With few support vectors, each one's error counts more.
        tolerance = 1e-10 if n <= 100 else min(1e-3, 1e-5 * np.count_nonzero(v))
        if _pair_steps(v, slope, K, low, high, 100, tolerance + rounding):
            return np.abs(v)
        work, waited = work + 100, waited + 100
        # Pair steps zigzag, badly so on unscaled features. So now and then, as often as is
        # affordable, move the free entries together.
        free = np.flatnonzero((low < v) & (v < high))
        m = len(free)
        if m > 1 and work >= 2 * n + min(m * m / 4, 2 * n) and waited > min(m * m / 60, 2 * n):
            waited = 0
            for block in np.array_split(free, 1 + m // min(300 + work // 200, 1000)):
                n_steps = _joint_steps(v, slope, K, low, high, block)
                work += n_steps * (10 + len(block) ** 2 // 300)
    raise ValueError("The dual is too ill-conditioned to solve. Rescale the features or lower C.")


def _pair_steps(
    v: np.ndarray,
    slope: np.ndarray,
    K: np.ndarray,
    low: np.ndarray,
    high: np.ndarray,
    n_steps: int,
    tolerance: float,
) -> bool:
    """SMO: repeat smo_step on the steepest pair, changing v and slope. Say if v is optimal."""
    # The slopes of the entries that can rise, and of those that can fall. Infinity hides the rest.
    rising, falling = np.where(v < high, slope, -np.inf), np.where(v > low, slope, np.inf)
    for _ in range(n_steps):
        i, j = int(rising.argmax()), int(falling.argmin())
        slope_i, slope_j = rising.item(i), falling.item(j)
        if slope_i - slope_j <= tolerance:  # no pair gains: these are the KKT conditions
            return True
        # Move t from v_j to v_i: to the top of the parabola, or until one meets its bound.
        # Going a quarter past the top still gains, and damps the zigzag between pairs.
        difference = K[i] - K[j]
        curvature = max(difference.item(i) - difference.item(j), 1e-100)
        v_i, v_j, top, bottom = v.item(i), v.item(j), high.item(i), low.item(j)
        t = min(1.25 * (slope_i - slope_j) / curvature, top - v_i, v_j - bottom)
        v[i], v[j] = v_i + t, v_j - t
        falling[i], rising[j] = slope_i, slope_j  # each can now go back the way it came
        if t == top - v_i:
            v[i], rising[i] = top, -np.inf
        if t == v_j - bottom:
            v[j], falling[j] = bottom, np.inf
        difference *= t
        rising -= difference
        falling -= difference
    slope[:] = np.where(np.isfinite(rising), rising, falling)
    return False


def _joint_steps(
    v: np.ndarray,
    slope: np.ndarray,
    K: np.ndarray,
    low: np.ndarray,
    high: np.ndarray,
    free: np.ndarray,
) -> int:
    """Maximise over all the free entries at once, changing v and slope. Count the steps."""
    # At the top every free point lies on its margin: K step + b = slope, and sum(step) = 0.
    m, block, before = len(free), free, v[free]
    system, target = np.ones((m + 1, m + 1)), np.append(slope[free], 0)
    system[:m, :m], system[m, m] = K[free[:, None], free], 0
    system[range(m), range(m)] += 1e-14 * system.trace() + 1e-100  # K may be singular
    while len(free) > 1:
        step = np.linalg.solve(system, target)[:-1]
        step -= step.sum() / len(step)  # removes rounding errors only
        bound = np.where(step > 0, high[free], low[free])
        overshoot = step / (bound - v[free])
        first = overshoot.argmax()
        if overshoot[first] <= 1:  # the top is inside the box
            v[free] += step
            break
        # Go only until the first entry meets its bound. Leave it there, and solve for the rest.
        t = 1 / overshoot[first]
        v[free] += t * step
        v[free[first]] = bound[first]
        keep = np.append((low[free] < v[free]) & (v[free] < high[free]), True)
        free, system, target = free[keep[:-1]], system[keep][:, keep], (1 - t) * target[keep]
    v[block] = np.clip(v[block], low[block], high[block])
    slope -= (v[block] - before) @ K[block]
    return 1 + m - len(free)


def rbf_kernel(X: np.ndarray, Z: np.ndarray, gamma: float) -> np.ndarray:
    """Find -gamma ||x - z||^2 as one dot product: gamma (2x, -1, -||x||^2) . (z, ||z||^2, 1)."""
    if X.size * len(Z) <= 10_000:  # so small that the definition is quicker
        return np.exp(-gamma * np.sum((X[:, None, :] - Z) ** 2, axis=2))
    centre = Z.mean(axis=0)  # centring changes no distance, and keeps the three terms small
    right = np.ones((len(Z), Z.shape[1] + 2))
    z = np.subtract(Z, centre, out=right[:, :-2])
    right[:, -2] = np.einsum("ij,ij->i", z, z)
    K = np.empty((len(X), len(Z)))
    mirror = Z is X and X.shape[1] > 10  # K is symmetric, and copying is quicker than computing
    for start in range(0, len(X), 100):  # a band of rows at a time stays in the processor's cache
        rows = slice(start, start + 100)
        x = X[rows] - centre
        xx = np.einsum("ij,ij->i", x, x)
        rounding = 2e-14 * xx  # added to each squared distance, so that none comes out negative
        left = np.column_stack([2 * gamma * x, np.full(len(x), -gamma), -gamma * (xx + rounding)])
        end = rows.stop if mirror else len(Z)
        band = np.matmul(left, right[:end].T, out=K[rows, :end])
        for i in np.flatnonzero(gamma * rounding > 1e-10):
            # This point is so far out that the terms cancel. Use the definition for its neighbours.
            near = np.flatnonzero(band[i] > -750 - 2 * gamma * rounding[i])
            band[i, near] = -gamma * np.sum((X[start + i] - Z[near]) ** 2, axis=1)
        np.exp(band, out=band)
        if mirror:
            K[:start, rows] = band[:, :start].T
    return K


def _sweep(scores: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Lower the threshold from infinity through each distinct score, counting FP and TP."""
    thresholds = np.append(np.inf, np.unique(scores)[::-1])
    negatives, positives = np.sort(scores[y == 0]), np.sort(scores[y == 1])
    # searchsorted counts the scores below each threshold. The rest are predicted to be 1.
    fp = len(negatives) - np.searchsorted(negatives, thresholds)
    tp = len(positives) - np.searchsorted(positives, thresholds)
    return thresholds, fp, tp


def roc_curve(scores: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    _, fp, tp = _sweep(scores, y)
    return fp / np.sum(y == 0), tp / np.sum(y == 1)


def best_threshold(scores: np.ndarray, y: np.ndarray, cost_fp: float, cost_fn: float) -> float:
    thresholds, fp, tp = _sweep(scores, y)
    fn = np.sum(y == 1) - tp
    return float(thresholds[np.argmin(cost_fp * fp + cost_fn * fn)])
