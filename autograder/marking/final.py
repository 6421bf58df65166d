"""The grader's results with people's marks laid over them."""

from collections.abc import Collection

from msgspec.structs import replace

from autograder.catalogue import Question, questions
from autograder.marking.ledger import Ledger, Override, Ticks, digest
from autograder.results import Mark, Result


def item_points(question: Question, ledger: Ledger) -> dict[str, float]:
    return {i.id: ledger.points.get((question.name, i.id), i.points) for i in question.rubric}


def rubric_score(question: Question, ticked: Collection[str], ledger: Ledger) -> float:
    total = sum(points for id, points in item_points(question, ledger).items() if id in ticked)
    return round(min(max(total, 0.0), question.points), 6)


def final(result: Result, ledger: Ledger) -> Result:
    marks, attention = [], list(result.attention)
    for mark in result.marks:
        name = mark.question
        opinions = ledger.opinions(result.student.id, name, mark.answer) if mark.answer else []
        if opinions and mark.status == "unmarked" and name in questions():
            mark = _ticked(mark, questions()[name], opinions[-1], ledger)
            if len({frozenset(ticks.items) for ticks in opinions if ticks.items is not None}) > 1:
                markers = " and ".join(ticks.marker for ticks in opinions)
                attention.append(f"{markers} marked {name} differently. The later mark counts.")
        if override := ledger.overrides.get((result.student.id, name)):
            if (override.was, override.answer) != (mark.score, digest(mark.answer)):
                now = mark.status if mark.score is None else f"{mark.score:g}"
                attention.append(
                    f"{name} has changed since its override, which still counts. "
                    f"Without it, it would be {now}."
                )
            mark = _overridden(mark, override)
        marks.append(mark)
    return replace(result, marks=tuple(marks), attention=tuple(attention))


def _ticked(mark: Mark, question: Question, ticks: Ticks, ledger: Ledger) -> Mark:
    ticked = ticks.items or ()
    if not set(ticked) <= {item.id for item in question.rubric}:
        return mark  # the rubric has been rewritten, so these ticks say nothing
    points = item_points(question, ledger)
    lines = [
        f"{'✓' if item.id in ticked else '✗'} {item.text} ({points[item.id]:g})"
        for item in question.rubric
    ]
    comment = [f"Comment: {ticks.comment}"] if ticks.comment else []
    message = "\n\n".join(["Marked by the rubric.", *lines, *comment])
    return _scored(mark, rubric_score(question, ticked, ledger), message)


def _overridden(mark: Mark, override: Override) -> Mark:
    assert override.score is not None
    return _scored(mark, override.score, f"Mark set by staff: {override.reason}\n\n{mark.message}")


def _scored(mark: Mark, score: float, message: str) -> Mark:
    score = min(score, mark.possible or score)
    full = score > (mark.possible or 0) - 1e-5
    return replace(
        mark, status="passed" if full else "failed", score=score, message=message.strip()
    )
