"""Which questions to ask next: by spaced repetition, for practice, and for a mock quiz."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import zip_longest
from random import Random

from fsrs import Card, Rating, Scheduler

from linclass.quiz.progress import Answer
from linclass.quiz.question import PracticeQuestion

# A miss comes back in ten minutes. No gap is so long that it would outlast a term.
SCHEDULER = Scheduler(
    learning_steps=[timedelta(minutes=10)], maximum_interval=60, enable_fuzzing=False
)


@dataclass(frozen=True)
class Standing:
    right: bool  # the last time that it was answered
    due: datetime


def standings(
    questions: Iterable[PracticeQuestion], answers: Iterable[Answer]
) -> dict[str, Standing]:
    """For each of these questions that has been answered. One edited since then is due at once."""
    histories: dict[str, list[Answer]] = {}
    for answer in sorted(answers, key=lambda answer: answer.at):
        histories.setdefault(answer.question, []).append(answer)
    return {q.id: _replay(q, histories[q.id]) for q in questions if q.id in histories}


def _replay(question: PracticeQuestion, history: list[Answer]) -> Standing:
    card = Card(card_id=0)
    for answer in history:
        rating = Rating.Good if answer.right else Rating.Again
        card, _ = SCHEDULER.review_card(card, rating, answer.at.astimezone(UTC))
    last = history[-1]
    return Standing(last.right, card.due if last.wording == question.fingerprint() else last.at)


def due(
    questions: Iterable[PracticeQuestion], known: Mapping[str, Standing], now: datetime
) -> list[PracticeQuestion]:
    """Those missed last time, and then the rest. In each group, the longest overdue first."""
    waiting = [q for q in questions if q.id in known and known[q.id].due <= now]
    return sorted(waiting, key=lambda q: (known[q.id].right, known[q.id].due))


def weakest_first(
    questions: Sequence[PracticeQuestion], known: Mapping[str, Standing], rng: Random
) -> list[PracticeQuestion]:
    """New questions, then those missed last time, then the rest. Each group is shuffled."""
    shuffled = rng.sample(questions, len(questions))
    return sorted(shuffled, key=lambda q: (q.id in known, q.id in known and known[q.id].right))


def spread(
    topics: Iterable[Sequence[PracticeQuestion]], length: int, rng: Random
) -> list[PracticeQuestion]:
    """A random choice without repeats, shared among the topics as evenly as they allow."""
    piles = [rng.sample(topic, len(topic)) for topic in topics]
    rng.shuffle(piles)
    dealt = [question for row in zip_longest(*piles) for question in row if question][:length]
    return rng.sample(dealt, len(dealt))
