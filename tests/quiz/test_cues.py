"""A student who knows no maths, only exam technique, should do no better than chance."""

import re
from collections import Counter
from random import Random

import numpy as np
import pytest

from autograder import keyed
from linclass.quiz import bank
from linclass.quiz.question import Choice, TrueFalse

PRACTICE = [q for q in bank.load() if isinstance(q, TrueFalse)]
GRADED = [item for item in keyed.questions().values() if item.kind == "truth"]
CHOICES = [q for q in bank.load() if isinstance(q, Choice)]

CUES = {
    "always": "always",
    "never": "never",
    "absolute": "always|never|every|all|any|only|guaranteed|certain|whatever|exactly",
    "hedge": "can|may|usually|sometimes|some",
    "negation": "no|not|never|nothing|cannot|without",
    "reason": "so|since|because",
    "concession": "even|although|yet|still|however",
    "sameness": "same|unchanged|leaves|stays?",
    "condition": "if|when|provided",
}


def has(cue, text):
    return bool(re.search(rf"\b({CUES[cue]})\b", text.lower()))


def share_true(questions):
    return np.mean([q.answer for q in questions])


@pytest.mark.parametrize("cue", CUES)
def test_no_word_predicts_a_practice_key(cue):
    assert 0.3 <= share_true([q for q in PRACTICE if has(cue, q.ask)]) <= 0.7


@pytest.mark.parametrize("cue", ["absolute", "hedge", "sameness"])
def test_no_word_predicts_a_graded_key(cue):
    assert 0.3 <= share_true([q for q in GRADED if has(cue, q.ask)]) <= 0.7


@pytest.mark.parametrize("questions", [PRACTICE, GRADED], ids=["practice", "graded"])
def test_neither_length_nor_order_predicts_a_key(questions):
    assert 0.45 <= share_true(questions) <= 0.55
    by_length = sorted(questions, key=lambda q: len(q.ask))
    assert 0.35 <= share_true(by_length[: len(questions) // 2]) <= 0.65
    fixed = [q for q in questions if getattr(q, "in_notebook", True)]  # the others are shuffled
    assert 0.3 <= np.mean([a.answer != b.answer for a, b in zip(fixed, fixed[1:])]) <= 0.7


def test_each_notebook_shows_a_mixture():
    for questions in bank.topics().values():
        assert 0.3 <= share_true([q for q in questions if q in PRACTICE]) <= 0.7
        assert 0.25 <= share_true([q for q in questions if q in PRACTICE and q.in_notebook]) <= 0.75


def test_graded_keys_follow_no_quota_or_letter():
    assert len(set(Counter(q.notebook for q in GRADED if q.answer).values())) > 2
    for letter in "abcd":
        assert 0.3 <= share_true([q for q in GRADED if q.name.endswith(letter)]) <= 0.7


@pytest.mark.parametrize("extreme", [max, min])
def test_the_length_of_an_option_gives_nothing_away(extreme):
    wins = [
        extreme([*(text for text, _ in q.wrong), q.right[0]], key=len) == q.right[0]
        for q in CHOICES
    ]
    assert 0.1 <= np.mean(wins) <= 0.35


def test_the_right_option_can_be_anywhere():
    stored = Counter(q.standard().options.index(q.standard().key) for q in CHOICES)
    assert len(stored) == 4 and max(stored.values()) <= 0.45 * len(CHOICES)
    live = [CHOICES[0].pose(Random(seed)) for seed in range(40)]
    assert {posed.options.index(posed.key) for posed in live} == {0, 1, 2, 3}


def test_no_graded_question_has_a_twin_in_the_bank():
    def words(text):
        return set(re.findall(r"[a-z]{4,}", text.lower()))

    for item in GRADED:
        for question in bank.load():
            ours, theirs = words(item.ask), words(question.ask)
            assert len(ours & theirs) / len(ours | theirs) < 0.4, (item.name, question.id)
