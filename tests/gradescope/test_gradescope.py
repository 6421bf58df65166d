"""The autograder zip, in Gradescope's folder layout."""

import json
import os
import subprocess
import sys
import zipfile

import pytest

from autograder import cli
from autograder.catalogue import catalogue
from autograder.gradescope import run as gradescope
from autograder.grading import scoring
from autograder.results import Mark, Result, Student
from autograder.sandbox import probe
from autograder.settings import SOLUTIONS, settings
from linclass.errors import UserError
from tests.intake.making import FIRST, PREDICT, SECOND, folder, saved

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Gradescope runs Linux")
WRONG = "def sigmoid(s):\n    return 1 / (1 + np.exp(s))"


def as_on_gradescope():
    return {name: value for name, value in os.environ.items() if name != "LINCLASS_SEED_FILE"}


def results_in(root):
    return json.loads((root / "results" / "results.json").read_bytes())


def graded(root, files):
    (root / "submission").mkdir(parents=True)
    folder(root / "submission", files)
    gradescope.run(root, FIRST)
    return results_in(root)


def shown_at_once(results):
    assert "output" not in results
    return [test for test in results["tests"] if test["visibility"] != "after_published"]


def assert_full_marks(results, notebook):
    scored = {t["name"]: (t["score"], t["max_score"]) for t in results["tests"] if "score" in t}
    questions = catalogue()[notebook].questions
    assert scored == {q.name: (q.points, q.points) for q in questions if q.kind != "written"}


def unpacked(root, notebook):
    """What Gradescope does with the zip."""
    assert cli.main(["gradescope", notebook, "--out", str(root / "a.zip")]) == 0
    with zipfile.ZipFile(root / "a.zip") as archive:
        archive.extractall(root / "source")
        assert archive.getinfo("run_autograder").external_attr >> 16 & 0o111
    return root / "source"


def test_marks_are_held_back_and_the_student_hears_what_was_read(tmp_path):
    results = graded(tmp_path, {"hw (1).ipynb": saved(WRONG), "b.ipynb": saved(name=SECOND)})
    (receipt,) = shown_at_once(results)
    assert receipt["status"] == "passed" and "Read hw (1).ipynb: 1 of" in receipt["output"]
    (sigmoid,) = (test for test in results["tests"] if test["name"] == "sigmoid")
    assert sigmoid["score"] < sigmoid["max_score"] and "sign" in sigmoid["output"]


def test_what_is_shown_at_once_does_not_depend_on_being_right(tmp_path):
    right = WRONG.replace("(s))", "(-s))")
    wrong = shown_at_once(graded(tmp_path / "a", {"hw.ipynb": saved(WRONG)}))
    assert wrong == shown_at_once(graded(tmp_path / "b", {"hw.ipynb": saved(right)}))


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (lambda: {"hw.pdf": b"%PDF"}, "a PDF"),
        (dict, "empty"),
        (lambda: {"hw.ipynb": saved(PREDICT, name=SECOND)}, f"You uploaded {SECOND}"),
    ],
)
def test_an_upload_with_nothing_to_grade_is_told_at_once(tmp_path, files, expected):
    (receipt,) = shown_at_once(graded(tmp_path, files()))
    assert receipt["status"] == "failed" and expected in receipt["output"]


def test_a_fault_of_ours_is_no_mark(tmp_path, monkeypatch):
    monkeypatch.setattr(scoring, "mark_work", lambda work, sandbox: 1 / 0)
    with pytest.raises(UserError, match="was not graded"):
        graded(tmp_path, {"hw.ipynb": saved(WRONG)})
    assert not (tmp_path / "results" / "results.json").exists()


def test_the_staff_read_why_where_nothing_can_confine(tmp_path, monkeypatch):
    monkeypatch.setattr(probe, "_problem", lambda *arguments: "this kernel lacks it")
    results = graded(tmp_path, {"hw.ipynb": saved(WRONG)})
    (staff,) = (test["output"] for test in results["tests"] if test["visibility"] == "hidden")
    assert "this kernel lacks it" in staff and "--unconfined" not in staff
    assert results["score"] == 0 and "not graded yet" in results["output"]


def test_the_staff_are_told_of_a_question_that_waits_for_them(tmp_path, monkeypatch):
    held = Result(Student("a"), FIRST, "hw.ipynb", (Mark("tf_01_a", "unmarked", None, 1.0),))
    monkeypatch.setattr(gradescope, "_grade", lambda upload, work: held)
    note = graded(tmp_path, {"hw.ipynb": saved()})["tests"][-1]
    assert note["visibility"] == "hidden" and "tf_01_a" in note["output"]


def test_an_ungraded_notebook_has_no_zip(tmp_path, capsys):
    assert cli.main(["gradescope", "00", "--out", str(tmp_path)]) == 2
    assert FIRST in capsys.readouterr().err


def test_the_zip_holds_all_that_grading_reads(tmp_path):
    source = unpacked(tmp_path, "01")
    folder(tmp_path / "submission", {"hw.ipynb": (SOLUTIONS / f"{FIRST}.ipynb").read_bytes()})
    environment = as_on_gradescope() | {"PYTHONPATH": f"{source}:{source / 'lib'}"}
    command = [sys.executable, "-m", "autograder.gradescope.run", tmp_path, FIRST]
    subprocess.run(command, env=environment, cwd=tmp_path, check=True)
    assert int((source / "hidden_seed.txt").read_text()) == settings().hidden_seed
    installed = {line.split("=")[0] for line in (source / "requirements.txt").read_text().split()}
    assert {
        "matplotlib",
        "scikit-learn",
        "scipy",
        "ipython",
    } <= installed and "jupyterlab" not in installed
    assert_full_marks(results_in(tmp_path), FIRST)


@pytest.mark.install
def test_the_real_scripts_grade_every_notebook(tmp_path):
    path = f"{os.path.dirname(sys.executable)}:{os.environ['PATH']}"
    environment = as_on_gradescope() | {"AUTOGRADER_ROOT": str(tmp_path), "PATH": path}
    source = unpacked(tmp_path, "01")
    subprocess.run(["bash", source / "setup.sh"], env=environment, check=True)
    for name in (name for name, notebook in catalogue().items() if notebook.questions):
        (source / "notebook").write_text(name)
        folder(tmp_path / "submission", {"hw.ipynb": (SOLUTIONS / f"{name}.ipynb").read_bytes()})
        subprocess.run(
            ["bash", source / "run_autograder"], env=environment, cwd=tmp_path, check=True
        )
        assert_full_marks(results_in(tmp_path), name)
