"""A new lesson's module needs no change to any other file of the reference."""

import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import linclass_reference
from linclass_reference._arguments import checked

MODULE = """
from collections import Counter

LIMIT = 3

def _helper(): ...

def a_new_function():
    import sklearn

class ANewClass: ...
"""


def import_with(module, folder):
    package = folder / "linclass_reference"
    shutil.copytree(Path(linclass_reference.__file__).parent, package)
    (package / "a_new_lesson.py").write_text(module)
    probe = "import sys; from linclass_reference import *; print(*dir(), *sys.modules)"
    return subprocess.run([sys.executable, "-c", probe], cwd=folder, capture_output=True, text=True)


def test_its_own_public_functions_and_classes_are_exported(tmp_path):
    names = set(import_with(MODULE, tmp_path).stdout.split())
    assert {"a_new_function", "ANewClass", *linclass_reference.__all__} <= names
    assert not {"Counter", "LIMIT", "_helper", "sklearn", "scipy"} & names


def test_a_name_that_is_taken_is_refused(tmp_path):
    error = import_with("def sigmoid(): ...", tmp_path).stderr
    assert "`sigmoid` is in both linclass_reference.a_new_lesson and" in error


@checked(labels=None, whole="y k", unbounded="A", as_given="fit texts", A="nm")
def unusual(fit, texts, A, y, k):
    return fit, texts, A, y, k


def test_checked_can_describe_parameters_that_it_has_never_met():
    fit, texts, A, y, k = unusual(len, ["a"], [[np.nan], [1]], [0.0, 2.0], 3.0)
    assert fit is len and texts == ["a"] and A.shape == (2, 1)
    assert y.dtype == int and y.tolist() == [0, 2] and type(k) is int


@pytest.mark.parametrize(
    "y, message", [([0, 0.5], "whole number, not 0.5"), ([0, -1], "0 or more"), ([0], "n = 2")]
)
def test_and_then_checks_them(y, message):
    with pytest.raises(ValueError, match=message):
        unusual(len, [], [[0], [1]], y, 3)
