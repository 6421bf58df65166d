"""All that an exercise's spec needs from the engine, behind one import."""

import linclass_reference as reference
from autograder.spec.exercise import Array, Cases, Exercise, Rng, Splits
from autograder.spec.inputs import (
    between,
    decimals,
    distinct_points,
    halves,
    multipliers,
    pick,
    planes_and_points,
    rbf_gram,
    signs,
    sixteenths,
    until,
    with_margins,
    with_ones,
    zero_one,
)
from autograder.spec.training_runs import Data, Update, separable, slow_pair, training_runs, updates
from linclass.checks.bars import Bar
from linclass.checks.compare import Wrong, as_shape
from linclass.checks.suite import Attempt

__all__ = [
    "Array",
    "Attempt",
    "Bar",
    "Cases",
    "Data",
    "Exercise",
    "Rng",
    "Splits",
    "Update",
    "Wrong",
    "as_shape",
    "between",
    "decimals",
    "distinct_points",
    "halves",
    "multipliers",
    "pick",
    "planes_and_points",
    "rbf_gram",
    "reference",
    "separable",
    "signs",
    "sixteenths",
    "slow_pair",
    "training_runs",
    "until",
    "updates",
    "with_margins",
    "with_ones",
    "zero_one",
]
