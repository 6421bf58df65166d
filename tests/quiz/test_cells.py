"""The quiz cells, clicked from Python. tests/browser/test_quiz.py drives them in JupyterLab."""

import sqlite3
import subprocess
import sys
import zipfile

import ipywidgets as widgets
import pytest

from linclass import cli, quiz
from linclass.quiz import bank, text
from linclass.quiz.card import Card
from linclass.quiz.progress import FILE_NAME, Progress
from linclass.quiz.view import Prose


@pytest.fixture(autouse=True)
def student_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def parts(widget, kind):
    found = [widget] if isinstance(widget, kind) else []
    return found + [
        part for child in getattr(widget, "children", ()) for part in parts(child, kind)
    ]


def find(widget, label):
    return next(b for b in parts(widget, widgets.Button) if b.description == label)


def said(widget):
    return "\n".join(prose.markdown for prose in parts(widget, Prose))


def respond(panel, right):
    card = parts(panel, Card)[0]
    option = next(option for option in card.posed.options if option.right == right)
    if card.entry:
        card.entry.value = f"{option.value:.3f}"
    find(card, "Answer" if card.entry else text.label(card.posed, option)).click()
    return card.posed.question


def test_importing_the_quiz_loads_nothing_heavy():
    script = "import sys, linclass.quiz; print({'ipywidgets', 'scipy', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


@pytest.mark.parametrize("right", [True, False])
def test_every_question_can_be_answered_once(right):
    for id in bank.questions():
        panel = quiz.practice(id)
        respond(panel, right)
        respond(panel, not right)
        assert ("**Right.**" if right else "**Not quite:**") in said(panel)
        assert all(option.why in said(panel) for option in parts(panel, Card)[0].posed.options)
    assert [answer.right for answer in Progress().record()] == [right] * len(bank.questions())


def test_an_unreadable_number_costs_nothing():
    panel = quiz.practice("width-value")
    parts(panel, Card)[0].entry.value = "<b>two</b>"
    find(panel, "Answer").click()
    assert "not one number" in said(panel) and "two" not in said(panel)
    respond(panel, True)
    assert [answer.right for answer in Progress().record()] == [True]


def test_an_old_notebook_still_shows_the_questions_that_remain():
    panel = quiz.practice("since-removed", "sigmoid-range")
    assert len(parts(panel, Card)) == 1 and "since-removed" in said(panel)


def test_a_round_ends_with_a_score_and_frees_its_widgets(tmp_path):
    (tmp_path / "05_kernels.ipynb").touch()
    panel = quiz.by_topic()
    topic, section = parts(panel, widgets.Dropdown)
    topic.value, section.index = "Kernels", 1
    find(panel, "Start").click()
    for right in (True, False):
        card, onward = parts(panel, Card)[0], find(panel, "Next")
        assert onward.disabled and respond(panel, right).section == "Only dot products"
        onward.click()
        onward.click()  # a double click skips nothing
        assert card.comm is None
    assert "1 of 2 right" in said(panel) and "05_kernels.ipynb#Only-dot-products" in said(panel)


def test_a_link_needs_no_file_name_in_its_own_notebook_and_never_leads_nowhere():
    question = next(question for question in bank.questions().values() if question.in_notebook)
    panel = quiz.practice(question.id)
    respond(panel, True)
    assert f"[{question.section}](#" in said(panel)
    assert text.link(question) == f"“{question.section}” in notebook {question.notebook[:2]}"


def test_feedback_quotes_a_number_as_it_was_typed():
    panel = quiz.practice("width-value")
    card = parts(panel, Card)[0]
    slip = card.posed.options[1]
    card.entry.value = typed = f"{slip.value + 0.008:.4f}"
    find(panel, "Answer").click()
    assert f"you said {typed}." in said(panel) and slip.why in said(panel)


def test_the_quiz_covers_just_the_lessons_that_are_present(monkeypatch):
    some = {question.id: question for question in bank.topics()["Kernels"]}
    monkeypatch.setattr(bank, "questions", lambda: some)
    assert parts(quiz.by_topic(), widgets.Dropdown)[0].options == ("Kernels",)
    assert [tick.description for tick in parts(quiz.mock(), widgets.Checkbox)] == ["Kernels"]
    some.clear()
    assert "No lesson" in said(quiz.by_topic()) and "Nothing to review" in said(quiz.review())
    assert not parts(quiz.mock(), widgets.Checkbox)


def test_review_reports_a_damaged_file(tmp_path):
    (tmp_path / FILE_NAME).write_text("{")
    assert "was damaged" in said(quiz.review())


def test_a_mock_quiz_hides_feedback_and_marks_the_last_answer_given():
    panel = quiz.mock(6)
    find(panel, "Start").click()
    respond(panel, False)
    find(panel, "Back").click()
    respond(panel, True)
    missed = respond(panel, False)
    assert "answer is" not in said(panel) and not Progress().record()
    find(panel, "Finish").click()
    assert "answered 2 of 6" in said(panel)
    find(panel, "Mark my quiz").click()
    assert "1 of 6 right" in said(panel) and len(parts(panel, Card)) == 6
    assert f"| {missed.topic} | 0 of 1 | {text.link(missed)} |" in said(panel)
    assert [answer.right for answer in Progress().record()] == [True] + [False] * 5
    assert said(panel).count("left this blank") == 4
    assert not any(card.buttons[None].button_style for card in parts(panel, Card))  # "Not sure"


def test_a_number_that_is_rubbed_out_stays_so():
    panel = quiz.mock()
    panel.paper = [bank.questions()["width-value"].standard()] * 2
    panel.ask(0)
    for typed in ("1/3", ""):
        parts(panel, Card)[0].entry.value = typed
        find(panel, "Next").click()
        find(panel, "Back").click()
        assert parts(panel, Card)[0].entry.value == typed


def test_a_mock_quiz_keeps_a_number_that_was_typed_but_not_entered():
    panel = quiz.mock()
    panel.paper = [bank.questions()["width-value"].standard()]
    panel.ask(0)
    parts(panel, Card)[0].entry.value = str(panel.paper[0].key.value)
    find(panel, "Finish").click()
    find(panel, "Mark my quiz").click()
    assert "1 of 1 right" in said(panel)


def test_a_mock_quiz_needs_a_topic():
    panel = quiz.mock()
    for tick in parts(panel, widgets.Checkbox):
        tick.value = False
    find(panel, "Start").click()
    assert "at least one topic" in said(panel)


@pytest.mark.filterwarnings("error::UserWarning")
def test_the_anki_deck_has_every_question_with_maths_and_a_lasting_id(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert cli.main(["quiz", "--anki", "notes.txt"]) == 0
    assert (tmp_path / "notes.txt").read_text() == "mine"
    with zipfile.ZipFile(tmp_path / "notes.txt.apkg") as package:
        database = sqlite3.connect(package.extract("collection.anki2", tmp_path))
    notes = dict(database.execute("select guid, flds from notes"))
    database.close()
    assert len(notes) == len(bank.questions()) and not any("$" in note for note in notes.values())
    front, back, _ = notes[".BR?kx.eZ"].split("\x1f")
    assert "make the sigmoid equal to 1" in front and r"\(e^{-s}\)" in back
