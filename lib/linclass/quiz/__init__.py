"""Practice questions that explain themselves. Each function here makes one notebook cell.

Every notebook's first cell imports this package, so the rest of it loads on first use.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from linclass.quiz.view import QuizView


def practice(*ids: str) -> "QuizView":
    """These questions, one below the other, each with instant feedback."""
    from linclass.quiz.rounds import Practice

    return Practice(ids)


def by_topic() -> "QuizView":
    """Choose a notebook or one of its sections, and work through its questions."""
    from linclass.quiz.rounds import ByTopic

    return ByTopic()


def review() -> "QuizView":
    """Your progress so far, and the questions that you are about to forget."""
    from linclass.quiz.rounds import Review

    return Review()


def mock(length: int = 12) -> "QuizView":
    """A quiz with no feedback until the end, and then results by topic."""
    from linclass.quiz.mock_quiz import MockQuiz

    return MockQuiz(length)


def static_markdown(*ids: str) -> str:
    """These questions as text with fold-out answers, for reading without a kernel."""
    from linclass.quiz import bank, text

    return f"*Run this cell to answer with buttons.*\n\n{text.static(bank.find(ids))}"
