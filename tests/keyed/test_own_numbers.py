"""Calculations whose numbers follow from a student's draw."""

import json
import re
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from autograder import intake, keyed, samples, store
from autograder.grading.batch import grade
from linclass.checks import live, own_numbers, recorded
from linclass.corrections.document import Document
from linclass.corrections.merge import merge
from linclass.files import HANDOUTS
from linclass.saved.review import review, without_file
from tests.grading.uploads import blank, hand_in

ITEMS = [item for item in keyed.questions().values() if item.kind == "own"]
ITEM, NAME = ITEMS[0], ITEMS[0].name
ADA, BOB = (own_numbers.new_draw(Random(seed)) for seed in (1, 2))
each = pytest.mark.parametrize("item", ITEMS, ids=lambda item: item.name)


def test_a_draw_keeps_its_numbers_for_answers_already_handed_in():
    ranges = {"x1": (-3, 3, 0.1), "theta": (-2, 2, 0.1)}
    assert own_numbers.numbers("own_01", ranges, 314159265362) == {"x1": -1, "theta": -1.8}


@given(st.randoms(use_true_random=False), st.integers(0, 11), st.sampled_from("0123456789"))
def test_a_mistyped_digit_is_no_draw(rng, place, digit):
    text = str(draw := own_numbers.new_draw(rng))
    assert own_numbers.read_draw(draw) == own_numbers.read_draw(text) == draw
    typed = text[:place] + digit + text[place + 1 :]
    assert typed == text or own_numbers.read_draw(int(typed)) is None


@pytest.mark.parametrize("value", [None, ..., 1234, "ada", True, 1e300, 10**400, [1, 2], np.nan])
def test_without_a_draw_the_student_is_given_one_and_nothing_passes(value):
    said = own_numbers.shown(NAME, ITEM.given, ITEM.numbers, value)
    assert own_numbers.read_draw(re.search(r"^my_draw = (\d+)$", said, re.M)[1])
    assert keyed.verdict(NAME, ITEM.key, value).mistake == "not_an_answer"
    with pytest.raises(live.Feedback, match="my_numbers"):
        live.check_form(NAME, (), {NAME: ITEM.key, "my_draw": value}, "own")


@each
def test_a_friends_answer_is_rarely_right(item):
    rng = Random(1)
    keys = np.array([item.key_for(own_numbers.new_draw(rng)) for _ in range(300)])
    assert np.mean(abs(keys - keys[:, None])[np.triu_indices(300, 1)] <= item.tolerance) < 0.01


@each
def test_students_get_the_numbers_that_feedback_works_through_and_no_formula(item):
    (public,) = (q for q in recorded.questions(item.notebook) if q["name"] == item.name)
    assert public.keys() == {"name", "kind", "labels", "given", "numbers"}
    shown = own_numbers.shown(item.name, public["given"], public["numbers"], ADA)
    verdict = keyed.verdict(item.name, item.wrong_key_for(ADA), ADA)
    assert shown.partition("\n\n")[2] in verdict.message
    assert item.slips[verdict.mistake].why in verdict.message
    handed_out = [HANDOUTS / f"{item.notebook}.ipynb", *recorded.TESTS.glob(f"*/{item.name}.py")]
    assert not any(item.answer in path.read_text("utf-8") for path in handed_out)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"answer": "1"}, "100% of the time"),
        ({"answer": "unknown"}, "unknown"),
        ({"answer": "1 +"}, "SyntaxError"),
        ({"why": "{unknown}"}, "unknown"),
        ({"given": "Nothing."}, "must show"),
        ({"numbers": {"x": (1, 2, 0)}}, "step"),
    ],
)
def test_a_faulty_question_stops_the_build(fields, cause):
    with pytest.raises(ValueError, match=cause):
        replace(ITEM, **fields).vet()


def test_other_ranges_are_another_question():
    assert replace(ITEM, numbers=dict.fromkeys(ITEM.numbers, (1, 2, 1))).prompt != ITEM.prompt


def handed_in(draw, value):
    notebook = blank(ITEM.notebook)
    for cell in notebook["cells"]:
        if cell["source"].strip() == own_numbers.CELL.strip() and draw:
            cell["source"] += f"\nmy_draw = {draw}"
        elif cell["source"] == f"{NAME} = ...":
            cell["source"] = f"{NAME} = {value}"
    return notebook


def test_each_upload_is_marked_for_its_own_draw(tmp_path):
    key = ITEM.key_for(ADA)
    uploads = {
        "ada": (handed_in(ADA, key), "passed", ADA),
        "sum": (handed_in(f"int('{ADA}')", f"np.sum([{key}, 1]) - 1"), "passed", ADA),
        "value": (handed_in(BOB, key), "failed", BOB),
        "none": (handed_in(None, ITEM.key), "failed", ""),
        "blank": (handed_in(BOB, "..."), "not_attempted", BOB),
        "sample": (
            samples.notebook(ITEM.notebook, {NAME: samples.keyed_answer(NAME, True, BOB)}),
            "passed",
            BOB,
        ),
    }
    hand_in(tmp_path / "in", {f"{who}.ipynb": upload[0] for who, upload in uploads.items()})
    grade(intake.collect(tmp_path / "in"), tmp_path / "out", progress=False)
    results = {result.student.id: result for result in store.load(tmp_path / "out")}
    for who, (_, status, draw) in uploads.items():
        (mark,) = (mark for mark in results[who].marks if mark.question == NAME)
        assert (mark.status, results[who].draw) == (status, str(draw))
        assert mark.score == mark.possible * (status == "passed")
        assert f"Draw {draw}" in mark.message


def test_the_last_cell_notices_a_draw_that_is_not_saved(tmp_path):
    def said(saved):
        path = hand_in(tmp_path, {"mine.ipynb": handed_in(saved, 1.5)}) / "mine.ipynb"
        running = {NAME: 1.5, "my_draw": ADA}
        return review(path, ITEM.notebook, recorded.questions(ITEM.notebook), running)

    assert f"answered 1.5, for draw {ADA}" in (text := said(ADA)) and "WARNING" not in text
    assert f"{NAME}: FAILS" in (text := said(None)) and f"WARNING, for {NAME}" in text


@pytest.mark.parametrize("ids", [True, False])
def test_an_update_keeps_the_draw(ids):
    cells = json.loads(json.dumps(handed_in(ADA, 1.5)["cells"]))
    cells = [cell if ids else cell | {"id": f"new{i}"} for i, cell in enumerate(cells)]
    new = Document.blank(ITEM.notebook)
    updated, _ = merge(Document(new.stem, cells, new.metadata), new)
    code = "\n".join(cell["source"] for cell in updated.cells if cell["cell_type"] == "code")
    assert re.findall(rf"^(?:my_draw|{NAME}) = (.*)", code, re.M) == [str(ADA), "1.5"]


def test_the_last_cell_asks_for_a_draw_where_the_file_is_out_of_reach():
    own = [q for q in recorded.questions(ITEM.notebook) if q["name"] == NAME]
    assert f"for draw {ADA}" in without_file(own, {NAME: 1.5, "my_draw": ADA})
    assert own_numbers.NO_DRAW in without_file(own, {NAME: 1.5})
