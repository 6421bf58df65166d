"""From a student's first answer to a TA's mark, in real JupyterLab."""

import csv

import nbformat
import pytest
from playwright.sync_api import expect

from autograder import samples
from autograder.cli import main
from linclass.commands.lab import hand_out

pytestmark = pytest.mark.browser
RIGHT = samples.right("sigmoid")[0]


def test_solve_save_grade_and_mark(lab, tmp_path):
    hand_out(lab.folder)
    path = lab.folder / "01_logistic_regression.ipynb"
    sources = [cell.source for cell in nbformat.read(path, 4).cells]

    def cell(text):
        return next(index for index, source in enumerate(sources) if text in source)

    notebook = lab.open(path)
    answer, check, last = cell("def sigmoid("), cell('check("sigmoid")'), cell("check_saved()")
    notebook.run(cell("Grader("))
    notebook.run(answer)
    expect(notebook.run(check)).to_contain_text("Not attempted")

    hints = notebook.run(cell('hint("sigmoid")'))
    expect(hints.get_by_text("Hint 2")).to_be_hidden()
    hints.get_by_text("Hint 1").click()
    expect(hints.get_by_text("Hint 2")).to_be_visible()

    notebook.run(answer, "def sigmoid(s):\n    return 1 / (1 + np.ex(-s))")
    expect(notebook.run(check)).to_contain_text("line 2 of the cell with `sigmoid`")
    notebook.run(answer, "def sigmoid(s):\n    return 1 / (1 + np.exp(s))")
    expect(notebook.run(check)).to_contain_text("An input that shows it")
    notebook.command("docmanager:save")
    notebook.run(answer, RIGHT)
    expect(notebook.run(check)).to_contain_text("✓ sigmoid")
    expect(notebook.run(last)).to_contain_text("WARNING, for sigmoid. What is running is not")
    notebook.run(cell("Type your answer here"), r"Because $\|\theta\| \to \infty$ <b>grows</b>.")
    notebook.command("docmanager:save")
    said = notebook.run(last)
    expect(said).to_contain_text("sigmoid: passes")
    expect(said).to_contain_text("for a person to mark. It ends:")
    expect(said).not_to_contain_text("WARNING")
    notebook.close()

    assert main(["grade", str(path), "--out", str(tmp_path)]) == 0
    desk = lab.open([f"from autograder.marking.desk import *\nopen_desk({str(tmp_path)!r}, 'ta')"])
    desk.run(0)
    shown = desk.page.locator(".desk")
    expect(shown.locator("b", has_text="grows")).to_be_visible()
    expect(shown.locator("math").filter(has_text="∞").last).to_be_visible()
    shown.get_by_role("button", name="All items").click()
    expect(shown).to_contain_text("3 of 3, saved by ta")
    desk.close()

    assert main(["report", str(tmp_path)]) == 0
    with (tmp_path / "scores.csv").open(encoding="utf-8-sig") as file:
        passed = [row["question"] for row in csv.DictReader(file) if row["status"] == "passed"]
    assert passed == ["sigmoid", "written_01"]
