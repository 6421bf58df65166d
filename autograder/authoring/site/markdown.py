"""The few pieces of MyST Markdown that the book's pages are made of."""

import re
from urllib.parse import quote


def anchor(heading: str) -> str:
    """The same for a heading and for Jupyter's name for it, which has hyphens for spaces.

    MyST leaves out a heading's maths, and finds no anchor that an address has to escape.
    """
    words = re.sub(r"\$.*?\$|`", "", heading).replace(" ", "-")
    return quote(words, safe="").replace("%", "_")


def link(text: str, page: str, heading: str = "") -> str:
    return f"[{text}]({page}.md{'#' * bool(heading)}{anchor(heading)})"


def fenced(text: str, language: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text.rstrip()}\n{fence}"


def folded(summary: str, text: str, kind: str) -> str:
    return f'<details class="{kind}"><summary>{summary}</summary>\n\n{text}\n\n</details>'


def boxed(text: str, kind: str) -> str:
    return f'<div class="{kind}">\n\n{text}\n\n</div>'
