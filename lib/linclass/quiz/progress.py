"""The student's answers so far, in one small file that several notebooks can share.

The file is a plain list of answers. The review schedule is worked out from it when needed, so
nothing stored depends on the scheduling library or on today's bank.
"""

import json
import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import msgspec
from filelock import FileLock

from linclass.files import write_whole
from linclass.quiz.question import PracticeQuestion

FORMAT = 1
FILE_NAME = "quiz_progress.json"
LOCK_SECONDS = 5
# An answer's four fields in any order, whatever has become of the braces and commas round them.
_FIELD = rb'"(?:question|wording|at|right)"\s*:\s*(?:"[^"\n]*"|true|false)'
_FIELDS = re.compile(rb"%b(?:\s*,\s*%b){3}" % (_FIELD, _FIELD))


class Answer(msgspec.Struct, frozen=True):
    question: str
    wording: str  # the question's fingerprint at the time
    at: Annotated[datetime, msgspec.Meta(tz=True)]
    right: bool

    def __post_init__(self) -> None:
        if not 1970 <= self.at.year < 9000:  # near the calendar's ends, scheduling overflows
            raise ValueError("impossible date")

    @classmethod
    def now(cls, question: PracticeQuestion, right: bool) -> "Answer":
        at = datetime.now(UTC).replace(microsecond=0)
        return cls(question.id, question.fingerprint(), at, right)


class _NewerFormat(Exception):
    pass


class Progress:
    """Never raises, since trouble with the file should not stop a quiz. It sets `notice`."""

    def __init__(self, folder: Path | None = None) -> None:
        self.path = (folder or Path.cwd()) / FILE_NAME
        self.notice = ""  # Markdown for the student
        self._unsaved: list[Answer] = []

    def record(self, new: Sequence[Answer] = ()) -> list[Answer]:
        """Add these to whatever the file holds by now, and return all the answers."""
        self.notice = ""
        stored: list[Answer] = []
        self._unsaved += new
        try:
            stored, damaged = self._read()  # the file is only ever replaced whole, so no lock yet
            if damaged or self._unsaved:
                with FileLock(self.path.with_name(f".{FILE_NAME}.lock"), timeout=LOCK_SECONDS):
                    stored, damaged = self._read()
                    if damaged:
                        self._keep_a_copy(len(stored))
                    self._write(stored + self._unsaved)
                    stored, self._unsaved = stored + self._unsaved, []
        except _NewerFormat:
            self.notice = (
                f"`{FILE_NAME}` comes from a newer release of the course, so it is left as it is, "
                "and your answers are not being saved. Update the course to go on with it."
            )
        except OSError as error:
            self.notice = (
                f"Your progress is not being saved: `{error}`. Once that is put right, your next "
                "answer here will save the others too."
            )
        return stored + self._unsaved

    def _read(self) -> tuple[list[Answer], bool]:
        """Every answer that can be read, and whether the file is damaged."""
        if not self.path.exists():
            return [], False
        content = self.path.read_bytes()
        plain = content.replace(b"\0", b"")  # the padding of a crash, or of UTF-16
        version = re.search(rb'"format"\s*:\s*(\d{1,9})', plain)
        if version and int(version[1]) > FORMAT:
            raise _NewerFormat
        with suppress(ValueError, KeyError, TypeError, RecursionError):
            return msgspec.convert(json.loads(content)["answers"], list[Answer]), False
        answers = []
        for fields in _FIELDS.findall(plain):
            with suppress(ValueError):
                answers.append(msgspec.json.decode(b"{%b}" % fields, type=Answer))
        return answers, True

    def _keep_a_copy(self, readable: int) -> None:
        stamp = datetime.now().strftime("%Y-%m-%d-%H%M%S-%f")
        copy = self.path.with_suffix(f".damaged-{stamp}.json")
        write_whole(copy, self.path.read_bytes())
        self.notice = (
            f"`{FILE_NAME}` was damaged, and has been mended. Every answer that could be read is "
            f"kept: {readable} in all. You need do nothing. The damaged copy is `{copy.name}`."
        )

    def _write(self, answers: Sequence[Answer]) -> None:
        lines = b",\n".join(map(msgspec.json.encode, answers))
        write_whole(self.path, b'{"format": %d, "answers": [\n%b\n]}\n' % (FORMAT, lines))
