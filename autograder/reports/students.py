"""Each student's results and total, as their page and the class report print them."""

from dataclasses import dataclass
from itertools import islice

from msgspec.structs import replace

from autograder.gradebook.totals import Cohort, Total
from autograder.results import Result


@dataclass(frozen=True)
class StudentView:
    results: list[Result]  # in hundredths, which add up to the total
    total: Total
    missing: list[str]  # notebooks of the assignment that they did not hand in

    @property
    def notes(self) -> list[str]:
        unmarked = sum(m.status == "unmarked" for result in self.results for m in result.marks)
        notes = [f"{unmarked} still to mark" * bool(unmarked), *(f"no {n}" for n in self.missing)]
        for result in self.results:
            notes += [result.team, "late" * result.late, "withheld" * bool(result.withheld)]
            notes += ["an upload could not be read"] * (not result.notebook)
        return list(dict.fromkeys(filter(None, notes)))


def student_views(results: list[Result]) -> dict[str, StudentView]:
    cohort = Cohort(results)
    by_student: dict[str, list[Result]] = {}
    for result in results:
        by_student.setdefault(result.student.id, []).append(result)
    return {
        student: StudentView(
            _printed([r for r in own if not r.aside]) + [r.printed() for r in own if r.aside],
            cohort.overall(student),
            sorted(set(cohort.assigned) - {result.notebook for result in own}),
        )
        for student, own in by_student.items()
    }


def _printed(results: list[Result]) -> list[Result]:
    """Rounded as if they were one notebook, or two notebooks' roundings could add up."""
    if not results:
        return []
    joined = replace(
        results[0],
        marks=tuple(mark for result in results for mark in result.marks),
        adjustments=tuple(each for result in results for each in result.adjustments),
    ).printed()
    marks, adjustments = iter(joined.marks), iter(joined.adjustments)
    return [
        replace(
            result,
            marks=tuple(islice(marks, len(result.marks))),
            adjustments=tuple(islice(adjustments, len(result.adjustments))),
        )
        for result in results
    ]
