"""Adds up each student's marks. A total with a part missing is no total at all."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from autograder.gradebook.matching import MISSING, Matching
from autograder.results import Result, Student

FAULT = "grader fault"


@dataclass(frozen=True)
class Total:
    marked: float  # the sum of the marks that have been given, with penalties and bonuses
    possible: float  # of the questions that this student was given
    gap: str = ""  # why that is not the total

    @property
    def score(self) -> float | None:
        return None if self.gap else self.marked


@dataclass
class _Handed:
    """What one student handed in."""

    totals: dict[str, Total] = field(default_factory=dict)  # by notebook
    attempted: set[str] = field(default_factory=set)
    adjusted: float = 0  # by penalties and bonuses
    late: bool = False
    unread: str = ""  # why an upload of theirs gave no marks at all


class Cohort:
    def __init__(self, results: Iterable[Result]) -> None:
        self.students: dict[str, Student] = {}
        self.handed: dict[str, _Handed] = {}
        self.possible: dict[str, float] = {}  # the most that any student's copy was worth
        withheld: dict[str, float] = {}
        for result in results:
            self._add(result)
            if name := result.notebook:
                most = withheld if result.withheld else self.possible
                most[name] = max(result.possible, most.get(name, 0))
        self.possible = withheld | self.possible
        self.notebooks = sorted(self.possible)
        # What was set is what most of the class worked on. Other notebooks came along in a zip of
        # the whole folder, or by mistake.
        worked = [own.attempted for own in self.handed.values() if own.attempted]
        worked = worked or [set(own.totals) for own in self.handed.values() if own.totals]
        counts = Counter(notebook for notebooks in worked for notebook in notebooks)
        self.worked_on = sorted(counts)
        self.assigned = [name for name in self.worked_on if 2 * counts[name] > len(worked)]

    def _add(self, result: Result) -> None:
        self.students[result.student.id] = result.student
        own = self.handed.setdefault(result.student.id, _Handed())
        own.late |= result.late
        if not result.notebook:
            own.unread = result.marks[0].status.replace("_", " ")
            return
        waiting = {mark.status for mark in result.marks if mark.score is None}
        gap = FAULT if "grader_fault" in waiting else "unmarked" if waiting else ""
        gap = result.withheld.partition(". ")[0] or gap
        own.totals[result.notebook] = Total(result.score, result.possible, gap)
        own.adjusted += 0 if result.aside else sum(a.points for a in result.adjustments)
        if any(mark.status != "not_attempted" for mark in result.marks):
            own.attempted.add(result.notebook)

    def total(self, student: str, notebooks: Sequence[str]) -> Total:
        own = self.handed[student]
        if not own.totals:
            return Total(0, 0, own.unread)
        parts = [
            own.totals.get(name) or Total(0, self.possible.get(name, 0), f"no {name}")
            for name in notebooks
        ]
        if own.unread == FAULT:  # Their latest upload may replace any of these.
            parts.append(Total(0, 0, FAULT))
        return Total(
            round(sum(part.marked for part in parts), 6),
            sum(part.possible for part in parts),
            ", ".join(dict.fromkeys(part.gap for part in parts if part.gap)),
        )

    def overall(self, student: str) -> Total:
        """Over what was set or, if the class has no notebook in common, what they worked on."""
        own = self.handed[student]
        return self.total(student, self.assigned or sorted(own.attempted or own.totals))


def table(cohort: Cohort, matching: Matching) -> Iterator[list[object]]:
    yield [
        "student",
        "name",
        *cohort.notebooks,
        "total",
        "possible",
        "per_cent",
        "adjusted_by",
        "marked_so_far",
        "late",
        "note",
    ]
    for id, student in sorted(cohort.students.items()):
        own = cohort.handed[id]
        total = cohort.overall(id)
        notes = [total.gap, matching.problems.get(student, "")]
        notes.append(f"a later upload: {own.unread}" if own.unread and own.totals else "")
        aside = sorted(own.attempted.difference(cohort.assigned)) if cohort.assigned else []
        notes += [f"{name} is not in the total, as most did not hand it in" for name in aside]
        share = None if total.gap else round(100 * total.marked / (total.possible or 1), 2)
        sums = [total.score, total.possible, share, round(own.adjusted, 6) or None, total.marked]
        yield [
            id,
            (id in matching.rows and matching.rows[id].name) or student.name,
            *(own.totals[name].score if name in own.totals else None for name in cohort.notebooks),
            *(sums if own.totals else [None] * len(sums)),
            "late" if own.late else "",
            "; ".join(filter(None, notes)),
        ]
    for rows, note in ((matching.missing, MISSING), (matching.excused, "Excused")):
        for row in rows:
            yield [row.id, row.name, *[None] * (len(cohort.notebooks) + 6), note]
