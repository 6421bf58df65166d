import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from autograder import keyed
from autograder.lessons import masters
from linclass.checks import forms
from linclass.checks.values import plain
from linclass.errors import UserError
from linclass.files import PACKAGE

ITEMS = keyed.questions()
PROOFS = [item for item in ITEMS.values() if item.kind == "proof"]
TRUE = next(name for name, item in ITEMS.items() if item.key is True)
CONVERGENCE = ITEMS["proof_convergence"]


def test_students_get_no_key_or_explanation():
    files = [path for path in PACKAGE.rglob("*") if path.suffix in (".py", ".toml")]
    shipped = "".join(path.read_text("utf-8") for path in files)
    for item in ITEMS.values():
        assert item.name not in shipped
    for proof in PROOFS:
        assert not any(line.flaw in proof.prompt + shipped for line in proof.distractors.values())


@pytest.mark.parametrize(
    ("yes", "no"),
    [(True, False), (np.True_, np.False_), (1, 0), (1.0, 0.0), (np.array(True), np.array([0]))]
    + [("True", "False"), (" true ", "FALSE."), ("T", "f"), ("yes", "no"), ((True,), [False])],
)
def test_a_truth_value_may_be_written_in_any_plain_way(yes, no):
    for convert in (plain, lambda value: value):
        assert (
            forms.problem(convert(yes), (), "truth")
            is forms.problem(convert(no), (), "truth")
            is None
        )
        assert keyed.verdict(TRUE, convert(yes)).status == "passed"
        wrong = keyed.verdict(TRUE, convert(no))
        assert wrong.status == "failed" and ITEMS[TRUE].why in wrong.message


@pytest.mark.parametrize("value", [2, 0.5, np.nan, "maybe", "True or False", [True, False], bool])
def test_a_truthy_value_is_not_an_answer(value):
    assert "True or False" in forms.problem(value, (), "truth")
    assert keyed.verdict(TRUE, value).status == "failed"


@pytest.mark.parametrize("value", [None, ..., plain(...), "", "...", [], [...]])
@pytest.mark.parametrize("name", [TRUE, "proof_qp"])
def test_a_blank_is_not_attempted(name, value):
    assert "Not answered" in forms.problem(value, ITEMS[name].labels, ITEMS[name].kind)
    assert keyed.verdict(name, value).status == "not_attempted"


def valid_orders(proof, done=()):
    if len(done) == len(proof.steps):
        yield done
    for id, step in proof.steps.items():
        if id not in done and set(step.needs) <= set(done):
            yield from valid_orders(proof, (*done, id))


def judge(proof, ids):
    return keyed.verdict(proof.name, [proof.letters[id] for id in ids])


@pytest.mark.parametrize("proof", PROOFS, ids=lambda proof: proof.name)
def test_every_valid_order_passes_and_no_neighbour_of_one_does(proof):
    orders = set(valid_orders(proof))
    assert len(orders) > 1
    for order in orders:
        assert judge(proof, order).status == "passed"
    for order in sorted(orders)[:20]:
        for i in range(len(order)):
            assert judge(proof, order[:i] + order[i + 1 :]).status == "failed"
            for wrong in proof.distractors:
                assert judge(proof, (*order[: i + 1], wrong, *order[i + 1 :])).mistake == wrong
            swapped = order[:i] + order[i : i + 2][::-1] + order[i + 2 :]
            assert (judge(proof, swapped).status == "passed") == (swapped in orders)


def test_the_two_halves_of_the_convergence_proof_interleave_freely():
    # Chains of 2, 4 and 1 lines, and the chain of 4 may start with either of its first two.
    assert len(list(valid_orders(CONVERGENCE))) == 105 * 2


def test_feedback_names_the_first_line_that_does_not_follow():
    letter = CONVERGENCE.letters

    def headline(*ids):
        return judge(CONVERGENCE, ids).message.splitlines()[0]

    early = headline("expansion", "growth", "was_a_mistake", "update_fixes_its_point")
    assert early.startswith(f"Line {letter['growth']}, number 2 in your list, does not follow")
    assert f"line {letter['was_a_mistake']} (an update is made only on a mistake)" in early
    assert "put later" in early and "left out" in headline("expansion", "growth")
    assert "need not make it positive" in headline("gain", "update_fixes_its_point")
    assert f"lacks line {letter['conclusion']}" in headline(*list(CONVERGENCE.steps)[:-1])


def test_letters_keep_their_meaning_for_answers_already_handed_in():
    keys = ["".join(ITEMS[f"proof_{name}"].key) for name in ("convergence", "qp", "dual")]
    assert keys == ["GIAKFEBD", "BDJGAEKC", "BGDJIKHE"]


@given(
    st.sampled_from([list, tuple, np.array, "".join, ", ".join, " -> ".join]),
    st.sampled_from([str.lower, str.upper, "{}.".format]),
)
def test_an_order_may_be_written_in_any_plain_way(container, spelling):
    value = container([spelling(label) for label in CONVERGENCE.key])
    assert forms.problem(value, CONVERGENCE.labels, "proof") is None
    assert keyed.verdict(CONVERGENCE.name, plain(value)).status == "passed"


@pytest.mark.parametrize(
    ("value", "cause"), [({"A"}, "no order"), ([1, 2], "letters"), (["A", "Z"], "no line Z")]
)
def test_the_check_and_the_grader_reject_the_same_forms(value, cause):
    assert cause in forms.problem(value, CONVERGENCE.labels, "proof")
    assert cause in keyed.verdict(CONVERGENCE.name, value).message


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('needs = ["gain"]', 'needs = ["gain", "conclusion"]', "not a step above it"),
        ('needs = ["gain"]', "", "no step needs gain"),
        ("claim = '''", "claim = '''{", "stray"),
    ],
)
def test_a_broken_proof_is_named(tmp_path, old, new, cause):
    master = masters()["02_perceptron"]
    text = master.with_name("keyed.toml").read_text("utf-8")
    (tmp_path / "keyed.toml").write_text(text.replace(old, new), "utf-8")
    with pytest.raises(UserError, match=f"keyed.toml, question proof_convergence: .*{cause}"):
        keyed.of_master(tmp_path / master.name)
