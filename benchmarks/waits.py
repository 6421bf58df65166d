"""Times what people wait for, apart from grading and explorers: python -m benchmarks.waits"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import nbformat
from nbclient import NotebookClient

from autograder import samples
from autograder.authoring import release
from autograder.catalogue import catalogue
from autograder.settings import SOLUTIONS
from linclass.checks import live
from linclass.files import HANDOUTS

Row = tuple[str, dict[str, float]]


def command(scratch: Path, *arguments: str) -> float:
    start = time.perf_counter()
    program = [sys.executable, "-m", "autograder", *arguments]
    subprocess.run(program, cwd=scratch, check=True, capture_output=True)
    return time.perf_counter() - start


def commands(scratch: Path) -> Iterator[Row]:
    for words in ("--help", "grade --help", "build --check", "release week", "quiz --anki a.apkg"):
        yield f"`{words}`", {str(i): command(scratch, *words.split()) for i in range(3)}
    yield "`site`", {"": command(scratch, "site", "book")}
    for students in (60, 700):
        folder = f"class{students}"
        made = command(scratch, "demo", folder, "--students", str(students))
        yield f"`demo`, {students} students", {"": made}
        yield f"`report`, {students} students", {"": command(scratch, "report", f"{folder}/graded")}


def first_lab(scratch: Path) -> Row:
    """From a release, with nothing installed or cached, until JupyterLab serves."""
    release.write(scratch / "first", release.contents(list(catalogue())))
    cold = {"UV_CACHE_DIR": str(scratch / "cache"), "PIP_NO_CACHE_DIR": "1"}
    program = [sys.executable, "course.py", "lab", "--no-browser"]
    start = time.perf_counter()
    with subprocess.Popen(
        program, cwd=scratch / "first", env=os.environ | cold, stderr=subprocess.PIPE, text=True
    ) as lab:
        served = any("is running at" in line for line in lab.stderr or ())
        took = time.perf_counter() - start
        lab.terminate()
    assert served, "JupyterLab did not start"
    return "A student's first `lab`", {"": took}


def cells(path: Path, scratch: Path) -> list[tuple[str, float]]:
    """Each code cell's source and time, in a new kernel."""
    notebook = nbformat.read(path, 4)
    client = NotebookClient(notebook, resources={"metadata": {"path": str(scratch)}})
    times = []
    with client.setup_kernel():
        for index, cell in enumerate(notebook.cells):
            start = time.perf_counter()
            client.execute_cell(cell, index)
            if cell.cell_type == "code":
                times.append((cell.source, time.perf_counter() - start))
    return times


def notebooks(scratch: Path) -> Iterator[Row]:
    worked = {name: cells(SOLUTIONS / f"{name}.ipynb", scratch) for name in catalogue()}
    blank = {name: cells(HANDOUTS / f"{name}.ipynb", scratch) for name in catalogue()}
    every = dict(cell for times in worked.values() for cell in times)
    yield "A notebook's first cell", {name: times[0][1] for name, times in worked.items()}
    for title, start in (("A check", "grader.check("), ("An explorer's first frame", "explore.")):
        yield title, {source: took for source, took in every.items() if source.startswith(start)}
    for title, runs in (("Run All, worked", worked), ("Run All, blank", blank)):
        yield title, {name: sum(took for _, took in times) for name, times in runs.items()}


def wrong_answers() -> Row:
    times = {}
    for notebook in catalogue().values():
        namespace: dict[str, object] = {"__name__": "__main__"}
        exec("import numpy as np", namespace)
        for name in notebook.names("exercise"):
            for mistake, source in samples.wrong(name).items():
                exec(source, namespace)
                start = time.perf_counter()
                live.verdict(name, namespace)
                times[f"{name}, {mistake}"] = time.perf_counter() - start
            exec(samples.right(name)[0], namespace)
    return "Diagnosing a known mistake", times


def main() -> None:
    print("| Wait | Median, s | Slowest, s | Which |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        rows = (first_lab(scratch), *commands(scratch), *notebooks(scratch), wrong_answers())
        for title, times in rows:
            slowest = max(times, key=lambda name: times[name])
            which = "" if slowest.isdecimal() else slowest
            print(f"| {title} | {median(times.values()):.2f} | {times[slowest]:.2f} | {which} |")


if __name__ == "__main__":
    main()
