"""A student's draw, and the numbers that follow from it. Nothing here knows a key.

The draw is a number that the student pastes into the notebook once, as `my_draw = ...`. It is
source code, so every editor keeps it and the grader reads it like any answer.
"""

import hashlib
import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from random import Random

from linclass.checks import forms

DRAW = "my_draw"
CELL = f"# Paste your `{DRAW}` line below. The next cell gives it to you.\n"
NO_DRAW = f"`{DRAW}` does not hold a draw, so this answer cannot be marked."

# Twelve digits that leave 1 when divided by 97. So a mistyped digit is noticed, and two students
# do not share a draw by both making up 1234.
_DRAWS = range(100_000_000_000 + (1 - 100_000_000_000) % 97, 1_000_000_000_000, 97)


def new_draw(rng: Random | None = None) -> int:
    return (rng or secrets.SystemRandom()).choice(_DRAWS)


def read_draw(value: object) -> int | None:
    with suppress(ValueError):
        if (number := forms.number(value)).is_integer() and int(number) in _DRAWS:
            return int(number)
    return None


def choices(low: float, high: float, step: float) -> list[float]:
    """From low to high, both included, but never 0, which would let a student skip a term."""
    steps = range(int((high - low) / step + 1e-9) + 1)
    return [value for i in steps if (value := round(low + i * step, 9))]


def numbers(question: str, ranges: Mapping[str, Sequence[float]], draw: int) -> dict[str, float]:
    """By a hash, and not by `random`, so that no version of Python can change them."""
    found = {}
    for name, span in ranges.items():
        among = choices(*span)
        digest = hashlib.sha256(f"{draw}/{question}/{name}".encode()).hexdigest()
        found[name] = among[int(digest, 16) % len(among)]
    return found


def fill(text: str, values: Mapping[str, float]) -> str:
    """Put its value in place of each {name}."""
    return text.format_map({name: f"{round(value, 5) + 0:.10g}" for name, value in values.items()})


def shown(question: str, given: str, ranges: Mapping[str, Sequence[float]], value: object) -> str:
    """The student's numbers or, if `value` is no draw, how to get one."""
    if draw := read_draw(value):
        return f"Your numbers:\n\n{fill(given, numbers(question, ranges, draw))}"
    if forms.blank(value):
        start = f"If you have pasted a `{DRAW}` line already, run its cell, and then this one."
    else:
        start = f"`{DRAW}` is not a draw that this cell gave. If you mistyped yours, mend it."
    return (
        f"{start}\nOtherwise, paste this line into the cell above. Run that cell, and then this "
        f"one again.\n\n{DRAW} = {new_draw()}\n\nDo so only once: another draw gives other numbers."
    )
