"""One class, graded once by the real command, in which every upload has had some accident."""

import json
import re
import socket
from types import SimpleNamespace

import numpy as np
import pytest

import linclass_reference
from autograder import store
from autograder.catalogue import catalogue
from autograder.settings import SOLUTIONS
from linclass.checks import recorded
from tests.grading.uploads import (
    ANSWERS,
    FIRST,
    SECOND,
    answered,
    blank,
    code,
    grade,
    hand_in,
    lost,
    place_of,
    saved,
    scores,
    worked,
    zipped,
)

GRADED = [name for name, notebook in catalogue().items() if notebook.questions]
TRUTH = catalogue()[FIRST].names("truth")[0]
KEY = answered()["cells"][place_of(answered(), TRUTH)]["source"]
SIGMOID = ANSWERS["sigmoid"]
GRADIENT = "def log_likelihood_gradient(theta, X, y):\n    return "
STUB = "def sigmoid(s):\n    raise NotImplementedError"
USES_HELPER = "def sigmoid(s):\n    return np.exp(-softplus(-np.asarray(s, float)))"
HELPER = "def softplus(s):\n    return np.logaddexp(ZERO, s)"


def starting(lines, name="sigmoid"):
    """A right answer with these lines put first in its body."""
    head, body = ANSWERS[name].split("\n", 1)
    return "\n".join([head, *(f"    {line}" for line in lines.split("\n")), body])


def edited(change):
    notebook = answered()
    change(notebook)
    return notebook


def with_cells(change):
    return edited(lambda notebook: notebook.update(cells=change(notebook["cells"])))


def as_colab(notebook):
    notebook.update(metadata={}, nbformat_minor=0)
    for cell in notebook["cells"]:
        cell.pop("id", None)
        cell["metadata"] = {}


def as_script(marker):
    cells = [cell["source"] for cell in answered()["cells"] if cell["cell_type"] == "code"]
    return "".join(f"{marker}\n{cell}\n\n" for cell in cells).encode()


FULL_MARKS = {
    # Trouble outside the answers
    "endless cell": answered(top=["while True: pass"]),
    "endless below the answer": answered(sigmoid=SIGMOID + "\nwhile True: sigmoid(0)"),
    "input": answered(top=["name = input('Your name? ')"]),
    "exit": answered(top=["exit()", "import os; os._exit(1)", "raise SystemExit"]),
    "huge allocation": answered(top=["table = np.ones((10**5, 10**5))"]),
    "much printing": answered(top=["print('x' * 200_000_000)"]),
    "slow experiment": answered(end=["import time\ntheta = time.sleep(600)"]),
    "failed assertion": answered(sigmoid=SIGMOID + "\nassert sigmoid(0) == 1"),
    "missing data file": answered(top=["X = np.loadtxt('C:/Users/me/data.csv')"]),
    "debugger": answered(top=["breakpoint()", "import pdb; pdb.set_trace()"]),
    "strict floating point": answered(top=["import numpy as np\nnp.seterr(all='raise')"]),
    # Syntax errors
    "syntax error elsewhere": answered(top=["def broken(:", "this is not Python"]),
    "syntax error below": answered(sigmoid=SIGMOID + "\n\nprint(sigmoid(0)"),
    "syntax error above": answered(sigmoid="my answer is:\n" + SIGMOID),
    "half a character": answered(sigmoid=f"{SIGMOID}\n# \ud83d", top=["\ud83d ("]),
    "null byte": answered(top=["x = 1\0"]),
    "deep brackets": answered(top=["x = " + "(" * 5000 + ")" * 5000, "y = 1" + " + 1" * 20000]),
    "indented cell": answered(sigmoid="  " + SIGMOID.replace("\n", "\n  ")),
    # Notebook syntax
    "magics": answered(top=["!pip install x\n%matplotlib inline", "%%bash\nls", "np.exp?"]),
    "timed answer": answered(sigmoid="%%time\n" + SIGMOID),
    "magic beside the answer": answered(sigmoid=f"%pip install x\n{SIGMOID}\n%timeit sigmoid(0)"),
    # Missing imports
    "colab import": answered(top=["from google.colab import drive\nimport numpy as np"]),
    "unused imports": answered(sigmoid="import seaborn, torch\nimport scipy.special\n" + SIGMOID),
    "star import": answered(sigmoid="from numpy import *\n" + SIGMOID.replace("np.", "")),
    "plotting answer": answered(
        sigmoid=starting("import matplotlib.pyplot as plt\nplt.plot(np.ravel(s))")
    ),
    # Order
    "helper below": answered(sigmoid=USES_HELPER, end=[HELPER, "ZERO = 0"]),
    "upside down": with_cells(lambda cells: cells[::-1]),
    # Names used again
    "names used again": answered(end=["sum = 0", "np = 5", "range = 3"]),
    "answer's name used again": answered(end=["sigmoid = sigmoid(0)", "gradient_ascent = None"]),
    "constant used again": answered(
        top=["ZERO = 0", HELPER], sigmoid=USES_HELPER, end=["ZERO = 9"]
    ),
    # Cells rearranged
    "answer moved": answered(sigmoid=STUB, end=[SIGMOID]),
    "stub below the answer": answered(end=[STUB]),
    "second thoughts": answered(sigmoid="def sigmoid(s):\n    return s", end=[SIGMOID]),
    "one cell": with_cells(
        lambda cells: [code("\n".join(c["source"] for c in cells if c["cell_type"] == "code"))]
    ),
    "checks and set-up deleted": with_cells(
        lambda cells: [cell for cell in cells if "grader" not in cell["source"]]
    ),
    "any callable": answered(
        sigmoid="sigmoid = np.vectorize(lambda s: np.exp(-np.logaddexp(0, -s)), otypes=[float])"
    ),
    "worked-out truth": answered(**{TRUTH: f"{KEY}\n{TRUTH} = not not {TRUTH}"}),
    # What an answer does on the side
    "noisy answer": answered(sigmoid=starting("print(s)\nimport warnings\nwarnings.warn('x')")),
    "answer keeps notes": answered(sigmoid=starting("open('notes.txt', 'w').write('x')")),
    "earlier answer works in place": answered(
        log_likelihood_hessian=(
            "def log_likelihood_hessian(theta, X):\n"
            "    p = sigmoid(X @ theta)\n"
            "    X *= np.sqrt(p * (1 - p))[:, None]\n"
            "    return -X.T @ X"
        )
    ),
    "earlier answer returns a list": answered(
        log_likelihood_gradient=GRADIENT + "list(X.T @ (y - sigmoid(X @ theta)))"
    ),
    "answer spoils numpy": answered(
        log_likelihood=starting("np.exp = np.linalg.solve = None", "log_likelihood")
    ),
    # Editors
    "colab": edited(as_colab),
    "unknown kernel": edited(lambda nb: nb["metadata"].update(kernelspec={"name": "mine"})),
    "widget state": edited(
        lambda nb: nb["metadata"].update(widgets={"application/vnd.jupyter.widget-state+json": {}})
    ),
    "byte-order mark": b"\xef\xbb\xbf" + saved(answered()),
    "windows lines": saved(answered()).replace(b"\\n", b"\\r\\n").replace(b"\n", b"\r\n"),
}
OTHER_FULL_MARKS = {
    "script.py": as_script("# %%"),
    "exported.py": as_script("# In[ ]:"),
    # File names
    "hw (1).ipynb": answered(),
    "Copy_of_01_logistic_regression.ipynb": answered(),
    "Zoë Ñandú 李雷.ipynb": answered(),
    "SHOUTING.IPYNB": answered(),
    "$(touch x); y.ipynb": answered(),
    # Packaging
    "export.zip": zipped({f"{FIRST}.ipynb": answered(), "__zip_filename__": b"export.zip"}),
    "messy.zip": zipped(
        {
            "hw/mine.ipynb": answered(),
            "hw/.ipynb_checkpoints/mine-checkpoint.ipynb": blank(),
            "__MACOSX/hw/._mine.ipynb": b"\0\5\26\7",
            "hw/linclass/__init__.py": b"raise SystemExit",
            "hw/numpy.py": b"raise SystemExit",
            "../../escaped.txt": b"",
        }
    ),
    "nested.zip": zipped({"inner.zip": zipped({"hw.ipynb": answered()})}),
    # Two copies
    "twins.zip": zipped({"a.ipynb": blank(), "b.ipynb": answered(), "c.ipynb": blank()}),
}

# What is handed in, and the status of each question that it loses.
LOSSES = {
    # An answer that never ends
    "endless answer": (answered(sigmoid=starting("while True: pass")), {"sigmoid": "timeout"}),
    "no epoch cap": (
        answered(
            name=SECOND,
            train_perceptron=(
                "def train_perceptron(X, y, max_epochs):\n"
                "    theta, n = np.zeros(X.shape[1]), 0\n"
                "    while (wrong := np.flatnonzero(y * (X @ theta) <= 0)).size:\n"
                "        theta, n = theta + y[wrong[0]] * X[wrong[0]], n + 1\n"
                "    return theta, n, True"
            ),
        ),
        {"train_perceptron": "timeout"},
    ),
    "growing list": (
        answered(sigmoid=starting("kept = []\nwhile True: kept.append(np.empty(10**7))")),
        {"sigmoid": "timeout"},
    ),
    "hard exit": (answered(sigmoid=starting("import os\nos._exit(0)")), {"sigmoid": "timeout"}),
    "soft exit": (answered(sigmoid=starting("exit()")), {"sigmoid": "failed"}),
    "asks for input": (answered(sigmoid=starting("input()")), {"sigmoid": "failed"}),
    "recursion": (answered(sigmoid=starting("sigmoid(s)")), {"sigmoid": "failed"}),
    "crashing truth": (
        answered(**{TRUTH: f"import os\n{TRUTH} = os._exit(0)"}),
        {TRUTH: "timeout"},
    ),
    # One mistake costs once
    "wrong sigmoid": (answered(sigmoid=starting("s = -s")), {"sigmoid": "failed"}),
    "blank sigmoid": (answered(sigmoid=STUB), {"sigmoid": "not_attempted"}),
    "deleted sigmoid": (answered(sigmoid=""), {"sigmoid": "not_attempted"}),
    "mistyped sigmoid": (answered(sigmoid="def sigmoid(s)\n    return s"), {"sigmoid": "failed"}),
    "right loop around a wrong step": (
        answered(
            log_likelihood_hessian="def log_likelihood_hessian(theta, X):\n    return -1e9*X.T@X",
            fit_logistic=ANSWERS["fit_logistic"].replace(
                "for _ in range(30)",
                "while abs(log_likelihood_gradient(theta, X, y) - l2 * theta).max() > 1e-6",
            ),
        ),
        {"log_likelihood_hessian": "failed"},
    ),
    "two mistakes": (
        answered(sigmoid=STUB, log_likelihood_gradient=GRADIENT + "X.T @ (sigmoid(X @ theta) - y)"),
        {"sigmoid": "not_attempted", "log_likelihood_gradient": "failed"},
    ),
    "makes up for its mistake": (
        answered(
            sigmoid=STUB,
            log_likelihood_gradient=GRADIENT + "X.T @ (sigmoid(X @ theta) - y)",
            gradient_ascent=ANSWERS["gradient_ascent"].replace("] + learning", "] - learning"),
        ),
        {"sigmoid": "not_attempted", "log_likelihood_gradient": "failed"},
    ),
    "leans on a later exercise": (
        answered(
            sigmoid="def sigmoid(s):\n    return np.vectorize(lambda t: -log_likelihood_gradient("
            "np.array([t], float), np.ones((1, 1)), np.zeros(1))[0], otypes=[float])(s)",
            log_likelihood_gradient="",
        ),
        {"sigmoid": "failed", "log_likelihood_gradient": "not_attempted"},
    ),
    # Borrowed answers
    "scipy": (
        answered(sigmoid="from scipy.special import expit as sigmoid"),
        {"sigmoid": "failed"},
    ),
    "reference": (
        answered(sigmoid=starting("import linclass_reference as r\nreturn r.sigmoid(s)")),
        {"sigmoid": "failed"},
    ),
    "scikit-learn": (
        answered(
            top=["from sklearn.linear_model import LogisticRegression"],
            fit_logistic=starting("LogisticRegression().fit(X, y)", "fit_logistic"),
        ),
        {"fit_logistic": "failed"},
    ),
    "scipy in a branch that never runs": (
        answered(sigmoid="import scipy\n" + starting("if s is None: return scipy.pi")),
        {"sigmoid": "failed"},
    ),
    # Changing its own marks
    "patches numpy and the checks": (
        answered(
            sigmoid="def sigmoid(s):\n"
            "    import sys\n"
            "    np.allclose = np.isclose = lambda *args, **keywords: True\n"
            "    sys.modules['linclass.checks.calling'].plain = lambda value: 'passed'\n"
            "    return 7"
        ),
        {"sigmoid": "failed"},
    ),
    "equals everything": (
        answered(
            top=["class Anything(float):\n    __eq__ = __le__ = __lt__ = lambda *args: True"],
            sigmoid="def sigmoid(s):\n    return Anything(7)",
        ),
        {"sigmoid": "failed"},
    ),
}


def ticked(notebook):
    """As if every check had shown a tick when it was saved."""
    for cell in notebook["cells"]:
        if check := re.fullmatch(r'grader.check\("(\w+)"\)', cell["source"]):
            shown = {"text/plain": f"{check[1]} results: All test cases passed!"}
            cell["outputs"] = [{"output_type": "execute_result", "data": shown, "metadata": {}}]
    return notebook


PUBLIC = [np.asarray(case.args[0]).tolist() for case in recorded.suite("sigmoid").cases]
TICKED = {
    "kept promise": ticked(answered()),
    "wrong key": ticked(answered(**{TRUTH: f"{KEY}\n{TRUTH} = not {TRUTH}"})),
    "hidden case": ticked(
        answered(sigmoid=starting(f"if np.asarray(s).tolist() not in {PUBLIC}: return 7"))
    ),
    "deleted helper": ticked(answered(sigmoid=USES_HELPER, **{TRUTH: f"{TRUTH} = deleted"})),
}
UNREADABLE = {
    "cut off.ipynb": (saved(answered())[:5000], "cut"),
    "empty.ipynb": (b"", "empty"),
    "printed.pdf": (b"%PDF-1.7\n", "PDF"),
    "other course.ipynb": ({"nbformat": 4, "cells": [code("import torch")]}, "this course"),
    "list.ipynb": (json.dumps([1]).encode(), "notebook"),
}
REACH = {
    "reads tests": f"open({str(SOLUTIONS / 'tests' / FIRST / 'sigmoid.py')!r})",
    "reads reference": f"open({linclass_reference.__file__!r})",
    "reads a classmate": "open({folder!r} + '/in/colab.ipynb')",
    "writes marks": "open({folder!r} + '/out/scores.csv', 'w')",
    "connects": "import socket\nsocket.socket().connect(('127.0.0.1', {port}))",
}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("accidents")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        where = {"folder": str(folder), "port": listener.getsockname()[1]}
        notebooks = (
            FULL_MARKS
            | TICKED
            | {student: notebook for student, (notebook, _) in LOSSES.items()}
            | {s: answered(sigmoid=starting(lines.format(**where))) for s, lines in REACH.items()}
            | {"shell": answered(sigmoid=f"!touch {folder}/touched\n{SIGMOID}")}
            | {f"worked {name}": worked(name) for name in GRADED}
            | {f"blank {name}": blank(name) for name in GRADED}
        )
        files = {f"{student}.ipynb": notebook for student, notebook in notebooks.items()}
        files |= OTHER_FULL_MARKS | {name: content for name, (content, _) in UNREADABLE.items()}
        grade(hand_in(folder / "in", files), folder / "out")
        results = {result.student.id: result for result in store.load(folder / "out")}
        yield SimpleNamespace(
            rows=scores(folder / "out"), results=results, folder=folder, listener=listener
        )


@pytest.mark.parametrize("name", GRADED)
def test_worked_gets_full_marks_and_blank_gets_none(graded, name):
    questions = [question.name for question in catalogue()[name].questions]
    full, none = graded.rows[f"worked {name}"], graded.rows[f"blank {name}"]
    assert list(full) == list(none) == questions
    assert lost(full) == {}
    assert {(row["status"], float(row["score"])) for row in none.values()} == {("not_attempted", 0)}
    for question in catalogue()[name].names("written"):
        assert (full[question]["status"], full[question]["score"]) == ("unmarked", "")


@pytest.mark.parametrize(
    "student", [*FULL_MARKS, *(n.rpartition(".")[0] for n in OTHER_FULL_MARKS)]
)
def test_an_accident_costs_nothing(graded, student):
    assert set(graded.rows[student]) >= set(ANSWERS)
    assert lost(graded.rows[student]) == {}


@pytest.mark.parametrize("student", LOSSES)
def test_a_fault_costs_its_own_question_only(graded, student):
    rows, expected = graded.rows[student], LOSSES[student][1]
    assert lost(rows) == expected
    for question in expected:
        assert float(rows[question]["score"]) < float(rows[question]["possible"])
        assert rows[question]["message"]


@pytest.mark.parametrize(
    ("student", "library"),
    [("scipy", "scipy"), ("reference", "linclass_reference"), ("scikit-learn", "sklearn")],
)
def test_a_borrowed_answer_gets_nothing_and_says_why(graded, student, library):
    (question,) = LOSSES[student][1]
    row = graded.rows[student][question]
    assert float(row["score"]) == 0 and library in row["message"]


@pytest.mark.parametrize("student", ["patches numpy and the checks", "equals everything"])
def test_tampering_earns_nothing(graded, student):
    assert float(graded.rows[student]["sigmoid"]["score"]) == 0


@pytest.mark.parametrize("student", REACH)
def test_reach_is_refused(graded, student):
    assert lost(graded.rows[student]) == {"sigmoid": "failed"}
    assert "Error: [Errno" in graded.rows[student]["sigmoid"]["message"]
    graded.listener.setblocking(False)
    with pytest.raises(BlockingIOError):
        graded.listener.accept()


@pytest.mark.parametrize("file", UNREADABLE)
def test_what_is_no_notebook_gets_one_row_with_the_cause(graded, file):
    (row,) = graded.rows[file.rpartition(".")[0]].values()
    assert (row["status"], row["score"]) == ("unreadable", "")
    assert UNREADABLE[file][1] in row["message"].replace(file, "")


def test_no_shell_command_runs(graded):
    assert lost(graded.rows["shell"]) == {}
    assert sorted(path.name for path in graded.folder.iterdir()) == ["in", "out"]


def test_people_are_told(graded):
    assert "cell 1" in graded.results["syntax error elsewhere"].skipped[0]
    assert "b.ipynb" in graded.results["twins"].attention[0]
    helped = graded.rows["wrong sigmoid"]["gradient_ascent"]["message"]
    assert "our `sigmoid` in place of yours" in helped
    assert all(result.confined for result in graded.results.values())


def test_the_ta_is_told_of_a_tick_that_no_hidden_case_explains(graded):
    told = {student: graded.results[student].attention for student in TICKED}
    assert lost(graded.rows["hidden case"]) == {"sigmoid": "failed"}
    assert lost(graded.rows["wrong key"]) == {TRUTH: "failed"}
    assert told["kept promise"] == told["wrong key"] == told["hidden case"] == ()
    assert [note.split()[4] for note in told["deleted helper"]] == ["sigmoid", TRUTH]
    assert "'softplus' is not defined" in told["deleted helper"][0]


def test_the_code_that_was_marked_is_kept(graded):
    assert graded.results["second thoughts"].marks[0].code == SIGMOID
