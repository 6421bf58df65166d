"""The quiz as a student meets it: in JupyterLab, in their own folder."""

import re
from datetime import UTC, datetime

import jupytext
import nbformat
import pytest
from playwright.sync_api import expect

from autograder.lessons import masters
from linclass.live import WAKE
from linclass.quiz import bank
from linclass.quiz.progress import Answer, Progress

pytestmark = pytest.mark.browser

KERNEL = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}


def put(folder, name, cells=None):
    """A notebook of these cells, or else of the master's."""
    cells = cells or jupytext.read(masters()[name]).cells
    folder.mkdir(exist_ok=True)
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=KERNEL), folder / f"{name}.ipynb")
    return folder / f"{name}.ipynb"


def click(area, name):
    area.get_by_role("button", name=name, exact=True).first.click()


def test_practice_gives_feedback_and_evidence_and_reads_as_text_afterwards(lab):
    folder = lab.folder / "practice"
    source = "from linclass import quiz\nquiz.practice('soft-bias-unique', 'width-value')"
    path = put(folder, "practice", [nbformat.v4.new_code_cell(source)])
    notebook = lab.open(path)
    output = notebook.run(0)
    click(output, "True")
    expect(output.get_by_text("you said True")).to_be_visible()
    expect(output.locator("mjx-container").first).to_be_visible()
    expect(output.get_by_text("Show the answer").first).to_be_hidden()
    click(output, "Show me")
    expect(output.get_by_role("img", name="A plot")).to_have_js_property("naturalWidth", 780)

    box = output.get_by_placeholder("Your answer")
    box.fill("two")
    box.press("Enter")
    expect(output.get_by_text("not one number")).to_be_visible()
    box.press("Control+a")
    box.press_sequentially("-7,5")
    box.press("Enter")
    expect(output.get_by_text("you said")).to_have_count(2)
    notebook.command("docmanager:save")
    assert not notebook.errors
    notebook.close()
    assert [a.question for a in Progress(folder).record()] == ["soft-bias-unique", "width-value"]

    notebook = lab.open(path)  # with a new kernel, which knows nothing of the widget
    answer = notebook.cell(0).get_by_text("The answer is False")
    expect(answer).to_be_hidden()
    expect(notebook.cell(0).get_by_text(WAKE)).to_be_visible()
    expect(notebook.cell(0).get_by_text("Error displaying widget")).to_be_hidden()
    notebook.cell(0).get_by_text("Show the answer").first.click()
    expect(answer).to_be_visible()
    notebook.close()


def test_quiz_prep_practises_reviews_sets_a_mock_and_links_to_the_section(lab):
    folder = lab.folder / "revision"
    put(folder, "01_logistic_regression")
    path = put(folder, "07_quiz_prep")
    old = bank.questions()["newton-one-step"]
    long_ago = datetime(2020, 1, 1, tzinfo=UTC)
    Progress(folder).record([Answer(old.id, old.fingerprint(), long_ago, False)])
    notebook = lab.open(path)
    notebook.run_all()
    topic, review, mock = (
        notebook.page.locator(".jp-CodeCell", has_text=f"quiz.{name}()").locator(
            ".jp-Cell-outputArea"
        )
        for name in ("by_topic", "review", "mock")
    )

    topic.get_by_label("Topic").select_option("Kernels")
    topic.get_by_label("Section").select_option("The kernel perceptron (3)")
    click(topic, "Start")
    expect(topic).to_contain_text("Question 1 of 3")
    click(topic, "Not sure")
    click(topic, "Next")
    expect(topic).to_contain_text("Question 2 of 3")
    click(topic, "Stop")
    expect(topic).to_contain_text("You got 0 of 1 right. Reread: “The kernel perceptron” in")

    mock.get_by_label("Questions").fill("3")
    click(mock, "Start")
    for number in (1, 2, 3):
        expect(mock).to_contain_text(f"Question {number} of 3")
        click(mock, "Not sure")
    click(mock, "Mark my quiz")
    expect(mock).to_contain_text("You got 0 of 3 right")
    expect(mock.locator("tbody tr")).to_have_count(3)
    assert len(Progress(folder).record()) == 5

    click(review, "Review")
    click(review, "False")
    click(review, "Next")
    expect(review).to_contain_text(re.compile("You got 1 of 1 right.*Nothing is due", re.S))
    assert Progress(folder).record()[-1].right

    topic.get_by_label("Topic").select_option("Logistic regression")
    topic.get_by_label("Section").select_option("Newton's method (1)")
    click(topic, "Start")
    click(topic, "True")
    topic.get_by_role("link", name="Newton's method").click()
    expect(notebook.page.get_by_role("heading", name="Newton's method")).to_be_in_viewport()
    assert not notebook.errors
    notebook.page.evaluate(
        "() => jupyterapp.serviceManager.sessions.stopIfNeeded('revision/07_quiz_prep.ipynb')"
    )
    notebook.close()


def test_a_double_click_answers_one_question_of_a_mock(lab):
    paper = "[quiz.bank.questions()['sigmoid-range'].standard()] * 3"
    notebook = lab.open(
        [f"from linclass import quiz\nm = quiz.mock()\nm.paper = {paper}\nm.ask(0)\nm"]
    )
    output, mouse = notebook.run(0), notebook.page.mouse
    click(output, "True")
    expect(output).to_contain_text("Question 2 of 3")
    output.get_by_role("button", name="True").hover()
    mouse.down(click_count=2)
    mouse.up(click_count=2)
    click(output, "Finish")
    expect(output).to_contain_text("answered 1 of 3")
    notebook.close()


def test_a_card_s_link_scrolls_in_a_renamed_notebook(lab):
    question = next(q for q in bank.questions().values() if q.in_notebook and q.show)
    cells = [
        nbformat.v4.new_markdown_cell(f"## {question.section}" + "\n\nWords." * 80),
        nbformat.v4.new_code_cell(f"from linclass import quiz\nquiz.practice({question.id!r})"),
    ]
    notebook = lab.open(put(lab.folder / "renamed", "my copy", cells))
    output, heading = notebook.run(1), notebook.cell(0).get_by_role("heading")
    click(output, "True")
    expect(heading).not_to_be_in_viewport()
    output.get_by_role("link", name=question.section).click()
    expect(heading).to_be_in_viewport()
    notebook.close()


TYPE_AT_ONCE = """(box, text) => {
    for (const letter of text) {
        box.value += letter;
        box.dispatchEvent(new Event("input", { bubbles: true }));
    }
    for (const type of ["keydown", "keypress"])
        box.dispatchEvent(new KeyboardEvent(type, { key: "Enter", keyCode: 13, bubbles: true }));
}"""


def test_a_number_typed_faster_than_the_kernel_replies_is_marked_whole(lab):
    notebook = lab.open(["from linclass import quiz\nquiz.practice('width-value', 'width-value')"])
    output = notebook.run(0)
    boxes = output.get_by_placeholder("Your answer")
    boxes.first.evaluate(TYPE_AT_ONCE, "731.5")
    expect(output).to_contain_text(re.compile(r"you said\s*731\.5"))
    boxes.last.press_sequentially("842.5")
    output.get_by_role("button", name="Answer", exact=True).last.click()
    expect(output).to_contain_text(re.compile(r"you said\s*842\.5"))
    expect(boxes.last).to_be_disabled()
    notebook.close()
