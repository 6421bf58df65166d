"""Opens the files of one upload, and the zips within it, inside the limits of course.toml."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from autograder.intake import sources
from autograder.intake.names import own_name
from autograder.intake.sources import MB
from autograder.intake.uploads import File
from autograder.settings import settings
from linclass.saved.beside import named
from linclass.saved.cells import Cell, Unreadable, read_cells

NOTEBOOKS_OF_CODE = 5  # An upload may hold this many times the code that one notebook may.
_LIKELY = re.compile(r"\.ipynb[^/]*$|\.(py|zip)$", re.I)


@dataclass(frozen=True, eq=False)
class Member:
    """A file that can be opened, at any depth of an upload."""

    name: str
    file: File  # the uploaded file that it is, or is in
    size: int
    read: Callable[[], bytes]
    depth: int = 0  # how many of the student's zips it is in
    saved: tuple[int, ...] = ()  # the date and time, where a student's zip records it

    @property
    def is_checkpoint(self) -> bool:
        return sources.CHECKPOINTS in self.name.split("/")


class Unpacker:
    def __init__(self, files: Sequence[File]) -> None:
        self.limits = settings().limits
        self.problems: list[tuple[Member, str]] = []
        self.solutions: list[Member] = []  # the staff's worked notebooks, which are never graded
        self._unzipped = self._entries = self._code = 0
        self._unlikely: list[Member] = []
        self._listed: list[Member] = []
        self._uploaded = [Member(f.source.name, f, f.source.size, f.source.read) for f in files]

    def likely(self) -> Iterator[tuple[Member, list[Cell]]]:
        """The cells of each file that is named like a notebook or a script."""
        return self._open_all(self._uploaded)

    def others(self) -> Iterator[tuple[Member, list[Cell]]]:
        """After `likely`, the cells of any notebook under another name."""
        for entry in self._unlikely:  # which grows if one of them is a zip
            yield from self._open(entry)

    def beside(self, notebook: Member) -> dict[str, Member]:
        """The other files in a notebook's folder and below it, by their paths from there."""
        folder = notebook.name[: notebook.name.rfind("/") + 1]
        return {
            entry.name.removeprefix(folder): entry
            for entry in sorted(self._listed, key=lambda entry: entry.file.attempt)
            if entry.name.startswith(folder) and entry is not notebook
        }

    def files(self, notebook: Member, code: list[str]) -> dict[str, bytes]:
        """Those beside the notebook that its code names."""

        def read(entry: Member) -> bytes:
            with suppress(Unreadable):
                return self.read(entry)
            return b""

        found = self.beside(notebook).items()
        return named(code, {own_name(name): (e.size, partial(read, e)) for name, e in found})

    def _open_all(self, entries: Sequence[Member]) -> Iterator[tuple[Member, list[Cell]]]:
        self._listed += entries
        packages = _folders_with("__init__.py", entries)
        staff = {e.name.partition("/catalogue")[0] for e in entries if "/catalogue" in e.name}
        # Notebooks come first, so that a limit reached on other files does not cost them.
        for entry in sorted(entries, key=lambda e: (not e.name.lower().endswith(".ipynb"), e.size)):
            folder = entry.name.rpartition("/")[0]
            if folder in staff and folder.endswith("solutions"):
                self.solutions.append(entry)
            elif folder in packages and entry.name.endswith(".py"):
                self.problems.append((entry, "it is part of a Python package, not a notebook"))
            elif _LIKELY.search(entry.name):
                yield from self._open(entry)
            else:
                self._unlikely.append(entry)

    def _open(self, entry: Member) -> Iterator[tuple[Member, list[Cell]]]:
        try:
            data = self.read(entry)
            if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
                yield from self._open_all(self._unzip(entry, data))
            else:
                yield entry, self._cells(entry, data)
        except Unreadable as cause:
            self.problems.append((entry, str(cause)))

    def read(self, entry: Member) -> bytes:
        sources.check_size(entry.size)
        if entry.depth or entry.file.source.entry is not None:
            if self._unzipped + entry.size > self.limits.unzipped_mb * MB:
                limit = self.limits.unzipped_mb
                raise Unreadable(f"the upload unzips to more than the limit of {limit} MB")
            self._unzipped += entry.size
        return entry.read()

    def _unzip(self, entry: Member, data: bytes) -> list[Member]:
        if entry.depth >= self.limits.zip_depth:
            raise Unreadable(f"its zips are nested more than {self.limits.zip_depth} deep")
        if self._entries > self.limits.zip_entries:
            raise Unreadable(f"its zips hold more than {self.limits.zip_entries:,} files")
        archive, members = sources.open_inner_zip(data)
        self._entries += len(archive.infolist())
        if not members:
            raise Unreadable("it is an empty zip")
        return [
            Member(
                f"{entry.name}/{name}",
                entry.file,
                info.file_size,
                partial(sources.read_entry, archive, info),
                entry.depth + 1,
                info.date_time,
            )
            for name, info in members
        ]

    def _cells(self, entry: Member, data: bytes) -> list[Cell]:
        limit = self.limits.code_kb
        if self._code > NOTEBOOKS_OF_CODE * limit * 1000:
            raise Unreadable(f"the upload holds more than {NOTEBOOKS_OF_CODE * limit:,} kB of code")
        cells = read_cells(data, entry.name)
        code = sum(len(cell.source) for cell in cells if cell.kind == "code")
        self._code += code
        if code > limit * 1000:
            raise Unreadable(
                f"it holds {code // 1000:,} kB of code, over the limit of {limit:,} kB"
            )
        return cells


def _folders_with(filename: str, entries: Sequence[Member]) -> set[str]:
    return {e.name.rpartition("/")[0] for e in entries if e.name.endswith("/" + filename)}
