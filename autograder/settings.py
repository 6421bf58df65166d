"""Reads settings.toml, and says where the staff files are."""

from functools import cache
from pathlib import Path
from typing import Annotated

import msgspec

from linclass.errors import UserError

PACKAGE = Path(__file__).resolve().parent
SETTINGS_FILE = PACKAGE / "settings.toml"
_PACKAGED = PACKAGE / "project"

# Holds solutions/, course.py, pyproject.toml and the like: inside the package in a wheel.
PROJECT = _PACKAGED if _PACKAGED.is_dir() else PACKAGE.parent
SOLUTIONS = PROJECT / "solutions"

Positive = Annotated[float, msgspec.Meta(gt=0)]
Count = Annotated[int, msgspec.Meta(gt=0)]


class Limits(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    memory_mb: Count
    upload_mb: Count
    unzipped_mb: Count
    zip_depth: Count
    zip_entries: Count
    code_kb: Count
    reply_kb: Count


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    hidden_seed: Count
    points: dict[str, Positive]
    seconds: dict[str, Positive]
    limits: Limits

    def points_for(self, name: str, kind: str, own: float | None = None) -> float:
        """`own` is what the question itself asks for."""
        return self.points.get(name, float(self.points[kind] if own is None else own))

    def seconds_for(self, name: str, own: float | None = None) -> float:
        return self.seconds.get(name, float(own or self.seconds["default"]))


@cache
def settings() -> Settings:
    try:
        return msgspec.toml.decode(SETTINGS_FILE.read_bytes(), type=Settings)
    except msgspec.DecodeError as error:
        raise UserError(f"{SETTINGS_FILE}: {error}") from None
