"""When the same files come back under another id, as after a change of --pattern, all follows."""

from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path

from msgspec.structs import replace

from autograder import store
from autograder.intake.names import canvas_readings
from autograder.marking import ledger
from autograder.results import Student
from autograder.store import Record, StoredUpload


def follow(out: Path, arrived: Mapping[Student, StoredUpload]) -> dict[str, str]:
    """Move results and people's marks to the students of this batch. Returns the new ids.

    Where two ids become one, or one becomes two, nobody can say whose marks are whose. Those stay
    under the old id, and the report lists them.
    """
    owners = {sign: student for student, new in arrived.items() for sign in _signs(new)}

    def owners_of(graded: StoredUpload) -> set[Student]:
        return set() if graded.emailed else {owners[s] for s in _signs(graded) if s in owners}

    moving: dict[str, tuple[Record, set[Student]]] = {}
    for record in store.records(out):
        old = record.uploads[0].results[0].student.id
        heirs = {student for graded in record.uploads for student in owners_of(graded)}
        if heirs and old not in {student.id for student in heirs}:
            moving[old] = record, heirs
    claims = Counter(student for _, heirs in moving.values() for student in heirs)
    heir = {
        old: student
        for old, (_, heirs) in moving.items()
        for student in heirs
        if len(heirs) == claims[student] == 1
    }
    ids = {old: student.id for old, student in heir.items()}
    if ids:
        ledger.append(out, ledger.Renaming(marker="linclass", ids=ids))

    changed = {
        old: replace(
            record, uploads=[u for u in record.uploads if not (old in heir or owners_of(u))]
        )
        for old, (record, _) in moving.items()
    }
    for old, student in heir.items():
        record = changed.get(student.id) or store.record_of(out, student.id)
        for graded in moving[old][0].uploads:
            if owners_of(graded):  # It is graded again, and keeps its place among the others.
                graded = replace(graded, digest=arrived[student].digest, tests={})
            results = [replace(result, student=student) for result in graded.results]
            record.uploads = record.with_upload(replace(graded, results=results))
        changed[student.id] = record
    # The new files first, so that an interruption loses nothing.
    for id, record in sorted(changed.items(), key=lambda item: not item[1].uploads):
        store.put(out, id, record)
    return ids


def _signs(graded: StoredUpload) -> Iterator[tuple[str, object]]:
    """What tells that two uploads share a file."""
    for name, size in graded.sizes.items():
        yield from ((name, size), (name, graded.batch))
        for reading in canvas_readings(name):  # Lifting anonymity changes all but this number.
            yield from [(f"attachment {reading.attachment}", size)] * bool(reading.attachment)
    if not graded.sizes:  # Format 1 names only the notebook, which may lie within a zip.
        for parts in (result.file.split("/") for result in graded.results):
            yield from (("/".join(parts[: i + 1]), graded.batch) for i in range(len(parts)))
