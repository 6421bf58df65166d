"""Times `linclass grade` beside `otter run` and a warm `otter.api.grade_submission`.

    python -m benchmarks.grading [--uploads 600] [--large]

Ours is the whole command, confined, with no stored results, reports included. The peers grade the
first file for each notebook, one at a time, with the explorers off. The answers are model-written,
and open tasks are left blank.
"""

import argparse
import base64
import csv
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import psutil

from autograder import samples
from autograder.catalogue import Notebook, catalogue
from autograder.grading.batch import usable_cores
from autograder.lessons import specs
from linclass.checks import recorded
from linclass.checks.own_numbers import new_draw
from linclass.checks.values import show
from tests.grading.otter_peer import PEER_ENVIRONMENT, otter_zip
from tests.grading.uploads import code

WRONG, BLANK = 0.15, 0.05  # of exercises; the rest are right, in one of several styles
FIGURES, FIGURE_BYTES = 5, 20_000  # outputs saved in each notebook
CORE = 6  # graded notebooks in the core unit; the rest are timed apart
OWN_CELLS = [
    """%matplotlib inline
import matplotlib.pyplot as plt
X, y = datasets.blobs(100)
plt.scatter(X[:, 0], X[:, 1], c=y)
plt.title("my data")
plt.show()""",
    """from sklearn.linear_model import LogisticRegression
accuracies = []
for seed in range(30):
    X, y = datasets.blobs(200, seed=seed)
    accuracies.append(LogisticRegression().fit(X[:100], y[:100]).score(X[100:], y[100:]))
print(np.mean(accuracies))""",
    "result = TRIAL\nprint(result)",
]


def make_class(
    folder: Path,
    size: int,
    notebooks: list[Notebook],
    endless: float = 0,
    curious: float = 0,
    seed: int = 0,
) -> list[Path]:
    """Distinct uploads, spread evenly over the notebooks. A `curious` share have own cells."""
    folder.mkdir()
    rng = random.Random(seed)
    looping = set(rng.sample(range(size), round(endless * size)))
    paths = [folder / f"student{number:05}.ipynb" for number in range(size)]
    for number, path in enumerate(paths):
        which = notebooks[number % len(notebooks)]
        notebook = _submission(which, rng, number in looping)
        if curious and rng.random() < curious:
            _add_own_cells(notebook["cells"], which, rng)
        path.write_text(json.dumps(notebook, indent=1), encoding="utf-8")
    return paths


def _submission(notebook: Notebook, rng: random.Random, endless: bool) -> dict[str, Any]:
    answers = {}
    for name in notebook.names("exercise"):
        if (luck := rng.random()) > BLANK and not specs()[name].bars:
            styles = _wrong(name) if luck < BLANK + WRONG else samples.right(name)
            answers[name] = f"# attempt {rng.getrandbits(32)}\n{rng.choice(styles)}"
    if endless:
        name = rng.choice(notebook.names("exercise"))
        answers[name] = f"def {name}(*args):\n    while True:\n        pass"
    draw = new_draw(rng)
    for name in notebook.keyed:
        answers[name] = samples.keyed_answer(name, rng.random() >= WRONG, draw)
    for question in notebook.questions:
        if question.kind == "written":
            words = question.model_answer.split()
            answers[question.name] = " ".join(
                rng.choices(words, k=rng.randint(10, max(10, len(words))))
            )
    filled = samples.notebook(notebook.name, answers)
    cells = [cell for cell in filled["cells"] if cell["cell_type"] == "code"]
    for cell in rng.sample(cells, FIGURES):
        picture = {"image/png": base64.b64encode(rng.randbytes(FIGURE_BYTES)).decode()}
        cell["outputs"] = [{"output_type": "display_data", "data": picture, "metadata": {}}]
    return filled


def _add_own_cells(cells: list[dict[str, Any]], notebook: Notebook, rng: random.Random) -> None:
    """A plot, an experiment and a trial of their own, each below some exercise's check."""
    for source in OWN_CELLS:
        name = rng.choice(notebook.names("exercise"))
        place = [cell["source"] for cell in cells].index([f'grader.check("{name}")'])
        case = rng.choice(recorded.suite(name).cases[:3])
        trial = f"{name}({', '.join(map(show, case.args))})"
        cells.insert(place + 1, code(source.replace("TRIAL", trial)))


@cache
def _wrong(name: str) -> list[str]:
    return list(samples.wrong(name).values())


@dataclass
class Timing:
    uploads: int
    seconds: float
    cores: int
    peak_mb: float = 0

    @property
    def each(self) -> float:
        """Seconds of one core for one upload."""
        return self.seconds * self.cores / self.uploads


def time_ours(submissions: Path, uploads: int, out: Path, watch_memory: bool = False) -> Timing:
    command = [sys.executable, "-m", "autograder", "grade", str(submissions), "--out", str(out)]
    start, peak = time.perf_counter(), 0
    with psutil.Popen(command, stdout=subprocess.DEVNULL) as process:
        while watch_memory and process.poll() is None:
            peak = max(peak, _memory(process))
            time.sleep(0.5)
    seconds = time.perf_counter() - start
    if process.returncode or len(_students(out)) != uploads:
        raise SystemExit("linclass grade did not grade every upload")
    return Timing(uploads, seconds, min(usable_cores(), uploads), peak / 2**20)


def _memory(process: psutil.Process) -> int:
    """Of the command and all that it started, with shared pages counted once."""
    total = 0
    with suppress(psutil.NoSuchProcess):
        for member in [process, *process.children(recursive=True)]:
            with suppress(psutil.NoSuchProcess):
                total += member.memory_full_info().pss
    return total


def _students(out: Path) -> set[str]:
    with open(out / "scores.csv", encoding="utf-8-sig", newline="") as file:
        return {row["student"] for row in csv.DictReader(file)}


def time_peers(paths: list[Path], folder: Path) -> tuple[Timing, Timing]:
    """`otter run`, and `grade_submission` in a process that has already graded one."""
    from otter.api import grade_submission

    os.environ.update(PEER_ENVIRONMENT)
    names = [json.loads(path.read_bytes())["metadata"]["linclass"]["notebook"] for path in paths]
    jobs = [(str(path), str(otter_zip(name, folder))) for path, name in zip(paths, names)]
    grade_submission(*jobs[0], quiet=True)
    start = time.perf_counter()
    for job in jobs:
        if grade_submission(*job, quiet=True).has_catastrophic_failure():
            raise SystemExit(f"otter could not grade {job[0]}")
    middle = time.perf_counter()
    for path, tests in jobs:
        command = [sys.executable, "-m", "otter", "run", path, "-a", tests, "-o", str(folder)]
        subprocess.run(command, check=True, capture_output=True)
    end = time.perf_counter()
    return Timing(len(jobs), end - middle, 1), Timing(len(jobs), middle - start, 1)


def _compare(
    folder: Path, notebooks: list[Notebook], args: argparse.Namespace, every_run: bool
) -> None:
    """Print one table, in which all is compared with the peers on these same notebooks."""
    folder.mkdir()

    def timed(name: str, size: int = args.uploads, memory: bool = False, **mix: Any) -> Timing:
        make_class(folder / name, size, notebooks, **mix)
        return time_ours(folder / name, size, folder / f"{name} graded", memory)

    paths = make_class(folder / "sample", len(notebooks), notebooks)
    time_ours(paths[0], 1, folder / "warm-up")  # fills the bytecode caches, as for the peers
    cold, warm = time_peers(paths, folder)
    rows = {"`otter run`": cold, "`otter.api.grade_submission`, warm": warm}
    rows["`linclass grade`"] = timed("class")
    if every_run:
        again = time_ours(folder / "class", args.uploads, folder / "class graded")
        rows["the same again, nothing changed"] = again
        rows["a third with plots and experiments"] = timed("curious", curious=1 / 3)
        rows["5% with an endless loop"] = timed("endless", endless=0.05)
        alone = [time_ours(path, 1, folder / path.stem).seconds for path in paths]
        rows["one upload from a cold start (mean)"] = Timing(1, statistics.mean(alone), 1)
    for size in (1_000, 10_000) if every_run and args.large else ():
        rows[f"a class of {size:,}"] = timed(str(size), size, memory=True, seed=size)
    fastest = min(cold.each, warm.each)
    print(f"\nNotebooks {notebooks[0].name} to {notebooks[-1].name}\n")
    print("| Run | Uploads | Cores | Seconds | ms an upload a core | × fastest peer | Peak MB |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for label, timing in rows.items():
        print(
            f"| {label} | {timing.uploads:,} | {timing.cores} | {timing.seconds:.1f} "
            f"| {1000 * timing.each:,.0f} | {fastest / timing.each:.1f} "
            f"| {f'{timing.peak_mb:.0f}' if timing.peak_mb else ''} |",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--uploads", type=int, default=600, help="the size of the class")
    parser.add_argument("--large", action="store_true", help="add 1,000 and 10,000, with memory")
    args = parser.parse_args()
    graded = [notebook for notebook in catalogue().values() if notebook.questions]
    with tempfile.TemporaryDirectory() as name:
        _compare(Path(name, "core"), graded[:CORE], args, every_run=True)
        if graded[CORE:]:
            _compare(Path(name, "rest"), graded[CORE:], args, every_run=False)


if __name__ == "__main__":
    main()
