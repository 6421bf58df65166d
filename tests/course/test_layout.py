import ast
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def imported_by(folder):
    libraries = set()
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                libraries |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                libraries.add(node.module.partition(".")[0])
    return libraries - sys.stdlib_module_names


def test_the_student_package_needs_nothing_of_the_staffs():
    libraries = imported_by("lib/linclass")
    assert "otter" in libraries
    assert not libraries & {"autograder", "linclass_reference", "landlockpy", "pyseccomp"}


def test_the_reference_needs_only_numpy():
    assert imported_by("lib/linclass_reference") == {"numpy", "linclass_reference"}


@pytest.mark.parametrize(
    ("code", "heavy"),
    [
        ("from linclass import datasets, explore, figures, quiz", "matplotlib scipy sklearn"),
        ("import autograder.cli", "numpy otter"),
    ],
)
def test_starting_loads_nothing_heavy(code, heavy):
    probe = f"{code}; import sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", probe], text=True).split()
    assert not set(heavy.split()) & set(loaded)
