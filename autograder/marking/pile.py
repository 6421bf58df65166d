"""One marker's pile: the written answers to all of an assignment's questions. `desk` draws it."""

import hashlib
import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from autograder.catalogue import Question, questions
from autograder.marking import ledger, standing
from autograder.marking.final import final, latest_ticks
from autograder.marking.ledger import Rescoring, Ticks
from autograder.results import Mark, Result
from linclass.errors import UserError


@dataclass(frozen=True, eq=False)
class PileAnswer:
    """One student's answer to one question."""

    result: Result  # cut down to that question

    @property
    def mark(self) -> Mark:
        return self.result.marks[0]

    @property
    def question(self) -> Question:
        return questions()[self.mark.question]

    @cached_property
    def key(self) -> str:
        """Changes with the answer, and gives away no name."""
        return ledger.digest(f"{self.result.student.id} {self.mark.question} {self.mark.answer}")


class Pile:
    """`share=(2, 3)` is the second of three equal parts of the class."""

    def __init__(self, out: Path, marker: str, share: tuple[int, int] = (1, 1)) -> None:
        self.out, self.marker, self.share = out, marker, share
        self.everyone: list[PileAnswer] = []  # a question at a time
        self.answers: list[PileAnswer] = []  # those of this share
        self._seen: dict[str, object] = {}
        self.refresh()

    def refresh(self) -> None:
        """Take in any regrade, and all that markers have decided."""
        now = {folder: _state(self.out / folder) for folder in ("results", "marks")}
        if now["results"] != self._seen.get("results"):
            self.everyone = _answers(standing.results(self.out))
            part, parts = self.share
            self.answers = [a for a in self.everyone if _place(a.result) % parts == part - 1]
        if now != self._seen:
            self.ledger = ledger.read(self.out)
            self._counting: dict[PileAnswer, Mark] = {}
        self._seen = dict(now)

    def counting(self, answer: PileAnswer) -> Mark:
        """The mark that a report would give now."""
        if answer not in self._counting:
            self._counting[answer] = final(answer.result, self.ledger).marks[0]
        return self._counting[answer]

    def is_marked(self, answer: PileAnswer) -> bool:
        return self.counting(answer).score is not None

    def ticks(self, answer: PileAnswer) -> Ticks | None:
        """The latest word, which on an unmarked answer may be only a comment."""
        return latest_ticks(answer.result, answer.mark, self.ledger)

    def ticked(self, answer: PileAnswer) -> tuple[str, ...] | None:
        """The items that count, or None if the ticks give no mark."""
        ticks = self.ticks(answer)
        stands = self.is_marked(answer) and not self.counting(answer).by_staff
        return ticks.items if ticks and stands else None

    def next_unmarked(self, start: int = 0) -> int | None:
        order = [*range(start, len(self.answers)), *range(start)]
        return next((i for i in order if not self.is_marked(self.answers[i])), None)

    def tick(self, answer: PileAnswer, items: Iterable[str] | None, comment: str = "") -> None:
        if self.counting(answer).by_staff:
            raise UserError("staff have set this mark, so ticks would not count.")
        self._save(
            Ticks(
                question=answer.mark.question,
                marker=self.marker,
                student=answer.result.student.id,
                answer=ledger.digest(answer.mark.answer),
                items=None if items is None else tuple(items),
                comment=comment,
            )
        )

    def moved_by(self, question: Question, points: Mapping[str, float]) -> int:
        """How many marks in the whole class these points would change. They must add up."""
        if not all(0 <= each <= question.points for each in points.values()):
            raise UserError(f"Give each item from 0 to {question.points:g} points.")
        if not math.isclose(total := sum(points.values()), question.points, abs_tol=0.011):
            raise UserError(f"These add up to {total:g}, and must add up to {question.points:g}.")
        moved = 0
        for answer in self.everyone:
            if answer.question is question and (items := self.ticked(answer)):
                new = sum(points[item] for item in items) * question.points / (total or 1)
                moved += abs(new - (self.counting(answer).score or 0)) > 1e-5
        return moved

    def rescore(self, question: Question, points: Mapping[str, float]) -> None:
        self.moved_by(question, points)
        self._save(Rescoring(question=question.name, marker=self.marker, points=dict(points)))

    def _save(self, entry: Ticks | Rescoring) -> None:
        ledger.append(self.out, entry)
        self.refresh()


def _answers(results: Iterable[Result]) -> list[PileAnswer]:
    written = [name for name, question in questions().items() if question.kind == "written"]
    answers = [
        PileAnswer(replace(result, marks=(mark,)))
        for result in results
        for mark in result.marks
        if mark.question in written and mark.status == "unmarked"
    ]
    return sorted(answers, key=lambda a: (written.index(a.mark.question), _place(a.result)))


def _state(folder: Path) -> set[tuple[str, int, int]]:
    files = [(path.name, path.stat()) for path in folder.glob("[!.]*")]
    return {(name, stat.st_mtime_ns, stat.st_size) for name, stat in files}


def _place(result: Result) -> int:
    """An order that says nothing of names, and a share that late uploads do not shift."""
    return int.from_bytes(hashlib.sha256(result.student.id.encode()).digest()[:8])
