"""An answer that is wrong only at one end of its run fails on every seed, and not by luck."""

import numpy as np
import pytest

from tests.exercises.answers import define, hidden, passes, public, verdict
from tests.exercises.survey import reference

VISITS = "for x_i, y_i in zip(X, y):"
MISTAKE = "if y_i * (theta @ x_i) <= 0:"
NUMBERED = [("for _ in", "for epoch in"), (VISITS, "for i, (x_i, y_i) in enumerate(zip(X, y)):")]
LAST_PASS, LAST_ROW = "epoch == max_epochs - 1", "i == len(y) - 1"
ENDS = [
    LAST_PASS,
    f"{LAST_PASS} and {LAST_ROW}",
    f"{LAST_PASS} and {LAST_ROW} and epoch == 0",
    f"{LAST_PASS} and {LAST_ROW} and epoch > 0",
    f"{LAST_ROW} and epoch > 0",
    "epoch == i == 0",
    "epoch > 0 and i == 0",
    "epoch >= 100",
]


def assert_always_caught(name, *edits):
    source = reference(name)
    for old, new in [*NUMBERED, *edits]:
        assert old in source
        source = source.replace(old, new)
    answer = define(name, source)
    for seed, suite in enumerate([public(name), *(hidden(name, seed) for seed in range(1, 9))]):
        assert not passes(suite, answer), seed


@pytest.mark.parametrize("end", ENDS)
@pytest.mark.parametrize("name", ["train_perceptron", "pocket_perceptron"])
def test_a_visit_that_is_left_out(name, end):
    assert_always_caught(name, (MISTAKE, f"{MISTAKE[:-1]} and not ({end}):"))


@pytest.mark.parametrize("end", [*ENDS, f"{LAST_PASS} and {LAST_ROW} and mistakes == 0"])
def test_weights_that_the_pocket_never_sees(end):
    test = "if mistakes < fewest"
    assert_always_caught("pocket_perceptron", (test, f"{test} and not ({end})"))


@pytest.mark.parametrize("row", ["i == 0", LAST_ROW])
def test_a_pass_that_counts_as_clean_despite_one_row(row):
    counted = "n_updates += 1"
    assert_always_caught("train_perceptron", (counted, f"{counted}; updates_before += {row}"))


@pytest.mark.parametrize(
    "change, words",
    [
        (lambda k: ([[k, k], [1, 0]], [1, -1]) if k != 37 else ([[1, 0]], [1]), "For k = 37"),
        (lambda k: ([[1, 0], [1, 0.1 / k]], [1, -1]), "does not converge"),
        (lambda k: ([[0, 0]], [1]), "does not converge"),
        (lambda k: ([[k, k], [np.inf, 0]], [1, -1]), "infinity"),
        (lambda k: ([[k, k], [1, 0]], [1]), "wrong shape"),
    ],
)
def test_data_that_is_not_hard_for_some_k_is_refused(change, words):
    for suite in public("hard_for_perceptron"), hidden("hard_for_perceptron"):
        found = verdict(suite, change)
        assert found.status == "failed" and words in found.message


@pytest.mark.parametrize("spare", [0, -1])
def test_exactly_k_updates_are_enough(spare):
    def answer(k):
        updates = k + spare
        return ([[updates - 1.5, 2 * k], [1, 0]], [1, -1]) if updates > 1 else ([[1, 0]], [1])

    for suite in public("hard_for_perceptron"), hidden("hard_for_perceptron"):
        assert passes(suite, answer) == (spare == 0)
