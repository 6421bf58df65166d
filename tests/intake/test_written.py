"""A written answer is found wherever a student would put it."""

import pytest

from tests.intake.making import cell, dump, notebook, read_one

TEXT = "Because the data is separable."


def typed(cells, at):
    cells[at]["source"] = TEXT


def below_the_placeholder(cells, at):
    cells[at]["source"] += f"\n\n{TEXT}"


def in_a_new_cell(cells, at):
    cells.insert(at + 1, cell("markdown", TEXT))


def above_the_placeholder(cells, at):
    cells.insert(at, cell("raw", TEXT))


def in_the_prompt(cells, at):
    cells[at - 1]["source"] += f"\n\n{TEXT}"


def as_a_comment(cells, at):
    cells[at] = cell("code", f"# {TEXT}")


def as_a_string(cells, at):
    cells.insert(at + 1, cell("code", f'"""\n{TEXT}\n"""'))


def with_the_prompt_deleted(cells, at):
    cells[at - 1 : at + 1] = [cell("markdown", TEXT)]


def with_the_next_cell_deleted(cells, at):
    cells[at : at + 2] = [cell("markdown", TEXT)]


def at_the_very_end(cells, at):
    cells.append(cell("markdown", TEXT))


def answer_after(tmp_path, edit, tags=True):
    document = notebook()
    cells = document["cells"]
    (at,) = (i for i, c in enumerate(cells) if c["source"].startswith("_Type your answer"))
    edit(cells, at)
    for each in [] if tags else cells:
        each["metadata"] = {}
    return read_one(tmp_path, "a.ipynb", dump(document)).written["written_01"]


@pytest.mark.parametrize("tags", [True, False])
@pytest.mark.parametrize(
    "edit",
    [
        *(typed, below_the_placeholder, in_a_new_cell, above_the_placeholder, in_the_prompt),
        *(as_a_comment, as_a_string, with_the_prompt_deleted, with_the_next_cell_deleted),
        at_the_very_end,
    ],
)
def test_the_answer_is_found(tmp_path, edit, tags):
    found = answer_after(tmp_path, edit, tags)
    assert TEXT in found and len(found) < len(TEXT) + 60


@pytest.mark.parametrize("tags", [True, False])
@pytest.mark.parametrize(
    "edit",
    [
        lambda cells, at: None,
        lambda cells, at: cells.pop(at),
        lambda cells, at: cells.insert(at, cell("code", "")),
    ],
)
def test_no_answer_is_empty_text(tmp_path, edit, tags):
    assert answer_after(tmp_path, edit, tags) == ""


def test_a_tagged_cell_is_found_wherever_it_was_moved(tmp_path):
    def move(cells, at):
        cells.insert(1, cells.pop(at) | {"source": TEXT})

    assert answer_after(tmp_path, move) == TEXT


def test_several_cells_are_kept_in_order_with_their_maths_and_headings(tmp_path):
    prose = "## Summary\n\n$$\nL \\to 0\n$$"

    def spread(cells, at):
        cells[at : at + 1] = [cell("markdown", prose), cell("code", "print(1)")]

    assert answer_after(tmp_path, spread, tags=False) == f"{prose}\n\n~~~~\nprint(1)\n~~~~"
