"""Where results are kept: one file a student in `results/`, each replaced whole or not at all.

A student's file holds every upload of theirs that was graded, oldest first, and the newest result
for each notebook counts. So a later batch adds to the folder, and nothing is thrown away.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import msgspec
from filelock import FileLock, Timeout

from autograder.results import FORMAT, Result
from linclass.errors import UserError
from linclass.files import file_stem, write_whole

T = TypeVar("T")


class Damaged(UserError):
    """A stored file that is not what we wrote."""


class StoredUpload(msgspec.Struct, frozen=True):
    """What came of one upload."""

    digest: str  # of the upload
    batch: str  # tells one SUBMISSIONS path from another
    tests: dict[str, str]  # for each notebook, a fingerprint of all that decided its marks
    results: list[Result]
    meant: list[str] = []  # if some of it was unreadable, the notebooks that its batch was about


class Record(msgspec.Struct):
    uploads: list[StoredUpload] = []
    run: int = 0  # the run that last changed this record
    before: list[Result] = []  # the results that counted until that run
    format: int = FORMAT

    def current(self) -> list[Result]:
        """The newest result for each notebook, and then what could not be read."""
        newest: dict[str, Result] = {}
        unreadable: list[Result] = []
        meant: list[str] = []
        for graded in self.uploads:
            read = {result.notebook: result for result in graded.results if result.notebook}
            newest |= read
            if len(read) < len(graded.results):
                unreadable = [result for result in graded.results if not result.notebook]
                meant = graded.meant
            elif not meant or read.keys() & meant:  # it was sent again; the next notebook won't do
                unreadable = []
        return [newest[name] for name in sorted(newest)] + unreadable

    def find(self, digest: str) -> StoredUpload | None:
        return next((graded for graded in self.uploads if graded.digest == digest), None)

    def with_upload(self, new: StoredUpload) -> list[StoredUpload]:
        """Grading an old batch again must not undo a resubmission that came in a later one.

        So a known upload keeps its place, unless it was put back over a newer one of its batch.
        """
        digests = [graded.digest for graded in self.uploads]
        place = digests.index(new.digest) if new.digest in digests else len(digests)
        earlier, later = self.uploads[:place], self.uploads[place + 1 :]
        if any(graded.batch == new.batch for graded in later):
            return [*earlier, *later, new]
        return [*earlier, new, *later]


class Run(msgspec.Struct):
    number: int = 0  # counts the runs that had something to grade; a resumed run keeps its number
    waiting: dict[str, int] = {}  # student -> the run that set out to grade them, until it ends
    format: int = FORMAT


class _Version(msgspec.Struct):
    format: int


def load(out: Path) -> Iterator[Result]:
    """The results that count, a student at a time, in an order that does not depend on the run."""
    for record in _records(out):
        yield from record.current()


def previous(out: Path) -> Iterator[Result]:
    """For each student whom the latest run graded again, the results as they stood before it."""
    number = _run(out).number
    for record in _records(out):
        if record.run == number:
            yield from record.before


def unfinished(out: Path) -> list[str]:
    """The students whom an interrupted run had yet to grade."""
    waiting = _run(out).waiting
    return sorted(student for student, run in waiting.items() if record_of(out, student).run < run)


@contextmanager
def lock(out: Path) -> Iterator[None]:
    """Keep other commands out of this folder. One process may take the lock more than once."""
    out.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(out.resolve() / ".lock", is_singleton=True).acquire(timeout=2)
    except Timeout:
        raise UserError(f"another linclass command is writing to {out}. Wait for it.") from None
    with held:
        yield


def record_of(out: Path, student: str) -> Record:
    """A student's record. A missing or damaged one is empty, so that they are graded again."""
    try:
        return _read(_path(out, student), Record)
    except (FileNotFoundError, Damaged):
        return Record()


def begin(out: Path, students: list[str]) -> int:
    """Note who is about to be graded, and return the number of this run."""
    run = _run(out)
    if run.waiting.keys().isdisjoint(students):
        run.number += 1
    run.waiting |= dict.fromkeys(students, run.number)
    _write(_run_path(out), run)
    return run.number


def save(out: Path, student: str, graded: StoredUpload, run: int) -> None:
    record = record_of(out, student)
    before = record.before if record.run == run else record.current()
    _write(_path(out, student), Record(record.with_upload(graded), run, before))


def finish(out: Path, students: Iterable[str]) -> None:
    run, done = _run(out), set(students)
    run.waiting = {
        student: number for student, number in run.waiting.items() if student not in done
    }
    _write(_run_path(out), run)


def others(out: Path, students: Iterable[str]) -> Iterator[tuple[Path, Record]]:
    """The files and records of everyone but these students."""
    theirs = {_path(out, student) for student in students}
    for path in _paths(out):
        if path not in theirs:
            yield path, _read(path, Record)


def _records(out: Path) -> Iterator[Record]:
    return (_read(path, Record) for path in _paths(out))


def _paths(out: Path) -> list[Path]:
    return sorted((out / "results").glob("[!.]*.result.json"), key=lambda path: path.name)


def _path(out: Path, student: str) -> Path:
    return out / "results" / f"{file_stem(student)}.result.json"


def _run_path(out: Path) -> Path:
    return out / "results" / "run.json"


def _run(out: Path) -> Run:
    try:
        return _read(_run_path(out), Run)
    except (FileNotFoundError, Damaged):
        return Run()


def _read(path: Path, kind: type[T]) -> T:
    data = path.read_bytes()
    try:
        if msgspec.json.decode(data, type=_Version).format > FORMAT:
            raise UserError(f"{path} was written by a newer linclass. Upgrade to read it.")
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Damaged(
            f"{path} is damaged ({error}). Grade that upload again, or delete it."
        ) from None


def _write(path: Path, content: Record | Run) -> None:
    write_whole(path, msgspec.json.encode(content))
