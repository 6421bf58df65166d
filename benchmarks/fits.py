"""Time the reference's two fits beside scikit-learn, at the same objective value.

    python benchmarks/fits.py [--grid NAME] [--only logistic|svm] [--digits N]

Each scikit-learn solver gets the loosest tolerance at which its objective matches the reference's
to that many digits, and the fastest solver counts. Times include argument checks on both sides
and, for the SVM, the Gram matrix. Each is the best of several runs, taken in turn.
"""

import argparse
import time
import tracemalloc
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from statistics import geometric_mean
from typing import Any, NamedTuple

import numpy as np
from sklearn.datasets import make_classification
from sklearn.linear_model import LogisticRegression
from sklearn.svm import SVC
from threadpoolctl import threadpool_limits

import linclass_reference as ref

TOLERANCES = [10.0**-power for power in range(1, 11)]

Size = tuple[int, int]
Clock = Callable[[], float]
Fit = Callable[[], Any]


class Grid(NamedTuple):
    logistic: list[Size]
    svm: list[Size]
    seed: int
    noise: float  # the share of labels drawn at random
    separation: float
    l2: float
    C: float
    digits: int = 6  # how many digits of the objective must agree


GRIDS = {
    "main": Grid(
        [(n, d) for n in (200, 5_000, 100_000) for d in (2, 10, 50)],
        [(n, d) for n in (200, 1_000, 5_000) for d in (2, 20, 784)],
        seed=0, noise=0.03, separation=1.0, l2=1.0, C=1.0,
    ),
    # The grid above guided the tuning. This one did not.
    "fresh": Grid(
        [(n, d) for n in (400, 8_000, 50_000) for d in (5, 15, 45)],
        [(n, d) for n in (350, 1_200, 4_500) for d in (5, 50, 600)],
        seed=4, noise=0.04, separation=0.9, l2=0.5, C=1.5,
    ),
    # Classes far apart, so few support vectors: the worst case for building the whole Gram matrix.
    "easy": Grid(
        [(200, 2), (5_000, 10), (100_000, 50)],
        [(200, 2), (5_000, 2), (5_000, 20)],
        seed=2, noise=0.0, separation=3.0, l2=1.0, C=1.0,
    ),
    # Many features, where a Hessian costs more than a whole fit by first derivatives.
    "wide": Grid(
        [(500, 1_000), (1_000, 200), (3_000, 400), (20_000, 200)],
        [(500, 1_000), (3_000, 400)],
        seed=0, noise=0.03, separation=1.0, l2=1.0, C=1.0,
    ),
}  # fmt: skip


def make_data(size: Size, grid: Grid) -> tuple[np.ndarray, np.ndarray]:
    """Two Gaussian clusters a class, standardised, with labels 0 and 1."""
    n, d = size
    X, y = make_classification(
        n,
        d,
        n_informative=min(d, 10),
        n_redundant=0,
        flip_y=grid.noise,
        class_sep=grid.separation,
        random_state=grid.seed,
    )
    return np.ascontiguousarray((X - X.mean(axis=0)) / X.std(axis=0)), y


def matched(
    fit: Callable[[float], Any], objective: Callable[[Any], float], ours: float, digits: int
) -> Fit | None:
    """The fit at the loosest tolerance that reaches our objective, which is to be maximised."""
    for tolerance in TOLERANCES:
        shortfall = (ours - objective(fit(tolerance))) / abs(ours)
        if shortfall < -(10.0**-digits):
            raise SystemExit("The reference stopped short of scikit-learn's objective.")
        if shortfall <= 10.0**-digits:
            return partial(fit, tolerance)
    return None


def race(fits: dict[str, Fit], clock: Clock) -> dict[str, float]:
    """Each fit's best time, over at least two rounds and half a second."""
    best = dict.fromkeys(fits, float("inf"))
    rounds, began = 0, clock()
    while rounds < 2 or clock() - began < 0.5:
        for name, fit in fits.items():
            start = clock()
            fit()
            best[name] = min(best[name], clock() - start)
        rounds += 1
    return best


def logistic_fits(size: Size, grid: Grid) -> dict[str, Fit]:
    X, y = make_data(size, grid)

    def theirs(solver: str, tolerance: float) -> np.ndarray:
        model = LogisticRegression(
            C=1 / grid.l2, fit_intercept=False, solver=solver, tol=tolerance, max_iter=1000
        )
        return model.fit(X, y).coef_[0]

    def objective(theta: np.ndarray) -> float:
        return ref.log_likelihood(theta, X, y) - grid.l2 / 2 * float(theta @ theta)

    ours = partial(ref.fit_logistic, X, y, grid.l2)
    target = objective(ours())
    solvers = ["lbfgs", "newton-cholesky", "newton-cg", "liblinear"]
    peers = {s: matched(partial(theirs, s), objective, target, grid.digits) for s in solvers}
    return {"ours": ours} | {solver: fit for solver, fit in peers.items() if fit}


def svm_fits(size: Size, grid: Grid) -> dict[str, Fit]:
    X, y = make_data(size, grid)
    y, gamma = 2 * y - 1, 1 / size[1]
    K = ref.rbf_kernel(X, X, gamma)

    def ours() -> np.ndarray:
        return ref.fit_dual(ref.rbf_kernel(X, X, gamma), y, grid.C)

    def theirs(tolerance: float) -> SVC:
        return SVC(C=grid.C, gamma=gamma, tol=tolerance).fit(X, y)

    def objective(model: SVC) -> float:
        alpha = np.zeros(len(y))
        alpha[model.support_] = np.abs(model.dual_coef_[0])
        return ref.dual_objective(alpha, K, y)

    target = ref.dual_objective(ref.fit_dual(K, y, grid.C), K, y)
    peer = matched(theirs, objective, target, grid.digits)
    if peer is None:
        raise SystemExit("SVC cannot reach that many digits of the objective.")
    return {"ours": ours, "SVC": peer}


def peak_megabytes(fit: Fit) -> float:
    tracemalloc.start()
    fit()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def table(
    sizes: list[Size], fits_for: Callable[[Size], dict[str, Fit]], clock: Clock
) -> Iterator[str]:
    yield "| Rows × features | Reference, ms | scikit-learn, ms | Its solver | Ratio | Peak, MB |"
    yield "|---|--:|--:|---|--:|--:|"
    ratios = []
    for n, d in sizes:
        fits = fits_for((n, d))
        times = race(fits, clock)
        ours = times.pop("ours")
        peer = min(times, key=times.__getitem__)
        ratios.append(times[peer] / ours)
        yield (
            f"| {n:,} × {d} | {ours * 1e3:.2f} | {times[peer] * 1e3:.2f} | {peer} "
            f"| {ratios[-1]:.2f}× | {peak_megabytes(fits['ours']):.1f} |"
        )
    yield f"\nGeometric mean {geometric_mean(ratios):.2f}×, lowest {min(ratios):.2f}×.\n"


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the reference's fits beside scikit-learn.")
    parser.add_argument("--grid", choices=GRIDS, default="main")
    parser.add_argument("--only", choices=["logistic", "svm"])
    parser.add_argument("--digits", type=int, default=6, help="of the objective (default: 6)")
    parser.add_argument("--threads", type=int, default=1, help="for both sides (default: 1)")
    parser.add_argument("--clock", choices=["wall", "cpu"], default="wall")
    options = parser.parse_args()
    grid = GRIDS[options.grid]._replace(digits=options.digits)
    clock = time.perf_counter if options.clock == "wall" else time.process_time
    warnings.simplefilter("ignore")  # solvers complain of the tolerances that are tried and dropped
    with threadpool_limits(options.threads):
        if options.only != "svm":
            print(f"`fit_logistic`, {options.grid} grid, l2 = {grid.l2:g}\n")
            for line in table(grid.logistic, partial(logistic_fits, grid=grid), clock):
                print(line, flush=True)
        if options.only != "logistic":
            print(f"`rbf_kernel` and `fit_dual`, {options.grid} grid, C = {grid.C:g}, γ = 1/d\n")
            for line in table(grid.svm, partial(svm_fits, grid=grid), clock):
                print(line, flush=True)


if __name__ == "__main__":
    main()
