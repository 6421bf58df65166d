"""Files that staff add for a student. The output folder keeps a copy, for every later regrade."""

import dataclasses
from collections.abc import Iterator, Sequence
from pathlib import Path

from autograder import intake, store
from autograder.intake import Upload
from autograder.intake.sources import list_file
from autograder.intake.uploads import File
from autograder.results import Result, Student
from autograder.store import Emailed
from linclass.errors import UserError
from linclass.files import file_stem, write_whole

FOLDER = "emailed"


def keep(out: Path, student: Student, paths: Sequence[Path]) -> str:
    """Copy the files, if they hold a notebook. Returns their folder within `out`."""
    for path in paths:
        if not path.is_file():
            raise UserError(f"{path} is not a file. Give the notebook, or a zip that holds it.")
    if len({path.name for path in paths}) < len(paths):
        raise UserError("two of these files have the same name. Rename one.")
    upload = Upload(student, tuple(File(list_file(path)) for path in paths))
    if isinstance(first := intake.read(upload)[0], Result):
        raise UserError(f"nothing was added. {first.marks[0].message.splitlines()[0]}")
    folder = f"{FOLDER}/{file_stem(student.id)}/{upload.digest()[:8]}"
    for path in paths:
        write_whole(out / folder / path.name, path.read_bytes())
    return folder


def upload_of(out: Path, student: Student, emailed: Emailed) -> Upload:
    upload = intake.one_upload(out / emailed.folder, student)
    files = tuple(dataclasses.replace(file, late=emailed.late) for file in upload.files)
    return dataclasses.replace(upload, files=files)


def kept(out: Path) -> Iterator[tuple[Student, Emailed]]:
    for record in store.records(out):
        for graded in record.uploads:
            if graded.emailed and (out / graded.emailed.folder).is_dir():
                yield graded.results[0].student, graded.emailed
