"""Cases, hints and known mistakes for `adjust_for_prior`."""

import numpy as np

from autograder.spec import Array, Cases, Exercise, Rng, between, decimals, halves, pick
from linclass_reference import adjust_for_prior


def cases(rng: Rng) -> Cases:
    low, high = pick(rng, 0.1, 0.2, 0.25), pick(rng, 0.6, 0.7)
    yield "class 1 becomes rarer", (halves(rng, 3), high, low)
    yield "class 1 becomes commoner", (halves(rng, 3), low, high)
    yield "balanced classes before", (halves(rng, 2), 0.5, low)
    yield "balanced classes afterwards", (halves(rng, 2), high, 0.5)
    yield "no change", (decimals(rng, 3), low, low)
    yield "a very small change", (decimals(rng, 3), low, low + 2**-13)
    yield "one point", (decimals(rng, 1), between(rng, 0.01, 0.05), between(rng, 0.1, 0.4))
    yield "log-odds of zero", (rng.permutation([0, *halves(rng, 2)]), high, between(rng, 0.8, 0.95))
    # Results near zero leave no room for a constant added for safety.
    yield "from the lowest prior to the highest", (decimals(rng, 3) / 10 - 13.5, 0.001, 0.999)
    yield "from the highest prior to the lowest", (decimals(rng, 3) / 10 + 13.5, 0.999, 0.001)
    yield "log-odds near ±40", (decimals(rng, 4) + [40, -40, 30, -30], high, low)
    huge = rng.permutation([1000, -1000, *(decimals(rng, 2) + [760, -760])])
    yield "log-odds up to ±1000", (huge, low, high)
    yield "many points", (3 * decimals(rng, 25), between(rng, 0.7, 0.9), between(rng, 0.3, 0.6))


exercise = Exercise(
    adjust_for_prior,
    cases=cases,
    draws=1,
    points=3,
    hints=(
        "Go back to Bayes' rule, in its form for the log-odds. Which of its terms have changed, "
        "and which have not?",
        "Write it down twice, once for each population. You do not know the densities, but they "
        "are the same in both lines. Remember that class 0's prior changes too.",
    ),
)


def _logit(p: float) -> float:
    return np.log(p / (1 - p))


@exercise.mistake(
    "old prior left in",
    "The old prior is still in your result. The given log-odds already include it.",
)
def old_prior_left_in(log_odds: Array, old_prior: float, new_prior: float) -> object:
    return log_odds + _logit(new_prior)


@exercise.mistake(
    "new prior left out", "You take the old prior out, but do not put the new one in."
)
def new_prior_left_out(log_odds: Array, old_prior: float, new_prior: float) -> object:
    return log_odds - _logit(old_prior)


@exercise.mistake(
    "class 0 forgotten",
    "You allow for the change in class 1's prior, but class 0's has changed too.",
)
def class_0_forgotten(log_odds: Array, old_prior: float, new_prior: float) -> object:
    return log_odds + np.log(new_prior / old_prior)


@exercise.mistake(
    "priors swapped",
    "Your correction goes the wrong way. If class 1 becomes rarer, its log-odds must fall.",
)
def priors_swapped(log_odds: Array, old_prior: float, new_prior: float) -> object:
    return log_odds + _logit(old_prior) - _logit(new_prior)


@exercise.mistake(
    "log-odds multiplied",
    "You multiply the log-odds. A factor on the odds is a term added to their logarithm.",
)
def log_odds_multiplied(log_odds: Array, old_prior: float, new_prior: float) -> object:
    return log_odds * np.exp(_logit(new_prior) - _logit(old_prior))


@exercise.mistake(
    "difference of priors",
    "You add the change in the prior itself. That is a probability, and not on the scale of log-"
    "odds.",
)
def difference_of_priors(log_odds: Array, old_prior: float, new_prior: float) -> object:
    return log_odds + new_prior - old_prior


@exercise.mistake(
    "by way of probabilities",
    "Large log-odds are lost, because a probability rounds to 0 or 1. Stay with logarithms "
    "throughout.",
)
def by_way_of_probabilities(log_odds: Array, old_prior: float, new_prior: float) -> object:
    p = 1 / (1 + np.exp(-log_odds))
    return np.log(p * new_prior / old_prior) - np.log((1 - p) * (1 - new_prior) / (1 - old_prior))


@exercise.mistake(
    "by way of odds",
    "The largest log-odds are lost, because the odds overflow or underflow. Stay with logarithms "
    "throughout.",
)
def by_way_of_odds(log_odds: Array, old_prior: float, new_prior: float) -> object:
    return np.log(np.exp(log_odds) * np.exp(_logit(new_prior) - _logit(old_prior)))
