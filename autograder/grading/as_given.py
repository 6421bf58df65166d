"""Marks an upload on the questions that its edition gave, and out of its points.

A question that was added since is left out, unless it is passed. A reworded question keeps its
mark if the old and the new one agree about the answer. If they do not, a person chooses.
Points that course.toml gives to a question by name hold for every edition.
"""

import ast
import dataclasses
from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from autograder import editions, keyed
from autograder.editions import Asked, Edition
from autograder.intake import Work
from autograder.results import Mark, Result
from autograder.settings import settings
from linclass.saved.cells import Cell

HELD = "This question was changed after you were given it, so a person will decide its mark."

# By notebook and edition: the exercises whose worked answer of that time is wrong today.
_changed: dict[tuple[str, str], set[str]] = {}


def mark(work: Work, mark_today: Callable[[Work], Result]) -> Result:
    """`mark_today` marks any work on today's questions."""
    result = mark_today(work)
    today = editions.current(work.notebook)
    given, doubts = editions.identify(work.notebook, work.cells)
    marks, added = [], []
    for own in result.marks:
        asked = given.questions.get(own.question)
        if asked and given is not today and own.question not in settings().points:
            own = _worth(own, asked.points)
        if asked is None:
            marks += [own] * (own.status == "passed")
            added += [own.question] * (own.status != "passed")
        elif asked.item:
            marks.append(_keyed(own, asked, result.draw))
        elif asked.wording == today.questions[own.question].wording:
            marks.append(own)
        else:
            own = replace(own, asked=asked.wording)
            lost = own.status in ("failed", "timeout")
            held = lost and own.question in _changed_exercises(work, given, mark_today)
            marks.append(_held(own, new=own) if held else own)
    notes = [f"`{name}` was not in your edition, so it does not count." for name in added]
    return replace(
        result,
        marks=tuple(marks),
        skipped=(*result.skipped, *notes),
        attention=(*result.attention, *doubts),
        edition="" if given is today else given.name,
    )


def _worth(mark: Mark, points: float | None) -> Mark:
    if points is None or points == mark.possible:
        return mark
    share = (mark.score or 0) / mark.possible if mark.possible else mark.status == "passed"
    score = None if mark.score is None else round(share * points, 6)
    return replace(mark, score=score, possible=points)


def _keyed(new: Mark, asked: Asked, draw: str) -> Mark:
    """A new key to the same words is a correction, and counts for everyone."""
    item = keyed.questions().get(new.question)
    if item and item.prompt == asked.wording:
        return new
    if not new.answer or new.score is None:
        return replace(new, asked=asked.wording, message=new.message.partition("\n")[0])
    item = msgspec.convert(asked.item, keyed.KINDS[asked.kind])
    try:
        value = ast.literal_eval(new.answer.removeprefix("np.array"))
    except (ValueError, SyntaxError):
        value = new.answer
    verdict = keyed.judge(item, value, draw)
    old = replace(
        new,
        status=verdict.status,
        score=new.possible if verdict.status == "passed" else 0,
        message=verdict.message,
        mistake=verdict.mistake,
        asked=asked.wording,
    )
    return old if old.score == new.score else _held(old, old=old, new=new)


def _changed_exercises(
    work: Work, given: Edition, mark_today: Callable[[Work], Result]
) -> set[str]:
    key = work.notebook, given.name
    if key not in _changed:
        worked = [asked.worked for asked in given.questions.values() if asked.worked]
        cells = [Cell("code", source) for source in ("import numpy as np", *worked)]
        model = dataclasses.replace(work, cells=cells, files={})
        _changed[key] = {m.question for m in mark_today(model).marks if m.status == "failed"}
    return _changed[key]


def _held(mark: Mark, **choices: Mark) -> Mark:
    return replace(mark, status="unmarked", score=None, message=HELD, mistake="", choices=choices)
