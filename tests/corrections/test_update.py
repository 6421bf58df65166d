"""`update`, `lab` and the last cell, as a student uses them."""

import copy
import gzip
import io
import json
import shutil
from pathlib import Path

import nbformat
import pytest
from jupyter_server.services.config import ConfigManager

from autograder import editions
from autograder.settings import SOLUTIONS
from linclass.cli import main
from linclass.commands.lab import hand_out, offer_updates, open_lab
from linclass.corrections import offer, questions, updating
from linclass.corrections.document import Document
from linclass.corrections.merge import merge
from linclass.grader import Grader
from linclass.saved import notes, written
from linclass.saved.cells import read_cells
from tests.corrections.versions import cell, keyed_slots, rebuilt, with_text

NOTEBOOK = "01_logistic_regression"
TESTS = Path(__file__).parents[1]
WORKED = TESTS / "grading" / "worked_on_0.1.0" / f"{NOTEBOOK}.ipynb"
RELEASED = gzip.decompress((TESTS / "intake" / "release-1.json.gz").read_bytes())


@pytest.fixture
def mine(tmp_path):
    return Path(shutil.copy(WORKED, tmp_path / "mine.ipynb"))


def sources(document):
    return [each["source"] for each in document.cells]


def read(path):
    return Document.parse(path.read_bytes(), path)


def test_a_notebook_of_the_first_release_is_updated_once_and_kept(mine, capsys):
    old = read(mine)
    assert main(["update", str(mine.parent)]) == 0
    assert "New: weighted_gradient" in capsys.readouterr().out
    assert (mine.parent / "before_update" / "mine_1.ipynb").read_bytes() == WORKED.read_bytes()
    new = read(mine)
    nbformat.validate(json.loads(mine.read_bytes()))
    for name, slot in questions.named(old).items():
        assert new.cells[questions.named(new)[name].answer] == old.cells[slot.answer]
    cells = read_cells(mine.read_bytes(), mine.name)
    assert editions.identify(NOTEBOOK, cells) == (editions.current(NOTEBOOK), [])
    assert main(["update", str(mine)]) == 0 and read(mine) == new
    assert "is up to date" in capsys.readouterr().out


def test_an_untouched_notebook_becomes_the_blank():
    merged, _ = merge(Document.parse(RELEASED, WORKED), Document.blank(NOTEBOOK))
    assert sources(merged) == sources(Document.blank(NOTEBOOK))


def test_todays_notebooks_are_not_outdated_whatever_is_done_in_them(tmp_path):
    hand_out(tmp_path)
    shutil.copy(SOLUTIONS / f"{NOTEBOOK}.ipynb", tmp_path / "worked.ipynb")
    cut = Document.blank(NOTEBOOK)
    del cut.cells[10:40]
    (tmp_path / "cut.ipynb").write_text(cut.text())
    (tmp_path / "broken.ipynb").write_text("{")
    assert updating.outdated(tmp_path) == []


def test_a_keyed_answer_moves_only_if_its_question_is_the_same():
    blank = Document.blank(NOTEBOOK)
    (same, first), (other, second), *_ = keyed_slots(blank).items()
    old, cells = copy.deepcopy(blank), copy.deepcopy(blank.cells)
    old.cells[first.answer]["source"] = f"{same} = True"
    old.cells[second.answer]["source"] = f"{other} = True"
    cells[first.prompt]["source"] = cells[first.prompt]["source"].replace("*1 point", "*5 points")
    cells[second.prompt]["source"] = "It is not so that " + cells[second.prompt]["source"]
    merged, changes = merge(old, rebuilt(cells, blank))
    assert changes.asked_again == [other]
    assert sources(merged)[first.answer] == f"{same} = True"
    asked = [notes.ASKED_AGAIN, f"earlier_{other} = True", f"{other} = ..."]
    assert sources(merged)[second.answer :][:3] == asked
    # The note is not taken for the student's written answer.
    cells = read_cells(merged.text().encode(), "mine.ipynb")
    assert "Updated" not in str(written.find(cells, NOTEBOOK, ["it"]))


def test_the_correction_of_an_edited_cell_has_the_last_word():
    blank = Document.blank(NOTEBOOK)
    given = cell("code", "X, y = load(size=10, seed=1)\nshow(X, y)\nprint(len(y))")
    old = rebuilt([*blank.cells, given], blank, "first")
    new = rebuilt([*blank.cells, given | {"source": given["source"].replace("10", "20")}], blank)
    old.cells[-1]["source"] += "\nimport math"
    old.cells.append(cell("code", "X.shape", id="own"))
    expected = [notes.EDITED, sources(old)[-2], sources(new)[-1], "X.shape"]
    assert sources(merge(old, new)[0])[-4:] == expected


def test_a_stub_is_not_put_back_below_an_answer_that_was_moved():
    old = Document.blank(NOTEBOOK)
    old.cells.remove(with_text(old, "def sigmoid("))
    with_text(old, "Grader(")["source"] += "\ndef sigmoid(s): return s"
    merged, _ = merge(old, Document.blank(NOTEBOOK))
    assert "".join(sources(merged)).count("def sigmoid(") == 1


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (WORKED.read_bytes()[:5000], "cut off"),
        (b"import numpy\n", "a script"),
        (b'{"cells": []}', "none of the installed course's notebooks"),
        (
            WORKED.read_bytes().replace(b'ion\\")"', b'ion\\")  # edition 0a"'),
            "the newer of the two",
        ),
    ],
    ids=["cut", "script", "foreign", "newer"],
)
def test_a_file_that_cannot_be_updated_is_left_alone(mine, capsys, content, cause):
    mine.write_bytes(content)
    assert main(["update", str(mine)]) == 2 and cause in capsys.readouterr().err
    assert mine.read_bytes() == content and list(mine.parent.iterdir()) == [mine]


def test_an_old_file_never_replaces_another(mine):
    updating.update(mine)
    mine.write_bytes(RELEASED)
    updating.update(mine)
    kept = sorted((mine.parent / updating.KEPT).iterdir())
    assert [path.read_bytes() for path in kept] == [WORKED.read_bytes(), RELEASED]


@pytest.mark.parametrize(
    ("typed", "terminal", "updated"),
    [("\n\n", True, True), ("n\n", True, False), ("", False, False)],
)
def test_the_lab_asks(mine, monkeypatch, capsys, typed, terminal, updated):
    keyboard = io.StringIO(typed)
    keyboard.isatty = lambda: terminal
    monkeypatch.setattr("sys.stdin", keyboard)
    offer_updates(mine.parent)
    assert "There is a newer version of mine.ipynb" in capsys.readouterr().out
    assert updating.is_outdated(mine) != updated


def test_the_button_changes_nothing_until_the_student_has_saved(mine, monkeypatch):
    monkeypatch.setattr(offer, "SETTLED", 0)
    shown = offer.Offer(mine)
    shown.button.click()
    assert "was not saved" in shown.message.value and mine.read_bytes() == WORKED.read_bytes()
    saves = [lambda: mine.write_bytes(RELEASED)]
    monkeypatch.setattr(offer.time, "sleep", lambda _: saves and saves.pop()())
    shown.button.click()
    assert "Reload Notebook" in shown.message.value and not updating.is_outdated(mine)
    assert (mine.parent / updating.KEPT / "mine_1.ipynb").read_bytes() == RELEASED


def test_the_last_cell_offers_an_update_only_until_it_is_made(mine, monkeypatch):
    shown = []
    monkeypatch.setattr("linclass.grader.display", shown.append)
    monkeypatch.setattr("linclass.saved.review.review", lambda *_: "")
    for _ in range(2):
        Grader(NOTEBOOK).check_saved(str(mine))
        updating.update(mine)
    assert [type(each) for each in shown] == [offer.Offer]
    assert read(mine).cells[-1]["outputs"] == []


def test_jupyter_does_not_ask_about_its_news(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", str(tmp_path))
    monkeypatch.setattr("jupyterlab.labapp.main", lambda options: None)
    open_lab(tmp_path, "/lab", [])
    defaults = ConfigManager(config_dir_name="labconfig").get("default_setting_overrides")
    assert defaults["@jupyterlab/apputils-extension:notification"]["fetchNews"] == "false"
