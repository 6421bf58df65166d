import inspect
import json

import nbformat
import pytest

import linclass_reference
from autograder.authoring import update
from autograder.authoring.master import read_master
from autograder.catalogue import catalogue, choose
from autograder.lessons import specs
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
    with pytest.raises(UserError, match="has been edited"):
        update.apply({other: "new", path: "new"})
    assert "My notes." in path.read_text("utf-8") and not other.exists()
    path.write_bytes(BLANK.read_bytes())
    update.apply({path: "new"})
    assert path.read_text("utf-8") == "new"


@pytest.mark.parametrize(("value", "current"), [(0.5 + 1e-12, True), (0.51, False)])
def test_only_rounding_is_overlooked_in_recorded_results(tmp_path, value, current):
    path = tmp_path / "a.json"
    path.write_text(json.dumps({"cases": [[0.5, "a"]]}))
    assert update._is_current(path, json.dumps({"cases": [[value, "a"]]})) is current


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("```python\n%exercise nothing\n```", "nothing has no spec"),
        ("```python\n%exercice sigmoid\n```", "no directive %exercice"),
        ("```python\n%explorer nothing\n```", "no explorer called nothing"),
        ("```python\n%written w\nprompt: Why?\n```", "model_answer"),
    ],
)
def test_a_fault_in_a_master_is_located(tmp_path, text, cause):
    (tmp_path / "99_new.md").write_text(f"# New\n\n## Part\n\nText.\n\n{text}\n")
    with pytest.raises(UserError, match=f"99_new.md, under 'Part'.*{cause}"):
        read_master(tmp_path / "99_new.md")


def test_every_function_of_the_reference_is_an_exercise_of_one_notebook():
    functions = [name for name, _ in inspect.getmembers(linclass_reference, inspect.isfunction)]
    graded = [name for notebook in catalogue().values() for name in notebook.names("exercise")]
    assert sorted([*graded, "linear_scores"]) == sorted(specs()) == functions


@pytest.mark.parametrize("notebook", catalogue().values(), ids=lambda notebook: notebook.name)
def test_each_stub_is_alone_in_its_cell(notebook):
    cells = [cell.source for cell in nbformat.read(HANDOUTS / f"{notebook.name}.ipynb", 4).cells]
    assert cells[0].startswith(f"# {notebook.title}")
    for name in notebook.names("exercise"):
        head = source_of(specs()[name].reference).head
        place = cells.index(f"{head}\n    raise NotImplementedError")
        assert cells[place + 1] == f'grader.check("{name}")'


@pytest.mark.parametrize("word", ["2", "02", "perceptron", "notebooks/02_Perceptron.ipynb"])
def test_a_notebook_may_be_named_in_any_natural_way(word):
    assert choose([word], list(catalogue())) == ["02_perceptron"]
