"""The namespace in which saved answers run. Other libraries than NumPy are never loaded in it."""

import builtins
from collections.abc import Iterable, Iterator
from typing import Any, NoReturn, Self

import numpy as np

from linclass.checks.libraries import ALLOWED, HARMLESS, Borrowed


class Forbidden:
    """Stands for a library that may be imported, but not called."""

    __all__ = ()

    def __init__(self, library: str) -> None:
        self._library = library

    def __getattr__(self, name: str) -> Self:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise Borrowed(self._library)


class Inert:
    """Stands for plotting, progress bars and compilers: a loop or function passes through."""

    __all__ = ()

    def __init__(self, items: Iterable[Any] | None = None) -> None:
        self._items = items

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        if name in ("trange", "prange"):
            return lambda *args, **kwargs: Inert(range(*args))
        return Inert()

    def __call__(self, first: Any = None, *args: Any, **kwargs: Any) -> Any:
        return first if callable(first) else Inert(first if isinstance(first, Iterable) else None)

    def __iter__(self) -> Iterator[Any]:
        return iter((Inert(), Inert()) if self._items is None else self._items)  # fig, ax = ...

    def __getitem__(self, key: Any) -> "Inert":
        return Inert()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        pass


def _import(name: str, *args: Any, **kwargs: Any) -> Any:
    library = name.partition(".")[0]
    if library in ALLOWED:
        return builtins.__import__(name, *args, **kwargs)
    return Inert() if library in HARMLESS else Forbidden(library)


def _input(prompt: str = "") -> NoReturn:
    raise EOFError("an answer cannot ask for input")


# What every notebook has without defining it. `np` is here in case the set-up cell was deleted.
PREDEFINED = vars(builtins) | {
    "__import__": _import,
    "input": _input,
    "display": Inert(),
    "get_ipython": Inert(),
    "np": np,
}


def new_namespace() -> dict[str, Any]:
    return {"__name__": "__main__", "__builtins__": dict(PREDEFINED)}
