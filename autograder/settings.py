"""Reads course.toml and the hidden seed, and says where the staff files are."""

import os
import secrets
import sys
from functools import cache
from pathlib import Path
from typing import Annotated

import msgspec

from linclass.errors import UserError
from linclass.files import write_whole

PACKAGE = Path(__file__).resolve().parent
INSTALLED = (PACKAGE / "project").is_dir()  # from a wheel, and not a checkout

# Holds solutions/, course.py, pyproject.toml and the like: inside the package in a wheel.
PROJECT = PACKAGE / "project" if INSTALLED else PACKAGE.parent
SOLUTIONS = PROJECT / "solutions"

_OWN = Path.home() / ".linclass" if INSTALLED else PROJECT  # what a reinstall must not replace
SETTINGS_FILE = (_OWN if (_OWN / "course.toml").exists() else PROJECT) / "course.toml"
SEED_FILE = Path(os.environ.get("LINCLASS_SEED_FILE") or _OWN / "hidden_seed.txt")

Points = Annotated[float, msgspec.Meta(ge=0, le=1e6)]
Seconds = Annotated[float, msgspec.Meta(gt=0, le=1e6)]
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
    """A question's name in course.toml comes first, then its `own` wish, then the default."""

    points: dict[str, Points]
    seconds: dict[str, Seconds]
    limits: Limits

    @property
    def hidden_seed(self) -> int:
        return read_seed(SEED_FILE)

    def points_for(self, name: str, kind: str, own: float | None = None) -> float:
        return _chosen(self.points, "points", name, own, kind)

    def seconds_for(self, name: str, own: float | None = None) -> float:
        return _chosen(self.seconds, "seconds", name, own, "default")


def _chosen(table: dict[str, float], title: str, name: str, own: float | None, kind: str) -> float:
    value = table.get(name, table.get(kind) if own is None else own)
    if value is None:
        raise UserError(f"{SETTINGS_FILE} needs a line such as `{kind} = 2` under [{title}].")
    return float(value)


@cache
def settings() -> Settings:
    try:
        return msgspec.toml.decode(SETTINGS_FILE.read_text("utf-8-sig"), type=Settings)
    except UnicodeDecodeError:
        raise UserError(f"{SETTINGS_FILE} is not UTF-8. Save it with that encoding.") from None
    except msgspec.DecodeError as error:
        advice = f". The seed goes in {SEED_FILE}." if "hidden_seed" in str(error) else ""
        raise UserError(f"{SETTINGS_FILE}: {error}{advice}") from None


@cache
def read_seed(path: Path) -> int:
    """The number that draws the hidden cases. The first process to need it makes it."""
    if not path.exists():
        from filelock import FileLock

        with FileLock(f"{path}.lock"):
            if not path.exists():
                write_whole(path, f"{secrets.randbits(63)}\n")
                print(
                    f"Made a private seed for the hidden tests: {path}. Back it up, and copy it "
                    "to everyone who grades this course.",
                    file=sys.stderr,
                )
    data = path.read_bytes()
    utf16 = data.startswith((b"\xff\xfe", b"\xfe\xff"))  # as PowerShell's `>` writes
    text = data.decode("utf-16" if utf16 else "utf-8-sig", "replace").strip()
    if not (text.isdecimal() and len(text) < 20):
        raise UserError(
            f"{path} should hold one whole number, of up to 19 digits. Copy it again from a "
            "colleague or, if nothing has been graded yet, delete it."
        )
    return int(text)
