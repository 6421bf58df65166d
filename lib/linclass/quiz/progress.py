"""The student's answers so far, in one small file that several notebooks can share.

The file is a plain list of answers. The review schedule is worked out from it when needed, so
nothing stored depends on the scheduling library or on today's bank.
"""

import json
from collections.abc import Sequence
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
        self._set_aside = ""  # this notice stays up, as the next call would find nothing wrong
        self._unsaved: list[Answer] = []

    def record(self, new: Sequence[Answer] = ()) -> list[Answer]:
        """Add these to whatever the file holds by now, and return all the answers."""
        self.notice, stored = self._set_aside, []
        self._unsaved += new
        try:
            if self._unsaved or self.path.exists():
                lock = self.path.with_name(f".{FILE_NAME}.lock")
                with FileLock(lock, timeout=LOCK_SECONDS):
                    stored = self._read()
                    if self._unsaved:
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

    def _read(self) -> list[Answer]:
        if not self.path.exists():
            return []
        try:
            content = json.loads(self.path.read_bytes())
            if content["format"] > FORMAT:
                raise _NewerFormat
            return msgspec.convert(content["answers"], list[Answer])
        except (ValueError, KeyError, TypeError, RecursionError):
            stamp = datetime.now().strftime("%Y-%m-%d-%H%M%S-%f")
            aside = self.path.rename(self.path.with_suffix(f".damaged-{stamp}.json"))
            self.notice = self._set_aside = (
                f"`{FILE_NAME}` was damaged, so your progress starts afresh. The old file is kept "
                f"beside it as `{aside.name}`. To go back to it, mend it and give it its old name."
            )
            return []

    def _write(self, answers: Sequence[Answer]) -> None:
        lines = b",\n".join(map(msgspec.json.encode, answers))  # one a line, to be easy to mend
        write_whole(self.path, b'{"format": %d, "answers": [\n%b\n]}\n' % (FORMAT, lines))
