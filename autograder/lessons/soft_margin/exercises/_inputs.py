"""Primal inputs, and dual problems that are built backwards from their solution."""

import numpy as np

from autograder.spec import Array, Cases, Rng, between, decimals, halves, pick, with_margins

Point = tuple[int, float, float]  # its label, its alpha as a share of C, and its y f(x)


def planes_and_prices(rng: Rng) -> Cases:
    """(w, b, X, y, C), with no point near enough to the hinge's kink for rounding to matter."""
    C, t = pick(rng, 0.5, 2.0, 3.0), pick(rng, -1, 1)
    yield "one point on the wrong side", (*with_margins(rng, [-1, 2, 3]), C)
    yield "one point inside the margin", (*with_margins(rng, [0.5, 2, 3]), C)
    yield "no slack", (*with_margins(rng, [1.5, 2, 3]), C)
    yield "slack in both classes", (*with_margins(rng, [0.5, -2, 0, 2], 2, [t, t, -t, -t]), C)
    yield "one point", (*with_margins(rng, [between(rng, -2, 0.8)], 3), C)
    yield "one feature", (*with_margins(rng, [0.25, -1, 2, 3], 1, [-t, -t, t, -t]), C)
    margins = [between(rng, -2, -1), between(rng, 0.1, 0.9), between(rng, -1, 0.9)]
    yield "as many features as points", (*with_margins(rng, margins, 3), between(rng, 10, 50))
    yield "more features than points", (*with_margins(rng, margins[:2], 5), between(rng, 0.01, 0.1))
    margins = [1 - 2.0**-9, 1 + 2.0**-9, 2]
    yield "points just inside and outside the margin", (*with_margins(rng, margins), C)
    yield (
        "many points",
        (*with_margins(rng, list(2 * decimals(rng, 25) + 0.001), 3), between(rng, 2, 5)),
    )


def solved_dual(
    rng: Rng, points: list[Point], slope: float = 0
) -> tuple[Array, Array, Array, float]:
    """(alpha, K, y, C), where alpha is optimal and gives each point its stated y f(x).

    The shares must balance between the classes, and fit the KKT conditions. We put w = (slope, 0,
    0), so each point's first feature follows from its score, and C from w = sum of alpha y x.
    """
    y, share, margin = rng.permutation(points).T
    slope = slope or pick(rng, 0.5, 2.0)
    b = pick(rng, -1.0, -0.75, -0.5, 0.5, 0.75, 1.0)
    C = float(slope**2 / (share @ margin))
    first = (y * margin - b) / slope
    # Any other feature must be orthogonal to alpha y, to leave w as it is.
    signed, others = share * y, halves(rng, len(y), 2) / 2
    pivot = share.argmax()
    others[pivot] -= signed @ others / signed[pivot]
    X = np.column_stack([first, others])
    return C * share, X @ X.T, y.astype(int), C
