"""Cases, hints and known mistakes for `weights_from_dual`."""

from autograder.spec import Array, Cases, Exercise, Rng, multipliers
from linclass_reference import weights_from_dual


def cases(rng: Rng) -> Cases:
    for label, alpha, X, y in multipliers(rng):
        yield label, (alpha, X, y)


exercise = Exercise(
    weights_from_dual,
    cases=cases,
    points=1,
    hints=(
        "Set the Lagrangian's gradient with respect to `w` to zero. That makes `w` a weighted sum "
        "of the rows of `X`.",
        "Each row's weight is made of its multiplier and its label. A vector `(n,)` times a "
        "matrix `(n, d)` adds up weighted rows.",
    ),
)


@exercise.mistake(
    "labels left out", "The labels are missing. A negative point pushes `w` away from itself."
)
def labels_left_out(alpha: Array, X: Array, y: Array) -> object:
    return alpha @ X


@exercise.mistake(
    "multipliers left out",
    "Every support vector counts the same here. Each must be weighted by its own multiplier.",
)
def multipliers_left_out(alpha: Array, X: Array, y: Array) -> object:
    return ((alpha > 0) * y) @ X


@exercise.mistake("mean for sum", "You average the weighted rows. `w` is their sum.")
def mean_for_sum(alpha: Array, X: Array, y: Array) -> object:
    return (alpha * y) @ X / len(y)


@exercise.mistake("not summed", "This has one row for each point. `w` is the sum of those rows.")
def not_summed(alpha: Array, X: Array, y: Array) -> object:
    return (alpha * y)[:, None] * X


@exercise.mistake(
    "summed along the rows",
    "You add along each row, which gives a number for each point. Add the rows together, to "
    "get a number for each feature.",
)
def summed_along_the_rows(alpha: Array, X: Array, y: Array) -> object:
    return alpha * y * X.sum(axis=1)


@exercise.mistake(
    "small multipliers dropped",
    "You drop the multipliers below some cut-off. The formula needs none: it holds for any α, "
    "however small.",
)
def small_multipliers_dropped(alpha: Array, X: Array, y: Array) -> object:
    return (alpha * y * (alpha > 1e-5)) @ X
