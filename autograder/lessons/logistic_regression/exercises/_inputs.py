"""Inputs for the log-likelihood and its derivatives."""

import numpy as np

from autograder.spec import Array, Cases, Rng, decimals, halves, pick, until, with_ones, zero_one


def weights_and_data(rng: Rng) -> Cases:
    """(theta, X, y) of every shape, with scores within ±30."""
    yield "three points", (halves(rng, 2), halves(rng, 3, 2), zero_one(rng, 3))
    yield "zero weights", (np.zeros(2), halves(rng, 3, 2), zero_one(rng, 3))
    yield "one point", (decimals(rng, 3), halves(rng, 1, 3), zero_one(rng, 1))
    yield "one feature", (halves(rng, 1), decimals(rng, 4, 1), zero_one(rng, 4))
    yield "as many features as points", (decimals(rng, 3), decimals(rng, 3, 3), zero_one(rng, 3))
    yield "more features than points", (decimals(rng, 5), decimals(rng, 2, 5), zero_one(rng, 2))
    yield "a constant feature", (decimals(rng, 3), with_ones(halves(rng, 5, 2)), zero_one(rng, 5))
    X = np.repeat(halves(rng, 2, 2), 2, axis=0)
    yield "repeated points", (decimals(rng, 2), X, np.full(4, pick(rng, 0, 1)))
    yield "many points", (decimals(rng, 4), decimals(rng, 37, 4), zero_one(rng, 37))


def with_scores(rng: Rng, low: float, high: float, sides: list[int]) -> tuple[Array, Array]:
    """(theta, X) whose scores are between low and high in size, with the given signs."""
    theta = (rng.uniform(low, high) / 2 * np.array([1, pick(rng, -0.5, 0.75)])).round()
    rows = [until(lambda: decimals(rng, 2), lambda x: low < abs(x @ theta) < high) for _ in sides]
    return theta, np.array([side * np.sign(x @ theta) * x for side, x in zip(sides, rows)])
