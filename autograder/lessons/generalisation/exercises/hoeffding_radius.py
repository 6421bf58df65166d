"""Cases, hints and known mistakes for `hoeffding_radius`."""

import numpy as np

from autograder.spec import Cases, Exercise, Rng, between, pick, reference


def cases(rng: Rng) -> Cases:
    def whole(low: int, high: int) -> int:
        return int(rng.integers(low, high))

    yield "one model", (10 * whole(5, 99), pick(rng, 0.01, 0.05, 0.1), 1)
    yield "a few models", (10 * whole(5, 99), pick(rng, 0.01, 0.05, 0.1), whole(3, 10))
    yield "two models", (whole(20, 999), between(rng, 0.01, 0.3), 2)
    yield "one point, and a radius above 1", (1, between(rng, 0.01, 0.2), whole(1, 9))
    yield "more models than points", (whole(2, 6), between(rng, 0.01, 0.2), whole(10**5, 10**6))
    yield "a large delta", (whole(20, 999), between(rng, 0.6, 0.99), 1)
    yield "a tiny delta", (whole(20, 999), between(rng, 1e-12, 9e-12), whole(2, 50))
    yield "a huge test set", (whole(10**6, 10**7), between(rng, 0.01, 0.3), whole(2, 50))


exercise = Exercise(
    reference.hoeffding_radius,
    cases=cases,
    points=1,
    hints=(
        "Set the bound equal to `delta`, and solve for ε on paper. First get the exponential alone "
        "on one side.",
        "Take the natural logarithm of both sides, and mind the minus sign. That gives ε², so one "
        "step is left. Test your result by putting it back into the bound.",
    ),
)


@exercise.mistake(
    "one side only",
    "The factor 2 in front of the exponential is missing. The measured error can be too high or "
    "too low, and each side has its own chance.",
)
def one_side_only(n: int, delta: float, n_models: int) -> object:
    return np.sqrt(np.log(n_models / delta) / (2 * n))


@exercise.mistake(
    "models ignored",
    "`n_models` plays no part in your result. Every model has its own chance of being far off.",
)
def models_ignored(n: int, delta: float, n_models: int) -> object:
    return np.sqrt(np.log(2 / delta) / (2 * n))


@exercise.mistake(
    "radius times models",
    "You multiply the radius by `n_models`. It is the chance that is multiplied, so `n_models` "
    "ends up inside the logarithm.",
)
def radius_times_models(n: int, delta: float, n_models: int) -> object:
    return n_models * np.sqrt(np.log(2 / delta) / (2 * n))


@exercise.mistake("no square root", "This is ε². The exponent holds ε squared, so take the root.")
def no_square_root(n: int, delta: float, n_models: int) -> object:
    return np.log(2 * n_models / delta) / (2 * n)


@exercise.mistake(
    "2 lost from the exponent",
    "Your radius is √2 times too large. The exponent is -2nε², so there is a second 2 to undo.",
)
def two_lost(n: int, delta: float, n_models: int) -> object:
    return np.sqrt(np.log(2 * n_models / delta) / n)


@exercise.mistake(
    "n outside the bracket",
    "You multiply by n where you should divide. In Python, `a / 2 * n` means `(a / 2) * n`.",
)
def n_outside_the_bracket(n: int, delta: float, n_models: int) -> object:
    return np.sqrt(np.log(2 * n_models / delta) / 2 * n)


@exercise.mistake(
    "wrong logarithm", "The logarithm has the wrong base. Only the natural one undoes exp."
)
def wrong_logarithm(n: int, delta: float, n_models: int, base: int = 10) -> object:
    return np.sqrt(np.log(2 * n_models / delta) / np.log(base) / (2 * n))


exercise.vary(wrong_logarithm, base=(2,))


@exercise.mistake(
    "capped at 1",
    "You cap the radius at 1. A larger one says nothing useful, but return it as it is.",
)
def capped_at_1(n: int, delta: float, n_models: int) -> object:
    return min(1, np.sqrt(np.log(2 * n_models / delta) / (2 * n)))
