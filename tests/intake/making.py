"""Builds uploads from the course's own notebooks."""

import io
import json
import zipfile

from autograder import intake
from linclass.files import HANDOUTS

FIRST, SECOND = "01_logistic_regression", "02_perceptron"
SIGMOID = "def sigmoid(s):\n    return 1 / (1 + np.exp(-s))"
HESSIAN = "def log_likelihood_hessian(theta, X):\n    return -X.T @ X"
PREDICT = "def predict(theta, X):\n    return np.sign(X @ theta)"


def cell(kind, source):
    extra = {"outputs": [], "execution_count": None} if kind == "code" else {}
    return {"cell_type": kind, "metadata": {}, "source": source, **extra}


def notebook(*answers, name=FIRST):
    """The blank notebook, with each answer in place of its stub."""
    document = json.loads((HANDOUTS / f"{name}.ipynb").read_bytes())
    for each in document["cells"]:
        each["source"] = "".join(each["source"])
    for answer in answers:
        start = answer.partition("(")[0] + "("
        (stub,) = (each for each in document["cells"] if each["source"].startswith(start))
        stub["source"] = answer
    return document


def saved(*answers, name=FIRST):
    return dump(notebook(*answers, name=name))


def bare(*cells):
    return dump({"cells": list(cells)})


def dump(document):
    return json.dumps(document, indent=1).encode()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return buffer.getvalue()


def folder(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content)
    return root


def read_all(path, pattern=None):
    return {upload.student.id: intake.read(upload) for upload in intake.collect(path, pattern)}


def read_one(root, name, content):
    """What comes of one file in a plain folder."""
    ((only,),) = read_all(folder(root, {name: content})).values()
    return only


def cause(result):
    (mark,) = result.marks
    assert (result.notebook, mark.status, mark.score) == ("", "unreadable", None)
    return mark.message
