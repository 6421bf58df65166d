"""The numbers of a calculation, and how a typed one is read."""

import re

# What a function of a lesson's calculations.py draws: the numbers that its question names, the
# `answer`, and the value of each slip. They should suit sums on paper, as SMALL does.
Numbers = dict[str, float]
SMALL = (-3, -2, -1, 1, 2, 3)

TOLERANCE = 0.01
HELP = f"Type a decimal or a fraction, such as -0.75 or 3/4. Anything within {TOLERANCE} counts."

_NUMBER = r"[+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d{1,2})?"
_TYPED = re.compile(rf"({_NUMBER})(?:/({_NUMBER}))?(%?)")
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}(?:[, ]\d{3})+")


def readings(typed: str) -> list[float]:
    """What the text can mean: one number, or two for the likes of 1,250. Raises ValueError."""
    text = re.sub("[−–]", "-", typed).strip().lower()
    text = re.sub(r"\s*([-+/%])\s*", r"\1", text)
    found = []
    if match := _TYPED.fullmatch(text):
        top, bottom = (float(part.replace(",", ".")) for part in (match[1], match[2] or "1"))
        if bottom:
            found.append(top / bottom / (100 if match[3] else 1))
    if _THOUSANDS.fullmatch(text):
        found.append(float(re.sub("[, ]", "", text)))
    if not found:
        raise ValueError(f"That is not one number. {HELP}")
    return found
