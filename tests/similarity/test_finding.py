import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from autograder import editions, similarity
from autograder.catalogue import catalogue
from autograder.keyed.own import WORKED_DRAW
from autograder.results import Mark, Result, Student
from autograder.similarity import pieces, published
from tests.similarity.synthetic import DISGUISES, EXERCISES, TODAY, honest, measure, result, worked

UNUSUAL = """
def predict(theta, X):
    table, k = {}, len(X) - 1
    while k > -1:
        terms = sorted(map(float, X[k] * theta), key=abs, reverse=True)
        table[str(k)] = {"low": sum(t for t in terms if t < 0),
                         "high": sum(filter(lambda t: t > 0, terms))}
        k = k - 1
    flags = bytearray(int(-table[key]["low"] <= table[key]["high"]) for key in reversed(table))
    return np.frombuffer(flags, dtype="uint8").astype("int64").clip(0, 1) * 2 - 1
"""


def work_of(students):
    rng = random.Random(students)
    return [honest(rng) for _ in range(students)]


def results_of(work):
    return [result(str(number), own) for number, own in enumerate(work)]


def shown(results, partners=None):
    found = similarity.find(results, partners or {})
    return {(f.left.student.id, f.right and f.right.student.id) for f in found}


def test_planted_copies_are_found_and_honest_students_left_alone():
    found, wronged, students, _ = measure(200, seed=7, each=2)
    assert sum(found[name] for name in DISGUISES) >= 0.95 * 2 * len(DISGUISES)
    assert wronged < 0.01 * students


@pytest.mark.parametrize("students", [1, 2, 3, 8, 25])
def test_a_small_honest_class_shows_nothing(students):
    assert not shown(results_of(work_of(students)))


@pytest.mark.parametrize("name", [name for name, own in catalogue().items() if own.questions])
def test_three_who_hand_in_any_editions_worked_code(name):
    for edition in editions.current(name), *editions.earlier(name):
        marks = tuple(Mark(q, "passed", 1, 1, code=a.worked) for q, a in edition.questions.items())
        results = [Result(Student(id), name, "a.ipynb", marks) for id in "abc"]
        assert shown(results) == {(id, None) for id in "abc"}


def test_many_who_disguise_the_solutions_do_not_hide_each_other():
    rng = random.Random(0)
    copies = [
        honest(rng) | DISGUISES["the code alone, renamed"](worked(TODAY), rng) for _ in range(30)
    ]
    assert shown(results_of(copies + work_of(30))) == {(str(n), None) for n in range(30)}


def test_partners_are_no_pair_but_an_outsider_is():
    results = results_of(work_of(1) * 3)
    partners = {"0": {"1"}, "1": {"0"}}
    assert not shown(results[:2], partners)
    assert shown(results, partners) == {("0", "2"), ("1", "2")}


def test_a_ring_is_linked_by_the_fewest_pairs():
    pairs = shown(results_of(work_of(1) * 20 + work_of(10)))
    assert len(pairs) == 19
    assert {id for pair in pairs for id in pair} == set(map(str, range(20)))


def test_one_long_unusual_answer_is_enough():
    work = work_of(60)
    by_chance = shown(results_of(work))
    for number, code in (3, UNUSUAL), (9, UNUSUAL.replace("table", "d").replace("    ", "\t")):
        work[number]["predict"] = Mark("predict", "passed", 1, 1, code=code)
    assert shown(results_of(work)) - by_chance == {("3", "9")}


@pytest.mark.parametrize("sharing, expected", [(2, {("0", "1")}), (20, set())])
def test_wrong_results_count_only_if_rare(sharing, expected):
    work = work_of(60)
    work[:sharing] = [{n: Mark(n, "failed", 0, 1, "Gave 41.7") for n in EXERCISES}] * sharing
    assert {pair for pair in shown(results_of(work)) if int(pair[0]) < sharing} == expected


def test_a_shared_draw_is_shown_unless_they_are_partners():
    results = [replace(r, draw=d) for r, d in zip(results_of(work_of(5)), ["7", "", "7", "", "8"])]
    assert shown(results) == {("0", "2")}
    assert not shown(results, {"0": {"2"}, "2": {"0"}})


def test_the_worked_notebooks_draw_points_to_the_solutions_and_not_to_each_other():
    results = [replace(r, draw=str(WORKED_DRAW)) for r in results_of(work_of(2))]
    assert shown(results) == {("0", None), ("1", None)}


def test_quoting_the_question_is_no_evidence():
    for name, notebook in catalogue().items():
        marks = tuple(
            Mark(q.name, "unmarked", None, 1, answer=q.prompt) for q in notebook.questions
        )
        assert not shown([Result(Student(id), name, "a.ipynb", marks) for id in "ab"])


def test_a_kept_docstring_is_not_the_students_comment():
    for solution in published.solutions(result("", {}).notebook):
        assert ("predict", "code") in solution
        assert ("predict", "comments") not in solution


def test_names_layout_and_noise_make_no_difference():
    plain = "def f(a, b):\n    c = a @ b\n    return c + 1"
    noisy = (
        '%time\ndef f(x: int,\n y):\n\t"Doc."\n\tz: int = (x@y)  # so\n\tprint(z)\n\treturn z+1.0'
    )
    runs = [pieces.of_answer(code)[0].runs for code in (plain, noisy, plain.replace("+", "-"))]
    assert runs[0] == runs[1] != runs[2]


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.text() | st.text("ab1 (+:#'\"\n\r\0\\"), st.booleans())
def test_any_text_is_read_and_shown_whole(text, written):
    for piece in pieces.of_answer(text, written):
        assert "".join(part for part, _ in piece.marked(set(piece.runs))) == piece.text


@pytest.mark.parametrize("code", ["(" * 9000, "1+" * 9000 + "1", "0x" + "f" * 9000, "x = '\ud800'"])
def test_extreme_code_is_read(code):
    assert pieces.of_answer(code)
