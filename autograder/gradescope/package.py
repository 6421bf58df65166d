"""Writes the autograder zip: two scripts, the requirements, and the project as in a checkout."""

import io
import re
import sys
import tomllib
import zipfile
from collections.abc import Iterator
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

import linclass_reference
from autograder.settings import PACKAGE, PROJECT, SETTINGS_FILE, SOLUTIONS, settings
from linclass import files

SCRIPTS = ("setup.sh", "run_autograder")
# private.toml is for class quizzes only. The last two are a wheel's, and are added apart.
_LEFT_OUT = {"__pycache__", ".ipynb_checkpoints", "private.toml", "handouts", "project"}


def autograder_zip(notebook: str) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in _contents(notebook):
            info = zipfile.ZipInfo(name)  # with a fixed date, so the same course gives the same zip
            info.create_system = 3  # Unix, or the mode is ignored
            info.external_attr = (0o100755 if name in SCRIPTS else 0o100644) << 16
            archive.writestr(info, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _contents(notebook: str) -> Iterator[tuple[str, bytes | str]]:
    for name in SCRIPTS:  # as text, because a checkout on Windows may have changed the line ends
        yield name, Path(__file__).with_name(name).read_text("utf-8")
    yield "notebook", notebook
    yield "python-version", f"{sys.version_info.major}.{sys.version_info.minor}"
    yield "requirements.txt", "".join(f"{line}\n" for line in requirements())
    yield "course.toml", SETTINGS_FILE.read_bytes()
    yield "hidden_seed.txt", f"{settings().hidden_seed}\n"
    for target, folder, pattern in (
        ("autograder", PACKAGE, "**/*"),
        ("lib/linclass", files.PACKAGE, "**/*"),
        ("lib/linclass_reference", Path(linclass_reference.__file__).parent, "**/*.py"),
        ("notebooks", files.HANDOUTS, "**/*"),
        ("solutions", SOLUTIONS, "*/**/*"),  # its folders, without the worked notebooks
    ):
        for path in sorted(folder.glob(pattern)):
            inside = path.relative_to(folder)
            if path.is_file() and _LEFT_OUT.isdisjoint(inside.parts):
                yield f"{target}/{inside.as_posix()}", path.read_bytes()


def requirements() -> Iterator[str]:
    """All that students have but JupyterLab, since their notebooks may import any of it.

    The versions are those installed here. What is for Linux only may not be installed.
    """
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
    for requirement in project["dependencies"]:
        name = re.split(r"[^\w-]", requirement)[0]
        if name != "jupyterlab":
            try:
                yield f"{name}=={version(name)}"
            except PackageNotFoundError:
                yield requirement
