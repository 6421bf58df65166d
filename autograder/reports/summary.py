"""The class summary that the commands print."""

import shlex
from pathlib import Path

from autograder.reports.moved import Change
from autograder.reports.pages import number
from autograder.reports.statistics import ClassView, NotebookView
from autograder.results import Result
from autograder.similarity import Finding

LISTED = 10


def text(
    out: Path,
    view: ClassView,
    changes: list[Change],
    alike: list[Finding],
    notes: list[str],
    step: str,
) -> str:
    lines = [line for notebook in view.notebooks for line in _notebook(notebook)]
    if changes:
        students = len({change.student for change in changes})
        moves = [
            f"{c.student} {c.question}: {number(c.before)} -> {number(c.after)}"
            + ("" if c.difference is None else f" ({c.difference:+.2f})")
            for c in changes
        ]
        title = f"Marks that moved at the last regrade ({students} of {view.students} students)"
        lines += _listing(title, moves, "changes.csv")
    people = [f"{result.student.id}: {' '.join(why)}" for result, why in view.for_a_person]
    lines += _listing(f"Uploads that need a person ({len(people)})", people, "report.html")
    pairs = [
        f"{f.left.student.id} and {f.right.student.id if f.right else 'the published solutions'}, "
        f"{f.left.notebook}: {f.reason}"
        for f in alike
    ]
    lines += _listing(f"Work that is alike, for you to judge ({len(pairs)})", pairs, "report.html")
    lines += ["", *notes] if notes else []
    lines += ["", f"Next: {step}"]
    lines += ["", f"Class report: {out / 'report.html'}", f"Marks:        {out / 'scores.csv'}"]
    lines.append(f"Feedback:     {out / 'feedback'}")
    return "\n".join(map(_printable, lines))


def next_step(out: Path, view: ClassView, results: list[Result]) -> str:
    folder = shlex.quote(str(out))
    if any(result.withheld for result in results):
        return (
            f"grade the withheld uploads again, with `linclass grade SUBMISSIONS --out {folder}`."
        )
    if any(mark.choices for result in results for mark in result.marks):
        return f"decide on the changed questions, with `linclass settle {folder} QUESTION KEY`."
    if any(notebook.unmarked for notebook in view.notebooks):
        return f"mark the written answers with `linclass mark {folder}`."
    people = "look at the uploads that need a person, then " * bool(view.for_a_person)
    return (
        f"{people}hand back the marks and the feedback. "
        f"If you change a mark first, run `linclass report {folder}`."
    )


def _notebook(view: NotebookView) -> list[str]:
    waiting = f", {view.unmarked} written answers unmarked" if view.unmarked else ""
    lines = [
        "",
        f"{view.name}: {view.students} graded, mean {number(view.mean)} and median "
        f"{number(view.median)} of {number(view.possible)}{waiting}",
    ]
    for question in view.questions:
        rate = "unmarked" if question.pass_rate is None else f"{question.pass_rate:4.0%} passed"
        mistakes = (m for m in view.misconceptions if m.question == question.name)
        commonest = next((f"commonest mistake: {m.name} ({m.count})" for m in mistakes), "")
        lines.append(f"  {question.name:<26}{rate:>12}   {commonest}".rstrip())
    return lines


def _listing(title: str, items: list[str], rest: str) -> list[str]:
    more = [f"  ... and {len(items) - LISTED} more, in {rest}"] if len(items) > LISTED else []
    return ["", f"{title}:", *(f"  {item}" for item in items[:LISTED]), *more] if items else []


def _printable(line: str) -> str:
    """A file's name must not be able to send commands to the terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in line)
