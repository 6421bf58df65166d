"""Reads the value given to a graded question. The public check and the grader both use this.

Nothing here knows a key: it only says whether a value has the form of an answer.
"""

import re
from collections.abc import Sequence

import numpy as np

from linclass.checks.values import Other, plain

_WORDS = dict.fromkeys(["true", "t", "yes", "1"], True)
_WORDS |= dict.fromkeys(["false", "f", "no", "0"], False)


def blank(value: object) -> bool:
    """Whether the question has been left: still `...`, or None, or empty."""
    if value is ... or isinstance(value, Other):  # `...` reaches the grader as an Other
        return value in (..., plain(...))
    if isinstance(value, list | tuple):
        return all(blank(item) for item in value)
    return value is None or (isinstance(value, str) and not value.strip(". "))


def truth(value: object) -> bool:
    """Raises ValueError, with a message for the student, unless it plainly means True or False."""
    value = plain(value)
    if isinstance(value, np.ndarray) and value.size == 1:
        value = value.item()
    if isinstance(value, list | tuple) and len(value) == 1:  # a stray comma or brackets
        value = value[0]
    if isinstance(value, str):
        value = _WORDS.get(value.strip().rstrip(".").lower())
    if isinstance(value, int | float) and value in (0, 1):
        return bool(value)
    raise ValueError("The answer must be True or False, with nothing else after the = sign.")


def order(value: object, labels: Sequence[str]) -> list[str]:
    """The labels in the student's order. Case and separators are free. Raises ValueError."""
    value = plain(value)
    example = 'such as ["A", "B", "C"]'
    if isinstance(value, set):
        raise ValueError(f"A set has no order. Use square brackets, {example}.")
    items = value if isinstance(value, list | tuple) else [value]
    words = [item for item in items if isinstance(item, str)]
    letters = re.findall(r"\w", " ".join(words).upper())
    if len(words) < len(items) or not letters:
        raise ValueError(f"The answer must be a list of the lines' letters in quotes, {example}.")
    for letter in letters:
        if letter not in labels:
            raise ValueError(f"There is no line {letter}. Use {min(labels)} to {max(labels)}.")
    return list(dict.fromkeys(letters))  # saying a line again changes nothing in a proof


def problem(value: object, labels: Sequence[str] = ()) -> str | None:
    """Why this cannot be marked, or None. `labels` are a proof's; true/false has none."""
    if blank(value):
        wanted = "a list of the lines' letters" if labels else "True or False"
        return f"Not answered yet. Replace the ... with {wanted}, and run that cell."
    try:
        order(value, labels) if labels else truth(value)
    except ValueError as error:
        return str(error)
    return None
