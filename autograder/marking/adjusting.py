"""Decisions about a whole total: a mark given by hand, penalties and bonuses."""

from collections.abc import Iterator
from itertools import groupby

from msgspec.structs import replace

from autograder.marking.final import by_staff
from autograder.marking.ledger import TOTAL, Adjusting, Ledger, Override
from autograder.results import Adjustment, Mark, Result


def with_totals_by_hand(results: list[Result], ledger: Ledger) -> list[Result]:
    """Such a total stands in for all that the student handed in of the assignment."""
    for (student, question), override in ledger.overrides.items():
        if question == TOTAL:
            replaced = [
                result
                for result in results
                if result.student.id == student and result.notebook in ("", *override.notebooks)
            ]
            others = [result for result in results if result not in replaced]
            results = [*others, *_by_hand(student, override, replaced)]
    return results


def uploaded_score(results: list[Result]) -> float | None:
    """What the grader made of the readable ones, if there are any."""
    scores = [result.score for result in results if result.notebook]
    return round(sum(scores), 6) if scores else None


def _by_hand(student: str, override: Override, replaced: list[Result]) -> Iterator[Result]:
    assert override.who and override.score is not None
    who = replaced[-1].student if replaced else replace(override.who, id=student)
    attention: tuple[str, ...] = ()
    if (score := uploaded_score(replaced)) not in (None, override.was):
        attention = (f"The total set by staff still counts, though an upload now earns {score:g}.",)
    share = override.score / sum(override.notebooks.values())
    file, late = (replaced[-1].file, replaced[-1].late) if replaced else ("", False)
    for notebook, possible in override.notebooks.items():
        mark = by_staff(Mark(TOTAL, "failed", 0, possible), share * possible, override.reason)
        yield Result(who, notebook, file, (mark,), late, attention=attention)


def with_adjustments(results: list[Result], ledger: Ledger) -> list[Result]:
    """`results` are in order of student. Their own entry replaces one for all with its reason."""
    by_student: dict[str | None, dict[str, Adjusting]] = {}
    for (student, reason), entry in ledger.adjustings.items():
        by_student.setdefault(student, {})[reason] = entry
    found = []
    for student, group in groupby(results, lambda result: result.student.id):
        own = list(group)
        for entry in (by_student.get(None, {}) | by_student.get(student, {})).values():
            own = _adjusted(own, entry)
        found += _never_below_zero(own)
    return found


def _adjusted(own: list[Result], entry: Adjusting) -> list[Result]:
    """A per cent is of the marks earned. Points are given or taken once, however many notebooks."""
    places = [i for i, r in enumerate(own) if r.notebook and (r.late or entry.student is not None)]
    if not entry.per_cent:
        places = [i for i in places if not own[i].aside][:1]
    own = list(own)
    for i in places if entry.amount else ():
        points, reason = entry.amount or 0, entry.reason
        if entry.per_cent:
            reason = f"{reason} ({abs(points):g}% of the marks earned)"
            points *= sum(mark.score or 0 for mark in own[i].marks) / 100
        own[i] = _plus(own[i], reason, points)
    return own


def _never_below_zero(own: list[Result]) -> list[Result]:
    counted = [i for i, result in enumerate(own) if result.notebook and not result.aside]
    if (total := sum(own[i].score for i in counted)) < 0:
        lowest = min(counted, key=lambda i: own[i].score)
        own[lowest] = _plus(own[lowest], "A total is never below 0", -total)
    return own


def _plus(result: Result, reason: str, points: float) -> Result:
    return replace(result, adjustments=(*result.adjustments, Adjustment(reason, round(points, 6))))
