"""Lists and reads the files of a folder or a zip. Nothing is extracted and no link is followed."""

import contextlib
import hashlib
import io
import os
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from autograder.settings import settings
from linclass.saved.cells import Unreadable

MB = 10**6
CHECKPOINTS = ".ipynb_checkpoints"
EMPTY_FOLDER = "it is an empty folder"
# What systems and tools leave behind. Names are in lower case.
CLUTTER = {
    *("__macosx", ".ds_store", "thumbs.db", "desktop.ini", ".git", "__pycache__", ".venv"),
    *("site-packages", "node_modules", ".virtual_documents", ".otter_log"),
}
ZIP_ERRORS = (
    *(zipfile.BadZipFile, zlib.error, EOFError, OSError),
    *(ValueError, NotImplementedError, OverflowError),
)


@dataclass(frozen=True)
class Source:
    """Where one file is: on disk, or in a zip on disk."""

    name: str  # its path within the submissions, with forward slashes
    path: str
    size: int = 0
    entry: int | None = None  # its place in the zip's directory, where names may repeat
    checksum: int = 0  # the zip's own
    problem: str = ""  # why it cannot be opened
    time: str = ""  # the zip's own

    def read(self) -> bytes:
        if self.problem:
            raise Unreadable(self.problem)
        check_size(self.size)
        try:
            if self.entry is None:
                return Path(self.path).read_bytes()
            archive = _open_zip(self.path)
            return read_entry(archive, archive.infolist()[self.entry])
        except OSError as error:
            raise Unreadable(f"it could not be opened ({error.strerror})") from None

    def fingerprint(self) -> str:
        if self.entry is not None:
            return f"{self.size} {self.checksum}"
        try:
            return hashlib.sha256(self.read()).hexdigest()
        except Unreadable as cause:
            return str(cause)


def is_clutter(name: str) -> bool:
    return any(part in CLUTTER or part.startswith(("._", "~$")) for part in name.lower().split("/"))


def check_size(size: int) -> None:
    limit = settings().limits.upload_mb
    if size > limit * MB:
        raise Unreadable(f"it is {size / MB:,.0f} MB, over the limit of {limit} MB for one file")


def list_file(path: Path) -> Source:
    return Source(_printable(path.name), str(path.absolute()), path.stat().st_size)


def list_folder(root: Path, ignore: Path | None = None) -> list[Source]:
    ignored = str(ignore.resolve()) if ignore else None
    found: list[Source] = []
    folders = [(str(root.resolve()), "")]
    while folders:
        folder, prefix = folders.pop()
        try:
            with os.scandir(folder) as scan:
                entries = [entry for entry in scan if not is_clutter(entry.name)]
        except OSError as error:
            if not prefix:
                raise
            found.append(
                Source(prefix, folder, problem=f"it could not be opened ({error.strerror})")
            )
            continue
        if prefix and not entries:
            found.append(Source(prefix, folder, problem=EMPTY_FOLDER))
        for entry in entries:
            name = prefix + _printable(entry.name)
            if entry.path == ignored:
                continue
            if entry.is_dir(follow_symlinks=False):
                if not _is_output_folder(entry.path):
                    folders.append((entry.path, name + "/"))
            elif entry.is_file(follow_symlinks=False):
                found.append(Source(name, entry.path, entry.stat().st_size))
            else:
                problem = "it is a link or a special file, and those are not followed"
                found.append(Source(name, entry.path, problem=problem))
    return sorted(found, key=lambda source: (source.name, source.path))


def list_zip(path: Path) -> list[Source] | None:
    """The files in a zip on disk, or None if it is something else or cannot be opened."""
    location = str(path.absolute())
    try:
        with path.open("rb") as file:
            if file.read(2) != b"PK":
                return None
        archive = _open_zip(location)
    except ZIP_ERRORS:
        return None
    if _is_office_document(archive):
        return None
    entries = list(_entries(archive))
    parents = {name.rstrip("/").rpartition("/")[0] + "/" for _, name, _ in entries}
    found = [
        Source(name, location, info.file_size, place, info.CRC, problem, str(info.date_time))
        for place, name, info in entries
        if name not in parents
        for problem in [EMPTY_FOLDER * name.endswith("/")]
    ]
    return sorted(found, key=lambda source: source.name)


def open_inner_zip(data: bytes) -> tuple[zipfile.ZipFile, list[tuple[str, zipfile.ZipInfo]]]:
    """A student's zip and its files, held in memory."""
    limit = settings().limits.zip_entries
    if data.count(b"PK\x01\x02") > limit:  # each entry's mark: far quicker than parsing them
        raise Unreadable(f"it is a zip of more than {limit:,} files, which is the limit")
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except ZIP_ERRORS:
        raise Unreadable("it is a zip that is cut off or damaged") from None
    if _is_office_document(archive):
        raise Unreadable("it is an office document, not a notebook")
    return archive, [(name, info) for _, name, info in _entries(archive) if name[-1] != "/"]


def read_entry(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> bytes:
    if info.flag_bits & 0x1:
        raise Unreadable("its zip needs a password")
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        # Python unpacks the other methods with no bound on memory.
        raise Unreadable("its zip uses a compression method other than the usual one, deflate")
    try:
        with archive.open(info) as file:
            return file.read(info.file_size + 1)  # stops at the declared size, even a false one
    except ZIP_ERRORS:
        raise Unreadable("its zip is damaged") from None


def _entries(archive: zipfile.ZipFile) -> Iterator[tuple[int, str, zipfile.ZipInfo]]:
    for place, info in enumerate(archive.infolist()):
        name = info.filename
        if not info.flag_bits & 0x800:  # macOS and others write UTF-8 without this flag
            with contextlib.suppress(UnicodeError):
                name = name.encode("cp437").decode()
        name = _printable(name).replace("\\", "/")
        path = "/".join(part for part in name.split("/") if part not in ("", ".", ".."))
        if path and not is_clutter(path):
            yield place, path + "/" * name.endswith("/"), info


def _open_zip(path: str) -> zipfile.ZipFile:
    status = os.stat(path)
    return _cached_zip(path, os.getpid(), status.st_mtime_ns, status.st_size, status.st_ino)


@lru_cache(maxsize=2)
def _cached_zip(path: str, *version: int) -> zipfile.ZipFile:
    """A bulk zip's directory is parsed once a process. A fork must not share the open file."""
    return zipfile.ZipFile(path)


def _is_office_document(archive: zipfile.ZipFile) -> bool:
    return not {"[Content_Types].xml", "mimetype"}.isdisjoint(archive.namelist())


def _is_output_folder(folder: str) -> bool:
    run = Path(folder, "results", "run.json")
    if not os.path.isfile(run):
        return False
    with run.open("rb") as file:
        return file.read(10) == b'{"number":'


def _printable(name: str) -> str:
    """One spelling for each accent, and no byte that is not text."""
    return unicodedata.normalize(
        "NFC", name.encode(errors="surrogateescape").decode(errors="replace")
    )
