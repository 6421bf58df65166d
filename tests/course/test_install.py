"""What people install: the release, by its README and by its wheel, and the staff's wheel."""

import json
import os
import shutil
import subprocess
import sys
import venv
import zipfile

import pytest

from autograder.authoring import release
from autograder.catalogue import catalogue
from autograder.settings import PROJECT, SOLUTIONS
from tests.course.running import assert_all_blank, assert_all_worked, run_all
from tests.grading.uploads import scores

pytestmark = pytest.mark.install
NOT_UTF8 = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0", "PYTHONPATH": ""}
if sys.version_info >= (3, 15):  # there, Python uses UTF-8 whatever the locale
    NOT_UTF8["PYTHONUTF8"] = ""


def python(*arguments, cwd, program=sys.executable, env=NOT_UTF8):
    command = [program, *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, env=os.environ | env, capture_output=True, text=True)


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    """The release, unpacked in an awkward place, and set up after an interrupted first run."""
    scratch = tmp_path_factory.mktemp("student")
    archive = release.write(scratch / "release", release.contents(list(catalogue())))
    zipfile.ZipFile(archive).extractall(scratch / "my courses")
    folder = scratch / "my courses" / release.ZIP_FOLDER
    (folder / ".venv/bin").mkdir(parents=True)
    (folder / ".venv/bin/python").write_text("half written")
    (folder / ".venv/installed.json").write_text("")
    folder = folder.rename(folder.with_name("cours d'été"))
    first = python("course.py", "--help", cwd=folder, env={})
    assert first.returncode == 0, first.stderr
    return folder


@pytest.fixture(scope="module")
def hub(course):
    """Someone else's Python, with Colab's kernel and the lowest versions that the wheel allows.

    It gets the course in two releases.
    """
    scratch, names = course.parents[1], list(catalogue())
    there = scratch / "hub/bin/python"
    venv.create(scratch / "hub", symlinks=True)
    for week, notebooks in (("week1", names[:2]), ("week2", names[2:])):
        release.write(scratch / week, release.contents(notebooks))
    lowest = ["--resolution=lowest-direct", "-r", scratch / "week1/pyproject.toml"]
    for wanted in ([*lowest, "ipykernel==6.17.1"], *zip(sorted(scratch.glob("week?/*.whl")))):
        options = ["--system-certs", "--only-binary=:all:", "--python", there]
        uv = ["-m", "uv", "pip", "install", *options, *wanted]
        done = python(*uv, cwd=scratch, program=course / ".venv/bin/python", env={})
        assert done.returncode == 0, done.stderr
    assert done.stderr.count(" + ") == 1  # a wheel changes no other package
    return there


@pytest.fixture
def work(hub, tmp_path, monkeypatch):
    """The student's folder, with the hub's Python as the kernel `student`."""
    for path in hub.parents[2].glob("week?/*.ipynb"):
        shutil.copy(path, tmp_path)
    argv = [str(hub), "-m", "ipykernel_launcher", "-f", "{connection_file}"]
    variables = NOT_UTF8 | {"PYTHONDONTWRITEBYTECODE": "", "OPENBLAS_NUM_THREADS": "1"}
    kernel = tmp_path / "kernels/student/kernel.json"
    kernel.parent.mkdir(parents=True)
    kernel.write_text(json.dumps({"argv": argv, "display_name": "student", "env": variables}))
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path))
    return tmp_path


def test_the_zip_sets_up_all_that_a_notebook_needs(course):
    code = (
        "import jupyterlab; from linclass.commands.lab import *; hand_out(work_folder())\n"
        "from linclass.grader import Grader; print(Grader('02_perceptron').check('predict'))"
    )
    done = python(
        "-c", code, cwd=course.parent, program=course / ".venv/bin/python", env={"PYTHONPATH": ""}
    )
    assert "Not attempted" in done.stdout, done.stderr
    assert len(list(course.glob("work/*.ipynb"))) == len(catalogue())


def test_students_have_no_staff_code(course):
    for name in ("linclass_reference", "autograder"):
        attempt = python("-c", f"import {name}", cwd=course, program=course / ".venv/bin/python")
        assert "ModuleNotFoundError" in attempt.stderr
    again = python("course.py", "--help", cwd=course)
    assert "lab" in again.stdout and "release" not in again.stdout and again.stderr == ""


@pytest.mark.parametrize("name", catalogue())
def test_a_blank_notebook_runs_to_the_end(work, name):
    assert_all_blank(run_all(work / f"{name}.ipynb", "student"))


def test_pasted_solutions_pass_every_public_check(work):
    """Only the answers and the checks: test_notebooks.py runs the worked notebooks whole."""
    pasted, cells = work / "pasted" / "all.ipynb", []
    for name in catalogue():
        notebook = json.loads((SOLUTIONS / f"{name}.ipynb").read_bytes())
        cells += [
            cell
            for cell in notebook["cells"]
            if "otter_assign_solution_cell" in cell["metadata"].get("tags", ())
            or (cell["cell_type"] == "code" and "".join(cell["source"]).startswith("grader.check("))
            or "Grader(" in "".join(cell["source"])
            or (cell["cell_type"] == "code" and "my_draw =" in "".join(cell["source"]))
        ]
    pasted.parent.mkdir()
    numbered = [cell | {"id": str(number)} for number, cell in enumerate(cells)]
    pasted.write_text(json.dumps(notebook | {"cells": numbered}))
    shown = run_all(pasted, "student")
    assert sum("All test cases passed" in text for text in shown.values()) > 60
    assert_all_worked(shown)


def test_the_wheel_works_away_from_the_checkout(tmp_path):
    built = python("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=PROJECT, env={})
    assert built.returncode == 0, built.stderr
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "site")
    installed = {"PYTHONPATH": str(tmp_path / "site")}
    code = "from autograder.settings import *; print(PROJECT, settings().hidden_seed)"
    at_home = installed | {"HOME": str(tmp_path), "LINCLASS_SEED_FILE": ""}
    where = python("-c", code, cwd=tmp_path, env=at_home)
    assert where.stdout.startswith(str(tmp_path / "site"))
    assert where.stdout.endswith((tmp_path / ".linclass/hidden_seed.txt").read_text())
    shutil.copy(SOLUTIONS / "02_perceptron.ipynb", tmp_path / "a.ipynb")
    for command in ("release week 00", "grade a.ipynb --out graded", "demo --students 2"):
        done = python("-m", "autograder", *command.split(), cwd=tmp_path, env=installed)
        assert done.returncode == 0, done.stderr
    assert len(list((tmp_path / "week").glob("*.ipynb"))) == 1
    assert scores(tmp_path / "graded")["a"]["predict"]["status"] == "passed"
