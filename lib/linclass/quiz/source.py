"""Reads a TOML file of questions, practice or keyed, so that each error names its place."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from linclass import markup
from linclass.errors import UserError

QUOTES = "Put text between '''three single quotes''', so that backslashes stay as they are."


def place(path: Path) -> str:
    """Every lesson has files of the same names, so a message gives the folder too."""
    return f"{path.parent.name}/{path.name}"


def read(path: Path) -> dict[str, Any]:
    try:
        text = path.read_text(encoding="utf-8-sig")
        return tomllib.loads(text)
    except UnicodeDecodeError:
        raise UserError(f"{place(path)} is not UTF-8. Save it again with that encoding.") from None
    except tomllib.TOMLDecodeError as error:
        line = re.search(r"at line (\d+)", str(error))
        above = text.splitlines()[: int(line[1]) if line else None]
        names = re.findall(r"^\[([\w-]+)[\].]", "\n".join(above), re.MULTILINE)
        where = f"{place(path)}, question {names[-1]}" if names else place(path)
        raise UserError(f"{where}: {error}. {QUOTES}") from None


@contextmanager
def naming(file: str, question: str) -> Iterator[None]:
    """Turn a ValueError about one question into an error that says where to look."""
    try:
        yield
    except ValueError as error:
        raise UserError(f"{file}, question {question}: {error}") from None


def check_text(markdown: str) -> None:
    """Raise ValueError if a student would see nothing, or broken maths."""
    if not markdown.strip():
        raise ValueError("one of its texts is empty.")
    if re.search(r"[\x00-\x09\x0b-\x1f]", markdown):  # "\theta" in double quotes starts with a tab
        raise ValueError(f"{markdown!r} holds a control character. {QUOTES}")
    page = markup.to_html(markdown)
    unbalanced = markdown.count("{") != markdown.count("}")
    if unbalanced or "$" in page or "\\" in page or 'class="latex"' in page:
        raise ValueError(f"its maths has a stray $ or brace, or an unknown command: {markdown}")
