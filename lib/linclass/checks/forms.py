"""Reads the value given to a keyed question. The public check and the grader both use this.

Nothing here knows a key: it only says whether a value has the form of an answer.
"""

import builtins
import math
import re
import symtable
from collections.abc import Callable, Container, Sequence
from contextlib import suppress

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
    value = _single(value)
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


def number(value: object) -> float:
    """A finite number, or text that holds one, such as "3/4". Raises ValueError."""
    value = _single(value)
    if isinstance(value, tuple) and len(value) == 2:
        raise ValueError("Give one number, with no comma in it: 0.75 or 1250, for example.")
    if isinstance(value, int | float | str) and not isinstance(value, bool):
        text = str(value).strip().replace("−", "-")
        top, slash, bottom = text.removesuffix("%").partition("/")
        with suppress(ValueError, ZeroDivisionError):
            found = float(top) / float(bottom if slash else 1) / (100 if "%" in text else 1)
            if math.isfinite(found):
                return found
    raise ValueError("The answer must be one number, such as 0.75 or 3 / 4.")


def choice(value: object, labels: Sequence[str]) -> str:
    """The letter that was chosen, in any case and with any brackets. Raises ValueError."""
    value = _single(value)
    if isinstance(value, str) and (letter := value.strip(" .()[]").upper()) in labels:
        return letter
    raise ValueError(f'The answer must be one letter in quotes, from "A" to "{max(labels)}".')


def _single(value: object) -> object:
    """Without a stray comma or brackets."""
    value = plain(value)
    if isinstance(value, np.ndarray) and value.size == 1:
        return value.item()
    return next(iter(value)) if isinstance(value, list | tuple | set) and len(value) == 1 else value


# For each kind of keyed question: what to type, and how it is read.
_FORMS: dict[str, tuple[str, Callable[[object, Sequence[str]], object]]] = {
    "truth": ("True or False", lambda value, _: truth(value)),
    "number": ("a number", lambda value, _: number(value)),
    "own": ("a number", lambda value, _: number(value)),
    "choice": ("one letter in quotes", choice),
    "proof": ("a list of the lines' letters in quotes", order),
}


def problem(value: object, labels: Sequence[str], kind: str) -> str | None:
    """Why this cannot be marked, or None. `labels` are the letters of a proof or a choice."""
    wanted, read = _FORMS[kind]
    if blank(value):
        return f"Not answered yet. Replace the ... with {wanted}, and run that cell."
    try:
        read(value, labels)
    except ValueError as error:
        return str(error)
    return None


def retype(name: str, text: str, labels: Sequence[str], kind: str) -> str:
    """What to type in place of `name = text`, which Python cannot run."""
    wanted, read = _FORMS[kind]
    try:
        cure = f"Type `{name} = {read(text.replace('...', ''), labels)!r}`".replace("'", '"')
    except ValueError:
        cure = f"After the = sign, type {wanted} and nothing else"
    return f"Python cannot read `{text}`. {cure}, and run that cell."


def unreadable(name: str, cells: Sequence[str], defined: Container[str]) -> str | None:
    """What the last of these cells to assign to `name` gives it, if Python cannot run that."""
    for cell in reversed(cells):
        code = re.sub("#.*", "", cell)
        if typed := re.findall(rf"^ *{re.escape(name)} *=(?!=)(.*(?:\n[ \]].*)*)", code, re.M):
            text = " ".join(typed[-1].split())
            try:
                table = symtable.symtable(cell, name, "exec")
            except (SyntaxError, ValueError):
                return text
            read = {s.get_name() for s in table.get_symbols() if not s.is_local()}
            words = read.intersection(re.findall(r"\w+", text))
            unknown = any(w not in defined and not hasattr(builtins, w) for w in words)
            return text if unknown else None
    return None
