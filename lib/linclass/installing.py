"""Notices that a notebook came with a release that has not been installed."""

import re
from pathlib import Path

from linclass.checks import recorded
from linclass.errors import UserError
from linclass.files import PACKAGE

STAMP = PACKAGE / "released.txt"  # when this release was made; a checkout has none
WHEELS = "linclass_*.whl"
INSTALL = "Run `%pip install {}` in a new cell, restart the kernel, and run this cell again."
FETCH = "Put the .whl file of its release beside it, and run this cell again."


def check(notebook: str) -> None:
    newest = max(Path().glob(WHEELS), key=_made, default=None)
    if not (recorded.TESTS / notebook).is_dir():
        advice = INSTALL.format(newest) if newest and _holds(newest, notebook) else FETCH
        raise UserError(f"The installed course has no notebook {notebook}. {advice}")
    if newest and STAMP.is_file() and _made(newest) > STAMP.read_text("ascii"):
        print(f"A newer release is beside this notebook. {INSTALL.format(newest)}")


def _made(wheel: Path) -> str:
    found = re.search(r"\.(\d{14})-", wheel.name)
    return found[1] if found else ""


def _holds(wheel: Path, notebook: str) -> bool:
    return notebook.partition("_")[0] in wheel.name.partition("-")[0].split("_")
