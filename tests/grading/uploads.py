"""Notebooks to hand in, and the real command to grade them with."""

import csv
import io
import json
import subprocess
import sys
import zipfile

from autograder.catalogue import catalogue
from autograder.settings import SOLUTIONS
from linclass.files import HANDOUTS

FIRST = "01_logistic_regression"
SECOND = "02_perceptron"

# Each builds on the earlier ones, as a student's would.
ANSWERS = {
    "sigmoid": "def sigmoid(s):\n    return np.exp(-np.logaddexp(0, -np.asarray(s, float)))",
    "log_likelihood": (
        "def log_likelihood(theta, X, y):\n"
        "    return sum(y * (X @ theta) - np.logaddexp(0, X @ theta))"
    ),
    "log_likelihood_gradient": (
        "def log_likelihood_gradient(theta, X, y):\n    return X.T @ (y - sigmoid(X @ theta))"
    ),
    "gradient_ascent": (
        "def gradient_ascent(theta0, X, y, learning_rate, n_steps):\n"
        "    path = [theta0]\n"
        "    for _ in range(n_steps):\n"
        "        path.append(path[-1] + learning_rate * log_likelihood_gradient(path[-1], X, y))\n"
        "    return np.array(path)"
    ),
    "log_likelihood_hessian": (
        "def log_likelihood_hessian(theta, X):\n"
        "    p = sigmoid(X @ theta)\n"
        "    return -(X.T * p * (1 - p)) @ X"
    ),
    "fit_logistic": (
        "def fit_logistic(X, y, l2):\n"
        "    theta = np.zeros(X.shape[1])\n"
        "    for _ in range(30):\n"
        "        hessian = log_likelihood_hessian(theta, X) - l2 * np.eye(len(theta))\n"
        "        slope = log_likelihood_gradient(theta, X, y) - l2 * theta\n"
        "        theta = theta - np.linalg.solve(hessian, slope)\n"
        "    return theta"
    ),
}


def code(source):
    empty = {"metadata": {}, "outputs": [], "execution_count": None}
    return {"cell_type": "code", "source": source} | empty


def _load(path):
    notebook = json.loads(path.read_bytes())
    for cell in notebook["cells"]:
        cell["source"] = "".join(cell["source"])
        if cell["cell_type"] == "code":
            cell["outputs"] = []
    return notebook


def blank(name=FIRST):
    return _load(HANDOUTS / f"{name}.ipynb")


def worked(name=FIRST):
    return _load(SOLUTIONS / f"{name}.ipynb")


def place_of(notebook, name):
    starts = (f"def {name}(", f"{name} = ")
    return next(
        place
        for place, cell in enumerate(notebook["cells"])
        if cell["cell_type"] == "code"
        and any(line.startswith(starts) for line in cell["source"].splitlines())
    )


def answered(*, top=(), end=(), name=FIRST, **answers):
    """Right answers to everything but `answers`, with extra cells at the top and at the end."""
    notebook = worked(name)
    for question, source in ((ANSWERS if name == FIRST else {}) | answers).items():
        notebook["cells"][place_of(notebook, question)]["source"] = source
    notebook["cells"] = [*map(code, top), *notebook["cells"], *map(code, end)]
    return notebook


def saved(content):
    return json.dumps(content, indent=1).encode() if isinstance(content, dict) else content


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, saved(content))
    return data.getvalue()


def hand_in(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(saved(content))
    return folder


def command(submissions, out, *options, first=""):
    """`first` is Python to run in the command's process before it starts."""
    start = f"{first}\nimport sys; from autograder.cli import main; sys.exit(main())"
    program = ["-c", start] if first else ["-m", "autograder"]
    return [sys.executable, *program, "grade", str(submissions), "--out", str(out), *options]


def grade(submissions, out, *options, first="", expect=0, **how):
    arguments = command(submissions, out, *options, first=first)
    done = subprocess.run(arguments, capture_output=True, encoding="utf-8", **how)
    assert done.returncode == expect, done.stderr
    return done


def scores(out):
    """The rows of scores.csv, as student -> question -> row."""
    found = {}
    with open(out / "scores.csv", encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file):
            found.setdefault(row["student"], {})[row["question"]] = row
    return found


def lost(rows):
    """The status of each question that a program marks and that did not get full marks."""
    written = {name for notebook in catalogue().values() for name in notebook.names("written")}
    return {
        question: row["status"]
        for question, row in rows.items()
        if question not in written
        and not (row["status"] == "passed" and float(row["score"]) == float(row["possible"]))
    }
