import ast
import re
import subprocess
import sys
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from autograder.lessons import masters

ROOT = Path(__file__).parents[2]


SOURCES = [*ROOT.glob("autograder/**/*.py"), *ROOT.glob("lib/linclass/**/*.py")]
ENGINE = [path for path in SOURCES if "lessons" not in path.relative_to(ROOT).parts]


def imports(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def imported_by(folder):
    names = (name for path in (ROOT / folder).rglob("*.py") for name in imports(path))
    return {name.partition(".")[0] for name in names} - sys.stdlib_module_names


def test_a_lesson_is_imported_by_nothing_outside_it():
    lessons = "|".join(name[3:] for name in masters())
    for path in SOURCES:
        for name in imports(path):
            if used := re.match(rf"(?:\w+\.lessons|linclass_reference)\.({lessons})\b", name):
                assert path not in ENGINE and used[1] in path.relative_to(ROOT).parts, path


def test_the_engine_names_no_notebook():
    engine = [path for path in ENGINE if path.name != "new.py"]  # whose example may be taken up
    assert [str(p) for p in engine if any(n in p.read_text("utf-8") for n in masters())] == []


def test_no_two_classes_of_the_engine_share_a_name():
    names = (re.findall(r"^class ([A-Z]\w*)", path.read_text("utf-8"), re.M) for path in ENGINE)
    counts = Counter(name for found in names for name in found)
    assert [name for name, count in counts.items() if count > 1] == []


def test_imports_go_one_way_between_the_student_packages():
    folders = [path.parent for path in ROOT.glob("lib/linclass/*/__init__.py")]
    uses = {
        folder.name: {
            name.split(".")[1]
            for path in folder.glob("*.py")
            for name in imports(path)
            if name.startswith("linclass.")
        }
        - {folder.name}
        for folder in folders
    }
    assert "checks" in TopologicalSorter(uses).static_order()  # which raises on a circle
    assert "benchmarks" not in imported_by("tests")


def test_the_student_package_needs_nothing_of_the_staffs():
    libraries = imported_by("lib/linclass")
    assert "otter" in libraries
    assert not libraries & {"autograder", "linclass_reference", "landlockpy", "pyseccomp"}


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
