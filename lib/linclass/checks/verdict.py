"""What the student is told about one question."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Verdict:
    status: Literal["passed", "failed", "timeout", "not_attempted"]
    message: str = ""  # plain text; the first line is the headline
    mistake: str = ""  # the name of the misconception, if one was recognised
