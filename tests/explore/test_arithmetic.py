"""The reader of printed sums, on which the test of every readout rests."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from linclass.explore.arithmetic import equations
from linclass.explore.scene import worked


@pytest.mark.parametrize(
    ("form", "true", "false"),
    [
        ("(R/γ)² = (2.00 / 0.100)² = {}", "400.0", "398.1"),
        ("s = (1, −2) · (0.5, 1) + −1 = {}  [yours: 7]", "−2.50", "−2.51"),
        ("Next: η∇L = 0.1 × (3, −4) = {}", "(0.3, −0.4)", "(0.3, 0.4)"),
        ("p = 1 / (1 + exp(−2)) = {}.", "0.881", "0.880"),
        ("Hinge: max(0, 1 − 3) = {}, pull 0", "0", "2"),
        ("1 / 8 = {}", "12.5%", "12.4%"),
    ],
)
def test_a_sum_holds_to_its_last_digit(form, true, false):
    assert [holds for _, holds in equations(form.format(true))] == [True]
    assert [holds for _, holds in equations(form.format(false))] == [False]


@pytest.mark.parametrize(
    "line", ["TPR = TP / 25 = 0.80", "x = (1, 2), y = 1", "α = 0: 3 points.", "4 / 2 = 1 + 1"]
)
def test_other_lines_are_not_sums(line):
    assert equations(line) == []


@given(st.floats(-1e3, 1e3), st.floats(0.01, 1e3))
def test_a_worked_sum_holds(top, bottom):
    assert [holds for _, holds in equations(worked("{} / {} = {}", top, bottom, top / bottom))] == [
        True
    ]


def test_a_worked_sum_has_no_more_decimals_than_it_needs():
    assert worked("{} + {} = {}", 0.5, 2, 2.5) == "0.5 + 2 = 2.50"
    assert worked("{} + {} = {}", 0.1241, 0.1341, 0.2582) == "0.124 + 0.134 = 0.26"
