"""One page a student, and the same pages in a zip that Canvas or Moodle takes back."""

import io
import zipfile
from itertools import groupby
from pathlib import Path

from autograder import keyed
from autograder.catalogue import catalogue, questions
from autograder.intake.names import CANVAS, MOODLE
from autograder.reports.pages import render
from autograder.results import Result
from linclass.files import file_stem, write_whole


def write(out: Path, results: list[Result], names: dict[str, str]) -> dict[str, str]:
    """`results` are in order of student. Returns each student's page, relative to `out`."""
    pages, packed = {}, io.BytesIO()
    course = {"catalogue": catalogue(), "questions": questions(), "keyed": keyed.questions()}
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for student, group in groupby(results, lambda result: result.student.id):
            own = list(group)
            page = render("feedback.html", name=names[student], results=own, **course)
            pages[student] = f"feedback/{file_stem(student)}.html"
            write_whole(out / pages[student], page)
            if entry := name_for_lms(own[-1]):
                archive.writestr(entry, page)
    if archive.namelist():
        write_whole(out / "feedback.zip", packed.getvalue())
    return pages


def name_for_lms(result: Result) -> str | None:
    """Canvas reads the user and the attachment from the name; Moodle, the participant."""
    for part in result.file.split("/"):
        if result.student.source == "moodle" and (match := MOODLE.fullmatch(part)):
            return f"Participant_{match['id']}_assignsubmission_file_feedback.html"
        match = CANVAS.fullmatch(part) if result.student.source == "canvas" else None
        if match and match["id"] and match["attachment"]:
            return f"student_{match['id']}_{match['attachment']}_feedback.html"
    return None
