"""What an answer returned, as plain data, and how such data is shown to a student."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np


@dataclass(frozen=True)
class Other:
    """Stands for a returned object that is no kind of number or array."""

    type_name: str


@dataclass(frozen=True)
class Given:
    """A function among a case's arguments. It travels as source, and is made anew for each call."""

    name: str
    source: str
    # If so, it is the last of a case's arguments, and is itself called, with the answer and the
    # others. That is how a class is put to use.
    uses_answer: bool = False

    def namespace(self) -> dict[str, Any]:
        names = {"__name__": "given", "np": np}
        exec(compile(self.source, f"<{self.name}>", "exec", dont_inherit=True), names)
        return names


def plain(value: Any) -> Any:
    """A copy made of None, bool, int, float, str, real arrays, lists, tuples, sets and Other."""
    if isinstance(value, np.ndarray | np.generic):
        return _plain_array(np.asarray(value))
    if value is None or type(value) in (bool, int, float, str):
        return value
    if isinstance(value, Real | Decimal):
        return float(value)
    if isinstance(value, tuple):
        return tuple(plain(item) for item in value)
    if isinstance(value, Set) and all(isinstance(item, Real | str) for item in value):
        return {plain(item) for item in value}
    if isinstance(value, Sequence) and not isinstance(value, str | bytes):
        return [plain(item) for item in value]
    return Other("Ellipsis" if value is ... else type(value).__name__)


def _plain_array(array: np.ndarray) -> Any:
    if array.dtype.kind == "c" and not array.imag.any():
        array = array.real
    if array.dtype.kind in "OU":
        return plain(array.tolist())
    if array.dtype.kind not in "biuf":
        return Other(f"array of {array.dtype}")
    array = array.astype(float) if array.dtype.kind == "f" else array.copy()
    return array if array.ndim else array.item()


def numbers(value: Any) -> np.ndarray | None:
    """A plain value as an array of floats, or None if it is not a regular block of numbers."""
    try:
        array = np.asarray(value)
    except ValueError:  # rows of different lengths
        return None
    return array.astype(float, copy=False) if array.dtype.kind in "biuf" else None


def size(value: Any) -> int:
    """How many numbers a reader has to take in."""
    if isinstance(value, tuple | list):
        return sum(size(item) for item in value)
    return value.size if isinstance(value, np.ndarray) else 1


def show(value: Any) -> str:
    """Python source for a value, cut short if it is large."""
    if isinstance(value, Other):
        return f"<{value.type_name[:80]}>"
    if isinstance(value, Given):
        return value.name
    if isinstance(value, float):
        return repr(float(f"{value:.8g}") + 0.0)  # adding 0.0 turns -0.0 into 0.0
    if isinstance(value, np.ndarray):
        if value.size > 400:
            return f"<array of shape {value.shape}>"
        return f"np.array({show(value.tolist())})"
    if isinstance(value, tuple | list | set):
        items = ", ".join(show(item) for item in list(value)[:40])
        items += ", ..." if len(value) > 40 else ""
        brackets = {tuple: "()", list: "[]", set: "{}"}[type(value)]
        return brackets[0] + items[:4000] + brackets[1]
    return "<a huge int>" if isinstance(value, int) and abs(value) > 1e30 else repr(value)[:200]
