"""An instructor's afternoon, as docs/authors.md describes it, in a scratch clone."""

import json
import re
import shutil
import tomllib
import zipfile

import pytest

from autograder.keyed.own import WORKED_DRAW
from autograder.settings import PROJECT
from linclass.checks import own_numbers
from tests.course.clone import clone, edit, files_of, linclass
from tests.grading.uploads import scores

STAFF, STUDENTS = "autograder/lessons/mine", "lib/linclass/lessons/mine"
MASTER, KEYED = f"{STAFF}/11_mine.md", f"{STAFF}/keyed.toml"
SPEC, REFERENCE = f"{STAFF}/exercises/mine_direction.py", "lib/linclass_reference/mine.py"
GENERATED = ("notebooks/", "solutions/")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The new notebook, with the exercise that the manual adds to it."""
    folder = clone(tmp_path_factory.mktemp("author") / "course")
    before = files_of(folder)
    linclass(folder, "new 11_mine")
    manual = (PROJECT / "docs/authors.md").read_text("utf-8").partition("## Add an exercise")[2]
    blocks = [block for _, block in re.findall(r"^(```+)\w+\n(.*?)^\1$", manual, re.S | re.M)]
    solution, spec, text, answer = blocks[:4]
    edit(folder / REFERENCE, "class MineModel", f"{solution}\n\nclass MineModel")
    (folder / STAFF / "exercises/count_word.py").write_text(spec)
    edit(folder / MASTER, "## Questions for marks", f"{text}\n## Questions for marks")
    edit(folder / STAFF / "right_answers.toml", "MineModel = ", f"{answer}\nMineModel = ")
    edit(folder / KEYED, "answer = false", "answer = false\npoints = 0")
    linclass(folder, "build")
    after = files_of(folder)
    assert before.items() <= after.items()
    own = (STAFF, STUDENTS, REFERENCE, *GENERATED)
    assert all(name.startswith(own) for name in after.keys() - before.keys())
    return folder


@pytest.fixture
def course(built, tmp_path):
    return shutil.copytree(built, tmp_path / "course")


def answered(blank, answers):
    notebook = json.loads(blank)
    for cell in notebook["cells"]:
        source = "".join(cell["source"])
        name = re.search(r"^(?:def |class )(\w+)|^(\w+) = \.\.\.$", source, re.M)
        if name and cell["cell_type"] == "code":
            cell["source"] = answers[name[1] or name[2]]
        elif "Type your answer here" in source:
            cell["source"] = "It turns the weights, since each point counts in a mean."
    return json.dumps(notebook)


def test_every_kind_of_question_is_released_solved_and_graded(course, tmp_path):
    linclass(course, "release ../week 11")
    release = zipfile.ZipFile(tmp_path / "week.zip")
    blank = release.read("linclass-course/lib/linclass/handouts/11_mine.ipynb")
    assert b"attachment:" in blank and b"image/png" in blank
    assert not any(b"3.3333" in release.read(name) for name in release.namelist() if "mine" in name)

    samples = tomllib.loads((course / STAFF / "right_answers.toml").read_text("utf-8"))
    proof = re.search(
        r"mine_proof = \[.*\]", (course / "solutions/11_mine.ipynb").read_text("utf-8")
    )
    own = own_numbers.numbers("mine_own", dict.fromkeys("pqr", (-9, 9, 0.1)), WORKED_DRAW)
    right = {name: cells[0] for name, cells in samples.items()} | {
        "mine_truth": "mine_truth = False",
        "mine_number": "mine_number = 10 / 3",
        "mine_choice": "mine_choice = 'b'",
        "mine_proof": proof[0],
        "mine_own": f"my_draw = {WORKED_DRAW}\nmine_own = {(own['p'] + own['q']) / 2 - own['r']}",
    }
    wrong = right | {
        "mine_direction": "def mine_direction(X, y):\n    return y @ X",
        "mine_worst": "def mine_worst(fit, X, y):\n    return max(y * (X @ fit(X, y)))",
        "MineModel": right["MineModel"].replace("np.linalg.lstsq(X, y)[0]", "[1, 0]"),
        "mine_truth": "mine_truth = True",
        "mine_number": "mine_number = 8",
        "mine_choice": "mine_choice = 'C'",
    }
    (tmp_path / "in").mkdir()
    for student, answers in {"right": right, "wrong": wrong}.items():
        (tmp_path / f"in/{student}.ipynb").write_text(answered(blank, answers))
    (tmp_path / "in/blank.ipynb").write_bytes(blank)
    linclass(course, "grade ../in --out ../out --workers 1")
    marks = scores(tmp_path / "out")
    assert marks["right"].pop("mine_explain")["status"] == "unmarked"
    assert {name: marks["right"][name]["status"] for name in right} == dict.fromkeys(
        right, "passed"
    )
    assert {marks["blank"][name]["status"] for name in right} == {"not_attempted"}
    for name, score, words in [
        ("mine_direction", 0, "Divide by its size"),
        ("mine_worst", 0, "the best row"),
        ("MineModel", 1, "1 of 2 bars"),
        ("mine_truth", 0, "wrong"),
        ("mine_number", 0, "difference of the sums"),
        ("mine_choice", 0, "only of the rows"),
    ]:
        row = marks["wrong"][name]
        assert (row["status"], float(row["score"])) == ("failed", score), name
        assert words in str(row)


@pytest.mark.parametrize(
    ("file", "old", "new", "blamed", "cause"),
    [
        (SPEC, "def cases(", "def cases((", "direction.py, line 6", "SyntaxError"),
        (SPEC, "reference.mine_direction", "reference.gone", "direction.py, line", "'gone'"),
        (SPEC, "reference.mine_direction", "0.5", "direction.py, line", "a function or a class"),
        (
            SPEC,
            "    yield ",
            "    rng = __import__('numpy').random.default_rng(0)\n    yield ",
            "direction.py",
            "students would get",
        ),
        (
            SPEC,
            "(halves(rng, 3, 2), signs(rng, 3))",
            "(halves(rng, 3, 2))",
            "direction.py",
            "comma",
        ),
        (SPEC, "cases=cases", "cases=cases, judge=lambda a: None", "direction.py", "judges.py"),
        (REFERENCE, "return X[y == 1]", "return X[y == 1]]", "mine.py, line", "SyntaxError"),
        (REFERENCE, "return X[y == 1]", "return X[y]['a']", "direction.py", "three points"),
        (
            REFERENCE,
            "    return X[y",
            "    import scipy.linalg\n    scipy.linalg.norm(X)\n    return X[y",
            "direction.py",
            "full marks",
        ),
        (KEYED, "answer = false", "answer = False", "keyed.toml, question mine_truth", "line 7"),
        (KEYED, "[mine_truth]", "[mine_worst]", "11_mine.md", "already has a question"),
        (MASTER, "images/means", "images/gone", "11_mine.md", "no picture"),
        (MASTER, "%exercise mine_worst", "%exercice mine_worst", "'Judging a", "no directive"),
        (MASTER, "model_answer:", "model:", "11_mine.md", "unknown field `model`"),
        (MASTER, "print(", "prnt(", "11_mine.md", "`prnt`"),
        ("course.toml", "[points]", "[points", "course.toml", "line"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(course, file, old, new, blamed, cause):
    edit(course / file, old, new)
    before = files_of(course)
    said = linclass(course, "build", expect=2)
    assert blamed in said and cause in said and "Traceback" not in said
    assert files_of(course) == before


def test_only_what_is_built_and_runs_is_released(course, tmp_path, monkeypatch):
    monkeypatch.setenv("LINCLASS_EXPLORERS", "off")
    # Dropping a question is deleting its directive, even if the settings name it.
    edit(course / MASTER, "```python\n%exercise MineModel\n```", "")
    edit(course / "course.toml", "[points]", "[points]\nMineModel = 5")
    edit(course / MASTER, "figures.mine.two_classes()", 'print(__import__("os").environ["WORD"])')
    assert "linclass build" in linclass(course, "release ../week", expect=2)
    linclass(course, "build")
    assert not [name for name in files_of(course) if "/tests/11_mine/MineModel" in name]
    said = linclass(course, "release ../week", expect=2)
    assert "11_mine.md" in said and "KeyError" in said
    assert not list(tmp_path.glob("week*"))

    monkeypatch.setenv("WORD", "an output")
    linclass(course, "release ../after --solutions")
    text = (tmp_path / "after/11_mine_solutions.ipynb").read_text("utf-8")
    assert all(words in text for words in ("an output", "The answer is B.", "np.min(y * "))
    assert "other files" in linclass(course, "release ../after", expect=2)


def test_new_replaces_nothing_and_deleting_the_master_drops_the_notebook(course):
    before = files_of(course)
    for name in ("11_other", "12_mine", "mine", "12_class", "12_../x"):
        linclass(course, f"new {name}", expect=2)
    assert files_of(course) == before
    (course / MASTER).unlink()
    linclass(course, "build")
    assert not [name for name in files_of(course) if name.startswith(GENERATED)]
