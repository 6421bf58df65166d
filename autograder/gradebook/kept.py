"""The roster, the choice of columns and the list of partners, as an output folder keeps them."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import msgspec

from autograder.gradebook import columns
from autograder.gradebook.partner_list import read_partners
from autograder.gradebook.roster import Roster, read_roster
from autograder.spreadsheet import read_bytes
from linclass.errors import UserError
from linclass.files import write_whole

FORMAT = 1
ROSTER_FILE = "roster.json"
PARTNERS_FILE = "partners.csv"


class _Kept(msgspec.Struct):
    name: str
    content: bytes
    columns: list[str]
    format: int = FORMAT

    def roster(self) -> Roster:
        return read_roster(self.content, self.name)


def keep_roster(
    roster: Path | None, out: Path, column: Sequence[str] = (), partners: Path | None = None
) -> None:
    """Check what was given, and keep it for later commands. After an error nothing has changed."""
    files = {}
    if partners is not None:
        files[PARTNERS_FILE] = read_bytes(partners)
        read_partners(files[PARTNERS_FILE], partners.name)
    if roster is not None or column:
        kept = _changed(roster, out, list(column))
        columns.chosen(kept.roster(), kept.columns)
        files[ROSTER_FILE] = msgspec.json.encode(kept)
    for name, content in files.items():
        write_whole(out / name, content)


def _changed(roster: Path | None, out: Path, column: list[str]) -> _Kept:
    if roster is None:
        if not (earlier := _load(out)):
            raise UserError("--column names a column of the roster, so give --roster too.")
        return _Kept(earlier.name, earlier.content, column)
    kept = _Kept(ascii(roster.name)[1:-1], read_bytes(roster), column)
    if not column:
        with suppress(UserError):  # A fresh export of the same gradebook keeps its columns.
            earlier = _load(out)
            if earlier and columns.chosen(kept.roster(), earlier.columns):
                kept.columns = earlier.columns
    return kept


def has_roster(out: Path) -> bool:
    return (out / ROSTER_FILE).exists()


def roster(out: Path) -> Roster | None:
    kept = _load(out)
    return kept.roster() if kept else None


def column_options(out: Path) -> list[str]:
    kept = _load(out)
    return kept.columns if kept else []


def partner_list(out: Path) -> list[list[str]]:
    path = out / PARTNERS_FILE
    return read_partners(read_bytes(path), str(path)) if path.exists() else []


def _load(out: Path) -> _Kept | None:
    if not has_roster(out):
        return None
    path = out / ROSTER_FILE
    try:
        kept = msgspec.json.decode(path.read_bytes(), type=_Kept)
    except msgspec.DecodeError as error:
        raise UserError(f"{path} is damaged ({error}). Give --roster again.") from None
    if kept.format > FORMAT:
        raise UserError(f"{path} was written by a newer linclass. Upgrade, or give --roster again.")
    return kept
