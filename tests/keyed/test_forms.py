"""Numbers and choices, and what a student is told about a line that Python cannot run."""

from fractions import Fraction

import msgspec
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from autograder import keyed
from linclass.checks import forms, live
from linclass.checks.values import plain


def question(kind, **fields):
    place = {"name": "q", "notebook": "n", "section": "s", "ask": "?", "why": "Because."}
    return msgspec.convert(place | fields, keyed.KINDS[kind])


NUMBER = question("number", answer=0.75, tolerance=0.01, wrong={"1.5": "That is the width."})
CHOICE = question("choice", options={"A": "a", "B": "b", "C": "c"}, answer="B", wrong={"C": "No."})


@pytest.mark.parametrize(
    ("item", "value"),
    [(NUMBER, v) for v in (0.74, 0.76, Fraction(3, 4), np.array([0.75]), " 3 / 4", "75%", [0.75])]
    + [(CHOICE, v) for v in ("B", "b", "(b)", "B.", ["B"], {"B"}, np.str_("B"))],
)
def test_a_plain_answer_is_read(item, value):
    assert keyed.judge(item, value).status == keyed.judge(item, plain(value)).status == "passed"


@pytest.mark.parametrize(
    ("item", "value", "words"),
    [
        (NUMBER, 0.7601, "You answered 0.7601"),
        (NUMBER, 1.505, "That is the width."),
        (NUMBER, (0, 75), "no comma"),
        *[(NUMBER, v, "one number") for v in (True, np.nan, "1/0", [0.7, 0.75, 0.8], 10**400)],
        (CHOICE, "C", "which is wrong. No."),
        *[(CHOICE, v, '"A" to "C"') for v in ("D", "AB", ["A", "B"], 1)],
    ],
)
def test_any_other_answer_fails_with_its_cause(item, value, words):
    found = keyed.judge(item, value)
    assert found.status == "failed" and words in found.message and "Because." in found.message


@given(st.recursive(st.text() | st.floats() | st.integers() | st.none(), st.lists, max_leaves=3))
def test_the_check_accepts_just_what_the_grader_can_mark(value):
    for item in NUMBER, CHOICE:
        found = keyed.judge(item, value)
        unmarkable = found.status == "not_attempted" or found.mistake == "not_an_answer"
        assert unmarkable == bool(forms.problem(value, item.labels, item.kind))


@pytest.mark.parametrize("item", [NUMBER, CHOICE, *keyed.questions().values()])
def test_the_key_passes_and_the_wrong_key_does_not(item):
    assert keyed.judge(item, item.key).status == "passed"
    assert keyed.judge(item, item.wrong_key).status != "passed"


@pytest.mark.parametrize(
    ("kind", "typed", "cure"),
    [
        ("truth", "true", "Type `q = True`"),
        ("truth", "FALSE  # surely", "Type `q = False`"),
        ("truth", "...False", "Type `q = False`"),
        ("truth", "maybe", "type True or False"),
        ("proof", "[C, A,\n B]", 'Type `q = ["C", "A", "B"]`'),
        ("choice", "b", 'Type `q = "B"`'),
        ("number", "75%", "Type `q = 0.75`"),
    ],
)
def test_a_line_that_cannot_run_gets_the_line_to_type_despite_an_earlier_answer(kind, typed, cure):
    namespace = {"q": True, "_ih": ["q = True", f"q = {typed}", "grader.check('q')"]}
    with pytest.raises(live.Feedback) as told:
        live.check_form("q", ("A", "B", "C"), namespace, kind)
    assert cure in str(told.value)


@pytest.mark.parametrize("cell", ["q = (\n  True)", "x = 2\nq = x > abs(known)", "q = 'true'"])
def test_a_mended_line_passes(cell):
    live.check_form("q", (), {"q": True, "known": 1, "_ih": ["q = true", cell]}, "truth")
