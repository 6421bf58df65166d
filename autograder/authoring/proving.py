"""Hands the worked notebooks to the real grader, which must give them every mark."""

import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from autograder import catalogue, intake, lessons, store
from autograder.grading.batch import grade
from autograder.sandbox.probe import sandboxing
from autograder.settings import SOLUTIONS
from linclass.errors import UserError


def require_full_marks(notebooks: Sequence[str]) -> None:
    catalogue.catalogue.cache_clear()  # the build has just rewritten it
    catalogue.questions.cache_clear()
    graded = [name for name in notebooks if catalogue.catalogue()[name].questions]
    if not graded:
        return
    by_a_person = [q.name for q in catalogue.questions().values() if q.kind == "written"]
    with tempfile.TemporaryDirectory() as scratch:
        uploads, out = Path(scratch, "worked"), Path(scratch, "marks")
        uploads.mkdir()
        for name in graded:
            shutil.copy(SOLUTIONS / f"{name}.ipynb", uploads)
        grade(intake.collect(uploads), out, unconfined=not _can_confine(), progress=False)
        losses = [
            f"{_source(Path(result.file).stem, mark.question)}: the worked answer "
            f"{mark.question} does not get full marks. {mark.message}"
            for result in store.load(out)
            for mark in result.marks
            if mark.status != "passed" and mark.question not in by_a_person
        ]
    if losses:
        raise UserError("Nothing was written.\n\n" + "\n\n".join(losses))


def _can_confine() -> bool:
    """The author's own code may run unconfined, but it should meet the limits that students do."""
    try:
        with sandboxing():
            return True
    except UserError:
        return False


def _source(notebook: str, question: str) -> Path:
    return lessons.spec_files().get(question) or lessons.masters().get(notebook, Path(notebook))
