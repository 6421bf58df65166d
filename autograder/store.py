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
from msgspec.structs import replace

from autograder.intake.uploads import natural_order
from autograder.results import FORMAT, Mark, Result
from linclass.errors import UserError
from linclass.files import file_stem, write_whole

T = TypeVar("T")


class Damaged(UserError):
    """A stored file that is not what we wrote."""


class Emailed(msgspec.Struct, frozen=True):
    """Of files that staff added for a student."""

    folder: str  # that holds them, within the output folder
    reason: str
    late: bool = False


class StoredUpload(msgspec.Struct, frozen=True):
    """What came of one upload."""

    digest: str  # of the upload
    batch: str  # tells one SUBMISSIONS path from another
    tests: dict[str, str]  # for each notebook, a fingerprint of all that decided its marks
    results: list[Result]
    meant: list[str] = []  # if some of it was unreadable, the notebooks that its batch was about
    # Format 1 has none of the rest.
    terms: dict[str, str] = {}  # for each notebook, a fingerprint of its tests and points alone
    seed: str = ""  # a digest of the hidden seed
    source: str = ""  # the SUBMISSIONS path, for messages
    attempt: str = ""  # by the LMS's count, if it has one
    sizes: dict[str, int] = {}  # of its files, by name
    emailed: Emailed | None = None
    lost: bool = False  # its marks were in a file that was damaged

    def outline(self) -> "StoredUpload":
        """Whose it is and what it held, without the marks."""
        results = [Result(r.student, r.notebook, r.file, (), r.late) for r in self.results]
        return replace(self, tests={}, terms={}, results=results)

    def is_same(self, other: "StoredUpload") -> bool:
        return self.digest == other.digest and bool(self.emailed) == bool(other.emailed)


class Record(msgspec.Struct):
    uploads: list[StoredUpload] = []
    run: int = 0  # the run that last changed this record
    before: list[Result] = []  # the results that counted until that run
    format: int = FORMAT

    def counting(self) -> list[tuple[StoredUpload, Result]]:
        """The newest result for each notebook, and then what could not be read.

        E-mailed files come after all others. A file that is saved over takes its result with it.
        """
        newest: dict[str, tuple[StoredUpload, Result]] = {}
        unreadable: list[tuple[StoredUpload, Result]] = []
        meant: list[str] = []
        for graded in sorted(self.uploads, key=lambda graded: bool(graded.emailed)):
            read = {r.notebook: (graded, r) for r in graded.results if r.notebook}
            saved_over = {(graded.batch, result.file) for _, result in read.values()}
            newest = {
                n: (u, r) for n, (u, r) in newest.items() if (u.batch, r.file) not in saved_over
            }
            newest |= read
            if len(read) < len(graded.results):
                unreadable = [(graded, result) for result in graded.results if not result.notebook]
                meant = graded.meant
            elif not meant or read.keys() & meant:  # it was sent again; the next notebook won't do
                unreadable = []
        return [newest[name] for name in sorted(newest)] + unreadable

    def current(self) -> list[Result]:
        return [result for _, result in self.counting()]

    def find(self, new: StoredUpload) -> StoredUpload | None:
        return next(filter(new.is_same, self.uploads), None)

    def with_upload(self, new: StoredUpload) -> list[StoredUpload]:
        """Uploads stand in the order of the LMS's attempts, and otherwise as they first came.

        So grading an old batch again does not undo a resubmission. A known upload moves to the end
        only if it was put back over a newer one of its own batch.
        """
        others = [u for u in self.uploads if not (u.is_same(new) or u.emailed and new.emailed)]
        place = next((i for i, u in enumerate(self.uploads) if u.is_same(new)), len(others))
        if any(graded.batch == new.batch for graded in others[place:]):
            place = len(others)
        if attempt := natural_order(new.attempt):
            known = [(i, natural_order(u.attempt)) for i, u in enumerate(others) if u.attempt]
            place = max([place, *(i + 1 for i, other in known if other < attempt)])
            place = min([place, *(i for i, other in known if other > attempt)])
        return [*others[:place], new, *others[place:]]


class _Progress(msgspec.Struct):
    number: int = 0  # counts the runs that had something to grade; a resumed run keeps its number
    waiting: dict[str, int] = {}  # student -> the run that set out to grade them, until it ends
    format: int = FORMAT


class _Index(msgspec.Struct):
    """By the name of each student's file, their uploads in outline: what its damage would lose."""

    outlines: dict[str, list[StoredUpload]] = {}
    format: int = FORMAT


class _Version(msgspec.Struct):
    format: int


def load(out: Path) -> Iterator[Result]:
    """The results that count, a student at a time, in an order that does not depend on the run."""
    for record in records(out):
        yield from record.current()


def records(out: Path) -> Iterator[Record]:
    return filter(lambda record: record.uploads, (_record(out, path) for path in _paths(out)))


def record_of(out: Path, student: str) -> Record:
    return _record(out, _path(out, student))


def previous(out: Path) -> Iterator[Result]:
    """For each student whom the latest run graded again, the results as they stood before it."""
    number = run_number(out)
    for record in records(out):
        if record.run == number:
            yield from record.before


def run_number(out: Path) -> int:
    return _run(out).number


def unfinished(out: Path) -> list[str]:
    """The students whom an interrupted run had yet to grade."""
    waiting = _run(out).waiting
    return sorted(student for student, run in waiting.items() if record_of(out, student).run < run)


def damaged(out: Path) -> list[Path]:
    """Damaged files that were set aside, because nothing says which uploads they held."""
    return sorted((out / "results").glob("*.result.damaged"))


def damaged_path(out: Path, student: str) -> Path:
    return _path(out, student).with_suffix(".damaged")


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


def begin(out: Path, students: list[str]) -> int:
    """Note who is about to be graded, and return the number of this run."""
    run = _run(out)
    if run.waiting.keys().isdisjoint(students):
        run.number += 1
    run.waiting |= dict.fromkeys(students, run.number)
    _write(out / "results" / "run.json", run)
    return run.number


def save(out: Path, student: str, graded: StoredUpload, run: int) -> None:
    record = record_of(out, student)
    before = record.before if record.run == run else list(map(_scores_only, record.current()))
    put(out, student, Record(record.with_upload(graded), run, before))


def put(out: Path, student: str, record: Record) -> None:
    if record.uploads:
        _write(_path(out, student), replace(record, format=FORMAT))
    else:
        _path(out, student).unlink(missing_ok=True)


def finish(out: Path, students: Iterable[str]) -> None:
    outlines = {p.name: [u.outline() for u in _record(out, p).uploads] for p in _paths(out)}
    _write(out / "results" / "index.json", _Index(outlines))
    run, done = _run(out), set(students)
    run.waiting = {
        student: number for student, number in run.waiting.items() if student not in done
    }
    _write(out / "results" / "run.json", run)


def _scores_only(result: Result) -> Result:
    return Result(result.student, result.notebook, result.file, result.marks)


def _record(out: Path, path: Path) -> Record:
    """In place of a damaged file's marks come faults, which grading its uploads again clears."""
    try:
        return read(path, Record)
    except FileNotFoundError:
        return Record()
    except Damaged:
        outlines = _outlines(out).get(path.name)
    if not outlines:
        path.replace(path.with_suffix(".damaged"))
    return Record([_lost(outline, path) for outline in outlines or ()])


def _lost(outline: StoredUpload, path: Path) -> StoredUpload:
    message = f"results/{path.name} was damaged. Grade {outline.source or 'its upload'} again."
    fault = Mark("", "grader_fault", None, None, message)
    return replace(
        outline, lost=True, results=[replace(r, marks=(fault,)) for r in outline.results]
    )


def _paths(out: Path) -> list[Path]:
    return sorted((out / "results").glob("[!.]*.result.json"), key=lambda path: path.name)


def _path(out: Path, student: str) -> Path:
    return out / "results" / f"{file_stem(student)}.result.json"


def _run(out: Path) -> _Progress:
    try:
        return read(out / "results" / "run.json", _Progress)
    except (FileNotFoundError, Damaged):
        return _Progress(max((record.run for record in records(out)), default=0))


def _outlines(out: Path) -> dict[str, list[StoredUpload]]:
    try:
        return read(out / "results" / "index.json", _Index).outlines
    except (FileNotFoundError, Damaged):
        return {}


def read(path: Path, kind: type[T]) -> T:
    data = path.read_bytes()
    try:
        if msgspec.json.decode(data, type=_Version).format > FORMAT:
            raise UserError(f"{path} was written by a newer linclass. Upgrade to read it.")
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise Damaged(f"{path} is damaged ({error}).") from None


def _write(path: Path, content: msgspec.Struct) -> None:
    write_whole(path, msgspec.json.encode(content))
