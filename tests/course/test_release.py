import json
import zipfile

import pytest

from autograder.authoring import release
from autograder.authoring.release.scan import leaks
from autograder.catalogue import catalogue
from autograder.cli import main
from autograder.grading import hidden
from autograder.lessons import masters
from autograder.settings import PROJECT, SEED_FILE, SOLUTIONS
from linclass.checks.recorded import encode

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
    assert [path.stem for path in folder.rglob("*.ipynb")] == [NOTEBOOK]
    (folder / "work").mkdir()
    (folder / "work" / f"{NOTEBOOK}.ipynb").write_text("mine")
    release.write(folder, release.contents([NOTEBOOK, "02_perceptron"]))
    assert (folder / "work" / f"{NOTEBOOK}.ipynb").read_text() == "mine"
    names = zipfile.ZipFile(tmp_path / "week.zip").namelist()
    assert sum(name.endswith(".ipynb") for name in names) == 2
    assert not [name for name in names if "/work/" in name or "autograder" in name]


def test_a_folder_of_other_files_is_refused(tmp_path):
    (tmp_path / "README.md").write_text("mine")
    assert main(["release", str(tmp_path)]) == 2
    assert (tmp_path / "README.md").read_text() == "mine"
