"""Each student's code as a plain file, which is what MOSS and JPlag read."""

from collections.abc import Iterable
from pathlib import Path

from autograder.results import Result
from autograder.similarity import published
from autograder.similarity.finding import uploads
from linclass.files import file_stem, write_whole


def write(folder: Path, results: Iterable[Result]) -> int:
    """One folder a notebook, with the published solutions. Returns how many uploads had code."""
    coded = [result for result in uploads(results) if any(mark.code for mark in result.marks)]
    files = {
        folder / r.notebook / f"{file_stem(r.student.id)}.py": [mark.code for mark in r.marks]
        for r in coded
    }
    for notebook in {result.notebook for result in coded}:
        for edition, worked in published.code(notebook).items():
            files[folder / notebook / f"_published_{edition}.py"] = list(worked.values())
    for path, cells in files.items():
        write_whole(path, "\n\n\n".join(dict.fromkeys(c.strip("\n") for c in cells if c)) + "\n")
    for stale in set(folder.glob("*/*.py")) - set(files):
        stale.unlink()
    return len(coded)
