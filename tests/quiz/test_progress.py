import os
import subprocess
import sys
from collections import Counter
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from linclass.quiz import bank, schedule
from linclass.quiz.progress import FILE_NAME, Answer, Progress

STORED = (Path(__file__).parent / "stored" / "progress_format_1.json").read_bytes()
QUESTION = bank.questions()["sigmoid-range"]
START = datetime(2027, 1, 1, tzinfo=UTC)


def answer(right=True, at=START):
    return Answer(QUESTION.id, QUESTION.fingerprint(), at, right)


@pytest.mark.parametrize("start", [b"", b"\xef\xbb\xbf"])
def test_format_1_opens_whole_and_keeps_questions_that_have_gone(tmp_path, start):
    (tmp_path / FILE_NAME).write_bytes(start + STORED)
    Progress(tmp_path).record([answer()])
    assert [(a.question, a.right) for a in Progress(tmp_path).record()] == [
        ("sigmoid-range", False),
        ("since-removed", True),
        ("sigmoid-range", True),
        ("sigmoid-range", True),
    ]


def test_looking_makes_no_file(tmp_path):
    assert Progress(tmp_path).record() == [] and not list(tmp_path.iterdir())


def test_two_kernels_at_once_lose_nothing(tmp_path):
    script = """
from linclass.quiz import bank, progress
mine = progress.Progress()
print(flush=True)
input()
for question in list(bank.questions().values())[:40]:
    mine.record([progress.Answer.now(question, True)])"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": tmp_path}
    kernels = [subprocess.Popen([sys.executable, "-c", script], **pipes) for _ in range(2)]
    for kernel in kernels:
        kernel.stdout.readline()
    for kernel in kernels:
        kernel.stdin.write(b"\n")
        kernel.stdin.flush()
    for kernel in kernels:
        kernel.communicate()
    assert len(Progress(tmp_path).record()) == 80


@pytest.mark.parametrize("trouble", [KeyboardInterrupt, OSError])
def test_an_interrupted_write_loses_nothing(tmp_path, monkeypatch, trouble):
    progress = Progress(tmp_path)
    progress.record([answer()])

    def fail(*_):
        raise trouble("disk full")

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", fail)
        try:
            progress.record([answer(False)])
            assert "not being saved" in progress.notice and "disk full" in progress.notice
        except KeyboardInterrupt:
            pass
    assert Progress(tmp_path).record() == [answer()]
    progress.record([answer()])
    assert Progress(tmp_path).record() == [answer(), answer(False), answer()]
    assert not progress.notice


@pytest.mark.parametrize(
    ("content", "readable"),
    [
        *((junk, 0) for junk in (b"", b"\xff\x00\xfe", b"[]", b"{}", b"[" * 5000)),
        (STORED[:-4], 3),
        (STORED[:-20], 2),
        (STORED + b"\0" * 100, 3),
        (STORED.decode().encode("utf-16")[:-3], 3),
        (b"<<<<<<< HEAD\n" + STORED + b"=======\n" + STORED + b">>>>>>> main\n", 6),
        (STORED.replace(b"since", b"\xff"), 2),
        (STORED.replace(b"2027-01-03", b"9999-12-31"), 2),
    ],
    ids=range(12),
)
def test_a_damaged_file_is_mended_and_says_so_once(tmp_path, content, readable):
    (tmp_path / FILE_NAME).write_bytes(content)
    progress = Progress(tmp_path)
    assert len(progress.record()) == readable
    (copy,) = tmp_path.glob("*damaged*")
    assert copy.read_bytes() == content and copy.name in progress.notice
    assert len(progress.record([answer()])) == readable + 1 and not progress.notice


@given(st.integers(0, len(STORED)), st.integers(0, 30), st.binary(max_size=5))
def test_damage_costs_only_the_lines_that_it_touches(tmp_path_factory, start, length, junk):
    folder = tmp_path_factory.mktemp("progress")
    (folder / FILE_NAME).write_bytes(damaged := STORED[:start] + junk + STORED[start + length :])
    progress = Progress(folder)
    kept = progress.record()
    for line in STORED.splitlines()[1:-1]:
        if line.rstrip(b",") in damaged and "newer release" not in progress.notice:
            assert msgspec.json.decode(line.rstrip(b","), type=Answer) in kept


def test_review_asks_the_missed_questions_first():
    *known, missed = questions = list(bank.questions().values())[:4]
    answers = [Answer(q.id, q.fingerprint(), START, True) for q in known]
    answers.append(Answer(missed.id, missed.fingerprint(), START + timedelta(days=3), False))
    standings = schedule.standings(questions, answers)
    assert schedule.due(questions, standings, START + timedelta(days=4)) == [missed, *known]


def test_a_newer_format_is_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_bytes(newer := b'{"format": 2, "cards": {}}')
    progress = Progress(tmp_path)
    assert progress.record([answer()]) == [answer()] and "newer release" in progress.notice
    assert (tmp_path / FILE_NAME).read_bytes() == newer


def test_gaps_grow_with_each_right_answer_and_shrink_after_a_miss():
    answers, gaps, now = [], [], START
    for right in (False, True, True, True, False):
        answers.append(answer(right, now))
        due = schedule.standings([QUESTION], answers[::-1])[QUESTION.id].due
        gaps, now = [*gaps, due - now], due
    assert gaps[0] == gaps[4] == timedelta(minutes=10) < gaps[1] < gaps[2] < gaps[3]
    assert schedule.standings([QUESTION], [answer()])[QUESTION.id].due == START + timedelta(days=2)


def test_only_an_edit_to_the_question_or_its_key_makes_it_due():
    def due(**edit):
        edited = [msgspec.structs.replace(QUESTION, **edit)]
        return bool(schedule.due(edited, schedule.standings(edited, [answer()]), START))

    assert due(answer=True) and due(ask="Something else.")
    assert not due(why="Clearer.", section="Elsewhere")


def test_practice_starts_with_new_questions_then_missed_ones():
    known, missed, new = list(bank.questions().values())[:3]
    standings = {q.id: schedule.Standing(q is known, START) for q in (known, missed)}
    assert schedule.weakest_first([known, missed, new], standings, Random(0)) == [
        new,
        missed,
        known,
    ]


@given(st.integers(1, 200), st.integers())
def test_a_mock_quiz_covers_the_topics_evenly(length, seed):
    paper = schedule.spread(bank.topics().values(), length, Random(seed))
    assert len({q.id for q in paper}) == len(paper) == min(length, len(bank.questions()))
    counts = Counter(q.topic for q in paper)
    unspent = [topic for topic, pile in bank.topics().items() if counts[topic] < len(pile)]
    assert all(counts[topic] >= max(counts.values()) - 1 for topic in unspent)
