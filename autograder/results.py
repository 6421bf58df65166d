"""The one result format: the grader writes it, and every report reads it."""

import math
from typing import Literal

import msgspec
from msgspec.structs import replace

FORMAT = 2  # format 1 lacks some fields, and reads as it is

Status = Literal[
    "passed", "failed", "timeout", "not_attempted", "unmarked", "unreadable", "grader_fault"
]


class Student(msgspec.Struct, frozen=True):
    id: str  # the `student` column: a file's stem, a folder's name, or the id that the LMS gave
    name: str = ""  # as the upload's file name spells it
    source: str = "folder"  # or canvas, moodle, blackboard, pattern


class Mark(msgspec.Struct, frozen=True):
    question: str
    status: Status
    score: float | None
    possible: float | None
    message: str = ""  # plain text for the student; its first line is the headline
    mistake: str = ""  # the name of the misconception, if one was recognised
    answer: str = ""  # the text of a written answer, or the value given to a truth or proof
    code: str = ""  # the source of the exercise's answer that was marked
    asked: str = ""  # the wording that this student was given, if today's differs
    read_before: tuple[str, ...] = ()  # digests of what earlier graders read as this answer
    by_staff: str = ""  # the reason, if a person set this mark
    # If the question has changed and a person must choose: the mark by the "old" and "new" key.
    choices: "dict[str, Mark]" = {}


class Adjustment(msgspec.Struct, frozen=True):
    reason: str
    points: float  # negative for a penalty


class Result(msgspec.Struct, frozen=True):
    """One student's work on one notebook, or an upload that could not be read."""

    student: Student
    notebook: str  # empty if unreadable, and then `marks` has one entry, with no question
    file: str  # the file that was graded, as a path within the submissions
    marks: tuple[Mark, ...]
    late: bool = False
    confined: bool = True
    skipped: tuple[str, ...] = ()  # for the student: what was not run, and why
    attention: tuple[str, ...] = ()  # for the TA: why a person should look at this upload
    team: str = ""  # whose work it is, if several share it; set for reports, and never stored
    pictures: dict[str, bytes] = {}  # scaled, by the names that answers and `whole` use
    whole: bytes = b""  # every cell, for the marker; see intake.written.unpack_whole
    edition: str = ""  # set if the notebook is an earlier edition than today's
    draw: str = ""  # what the student's own numbers were drawn from, if the notebook has any
    # The next three come from `marking.counted`, and never from the grader.
    adjustments: tuple[Adjustment, ...] = ()
    withheld: str = ""  # why these marks may not go to the gradebook
    aside: bool = False  # not part of the assignment, so in no total
    format: int = FORMAT

    @property
    def score(self) -> float:
        """The sum of the marks given so far. It is no total while one of them is None."""
        return round(sum(self._parts()), 6)

    @property
    def possible(self) -> float:
        return sum(mark.possible or 0.0 for mark in self.marks)

    def printed(self) -> "Result":
        """In whole hundredths, such that the parts add up to the rounded total."""
        exact = [round(100 * part, 4) for part in self._parts()]
        whole = [math.floor(part) for part in exact]
        spare = round(100 * round(self.score, 2)) - sum(whole)
        for i in sorted(range(len(exact)), key=lambda i: whole[i] - exact[i])[:spare]:
            whole[i] += 1
        marks = tuple(
            mark if mark.score is None else replace(mark, score=part / 100)
            for mark, part in zip(self.marks, whole)
        )
        adjustments = tuple(
            replace(adjustment, points=part / 100)
            for adjustment, part in zip(self.adjustments, whole[len(marks) :])
        )
        return replace(self, marks=marks, adjustments=adjustments)

    def _parts(self) -> list[float]:
        return [mark.score or 0.0 for mark in self.marks] + [a.points for a in self.adjustments]
