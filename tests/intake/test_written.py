"""A person sees a written answer wherever the student put it, and none of the course's own text."""

import gzip
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.catalogue import catalogue
from autograder.intake.written import ELSEWHERE, NEXT_CELL, unpack_whole
from linclass.saved import written
from linclass.saved.cells import Cell, blank, read_cells
from tests.intake.making import FIRST, SECOND, cell, dump, notebook, read_one
from tests.intake.test_editors import SAVES

TEXT = "Because the data is separable."
LONG = " ".join([TEXT] * 5)
NAME = catalogue()[FIRST].names("written")[0]


def place(cells):
    return next(i for i, c in enumerate(cells) if c["source"].startswith("_Type your answer"))


def typed(cells, at):
    cells[at]["source"] = TEXT


def below_the_placeholder(cells, at):
    cells[at]["source"] += f"\n\n{TEXT}"


def in_a_new_cell(cells, at):
    cells.insert(at + 1, cell("markdown", TEXT))


def above_the_placeholder(cells, at):
    cells.insert(at, cell("markdown", TEXT))


def in_the_prompt(cells, at):
    cells[at - 1]["source"] += f"\n\n{TEXT}"


def with_the_next_cell_deleted(cells, at):
    cells[at : at + 2] = [cell("markdown", TEXT)]


def with_the_prompt_deleted(cells, at):
    cells[at - 1 : at + 1] = [cell("markdown", TEXT)]


def at_the_very_end(cells, at):
    cells.append(cell("markdown", TEXT))


def at_the_top(cells, at):
    cells.insert(0, cell("raw", TEXT))


def in_the_summary(cells, at):
    cells[at + 1]["source"] += f"\n{TEXT}"


def as_a_comment_in_the_last_cell(cells, at):
    cells[-1]["source"] += f"  # {TEXT}"


def as_a_string(cells, at):
    cells.append(cell("code", f'answer = "{TEXT}"'))


def as_a_docstring(cells, at):
    cells.append(cell("code", f'"""\n{TEXT}\n"""'))


def straight_into_a_code_cell(cells, at):
    cells.insert(2, cell("code", TEXT))


def see_below(cells, at):
    cells[at]["source"] = "See below."
    at_the_very_end(cells, at)


def see_above(cells, at):
    cells[at]["source"] = "See above."
    at_the_top(cells, at)


def work_after(tmp_path, edit, tags=True):
    document = notebook()
    edit(document["cells"], place(document["cells"]))
    for each in [] if tags else document["cells"]:
        each |= {"metadata": {}, "id": None}
    return read_one(tmp_path, "a.ipynb", dump(document))


def answer_after(tmp_path, edit, tags=True):
    return work_after(tmp_path, edit, tags).written[NAME]


@pytest.mark.parametrize("tags", [True, False])
@pytest.mark.parametrize(
    "edit",
    [
        *(typed, below_the_placeholder, in_a_new_cell, above_the_placeholder, in_the_prompt),
        with_the_next_cell_deleted,
    ],
)
def test_an_answer_under_its_question_is_just_its_text(tmp_path, edit, tags):
    assert answer_after(tmp_path, edit, tags) == TEXT


@pytest.mark.parametrize("tags", [True, False])
@pytest.mark.parametrize(
    "edit",
    [
        *(with_the_prompt_deleted, at_the_very_end, at_the_top, in_the_summary, see_below),
        *(as_a_comment_in_the_last_cell, as_a_string, as_a_docstring, straight_into_a_code_cell),
        see_above,
    ],
)
def test_prose_anywhere_else_reaches_a_person_unburied(tmp_path, edit, tags):
    before, _, found = answer_after(tmp_path, edit, tags).partition(ELSEWHERE)
    assert TEXT in found and len(before + found) < len(TEXT) + 60


@pytest.mark.parametrize("tags", [True, False])
@pytest.mark.parametrize(
    "edit",
    [
        lambda cells, at: None,
        lambda cells, at: cells.pop(at),
        lambda cells, at: cells.insert(at, cell("code", "")),
        lambda cells, at: cells.append(cell("code", "y = x if x is not None else '#fff'")),
    ],
)
def test_no_added_prose_is_no_answer(tmp_path, edit, tags):
    assert answer_after(tmp_path, edit, tags) == ""


def test_a_full_answer_goes_on_below_but_leaves_out_the_name_at_the_top(tmp_path):
    def edit(cells, at):
        cells[at]["source"] = LONG
        cells[:] = [cell("markdown", "By Ann Other"), *cells, cell("markdown", "One more point.")]

    work = work_after(tmp_path, edit)
    assert work.written[NAME].split(NEXT_CELL) == [LONG, ELSEWHERE, "One more point."]
    added = [each.markdown for each in unpack_whole(work.whole) if each.added]
    assert added == ["By Ann Other", LONG, "One more point."]
    assert len(unpack_whole(work.whole)) == len(work.cells)


def test_a_tagged_cell_is_found_wherever_it_was_moved(tmp_path):
    def move(cells, at):
        cells.insert(1, cells.pop(at) | {"source": TEXT})

    assert answer_after(tmp_path, move) == TEXT


def test_several_cells_keep_their_order_and_what_they_quote(tmp_path):
    prose = "## Summary\n\n$$\nL \\to 0\n$$"

    def spread(cells, at):
        cells[at : at + 1] = [cell("markdown", prose), cell("code", "# 2*theta*x")]

    found = answer_after(tmp_path, spread, tags=False)
    assert found.split(NEXT_CELL) == [prose, "~~~~python\n# 2*theta*x\n~~~~"]


def test_two_joined_notebooks_keep_their_answers_apart():
    cells = []
    for name, text in [(SECOND, "Two. " + LONG), (FIRST, "One. " + LONG)]:
        own = notebook(name=name)["cells"]
        own[place(own)]["source"] = text
        cells += own
    read = read_cells(dump({"cells": cells}), "a.ipynb")
    for name, start in [(FIRST, "One."), (SECOND, "Two.")]:
        answer, *_ = written.find(read, name, catalogue()[name].names("written")).values()
        assert [each.source[:4] for each in answer.in_place] == [start]


@pytest.mark.parametrize("way", ["plain.ipynb", "colab.ipynb", "jupyter.py", "colab.py"])
@pytest.mark.parametrize("text", ["", TEXT])
def test_the_first_releases_text_is_not_the_students(tmp_path, way, text):
    document = json.loads(
        gzip.decompress(Path(__file__).with_name("release-1.json.gz").read_bytes())
    )
    for each in document["cells"]:
        each["source"] = "".join(each["source"])
    document["cells"][place(document["cells"])]["source"] += f"\n\n{text}"
    assert read_one(tmp_path, way, SAVES[way](document)).written == {"written_01": text}


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        (typed, f'It ends: "{TEXT}"'),
        (at_the_top, "empty or gone, so a person will look"),
        (lambda cells, at: cells.pop(at), "scores 0"),
    ],
)
def test_the_student_is_told_what_the_marker_will_find(tmp_path, edit, expected):
    cells = work_after(tmp_path, edit).cells
    assert expected in written.what_the_marker_finds(cells, FIRST, [NAME])[NAME]


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.data(), st.sampled_from(["markdown", "raw", "code"]))
def test_a_sentence_is_seen_whatever_else_was_deleted_or_moved(data, kind):
    cells = list(blank(FIRST))
    anywhere = st.integers(-12, 3)
    for _ in range(data.draw(st.integers(0, 4))):
        taken = cells.pop(data.draw(anywhere))
        if data.draw(st.booleans()):
            cells.insert(data.draw(anywhere), taken)
    cells.insert(data.draw(anywhere), Cell(kind, TEXT))
    answer = written.find(cells, FIRST, [NAME])[NAME]
    assert [each.source for each in answer.in_place + answer.elsewhere] == [TEXT]


@pytest.mark.parametrize("gone", [None, 0, 1, 2])
def test_two_questions_in_a_row_keep_their_own_answers(monkeypatch, gone):
    def two(first, second):
        return [
            Cell("markdown", f"{written.BEGIN}\n\n## Summary"),
            Cell("markdown", first, (written.TAG,)),
            Cell("markdown", f"{written.END}\n\n{written.BEGIN}\n\n### In your own words"),
            Cell("markdown", second, (written.TAG,)),
            Cell("markdown", written.END),
        ]

    written.own_part(Cell("markdown", TEXT))  # The course's lines are read before it is replaced.
    monkeypatch.setattr(written, "blank", lambda name: two("", ""))
    cells = [each for i, each in enumerate(two("One. " + LONG, "Two. " + LONG)) if i != gone]
    one, other = written.find(cells, FIRST, ["one", "other"]).values()
    assert "Two. " + LONG in [each.source for each in other.in_place + other.elsewhere]
    assert gone == 1 or "One. " + LONG in [each.source for each in one.in_place + one.elsewhere]
    assert gone is not None or (len(one.in_place), one.elsewhere, other.elsewhere) == (1, [], [])
