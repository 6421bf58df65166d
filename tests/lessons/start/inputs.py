"""What this notebook promises about graded inputs, and random inputs that keep the promises."""

from tests.exercises.promises import conventions
from tests.exercises.valid_inputs import usual


def every_case(name, values):
    conventions(values, labels={-1, 1})


PROMISES = {}
VALID = {
    "linear_scores": usual("linear_scores"),
}
