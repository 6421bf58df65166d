"""Comparing a returned value with the expected one: first its form, then its numbers."""

from typing import Any

import numpy as np

from linclass.checks.values import Other, numbers, show

RELATIVE, ABSOLUTE = 1e-6, 1e-9
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
NOT_FINITE = (
    "{} contains NaN or infinity. Look for an exp that overflows, a log of zero, a division by "
    "zero, or the mean of an empty array."
)


class Wrong(Exception):
    """A judge's objection. Mistakes are recognised by `seen`, if given, else by the value."""

    def __init__(self, headline: str = "", details: str = "", seen: Any = None) -> None:
        super().__init__(headline)
        self.headline, self.details, self.seen = headline, details, seen


class WrongForm(Wrong):
    """Not even the right shape or kind of thing."""


def as_parts(got: Any, count: int) -> tuple[Any, ...]:
    """`got` as exactly `count` returned values."""
    if not isinstance(got, tuple | list | np.ndarray) or len(got) != count:
        raise WrongForm(
            f"It should return {count} values, as a tuple, but it returned {_kind(got)}.",
            _kind_cause(got),
        )
    return tuple(got)


def as_shape(got: Any, shape: tuple[int | None, ...], what: str = "The result") -> np.ndarray:
    """`got` as floats of exactly this shape. None in `shape` allows any length."""
    array = numbers(got)
    wanted = _shape_name(shape)
    if array is None:
        raise WrongForm(f"{what} should be {wanted}, but it is {_kind(got)}.", _kind_cause(got))
    if array.ndim != len(shape) or any(n not in (None, m) for n, m in zip(shape, array.shape)):
        raise WrongForm(
            f"{what} has the wrong shape: it should be {wanted}, but it is {_kind(array)}.",
            _shape_cause(array.shape, shape),
        )
    return array


def as_finite(result: np.ndarray) -> np.ndarray:
    if not np.isfinite(result).all():
        raise Wrong(NOT_FINITE.format("The result"), f"Got: {show(result.tolist())}")
    return result


def conform(got: Any, expected: Any) -> list[tuple[str, np.ndarray, np.ndarray]]:
    """(what it is called, got, expected) for each returned value, with shapes that agree."""
    if isinstance(expected, tuple):
        labels = [f"The {ordinal} returned value" for ordinal in ORDINALS]
        parts = list(zip(labels, as_parts(got, len(expected)), expected))
    else:
        parts = [("The result", got, expected)]
    return [
        (what, as_shape(part, np.shape(right), what), np.asarray(right, float))
        for what, part, right in parts
    ]


def close(got: np.ndarray, expected: np.ndarray, slack: float = 1) -> bool:
    """Whether all entries agree to the course's tolerance, times `slack`. NaN never does."""
    return bool(_agreement(got, expected, slack).all())


def _agreement(got: np.ndarray, expected: np.ndarray, slack: float = 1) -> np.ndarray:
    with np.errstate(all="ignore"):
        return abs(got - expected) <= slack * (ABSOLUTE + RELATIVE * abs(expected))


def _first_wrong(got: np.ndarray, expected: np.ndarray) -> str:
    """Where to look, in an array too long to compare by eye."""
    if got.size <= 4:
        return ""
    index = np.argwhere(~_agreement(got, expected))[0].tolist()
    ours, theirs = show(expected[*index].item()), show(got[*index].item())
    return f"\nThe first wrong entry is {index}: it should be {ours}, but it is {theirs}."


def require_equal(got: Any, expected: Any) -> None:
    for what, part, right in conform(got, expected):
        if not close(part, right):
            details = (
                f"Expected: {show(expected)}\nGot:      {show(got)}{_first_wrong(part, right)}"
            )
            if not np.isfinite(part).all():
                raise Wrong(NOT_FINITE.format(what), details)
            if close(part, right, slack=1000) and abs(part - right).max() < 1e-3:
                raise Wrong(
                    f"{what} is close, but not within one part in a million. Look for rounding, "
                    "clipping, a small constant added for safety, or float32.",
                    details,
                )
            raise Wrong(f"{what} is not right.", details)


def _shape_name(shape: tuple[int | None, ...]) -> str:
    if shape == (None,):
        return "a flat array"
    return f"an array of shape {shape}".replace("None", "any") if shape else "a single number"


def _kind(got: Any) -> str:
    if got is None:
        return "None"
    if isinstance(got, Other):
        return f"a {got.type_name[:80]}"
    if isinstance(got, tuple | list | set):
        return f"a {type(got).__name__} of {len(got)}"
    return "text" if isinstance(got, str) else _shape_name(np.shape(got))


def _kind_cause(got: Any) -> str:
    if got is None:
        return "A function gives None when it ends without `return`. Printing is not returning."
    return f"Got: {show(got)}"


def _shape_cause(got: tuple[int, ...], wanted: tuple[int | None, ...]) -> str:
    def without_ones(shape: tuple[int | None, ...]) -> list[int | None]:
        return [length for length in shape if length != 1]

    if len(got) == len(wanted) == 2 and got == wanted[::-1]:
        return "It is transposed: rows and columns have changed places."
    if without_ones(got) == without_ones(wanted) and len(got) > len(wanted):
        return (
            "It has an extra axis of length 1, as left by reshape(-1, 1), [:, None] or keepdims. "
            "A column (n, 1) combined with a flat (n,) broadcasts to (n, n), so keep vectors flat."
        )
    if without_ones(got) == without_ones(wanted) and len(got) < len(wanted):
        return "An axis is missing. squeeze(), or a sum over one axis too many, removes it."
    if len(got) == 2 > len(wanted) and got[0] == got[1]:
        return (
            "A square array often comes from broadcasting: a column (n, 1) combined with a flat "
            "(n,) gives (n, n). Keep vectors flat."
        )
    if len(got) > len(wanted):
        return (
            "There is an axis too many. If you made a column, as with reshape(-1, 1), it broadcast "
            "against a flat (n,) to give (n, n): keep both flat. If not, is a sum missing, or did "
            "you write `*` where you meant the matrix product `@`?"
        )
    if len(got) < len(wanted):
        return (
            "There is an axis too few. A sum without `axis=` adds up everything, and `@` of two "
            "flat vectors is a single number."
        )
    return "Check the length of each axis: is a sum or product over the wrong one, or off by one?"
