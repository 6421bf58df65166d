"""Chooses a quiz's questions, and gives each version its own order and numbers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import TypeVar

from autograder import lessons
from linclass.errors import UserError
from linclass.quiz import bank, schedule, text
from linclass.quiz.question import Calculation, Posed, PracticeQuestion

PRIVATE = "private.toml"
TRIES = 50  # to draw something that no earlier version has
T = TypeVar("T")


@dataclass(frozen=True)
class Quiz:
    title: str
    seed: int
    versions: list[list[Posed]]  # the same questions in each, so that none is harder

    def variants(self) -> list[list[Posed]]:
        """For each question, its different sets of numbers. An LMS shuffles options by itself."""
        found: dict[str, dict[str, Posed]] = {}
        for version in self.versions:
            for posed in version:
                found.setdefault(posed.question.id, {}).setdefault(posed.ask, posed)
        return [list(by_wording.values()) for by_wording in found.values()]


def private_questions() -> list[PracticeQuestion]:
    """Those on the staff's side of the lessons, which nothing for students is made from."""
    questions = bank.load(lessons.FOLDER, PRIVATE)
    for question in questions:
        where = f"{question.notebook.partition('_')[2]}/{PRIVATE}"
        if question.notebook not in lessons.masters():
            raise UserError(f"{where} names the notebook {question.notebook}, which is not there.")
        if question.id in bank.questions():
            raise UserError(f"{where}, question {question.id}: a practice question has this id.")
    return questions


def draw(
    questions: Sequence[PracticeQuestion], length: int, versions: int, title: str, seed: int
) -> Quiz:
    if length > len(questions):
        raise UserError(
            f"Those notebooks have {text.count(len(questions))} to choose from, and the length is "
            f"{length}. Lower --length, or name more notebooks."
        )
    rng = Random(seed)
    notebooks = sorted({question.notebook for question in questions})
    topics = [[q for q in questions if q.notebook == notebook] for notebook in notebooks]
    chosen = schedule.spread(topics, length, rng)
    papers: list[list[Posed]] = []
    orders: list[list[int]] = []
    poses: list[list[Posed]] = [[] for _ in chosen]
    for _ in range(versions):
        for question, earlier in zip(chosen, poses):
            pose = partial(question.pose, rng)
            earlier.append(_fresh(pose, earlier) if isinstance(question, Calculation) else pose())
        orders.append(_fresh(partial(rng.sample, range(length), length), orders))
        papers.append([poses[place][-1] for place in orders[-1]])
    return Quiz(title, seed, papers)


def _fresh(make: Callable[[], T], earlier: list[T]) -> T:
    """Something new, unless there are too few to go round."""
    for _ in range(TRIES):
        if (made := make()) not in earlier:
            break
    return made
