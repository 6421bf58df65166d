import re
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from autograder import keyed
from autograder.lessons import masters
from linclass import quiz
from linclass.errors import UserError
from linclass.quiz import bank, demos, source
from linclass.quiz.numbers import readings
from linclass.quiz.question import Calculation, TrueFalse
from tests.per_lesson import part

QUESTIONS = bank.load()
CALCULATIONS = [q for q in QUESTIONS if isinstance(q, Calculation)]
SHOWN = [q for q in QUESTIONS if q.show]


def test_the_bank_is_as_large_as_promised():
    assert len(QUESTIONS) >= 120 and sum(isinstance(q, TrueFalse) for q in QUESTIONS) >= 80
    assert len(SHOWN) >= 30


def test_every_link_names_a_heading():
    for question in [*QUESTIONS, *keyed.questions().values()]:
        master = masters()[question.notebook].read_text("utf-8")
        assert f"## {question.section}" in master.splitlines()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("question", SHOWN, ids=lambda q: q.id)
def test_each_demonstration_agrees_with_its_key(question):
    evidence = demos.find(question)()
    assert bool(evidence.holds) == question.answer
    source.check_text(evidence.text)
    assert evidence.draw is None or evidence.picture().startswith(b"\x89PNG")


@pytest.mark.parametrize("question", CALCULATIONS, ids=lambda q: q.id)
def test_calculations_are_fresh_and_right(question):
    """A lesson's tests may work each answer out again, from the numbers that the student reads."""
    again = part(question.notebook, "calculations", "FROM_THE_TEXT", {}).get(question.id)
    drawn = [question.pose(Random(seed)) for seed in range(60)]
    assert len({posed.ask for posed in drawn}) >= 8
    for posed in drawn:
        numbers = map(float, re.findall(r"(?<![_\d.])-?\d+(?:\.\d+)?", posed.ask))
        assert posed.match(f"{again(*numbers) if again else posed.key.value:.2f}").right
        assert not posed.match(f"{posed.key.value + 0.02:.4f}").right
        for slip in posed.options[1:]:
            assert posed.match(f"{slip.value:.2f}").why == slip.why


@pytest.mark.parametrize(
    ("typed", "values"),
    [
        (" 0,75 ", [0.75]),
        ("−3 / 4", [-0.75]),
        ("- .5", [-0.5]),
        ("1,5/2", [0.75]),
        ("+2.", [2]),
        ("25 %", [0.25]),
        ("1E-2", [0.01]),
        ("1,296", [1.296, 1296]),
        ("0,125", [0.125]),
        ("1 296", [1296]),
    ],
)
def test_numbers_are_read_as_people_type_them(typed, values):
    assert readings(typed) == values


@pytest.mark.parametrize("typed", ["", "half", "1/0", "1 1/2", "nan", "1e999", "1.2.3", "2+2"])
def test_what_is_not_one_number_is_sent_back(typed):
    with pytest.raises(ValueError, match="decimal or a fraction"):
        readings(typed)


@given(st.integers(-999, 999), st.integers(1, 999))
def test_any_fraction_is_read(top, bottom):
    assert readings(f"{top}/{bottom}") == [float(Fraction(top, bottom))]


def test_static_text_folds_the_answer_away():
    question, _, folded = quiz.static_markdown("zero-alpha-tells").partition("<details>")
    assert "**D.**" in question and "answer is" not in question
    assert folded.count("Why not") == 3 and "The KKT conditions" in folded


GOOD = """notebook = "05_kernels"
topic = "Kernels"
[first]
section = "Feature maps"
ask = '''Is $\\phi$ a map?'''
answer = true
why = '''It is.'''
trap = '''It is not not.'''
"""
TRUTH_FIELDS = GOOD[GOOD.index("answer") :]


def practice_file(folder, lesson="kernels"):
    (folder / lesson).mkdir()
    return folder / lesson / "practice.toml"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("answer = true", "answer = True", "line 6"),
        ("answer = true", 'answer = "true"', "Expected `bool`"),
        ("answer = true", "", "exactly one of"),
        ("trap =", "trapp =", "unknown field `trapp`"),
        ("'''It is.'''", "''''''", "empty"),
        ("'''It is.'''", '"$\\theta$"', "control character"),
        ("\\phi$", "\\phi", "stray"),
        ("\\phi", "\\phii", "unknown command"),
        ("why =", 'show = "nothing"\nwhy =', "kernels/demos.py"),
        (TRUTH_FIELDS, "right = ['a', 'b']\nwrong = [['a', 'c']]", "all different"),
        (TRUTH_FIELDS, "numbers = 'nope'\nwhy = 'x'", "no function called nope"),
        (TRUTH_FIELDS, "numbers = 'rbf'\nwhy = '<<q>>'", "no number called q"),
        (TRUTH_FIELDS, f"{TRUTH_FIELDS}[first]\n", "twice"),
    ],
)
def test_errors_name_the_file_the_question_and_the_cause(tmp_path, old, new, cause):
    practice_file(tmp_path).write_text(GOOD.replace(old, new), "utf-8")
    with pytest.raises(UserError, match=f"kernels/practice.toml, question first: .*{cause}"):
        bank.load(tmp_path)


def test_an_id_is_used_once_across_files(tmp_path):
    for name in ("05_kernels", "02_perceptron"):
        practice_file(tmp_path, name[3:]).write_text(GOOD.replace("05_kernels", name), "utf-8")
    with pytest.raises(UserError, match="perceptron/practice.toml, question first: kernels/"):
        bank.load(tmp_path)


def test_a_file_saved_by_notepad_reads_the_same(tmp_path):
    practice_file(tmp_path).write_text(GOOD, "utf-8-sig", newline="\r\n")
    assert [question.ask for question in bank.load(tmp_path)] == ["Is $\\phi$ a map?"]
