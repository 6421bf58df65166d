"""Argument checks, kept in a decorator so that the worked solutions show only the maths.

The usual names, such as X, y and C, mean the same thing throughout the course, so they pick their
own checks. Any other parameter is described in the call of `checked`. A lesson need not use it.
"""

import inspect
from collections.abc import Callable
from contextvars import ContextVar, copy_context
from functools import wraps
from typing import Any, TypeVar, cast

import numpy as np

Function = TypeVar("Function", bound=Callable[..., Any])

ZERO_ONE = (0, 1)
PLUS_MINUS = (-1, 1)
LARGEST = 1e100  # products of larger numbers overflow

# One character an axis. A letter stands for the same length in all the arguments of a call.
_SHAPES = {
    **dict.fromkeys(["theta", "theta0", "w", "u", "x"], "d"),
    **dict.fromkeys(["y", "alpha", "scores"], "n"),
    **dict.fromkeys(["means", "variances"], "2d"),
    "X": "nd",
    "Z": "md",
    "K": "nn",
    "priors": "2",
}
_WHOLE = {"n_steps", "max_epochs", "degree", "i", "j"}
_POSITIVE = {"C", "degree", "priors", "variances"}
_NOT_NEGATIVE = {"l2", "gamma", "tol", "learning_rate", "cost_fp", "cost_fn"}

# True while a checked function runs. What it passes to the others needs no second look.
_trusted = ContextVar("trusted", default=False)


def checked(
    *conditions: Callable[..., None],
    labels: tuple[int, int] | None = PLUS_MINUS,
    whole: str = "",
    unbounded: str = "",
    as_given: str = "",
    **shapes: str | None,
) -> Callable[[Function], Function]:
    """Turn a function's arguments into arrays and numbers, or raise a ValueError that says why.

    conditions: further checks, each called with all the converted arguments by name.
    labels: the two values that y may take, or None to treat y like any other array.
    whole: parameters that hold whole numbers from 0, such as counts and indices.
    unbounded: parameters whose values, NaN included, are left for a condition to check.
    as_given: parameters that are passed on untouched, such as a function or text.
    shapes: for unusual parameters, one letter an axis. "" is a number, and None is any shape.

    Several names are separated by spaces. A parameter with no known shape is one number.
    """
    expected = _SHAPES | shapes
    integers = _WHOLE.union(whole.split())
    unlimited, untouched = unbounded.split(), as_given.split()

    def decorate(function: Function) -> Function:
        signature = inspect.signature(function)

        def trusting(given: dict[str, Any]) -> Any:
            """In a context of its own, so that no interruption can leave the checks off."""
            _trusted.set(True)
            for condition in conditions:
                condition(**given)
            return function(**given)

        @wraps(function)
        def wrapper(*args: Any, **kwargs: Any) -> Any:
            if _trusted.get():
                return function(*args, **kwargs)
            lengths = {"2": (2, "the model")}
            given: dict[str, Any] = {}
            for name, value in signature.bind(*args, **kwargs).arguments.items():
                if name in untouched:
                    given[name] = value
                    continue
                array = _as_floats(name, value)
                _check_shape(name, array, expected.get(name, ""), lengths)
                if name not in unlimited:
                    check_size(name, array)
                if name == "y" and labels:
                    given[name] = _as_labels(array, labels)
                else:
                    given[name] = _in_range(name, array, name in integers)
            return copy_context().run(trusting, given)

        return cast(Function, wrapper)

    return decorate


def check_size(name: str, array: np.ndarray) -> None:
    """Refuse NaN, infinity, and numbers too large to multiply."""
    flat = array.ravel(order="K")
    if np.vdot(flat, flat) <= LARGEST**2:  # one quick pass; NaN makes it false
        return
    bad = np.argwhere(~(np.abs(array) <= LARGEST))
    if len(bad):
        place = f"{name}{bad[0].tolist()}" if array.ndim else name
        raise ValueError(
            f"{place} is {array[tuple(bad[0])]}. "
            f"Values must be finite, not missing, and no larger than {LARGEST:g}."
        )


def _as_floats(name: str, value: Any) -> np.ndarray:
    try:
        if np.iscomplexobj(value) or (np.ma.isMaskedArray(value) and np.ma.is_masked(value)):
            raise ValueError("it has complex or masked entries")
        return np.asarray(value, dtype=float)
    except (TypeError, ValueError, OverflowError) as error:
        raise ValueError(
            f"{name} must be a real number or a dense array of them, with none missing: {error}"
        ) from None


def _check_shape(
    name: str, array: np.ndarray, axes: str | None, lengths: dict[str, tuple[int, str]]
) -> None:
    """Compare a shape with its pattern, and note in lengths which argument fixed each letter."""
    if axes is None:
        return
    has = f"{name} has shape {array.shape}"
    wanted = str(tuple(axes)).replace("'", "")
    if array.ndim != len(axes):
        raise ValueError(f"{has}, but must {f'have shape {wanted}' if axes else 'be one number'}.")
    if array.size == 0:
        raise ValueError(f"{has}, so it is empty.")
    for axis, length in zip(axes, array.shape):
        known, source = lengths.setdefault(axis, (length, name))
        if length != known:
            raise ValueError(f"{has}, but must have shape {wanted}; {source} has {axis} = {known}.")


def _as_labels(y: np.ndarray, labels: tuple[int, int]) -> Any:
    wrong = (y != labels[0]) & (y != labels[1])
    if wrong.any():
        raise ValueError(
            f"Labels must be {labels[0]} or {labels[1]} here, but y holds {y[wrong][0]:g}."
        )
    return y.astype(int) if y.ndim else int(y)


def _in_range(name: str, array: np.ndarray, whole: bool) -> Any:
    if name in _POSITIVE and array.min() <= 0:
        raise ValueError(f"{name} must be above 0, not {array.min():g}.")
    if (whole or name in _NOT_NEGATIVE) and (array < 0).any():
        raise ValueError(f"{name} must be 0 or more, not {array.min():g}.")
    if not whole:
        return array if array.ndim else float(array)
    if len(fractions := array[array % 1 != 0]):
        raise ValueError(f"{name} must be a whole number, not {fractions[0]:g}.")
    return array.astype(int) if array.ndim else int(array)
