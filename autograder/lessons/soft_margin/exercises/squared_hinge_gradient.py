"""Cases, hints and known mistakes for `squared_hinge_gradient`."""

import numpy as np

from autograder.lessons.soft_margin.exercises._inputs import planes_and_prices
from autograder.spec import Array, Cases, Exercise, Rng, pick, with_margins
from linclass_reference import squared_hinge_gradient


def cases(rng: Rng) -> Cases:
    yield from planes_and_prices(rng)
    C, t = pick(rng, 0.5, 2.0, 3.0), pick(rng, -1, 1)
    yield "a point exactly on its edge", (*with_margins(rng, [1, -0.5, 2]), C)
    yield "a point exactly on the boundary", (*with_margins(rng, [0, 0.25, 2]), C)
    yield "one very small slack", (*with_margins(rng, [1 - 2.0**-14, 1.5, 2]), C)
    yield "a point far on the wrong side", (*with_margins(rng, [-12, 0.5, 1.5]), C)
    yield "slack in both classes, unequally", (*with_margins(rng, [0.75, -1], 2, [t, -t]), C)


exercise = Exercise(
    squared_hinge_gradient,
    cases=cases,
    draws=1,
    points=3,
    hints=(
        "Sketch one point's loss against its functional margin m. What is its slope left of "
        "m = 1, right of it, and at 1?",
        "Then use the chain rule as we did for the hinge: the loss depends on m, and m depends on "
        "w and on b. Only the first link has changed.",
        "Add up over the points, and remember C and the penalty. To test your result, write the "
        "objective as a function, and compare with `confirm.slopes`.",
    ),
)


def _with_pulls(w: Array, X: Array, y: Array, pulls: Array) -> tuple[Array, float]:
    return w - (pulls * y) @ X, -pulls @ y


@exercise.mistake(
    "factor 2 lost",
    "The losses pull half as hard as they should. Differentiating a square brings down a factor.",
)
def factor_2_lost(w: Array, b: float, X: Array, y: Array, C: float) -> object:
    return _with_pulls(w, X, y, C * np.maximum(0, 1 - y * (X @ w + b)))


@exercise.mistake(
    "plain hinge",
    "This is the subgradient of the plain hinge. Once it is squared, a point's pull depends on "
    "how much slack it has.",
)
def plain_hinge(w: Array, b: float, X: Array, y: Array, C: float) -> object:
    return _with_pulls(w, X, y, C * (y * (X @ w + b) < 1))


@exercise.mistake(
    "inner function lost",
    "Every point with slack pulls equally hard. The slope of a square depends on what is being "
    "squared.",
)
def inner_function_lost(w: Array, b: float, X: Array, y: Array, C: float) -> object:
    return _with_pulls(w, X, y, 2 * C * (y * (X @ w + b) < 1))


@exercise.mistake(
    "slack still squared",
    "Each pull grows with the square of the slack. That is how the loss grows, and not its slope.",
)
def slack_still_squared(w: Array, b: float, X: Array, y: Array, C: float) -> object:
    return _with_pulls(w, X, y, 2 * C * np.maximum(0, 1 - y * (X @ w + b)) ** 2)


@exercise.mistake(
    "clear points pull",
    "Points beyond their edge of the street are pulling too. Their loss is flat at 0.",
)
def clear_points_pull(w: Array, b: float, X: Array, y: Array, C: float) -> object:
    return _with_pulls(w, X, y, 2 * C * (1 - y * (X @ w + b)))


@exercise.mistake(
    "only mistakes pull",
    "Only misclassified points are pulling. A point inside the street has a loss too.",
)
def only_mistakes_pull(w: Array, b: float, X: Array, y: Array, C: float) -> object:
    m = y * (X @ w + b)
    return _with_pulls(w, X, y, 2 * C * (1 - m) * (m < 0))


@exercise.mistake(
    "inner sign lost",
    "The losses pull the wrong way. The slack falls as the functional margin rises, so the chain "
    "rule gives a minus sign.",
)
def inner_sign_lost(w: Array, b: float, X: Array, y: Array, C: float) -> object:
    return _with_pulls(w, X, y, -2 * C * np.maximum(0, 1 - y * (X @ w + b)))


@exercise.mistake("penalty left out", "The gradient of ½‖w‖² is missing from `grad_w`.")
def penalty_left_out(w: Array, b: float, X: Array, y: Array, C: float) -> object:
    return _with_pulls(0 * w, X, y, 2 * C * np.maximum(0, 1 - y * (X @ w + b)))


@exercise.mistake("bias penalised", "`grad_b` has a term from the penalty, but b is not penalised.")
def bias_penalised(w: Array, b: float, X: Array, y: Array, C: float) -> object:
    grad_w, grad_b = _with_pulls(w, X, y, 2 * C * np.maximum(0, 1 - y * (X @ w + b)))
    return grad_w, grad_b + b


@exercise.mistake(
    "C left out", "The price C is missing. It multiplies every loss, and so every loss's slope."
)
def c_left_out(w: Array, b: float, X: Array, y: Array, C: float) -> object:
    return _with_pulls(w, X, y, 2 * np.maximum(0, 1 - y * (X @ w + b)))
