"""Decides whose file is whose, from names alone.

Each file or folder at the top is one student's, unless an LMS's names say otherwise. A zip, or a
folder that is alone at the top, is a class if it holds enough pieces of work with different names.
"""

import logging
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from autograder.catalogue import catalogue
from autograder.intake import names, sources
from autograder.intake.names import Label
from autograder.intake.sources import Source
from autograder.intake.uploads import File, Upload, natural_order
from autograder.results import Student
from linclass.errors import UserError

WORK_SUFFIXES = (".ipynb", ".py", ".zip")
MAX_WRAPPERS = 10  # folders around a class
CLASS_IN_ZIP, CLASS_IN_FOLDER = 2, 3  # pieces of work. One student may well keep two in a folder.
OTTER_EXPORT = "__zip_filename__"
COURSE_FOLDERS = {"work", "notebooks", "solutions", "lib", "linclass", "tests"}
# Beside the uploads, these are the TA's or the LMS's.
_STRAY = re.compile(
    r".*\.(csv|tsv|xlsx?|ods|ya?ml|toml|log)|readme(\.\w+)?|index\.html|requirements\.txt", re.I
)
_SUPPORTING = re.compile(r"\.(png|jpe?g|svg|gif|np[yz]|pkl|json|md)$", re.I)
_COPY = re.compile(r"^copy.of.|[-_ ]*(\(\d+\)|\bcopy ?\d*|(?<![a-z])(blank|old|final))$", re.I)

Items = dict[str, list[Source]]  # what one folder holds: each file, and each subfolder with a /


@dataclass(frozen=True)
class _Claim:
    label: Label
    files: Sequence[Source]
    attention: str = ""


def collect(
    submissions: Path, pattern: str | None = None, ignore: Path | None = None
) -> list[Upload]:
    """One upload for each student. `ignore` is the output folder, which may lie among them."""
    if not submissions.exists():
        raise UserError(f"{submissions} does not exist. Give a notebook, a folder or a zip.")
    if submissions.is_dir():
        found, zipped = sources.list_folder(submissions, ignore), False
    elif (entries := sources.list_zip(submissions)) and _is_class(entries, pattern):
        found, zipped = entries, True
        if not pattern and _pieces(entries, 0) == CLASS_IN_ZIP:
            _tell(
                f"Took {submissions.name} for two students' work. If it is one student's, put it "
                "in a folder and grade that."
            )
    else:
        found, zipped = [sources.list_file(submissions)], False
    if pattern:
        claims = _by_pattern(found, pattern)
    elif zipped or submissions.is_dir():
        claims = _by_name(found, 0, zipped)
    else:
        label = names.lms_labels({found[0].name: found}).get(found[0].name)
        claims = iter([_Claim(label or Label(Student(_stem(found[0].name))), found)])
    uploads = _uploads(claims)
    if not uploads:
        raise UserError(f"{submissions} holds no uploads.")
    return uploads


def one_upload(folder: Path, student: Student) -> Upload:
    """All that is in a folder, as one student's."""
    empty = [Source(f"{folder.name}/", str(folder), problem=sources.EMPTY_FOLDER)]
    return Upload(student, tuple(map(File, sources.list_folder(folder) or empty)))


def _items(found: Iterable[Source], depth: int) -> Items:
    items: Items = {}
    for source in found:
        first, *rest = source.name.split("/")[depth:]
        if first:
            items.setdefault(first + "/" * bool(rest), []).append(source)
    return items


def _with_work(items: Items) -> Items:
    return {
        name: files
        for name, files in items.items()
        if name[0] != "." and any(file.name.lower().endswith(WORK_SUFFIXES) for file in files)
    }


def _stem(name: str) -> str:
    return name[:-1] if name.endswith("/") else PurePosixPath(name).stem


def _is_class(found: Sequence[Source], pattern: str | None) -> bool:
    if pattern:
        compiled = names.compile_pattern(pattern)
        return any(names.pattern_label(compiled, source.name) for source in found)
    return _pieces(found, 0) >= CLASS_IN_ZIP


def _pieces(found: Sequence[Source], depth: int) -> float:
    """How many people's work this could be. It is infinite where an LMS's names leave no doubt.

    Copies count as one piece, and so do the course's own notebooks and folders.
    """
    items = _items(found, depth)
    if names.lms_labels(items):
        return math.inf
    if OTTER_EXPORT in items:
        return 1
    uploads = [name for name in items if _is_upload(name)]
    if len(uploads) == 1 and uploads[0].endswith("/") and depth < MAX_WRAPPERS:
        return _pieces(items[uploads[0]], depth + 1)
    work = [name for name in _with_work(items) if not name.lower().endswith(".py")]
    if work and {_COPY.sub("", _stem(name)) for name in work} <= {*catalogue(), *COURSE_FOLDERS}:
        return 1
    return len({_COPY.sub("", _stem(name)) for name in uploads if not _SUPPORTING.search(name)})


def _tell(message: str) -> None:
    logging.getLogger(__name__).warning("%s", message)


def _is_upload(name: str) -> bool:
    hidden = name.startswith(".") and not name.lower().endswith(WORK_SUFFIXES)
    return not hidden and not _STRAY.fullmatch(name)


def _by_name(found: Sequence[Source], depth: int, zipped: bool) -> Iterator[_Claim]:
    items = _items(found, depth)
    labels = names.lms_labels(items)
    for name, label in labels.items():
        yield _Claim(label, items[name])
    plain = _uploads_among({name: files for name, files in items.items() if name not in labels})
    work = _with_work(plain)
    for name, files in work.items():
        alone = len(work) == 1 and not labels
        # Zipping a folder puts the folder itself at the top.
        enough = CLASS_IN_ZIP if zipped and len(plain) == 1 else CLASS_IN_FOLDER
        if name.endswith("/") and _wraps_class(files, depth + 1, alone, enough):
            yield from _by_name(plain.pop(name), depth + 1, zipped)
        elif alone and not zipped and (download := _lms_download(files[0], name)):
            del plain[name]
            yield from _by_name(download, 0, True)
    yield from _by_stem(plain)


def _uploads_among(items: Items) -> Items:
    for name in items:
        if _STRAY.fullmatch(name):
            _tell(f"Left out, as not a student's upload: {name}")
    return {name: files for name, files in items.items() if _is_upload(name)}


def _lms_download(source: Source, name: str) -> list[Source] | None:
    """The files of a bulk zip that was put in a folder of its own."""
    if source.problem or not name.lower().endswith(".zip"):
        return None
    entries = sources.list_zip(Path(source.path))
    return entries if entries and names.lms_labels(_items(entries, 0)) else None


def _wraps_class(files: list[Source], depth: int, alone: bool, enough: int) -> bool:
    """Whether a subfolder is a class, though as a rule it is one student."""
    if not alone or depth > MAX_WRAPPERS:
        return len({label.student for label in names.lms_labels(_items(files, depth)).values()}) > 1
    pieces, folder = _pieces(files, depth), "/".join(files[0].name.split("/")[:depth])
    if 1 < pieces < enough:
        _tell(
            f"Took {folder} for one student's work. If it is a class's, grade that folder itself."
        )
    elif enough == CLASS_IN_FOLDER <= pieces < math.inf:
        pattern = "*/" * (depth - 1) + "{id}"
        _tell(f"Took {folder} for a class. If it is one student's, add --pattern '{pattern}'.")
    return pieces >= enough


def _by_stem(items: Items) -> Iterator[_Claim]:
    """A PDF joins the notebook of the same stem. Two pieces of work may be two people's."""
    stems: dict[str, list[tuple[str, list[Source]]]] = {}
    for name, files in items.items():
        pieces = [files] if name.endswith("/") else [[file] for file in files]
        stems.setdefault(_stem(name), []).extend((name, piece) for piece in pieces)
    taken = set(stems)
    for stem, sharing in stems.items():
        work = [item for item in sharing if item[0].lower().endswith((*WORK_SUFFIXES, "/"))]
        work.sort(key=lambda item: not item[0].lower().endswith(".ipynb"))
        note = ""
        if len(work) > 1:
            shared = " and ".join(name for name, _ in work)
            note = f"{shared} share a name. They were graded as different students."
        for name, files in work[1:]:
            while name in taken:
                name += "'"
            taken.add(name)
            yield _Claim(Label(Student(name, stem)), files, note)
        for item in sharing:
            if item not in work[1:]:
                yield _Claim(Label(Student(stem)), item[1], note)


def _by_pattern(found: Sequence[Source], pattern: str) -> Iterator[_Claim]:
    compiled = names.compile_pattern(pattern)
    unmatched = []
    for source in found:
        parts = source.name.split("/")
        label = names.pattern_label(compiled, source.name)
        if label and _is_upload(parts[0]):
            yield _Claim(label, [source])
        else:
            unmatched.append(source)
    if found and len(unmatched) == len(found):
        raise UserError(f"--pattern matches no file. One of the names is {found[0].name!r}.")
    note = "Its name does not match --pattern, so the student is not known."
    for source in unmatched:
        if all(_is_upload(part) for part in source.name.split("/")):
            yield _Claim(Label(Student(source.name)), [source], note)


def _latest(own: Sequence[_Claim]) -> str:
    """What orders one student's uploads across downloads. Moodle's names say nothing of time."""
    source = own[0].label.student.source
    if source == "moodle":
        stamps = [file.time for claim in own for file in claim.files]
    else:
        stamps = [
            claim.label.attachment if source == "canvas" else claim.label.attempt for claim in own
        ]
    return max(stamps, key=natural_order)


def _uploads(claims: Iterable[_Claim]) -> list[Upload]:
    by_student: dict[Student, list[_Claim]] = {}
    for claim in claims:
        by_student.setdefault(claim.label.student, []).append(claim)
    sharing = Counter(student.id for student in by_student)
    uploads = []
    for student, own in by_student.items():
        attempts = sorted({claim.label.attempt for claim in own}, key=natural_order)
        handed_in = [claim for claim in own if not claim.label.receipt] or own
        files = tuple(
            File(source, attempts.index(claim.label.attempt), claim.label.late)
            for claim in handed_in
            for source in claim.files
        )
        notes = list(dict.fromkeys(claim.attention for claim in own if claim.attention))
        if sharing[student.id] > 1:
            notes.append(f"Another upload has the id {student.id}. They were graded apart.")
            distinct = f"{student.id} ({student.source} {student.name}".rstrip() + ")"
            student = Student(distinct, student.id, student.source)
        uploads.append(Upload(student, files, tuple(notes), _latest(own)))
    return sorted(uploads, key=lambda upload: natural_order(upload.student.id))
