"""Single points, in short binary fractions, so that every score is exact."""

import numpy as np

from autograder.spec import (
    Cases,
    Rng,
    between,
    decimals,
    pick,
    with_margins,
)


def single_points(rng: Rng) -> Cases:
    """(theta, x, y, learning_rate)."""
    either = pick(rng, -1, 1)
    for kind, margin, label, d in [
        ("a mistake on a positive point", -1.0, 1, 2),
        ("a mistake on a negative point", -1.5, -1, 2),
        ("a positive point that is right", 0.5, 1, 2),
        ("a negative point that is right", 2.0, -1, 2),
        ("a score of zero on a positive point", 0.0, 1, 2),
        ("a score of zero on a negative point", 0.0, -1, 2),
        ("a point that is only just wrong", -(2.0**-12), either, 2),
        ("a positive point that is only just right", 2.0**-12, 1, 2),
        ("a negative point that is only just right", 2.0**-12, -1, 2),
        ("one feature", -3.0, either, 1),
        ("a mistake that one update does not mend", -6.0, -either, 5),
    ]:
        theta, _, X, _ = with_margins(rng, [margin], d, [label], bias=False)
        yield (
            kind,
            (theta, X[0], label, between(rng, 0.01, 0.03) if d > 2 else pick(rng, 0.1, 0.5, 2.0)),
        )
    yield "zero weights", (np.zeros(3), decimals(rng, 3), either, between(rng, 1.1, 3))
