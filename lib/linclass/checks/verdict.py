"""What the student is told about one question."""

import html
import re
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Verdict:
    status: Literal["passed", "failed", "timeout", "not_attempted"]
    message: str = ""  # plain text; the first line is the headline
    mistake: str = ""  # the name of the misconception, if one was recognised


def prose_html(text: str) -> str:
    """A line of a message as HTML: escaped, with what stands in backticks set as code."""
    return re.sub("`([^`]+)`", r"<code>\1</code>", html.escape(text))
