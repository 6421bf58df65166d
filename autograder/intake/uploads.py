"""One student's files, before any of them is opened."""

import hashlib
import re
from dataclasses import dataclass

from autograder.intake.sources import Source
from autograder.results import Student


@dataclass(frozen=True)
class File:
    source: Source
    attempt: int = 0  # higher is later
    late: bool = False


@dataclass(frozen=True)
class Upload:
    student: Student
    files: tuple[File, ...]
    attention: tuple[str, ...] = ()
    attempt: str = ""  # if known: in natural order, it sorts after that of an earlier download

    def digest(self) -> str:
        """Changes with the upload's bytes, names and late flag, but not with where it is kept."""
        files = [(f.source.name, f.source.fingerprint(), f.attempt, f.late) for f in self.files]
        return hashlib.sha256(ascii((self.student, files, self.attention)).encode()).hexdigest()


def natural_order(name: str) -> list[tuple[int, str]]:
    """A sort key by which `hw-10` follows `hw-9`."""
    runs = re.findall(r"[0-9]+|[^0-9]+", name)
    return [
        (len(run.lstrip("0")), run.lstrip("0")) if "0" <= run[0] <= "9" else (-1, run)
        for run in runs
    ]
