"""The one result format: the grader writes it, and every report reads it."""

from typing import Literal

import msgspec

FORMAT = 1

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
    format: int = FORMAT

    @property
    def score(self) -> float:
        """The sum of the marks given so far. It is no total while one of them is None."""
        return round(sum(mark.score or 0.0 for mark in self.marks), 6)

    @property
    def possible(self) -> float:
        return sum(mark.possible or 0.0 for mark in self.marks)
