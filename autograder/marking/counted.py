"""From the stored results and people's decisions to the marks that are reported."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from autograder import gradebook
from autograder.gradebook.matching import listing
from autograder.gradebook.totals import Cohort
from autograder.marking import adjusting, ledger, standing
from autograder.marking.final import final
from autograder.marking.ledger import Ledger
from autograder.results import Result


def counted(out: Path) -> tuple[list[Result], list[str]]:
    """Everyone's results in order of student, and what the TA should know about them."""
    marks = ledger.read(out)
    uploads = [final(result, marks) for result in standing.results(out)]
    uploads = adjusting.with_totals_by_hand(uploads, marks)
    results = gradebook.per_student(out, uploads)
    assigned = Cohort(results).assigned
    results = [
        replace(result, aside=bool(assigned) and result.notebook not in ("", *assigned))
        for result in results
    ]
    results = adjusting.with_adjustments(results, marks)
    notes = [*standing.notes(out), *marks.damage, *withheld(results), *_editions(out, results)]
    return results, [*notes, *_unclaimed(marks, [*uploads, *results])]


def withheld(results: list[Result]) -> Iterator[str]:
    students: dict[str, dict[str, None]] = {}
    for result in results:
        students.setdefault(result.withheld, {})[result.student.id] = None
    return (listing(f"WITHHELD: {why}", list(ids)) for why, ids in students.items() if why)


def _editions(out: Path, results: list[Result]) -> Iterator[str]:
    """One line for the class, and never one for each student."""
    if earlier := [result.student.id for result in results if result.edition]:
        yield listing("Worked on an earlier edition, and marked out of what it gave them", earlier)
    marks = [mark for result in results for mark in result.marks]
    held = Counter((m.question, *m.choices) for m in marks if m.choices)
    for (question, *keys), count in held.items():
        ways = [
            f"`linclass settle {out} {question} {key}` marks them by the {key} one" for key in keys
        ]
        yield (
            f"{question} has changed since it was handed out, so {count} answers wait for you: "
            f"{'; '.join(ways)}; or use `credit` or `override`."
        )
    reworded = {mark.question for mark in marks if mark.asked} - {key[0] for key in held}
    if reworded:
        yield listing("Reworded since it was handed out", sorted(reworded))


def _unclaimed(marks: Ledger, results: list[Result]) -> Iterator[str]:
    known = {None, *(result.student.id for result in results if result.notebook)}
    ids = {key[0] for key in (*marks.ticks, *marks.overrides, *marks.adjustings)} - known
    if ids:
        heading = "Ticks, overrides or penalties that wait, as no graded notebook has the id"
        yield listing(heading, sorted(map(str, ids)))
