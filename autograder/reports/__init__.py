"""Everything that people read, written from the stored results and marks alone."""

from pathlib import Path

from autograder import gradebook, similarity
from autograder.gradebook import feedback_zip
from autograder.marking import standing
from autograder.marking.counted import counted
from autograder.reports import feedback, moved, statistics, summary, tables
from autograder.reports.pages import render
from linclass.errors import UserError
from linclass.files import write_whole


def write_all(out: Path) -> str:
    """Write the tables, the feedback pages and the class report. Returns the summary to print."""
    gradebook.withdraw(out)
    results, notes = counted(out)
    if not results:
        empty = f"{out} holds no results. Run `linclass grade SUBMISSIONS --out {out}`."
        raise UserError(" ".join([*notes, empty]))
    names = gradebook.display_names(out, (result.student for result in results))
    changes = moved.changes(out, results)
    tables.write_scores(out, results, names)
    tables.write_changes(out, changes, names)
    moved.remember(out, results, changes)
    notes += gradebook.write(out, results)
    pages = feedback.write(out, results, names)
    notes += feedback_zip.write(out, results, pages)
    view = statistics.of_class(results)
    facts = {"view": view, "names": names, "pages": pages, "notes": notes, "changes": changes}
    alike = similarity.find(results, gradebook.partners(out, standing.results(out)))
    step = summary.next_step(out, view, results)
    page = render("report.html", next_step=step, alike=alike, **facts)
    write_whole(out / "report.html", page)
    return summary.text(out, view, changes, alike, notes, step)
