"""What people are told, and what still works, where setting up goes wrong."""

import subprocess
import sys
from pathlib import Path

import pytest

import course
from autograder.authoring.master import SETUP
from linclass import installing
from linclass.errors import UserError
from linclass.saved import beside

NOTEBOOK = "02_perceptron"
WHEEL = "linclass_02_99-0.1.0.20270104090000-py3-none-any.whl"


def bare_python(code, folder):
    command = [sys.executable, "-I", "-S", "-c", code]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_the_first_cell_says_what_to_do_without_the_package(tmp_path):
    cell = SETUP.format(notebook=NOTEBOOK)
    assert ".whl file beside" in bare_python(cell, tmp_path).stderr.splitlines()[-1]
    (tmp_path / WHEEL).touch()
    assert f"`%pip install {WHEEL}`" in bare_python(cell, tmp_path).stderr.splitlines()[-1]


def test_a_release_that_is_not_installed_is_noticed(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(installing, "STAMP", tmp_path / "released.txt")
    Path(WHEEL).touch()
    for notebook, advice in (("99_next", f"%pip install {WHEEL}"), ("98_other", "Put the .whl")):
        with pytest.raises(UserError, match=advice):
            installing.check(notebook)
    for installed, told in (("20270104085959", True), ("20270104090000", False)):
        installing.STAMP.write_text(installed)
        installing.check(NOTEBOOK)
        assert (WHEEL in capsys.readouterr().out) == told


def test_a_windows_that_cannot_work_is_told_why():
    near, deep = Path("C:/linclass"), Path("C:/" + "deep/" * 20)
    assert "x64" in course.obstacle("win-arm64", near, True)
    assert "too long" in course.obstacle("win-amd64", deep, False)
    assert not course.obstacle("win-amd64", deep, True) + course.obstacle("win-amd64", near, False)


@pytest.mark.skipif(sys.platform == "win32", reason="links are for macOS")
def test_the_course_is_found_when_python_skips_the_pth_file(tmp_path):
    for _ in range(2):
        course.point_to_sources(tmp_path.resolve(), links=True)
    code = "import sys; sys.path += ['.']; import linclass.files as f; print(f.HANDOUTS)"
    assert bare_python(code, tmp_path).stdout.strip() == str(course.ROOT / "notebooks")


def test_neither_the_first_cells_advice_nor_the_launcher_is_taken_for_a_students(tmp_path):
    for name in ("course.py", "kernel.py", "helper.py"):
        (tmp_path / name).touch()
    code = [SETUP.format(notebook=NOTEBOOK) + "\nimport helper  # of course"]
    assert list(beside.in_folder(code, tmp_path)) == ["helper.py"]
