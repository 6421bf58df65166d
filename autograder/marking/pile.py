"""One marker's pile of written answers, and what each click does. `desk` draws it."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from autograder import store
from autograder.catalogue import questions
from autograder.marking import ledger
from autograder.marking.ledger import ItemPoints, Ticks


@dataclass(frozen=True)
class WrittenAnswer:
    student: str
    question: str
    text: str


class Pile:
    """`share=(2, 3)` is the second of three equal parts of the class."""

    def __init__(self, out: Path, marker: str, share: tuple[int, int] = (1, 1)) -> None:
        self.out, self.marker = out, marker
        self.ledger = ledger.read(out)
        self.answers: dict[str, list[WrittenAnswer]] = {}
        part, parts = share
        for result in sorted(store.load(out), key=lambda result: _place(result.student.id)):
            for mark in result.marks:
                mine = _place(result.student.id) % parts == part - 1
                if mine and mark.status == "unmarked" and mark.question in questions():
                    answer = WrittenAnswer(result.student.id, mark.question, mark.answer)
                    self.answers.setdefault(mark.question, []).append(answer)

    def refresh(self) -> None:
        """Take in what other markers have done meanwhile."""
        self.ledger = ledger.read(self.out)

    def ticks(self, answer: WrittenAnswer) -> Ticks | None:
        opinions = self.ledger.opinions(answer.student, answer.question, answer.text)
        return opinions[-1] if opinions else None

    def comment(self, answer: WrittenAnswer) -> str:
        """The latest comment, also on an answer that is not marked yet."""
        key = answer.student, answer.question, ledger.digest(answer.text)
        return next(
            (ticks.comment for ticks in reversed(self.ledger.ticks.get(key, {}).values())), ""
        )

    def next_unmarked(self, question: str, start: int = 0) -> int | None:
        answers = self.answers[question]
        order = [*range(start, len(answers)), *range(start)]
        return next((i for i in order if self.ticks(answers[i]) is None), None)

    def tick(self, answer: WrittenAnswer, items: Iterable[str] | None, comment: str = "") -> None:
        self._save(
            Ticks(
                question=answer.question,
                marker=self.marker,
                student=answer.student,
                answer=ledger.digest(answer.text),
                items=None if items is None else tuple(items),
                comment=comment,
            )
        )

    def set_points(self, question: str, item: str, points: float) -> None:
        self._save(ItemPoints(question=question, marker=self.marker, item=item, points=points))

    def _save(self, entry: Ticks | ItemPoints) -> None:
        ledger.append(self.out, entry)
        self.ledger.note(entry)


def _place(student: str) -> int:
    """An order that says nothing of names, and a share that late uploads do not shift."""
    return int.from_bytes(hashlib.sha256(student.encode()).digest()[:8])
