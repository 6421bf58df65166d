"""Cases, hints and known mistakes for `rbf_kernel`."""

import numpy as np

from autograder.spec import Array, Cases, Exercise, Rng, between, decimals, halves, pick
from linclass_reference import rbf_kernel


def cases(rng: Rng) -> Cases:
    gamma = pick(rng, 0.1, 0.2, 0.25)
    yield "two points against three", (halves(rng, 2, 2), halves(rng, 3, 2), gamma)
    X = halves(rng, 3, 2)
    yield "the same points twice", (X, X.copy(), gamma)
    yield "one feature", (halves(rng, 3, 1), halves(rng, 2, 1), gamma)
    yield "different points, equally many", (decimals(rng, 3, 3), decimals(rng, 3, 3), gamma)
    yield "one point in X", (decimals(rng, 1, 5), decimals(rng, 3, 5), between(rng, 0.01, 0.05))
    yield "one point in Z", (decimals(rng, 3, 2), decimals(rng, 1, 2), between(rng, 0.3, 0.45))
    X = decimals(rng, 3, 2)
    yield (
        "close points and a large gamma",
        (X, X[:2] + halves(rng, 2, 2) / 10, between(rng, 10, 30)),
    )
    X = np.array([[3.0, 3], [-3, -3]])
    yield (
        "far points, whose kernel underflows to 0",
        (X, X + halves(rng, 2, 2) / 10, between(rng, 12, 16)),
    )
    yield "many points", (decimals(rng, 22, 3), decimals(rng, 4, 3), between(rng, 1.2, 2))


exercise = Exercise(
    rbf_kernel,
    cases=cases,
    points=2,
    hints=(
        "First build the table of squared distances, with a row for each point of `X` and a "
        "column for each point of `Z`. Two loops will do.",
        "Without loops: give `X` and `Z` new axes so that their difference has shape `(n, m, d)`, "
        "and sum the squares over the last. Or expand ‖x - z‖² into two squared lengths and a "
        "dot product.",
    ),
)


def _squared(X: Array, Z: Array) -> Array:
    return np.sum((X[:, None] - Z) ** 2, axis=2)


@exercise.mistake(
    "distance not squared", "You use the distance itself. The RBF kernel uses its square."
)
def distance_not_squared(X: Array, Z: Array, gamma: float) -> object:
    return np.exp(-gamma * np.sqrt(_squared(X, Z)))


@exercise.mistake(
    "minus sign lost",
    "The minus sign in the exponent is missing, so far points look the most alike. No value "
    "should exceed 1.",
)
def minus_sign_lost(X: Array, Z: Array, gamma: float) -> object:
    return np.exp(gamma * _squared(X, Z))


@exercise.mistake(
    "gamma taken for a width",
    "You treat gamma as the width σ in exp(-‖x - z‖²/(2σ²)). Here it simply multiplies the "
    "squared distance.",
)
def gamma_taken_for_a_width(X: Array, Z: Array, gamma: float) -> object:
    return np.exp(-_squared(X, Z) / (2 * gamma**2))


@exercise.mistake("divided by gamma", "You divide by gamma. It multiplies the squared distance.")
def divided_by_gamma(X: Array, Z: Array, gamma: float) -> object:
    return np.exp(-_squared(X, Z) / gamma)


@exercise.mistake("extra half", "There is an extra ½ in the exponent. Gamma already includes it.")
def extra_half(X: Array, Z: Array, gamma: float) -> object:
    return np.exp(-gamma * _squared(X, Z) / 2)


@exercise.mistake(
    "squared twice",
    "The distance is squared twice. A sum of squared differences is already ‖x - z‖².",
)
def squared_twice(X: Array, Z: Array, gamma: float) -> object:
    return np.exp(-gamma * _squared(X, Z) ** 2)


@exercise.mistake(
    "cross term not doubled",
    "In your expansion of ‖x - z‖², the dot product counts once. It counts twice.",
)
def cross_term_not_doubled(X: Array, Z: Array, gamma: float) -> object:
    return np.exp(-gamma * (_squared(X, Z) + X @ Z.T))


@exercise.mistake(
    "summed before squaring",
    "You add up the differences and then square. Square each feature's difference first.",
)
def summed_before_squaring(X: Array, Z: Array, gamma: float) -> object:
    return np.exp(-gamma * np.sum(X[:, None] - Z, axis=2) ** 2)


@exercise.mistake(
    "transposed", "Your result is transposed. Its rows belong to X and its columns to Z."
)
def transposed(X: Array, Z: Array, gamma: float) -> object:
    return np.exp(-gamma * _squared(Z, X))
