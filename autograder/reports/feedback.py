"""One page a student, which needs no other file."""

from pathlib import Path

from autograder import keyed
from autograder.catalogue import catalogue, questions
from autograder.reports.pages import render
from autograder.reports.students import student_views
from autograder.results import Result
from linclass.files import file_stem, write_whole


def write(out: Path, results: list[Result], names: dict[str, str]) -> dict[str, str]:
    """Returns each student's page, relative to `out`."""
    pages = {}
    course = {"catalogue": catalogue(), "questions": questions(), "keyed": keyed.questions()}
    for student, own in student_views(results).items():
        name = own.results[0].team or names[student]
        page = render("feedback.html", name=name, student=own, **course)
        pages[student] = f"feedback/{file_stem(student)}.html"
        write_whole(out / pages[student], page)
    for stale in set(out.glob("feedback/*.html")) - {out / page for page in pages.values()}:
        stale.unlink()
    return pages
