"""One result with people's marks laid over it: ticks, then an override, then credit for all."""

from collections.abc import Collection

from msgspec.structs import replace

from autograder.catalogue import Question, questions
from autograder.marking.ledger import Ledger, Override, Ticks, digest
from autograder.results import Mark, Result


def item_points(question: Question, ledger: Ledger) -> dict[str, float]:
    rubric, shares = question.rubric, ledger.rescorings.get(question.name, {})
    if shares.keys() == {item.id for item in rubric} and (whole := sum(shares.values())) > 0:
        return {item.id: shares[item.id] * question.points / whole for item in rubric}
    return {item.id: ledger.points.get((question.name, item.id), item.points) for item in rubric}


def rubric_score(question: Question, ticked: Collection[str], ledger: Ledger) -> float:
    total = sum(points for id, points in item_points(question, ledger).items() if id in ticked)
    return round(min(max(total, 0.0), question.points), 6)


def latest_ticks(result: Result, mark: Mark, ledger: Ledger) -> Ticks | None:
    """The entry that counts. Its items are None if it holds only a comment."""
    return next(reversed(ledger.ticks_for(result.student.id, mark)), None)


def final(result: Result, ledger: Ledger) -> Result:
    marks, attention = [], list(result.attention)
    for mark in result.marks:
        name = mark.question
        mark = mark.choices.get(ledger.keys.get(name, ""), mark)
        ticks = latest_ticks(result, mark, ledger) if mark.status == "unmarked" else None
        if ticks and ticks.items is not None and name in questions():
            mark = _ticked(mark, questions()[name], ticks, ledger)
            opinions = [t for t in ledger.ticks_for(result.student.id, mark) if t.items is not None]
            if len({frozenset(ticks.items or ()) for ticks in opinions}) > 1:
                markers = " and ".join(ticks.marker for ticks in opinions)
                attention.append(f"{markers} marked {name} differently. The later mark counts.")
        if override := ledger.overrides.get((result.student.id, name)):
            if _has_changed(mark, override):
                now = mark.status if mark.score is None else f"{mark.score:g}"
                attention.append(
                    f"{name} has changed since its override, which still counts. "
                    f"Without it, it would be {now}."
                )
            mark = by_staff(mark, _today(override.score, override, mark) or 0, override.reason)
        if reason := ledger.credits.get(name):
            mark = by_staff(mark, mark.possible or 0, reason)
        marks.append(mark)
    return replace(result, marks=tuple(marks), attention=tuple(attention))


def by_staff(mark: Mark, score: float, reason: str) -> Mark:
    """The grader's verdict goes, since it may say the opposite."""
    mark = replace(mark, by_staff=reason, choices={})
    return _scored(mark, score, f"Mark set by staff: {reason}")


def _today(score: float | None, override: Override, mark: Mark) -> float | None:
    """An override keeps its share of a question whose points have changed."""
    if score and override.possible and mark.possible:
        return round(score * mark.possible / override.possible, 6)
    return score


def _has_changed(mark: Mark, override: Override) -> bool:
    was = _today(override.was, override, mark)
    if override.answer not in (digest(mark.answer), *mark.read_before):
        return True
    return was != mark.score if was is None or mark.score is None else abs(was - mark.score) > 1e-4


def _ticked(mark: Mark, question: Question, ticks: Ticks, ledger: Ledger) -> Mark:
    ticked = ticks.items or ()
    if not set(ticked) <= {item.id for item in question.rubric}:
        return mark  # the rubric has been rewritten, so these ticks say nothing
    question = _worth(question, mark.possible or question.points)
    points = item_points(question, ledger)
    lines = [
        f"{'✓' if item.id in ticked else '✗'} {item.text} ({points[item.id]:g})"
        for item in question.rubric
    ]
    comment = [f"Comment: {ticks.comment}"] if ticks.comment else []
    message = "\n\n".join(["Marked by the rubric.", *lines, *comment])
    return _scored(mark, rubric_score(question, ticked, ledger), message)


def _worth(question: Question, points: float) -> Question:
    """The question at the points that it had when the upload was graded."""
    scale = points / (question.points or 1)
    rubric = tuple(replace(item, points=item.points * scale) for item in question.rubric)
    return replace(question, points=points, rubric=rubric)


def _scored(mark: Mark, score: float, message: str) -> Mark:
    score = min(score, mark.possible or score)
    full = score > (mark.possible or 0) - 1e-5
    return replace(
        mark, status="passed" if full else "failed", score=score, message=message.strip()
    )
