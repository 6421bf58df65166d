"""Everything that people read, written from the stored results and marks alone."""

from pathlib import Path

from autograder import gradebook, store
from autograder.gradebook import feedback_zip
from autograder.marking import ledger
from autograder.marking.final import final
from autograder.reports import feedback, statistics, summary, tables
from autograder.reports.pages import render
from linclass.errors import UserError
from linclass.files import write_whole


def write_all(out: Path) -> str:
    """Write the tables, the feedback pages and the class report. Returns the summary to print."""
    marks = ledger.read(out)
    results = [final(result, marks) for result in store.load(out)]
    if not results:
        raise UserError(f"{out} holds no results. Run `linclass grade SUBMISSIONS --out {out}`.")
    results = gradebook.per_student(out, results)
    names = gradebook.display_names(out, (result.student for result in results))
    before = gradebook.per_student(out, [final(result, marks) for result in store.previous(out)])
    changes = tables.changes(before, results)
    tables.write_scores(out, results, names)
    tables.write_changes(out, changes, names)
    notes = [*marks.damage, *gradebook.write(out, results)]
    if waiting := store.unfinished(out):
        notes.insert(0, f"Grading was cut short, with {len(waiting)} uploads to go. Run it again.")
    pages = feedback.write(out, results, names)
    notes += feedback_zip.write(out, results, pages)
    view = statistics.of_class(results)
    facts = {"view": view, "names": names, "pages": pages, "notes": notes, "changes": changes}
    page = render("report.html", next_step=summary.next_step(out, view), **facts)
    write_whole(out / "report.html", page)
    return summary.text(out, view, changes, notes)
