"""The file that holds an exercise's public cases, hints and recorded mistakes."""

import json
from functools import cache
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import numpy as np

from linclass.checks.bars import Bar
from linclass.checks.suite import Case, KnownMistake, Suite
from linclass.checks.values import Given, Other
from linclass.files import HANDOUTS

TESTS = HANDOUTS / "tests"


def encode(value: Any, digits: int = 17) -> Any:
    """A plain value as JSON data, which `_decode` restores with its types."""
    if isinstance(value, np.ndarray):
        flat = encode(value.ravel().tolist(), digits)
        kind = {"f": "float64", "b": "bool"}.get(value.dtype.kind, "int64")
        return {"array": flat, "shape": value.shape, "dtype": kind}
    if isinstance(value, tuple):
        return {"tuple": encode(list(value), digits)}
    if isinstance(value, set):
        return {"set": encode(sorted(value), digits)}
    if isinstance(value, list):
        return [encode(item, digits) for item in value]
    if isinstance(value, Other):
        return {"other": value.type_name}
    if isinstance(value, Given):
        return {"given": [value.name, value.source, value.uses_answer]}
    return float(f"{value:.{digits}g}") if isinstance(value, float) else value


def _decode(data: dict[str, Any]) -> Any:
    match data:
        case {"array": flat, "shape": shape, "dtype": dtype}:
            return np.array(flat, dtype).reshape(shape)
        case {"tuple": items}:
            return tuple(items)
        case {"set": items}:
            return set(items)
        case {"other": type_name}:
            return Other(type_name)
        case {"given": fields}:
            return Given(*fields)
    return data


def questions(notebook: str) -> list[dict[str, Any]]:
    """Each question's name and kind, and whatever its check needs."""
    return json.loads((TESTS / notebook / "_questions.json").read_bytes())


def path_of(name: str) -> Path:
    for path in TESTS.glob(f"*/{name}.json"):
        return path
    raise ValueError(f"There is no exercise called {name!r}. Use the function's name.")


@cache
def record(name: str) -> dict[str, Any]:
    return json.loads(path_of(name).read_bytes(), object_hook=_decode)


def suite(name: str) -> Suite:
    data = record(name)
    return Suite(
        name=name,
        parameters=tuple(data["parameters"]),
        cases=[Case(*case) for case in data["cases"]],
        judge=resolve_name(data["judge"]),
        seconds=data["seconds"],
        mistakes=lambda: [KnownMistake(n, text, dict(seen)) for n, text, seen in data["mistakes"]],
        if_endless=data["if_endless"],
        libraries=tuple(data["libraries"]),
        bars=tuple(Bar(*bar) for bar in data["bars"]),
    )
