import json

import nbformat
import numpy as np
import pytest

from autograder.authoring import pictures, update, vetting
from autograder.catalogue import catalogue, choose
from autograder.lessons import specs
from autograder.spec import Exercise, drawing
from autograder.spec.source import source_of
from linclass.errors import UserError
from linclass.files import HANDOUTS

BLANK = HANDOUTS / "01_logistic_regression.ipynb"


def test_a_rebuild_changes_nothing():
    assert [str(path) for path in update.changes()] == [], "run `linclass build`, and commit"


def test_a_notebook_that_was_worked_in_is_never_overwritten(tmp_path):
    path, other = tmp_path / BLANK.name, tmp_path / "other.py"
    notebook = nbformat.read(BLANK, 4)
    notebook.cells[0].source += "My notes."
    nbformat.write(notebook, path)
    with pytest.raises(UserError, match="has been edited"), update.applied({other: "", path: None}):
        pass
    assert "My notes." in path.read_text("utf-8") and not other.exists()
    path.write_bytes(BLANK.read_bytes())
    with update.applied({path: "new"}):
        assert path.read_text("utf-8") == "new"


@pytest.mark.parametrize(("value", "current"), [(0.5 + 1e-12, True), (0.51, False)])
def test_only_rounding_is_overlooked_in_recorded_results(tmp_path, value, current):
    path = tmp_path / "a.json"
    path.write_text(json.dumps({"cases": [[0.5, "a"]]}))
    assert update._is_current(path, json.dumps({"cases": [[value, "a"]]})) is current


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ('![a [b]](<a b.PNG> "title") and <img width=9 src="a%20b.PNG">', 2),
        ("`![a](gone.png)` and ![a](https://example.com/a.png)", 0),
    ],
)
def test_local_pictures_are_attached(tmp_path, text, count):
    (tmp_path / "a b.PNG").write_bytes(b"picture")
    cell = nbformat.v4.new_markdown_cell(text)
    pictures.attach(cell, tmp_path)
    assert cell.source.count("attachment:") == len(cell.get("attachments", ())) == count


def test_a_function_with_no_arguments_would_leak_its_result():
    def answer():
        return 0.25

    exercise = Exercise(answer, (), lambda rng: [("no arguments", ())])
    with pytest.raises(ValueError, match="students would get all the results"):
        vetting.check_cases(exercise, drawing.public(exercise), drawing.draw(exercise, 1))


@pytest.mark.parametrize("notebook", catalogue().values(), ids=lambda notebook: notebook.name)
def test_each_stub_is_alone_in_its_cell(notebook):
    cells = [cell.source for cell in nbformat.read(HANDOUTS / f"{notebook.name}.ipynb", 4).cells]
    assert cells[0].startswith(f"# {notebook.title}")
    for name in notebook.names("exercise"):
        source = source_of(specs()[name].reference)
        stub = cells[cells.index(f'grader.check("{name}")') - 1]
        shown = [source.preamble, *(head for head, _ in source.parts)]
        assert stub.replace("raise NotImplementedError", "").split() == " ".join(shown).split()
        exec(stub, {"np": np})


@pytest.mark.parametrize("word", ["2", "02", "perceptron", "notebooks/02_Perceptron.ipynb"])
def test_a_notebook_may_be_named_in_any_natural_way(word):
    assert choose([word], list(catalogue())) == ["02_perceptron"]
