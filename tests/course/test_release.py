import json
import re
import sys
import time
import tomllib
import zipfile
from importlib.metadata import packages_distributions

import pytest

from autograder.authoring import release
from autograder.authoring.release import wheel
from autograder.authoring.release.scan import leaks
from autograder.catalogue import catalogue
from autograder.cli import main
from autograder.grading import hidden
from autograder.lessons import masters
from autograder.settings import PROJECT, SEED_FILE, SOLUTIONS
from linclass.checks.recorded import encode
from linclass.files import PACKAGE

NOTEBOOK = "01_logistic_regression"


def test_the_whole_release_gives_nothing_away():
    assert leaks(release.contents(list(catalogue()))) == []


@pytest.mark.parametrize(
    ("path", "found"),
    [
        (SOLUTIONS / f"{NOTEBOOK}.ipynb", "the solution of gradient_ascent"),
        (SOLUTIONS / f"{NOTEBOOK}.ipynb", "the key of tf_01_a"),
        (SOLUTIONS / f"{NOTEBOOK}.ipynb", "the model answer of written_01"),
        (SOLUTIONS / f"tests/{NOTEBOOK}/sigmoid.py", "a hidden test"),
        (PROJECT / "lib/linclass_reference/kernels.py", "the solution of rbf_kernel"),
        (masters()[NOTEBOOK].with_name("keyed.toml"), "the explanation of tf_01_a"),
        (SEED_FILE, "the hidden seed"),
    ],
)
def test_the_scan_can_fail(path, found):
    assert f"{found}, in {path.name}" in leaks({path.name: path.read_bytes()})


def test_a_leak_stops_the_release(tmp_path, monkeypatch, capsys):
    case = json.dumps(encode(hidden.suite("fit_logistic").cases[-1].args)).encode()
    monkeypatch.setattr(release, "contents", lambda notebooks: {"cases.json": case})
    assert main(["release", str(tmp_path / "week"), "01"]) == 2
    assert "a hidden case of fit_logistic" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_next_weeks_release_leaves_work_alone(tmp_path):
    folder = tmp_path / "week"
    release.write(folder, release.contents(list(catalogue())))
    release.write(folder, release.contents([NOTEBOOK]))
    assert [p.parent.name for p in folder.rglob("practice.toml")] == [NOTEBOOK[3:]]
    assert [path.stem for path in folder.rglob("*.ipynb")] == [NOTEBOOK] * 2
    assert (folder / f"{NOTEBOOK}.ipynb").exists() and len(list(folder.glob("*.whl"))) == 1
    (folder / "work").mkdir()
    (folder / "work" / f"{NOTEBOOK}.ipynb").write_text("mine")
    release.write(folder, release.contents([NOTEBOOK, "02_perceptron"]))
    assert (folder / "work" / f"{NOTEBOOK}.ipynb").read_text() == "mine"
    names = zipfile.ZipFile(tmp_path / "week.zip").namelist()
    assert sum(name.endswith(".ipynb") for name in names) == 4
    assert not [name for name in names if "/work/" in name or "autograder" in name]


def test_a_folder_of_other_files_is_refused(tmp_path):
    (tmp_path / "README.md").write_text("mine")
    assert main(["release", str(tmp_path)]) == 2
    assert (tmp_path / "README.md").read_text() == "mine"


def test_no_zip_holds_a_notebook_that_a_student_could_have_opened_from_another(
    tmp_path, monkeypatch
):
    opened = []
    for second in (0, 1):
        monkeypatch.setattr(time, "gmtime", lambda *_, s=second: (2027, 1, 4, 9, 0, s, 0, 4, 0))
        archive = release.write(tmp_path / "week", release.contents([NOTEBOOK]))
        names = zipfile.ZipFile(archive).namelist()
        opened += [name for name in names if name.endswith(".ipynb") and "/lib/" not in name]
    assert len(set(opened)) == 2


def test_work_done_in_the_release_folder_is_not_replaced(tmp_path, capsys):
    release.write(tmp_path / "week", release.contents([NOTEBOOK]))
    (tmp_path / "week" / f"{NOTEBOOK}.ipynb").write_text("mine")
    assert main(["release", str(tmp_path / "week"), "01"]) == 2
    assert "not as it was released" in capsys.readouterr().err


def test_the_wheel_asks_for_just_what_students_import():
    imported = {
        name
        for path in PACKAGE.rglob("*.py")
        for name in re.findall(
            r"(?m)^ *(?:import|from(?= \S+ import)) (\w+)", path.read_text("utf-8")
        )
    } - {*sys.stdlib_module_names, "linclass", "jupyterlab"}
    providers = packages_distributions()
    asked = tomllib.loads(wheel.description([NOTEBOOK])["pyproject.toml"].decode())["project"]
    assert {wheel.package_name(need) for need in asked["dependencies"]} == {
        providers[name][0].lower().replace("_", "-") for name in imported
    }
