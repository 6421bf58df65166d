"""Cases, hints and known mistakes for `naive_bayes_log_odds`."""

from typing import Any

import numpy as np

from autograder.spec import Array, Cases, Exercise, Rng, decimals, halves, pick, until
from linclass_reference import naive_bayes_log_odds


def model(rng: Rng, d: int, numbers: Any = decimals) -> tuple[Array, Array, Array]:
    share = pick(rng, 0.2, 0.25, 0.4, 0.7, 0.9)
    variances = until(
        lambda: abs(numbers(rng, 2, d)), lambda v: abs(np.log(v[0] / v[1]).sum()) > 0.1
    )
    return np.array([share, 1 - share]), numbers(rng, 2, d), variances


def cases(rng: Rng) -> Cases:
    yield "one feature", (*model(rng, 1, halves), halves(rng, 3, 1))
    yield "two features", (*model(rng, 2, halves), halves(rng, 3, 2))
    yield "one point", (*model(rng, 3), halves(rng, 1, 3))
    yield "two points and two features", (*model(rng, 2), decimals(rng, 2, 2))
    _, means, variances = model(rng, 3)
    yield (
        "a very rare class",
        (rng.permutation([1e-4, 1 - 1e-4]), means, variances, decimals(rng, 3, 3)),
    )
    yield "many points", (*model(rng, 4), decimals(rng, 23, 4))
    yield (
        "far points, where the densities underflow",
        (*model(rng, 2, halves), 150 * halves(rng, 3, 2)),
    )
    priors, means, variances = model(rng, 2)
    yield (
        "tiny variances, where the densities underflow",
        (priors, means, variances / 5000, decimals(rng, 3, 2)),
    )
    priors, means, variances = model(rng, 300, halves)
    yield (
        "300 features, whose product underflows",
        (priors, means, variances / 500, halves(rng, 1, 300)),
    )


exercise = Exercise(
    naive_bayes_log_odds,
    cases=cases,
    points=2,
    hints=(
        "For each class, find log prior plus log density. The evidence p(x) is the same for both, "
        "and cancels in the difference.",
        "Never form a density: far from the mean it underflows to 0. Take the logarithm of the "
        "Gaussian on paper, and add it up over the features.",
        "That logarithm has two parts: the squared distance from the mean, over twice the "
        "variance; and the normaliser, which depends on the variance and so differs between the "
        "classes.",
    ),
)


def _logs(means: Array, variances: Array, X: Array) -> Array:
    """Log-densities, by point, class and feature."""
    return -((X[:, None] - means) ** 2 / variances + np.log(2 * np.pi * variances)) / 2


@exercise.mistake(
    "priors left out", "The priors are missing, so this is only the log of the likelihood ratio."
)
def priors_left_out(priors: Array, means: Array, variances: Array, X: Array) -> object:
    return _logs(means, variances, X).sum(axis=2) @ [-1, 1]


@exercise.mistake(
    "raw priors", "You add the priors themselves to log-densities. Add their logarithms."
)
def raw_priors(priors: Array, means: Array, variances: Array, X: Array) -> object:
    return (priors + _logs(means, variances, X).sum(axis=2)) @ [-1, 1]


@exercise.mistake(
    "prior added for each feature",
    "The log prior is inside the sum over the features, so it counts d times. Add it once.",
)
def prior_added_for_each_feature(priors: Array, means: Array, variances: Array, X: Array) -> object:
    return (np.log(priors)[:, None] + _logs(means, variances, X)).sum(axis=2) @ [-1, 1]


@exercise.mistake(
    "normaliser left out",
    "The Gaussian's normaliser is missing. It depends on the variance, so it does not cancel "
    "between the classes.",
)
def normaliser_left_out(priors: Array, means: Array, variances: Array, X: Array) -> object:
    return (np.log(priors) - ((X[:, None] - means) ** 2 / variances).sum(axis=2) / 2) @ [-1, 1]


@exercise.mistake(
    "density before the logarithm",
    "You form the densities and then take logarithms. Far from a mean they underflow to 0, so "
    "take the logarithm on paper and add.",
)
def density_before_the_logarithm(priors: Array, means: Array, variances: Array, X: Array) -> object:
    return np.log(priors * np.exp(_logs(means, variances, X)).prod(axis=2)) @ [-1, 1]


@exercise.mistake(
    "variances taken for deviations",
    "You square the variances, as if they were standard deviations. They are already squared.",
)
def variances_taken_for_deviations(
    priors: Array, means: Array, variances: Array, X: Array
) -> object:
    return (np.log(priors) + _logs(means, variances**2, X).sum(axis=2)) @ [-1, 1]


@exercise.mistake("classes swapped", "These are the log-odds of class 0. Put class 1 on top.")
def classes_swapped(priors: Array, means: Array, variances: Array, X: Array) -> object:
    return (np.log(priors) + _logs(means, variances, X).sum(axis=2)) @ [1, -1]


@exercise.mistake(
    "constant added to the density",
    "A tiny constant hides the underflow, but then every far point gets the same density. "
    "Take the Gaussian's logarithm on paper, and never form the density.",
)
def constant_added_to_the_density(
    priors: Array, means: Array, variances: Array, X: Array
) -> object:
    logs = np.log(np.exp(_logs(means, variances, X)) + 1e-300)
    return (np.log(priors) + logs.sum(axis=2)) @ [-1, 1]
