"""A scratch copy of the project with no lessons, and its own `linclass` command."""

import multiprocessing
import os
import shutil
import sys
from contextlib import redirect_stderr, redirect_stdout
from importlib import import_module

from autograder.lessons import masters
from autograder.settings import PROJECT

PACKAGES = ("autograder", "linclass", "linclass_reference")
FILES = ("course.py", "course.toml", "environment.yml", "LICENSE", "pyproject.toml")


def clone(folder):
    lessons = [name[3:] for name in masters()]
    ignore = shutil.ignore_patterns(*lessons, *(f"{lesson}.py" for lesson in lessons))
    for name in ("autograder", "lib"):
        shutil.copytree(PROJECT / name, folder / name, ignore=ignore)
    for name in FILES:
        shutil.copy(PROJECT / name, folder)
    return folder


def files_of(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def linclass(folder, command, expect=0):
    """What the command printed. It runs in a fork, to save importing libraries again."""
    for library in ("otter.assign", "jupytext", "nbclient", "latex2mathml.converter", "sklearn"):
        import_module(library)
    log = folder.with_name("output.txt")
    child = multiprocessing.get_context("fork").Process(target=_main, args=(folder, command, log))
    child.start()
    child.join()
    assert child.exitcode == expect, log.read_text("utf-8")
    return log.read_text("utf-8")


def _main(folder, command, log):
    for name in [name for name in sys.modules if name.partition(".")[0] in PACKAGES]:
        del sys.modules[name]
    paths = [str(folder), str(folder / "lib")]
    sys.path[:0], os.environ["PYTHONPATH"] = paths, os.pathsep.join(paths)
    sys.dont_write_bytecode = True  # an edit within the same second could go unseen
    os.chdir(folder)
    with open(log, "w", encoding="utf-8") as out, redirect_stdout(out), redirect_stderr(out):
        sys.exit(import_module("autograder.cli").main(command.split()))
