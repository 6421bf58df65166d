"""Grades the uploads that have changed, and stores each result as soon as it is whole."""

import os
import sys
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace
from tqdm import tqdm

from autograder import gradebook, store
from autograder.grading import emailed, fingerprints, renaming
from autograder.intake import Upload
from autograder.marking import ledger
from autograder.results import Result, Student
from autograder.sandbox.probe import MECHANISMS, sandboxing
from autograder.settings import SEED_FILE
from autograder.store import Emailed, StoredUpload
from linclass.runner.setup import Setup


@dataclass
class Summary:
    confinement: str  # in words; empty if there was none
    graded: int = 0  # uploads, as are the next two
    reused: int = 0
    faults: int = 0
    notes: list[str] = field(default_factory=list)  # for the TA


def grade(
    uploads: Sequence[Upload],
    out: Path,
    workers: int | None = None,
    unconfined: bool = False,
    memory_mb: int | None = None,
    batch: str = "",
    progress: bool = True,
    source: str = "",
) -> Summary:
    """Grade these uploads, and the e-mailed files that `out` keeps.

    `batch` tells where they came from, and `source` says it to a person. `memory_mb` overrides the
    setting.
    """
    with store.lock(out), sandboxing(unconfined, memory_mb) as setup:
        run = _Run(out, setup)
        arrived = {upload.student: run.expect(upload, batch, source) for upload in uploads}
        if ids := renaming.follow(out, arrived):
            run.note("Marks have followed these students to their new ids", list(ids.values()))
        for student, kept in emailed.kept(out):
            run.expect_emailed(student, kept)
        run.grade(workers or usable_cores(), progress)
        run.note_the_rest()
        return run.summary


def grade_emailed(student: Student, kept: Emailed, out: Path, unconfined: bool = False) -> Summary:
    with store.lock(out), sandboxing(unconfined, None) as setup:
        run = _Run(out, setup)
        run.expect_emailed(student, kept)
        run.grade(workers=1, progress=False)
        return run.summary


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Run:
    def __init__(self, out: Path, setup: Setup) -> None:
        self.out, self.setup = out, setup
        self.tests, self.terms = fingerprints.fingerprints(setup), fingerprints.terms()
        self.seed = fingerprints.seed()
        self.summary = Summary(MECHANISMS.get(setup.confinement, ""))
        self.expected: dict[Upload, StoredUpload] = {}  # each as it will be stored, but for results
        self.notebooks: set[str] = set()  # that the uploads held

    def expect(self, upload: Upload, batch: str, source: str) -> StoredUpload:
        sizes = {file.source.name: file.source.size for file in upload.files}
        self.expected[upload] = StoredUpload(
            upload.digest(), batch, {}, [], [], {}, self.seed, source, upload.attempt, sizes
        )
        return self.expected[upload]

    def expect_emailed(self, student: Student, kept: Emailed) -> None:
        upload = emailed.upload_of(self.out, student, kept)
        expected = self.expect(upload, emailed.FOLDER, str(self.out / kept.folder))
        self.expected[upload] = replace(expected, emailed=kept)

    def grade(self, workers: int, progress: bool) -> None:
        jobs, reseeded, mended = [], [], []
        for upload, new in self.expected.items():
            record = store.record_of(self.out, upload.student.id)
            known = record.find(new) or new
            valid = [
                r
                for r in known.results
                if known.tests.get(r.notebook) == self.tests.get(r.notebook, "")
            ]
            order = [graded.digest for graded in record.uploads]
            in_place = [graded.digest for graded in record.with_upload(new)] == order
            if in_place and valid == known.results and known.emailed == new.emailed:
                self.summary.reused += 1
                self.notebooks.update(result.notebook for result in valid)
            else:
                jobs.append((upload, valid))
            reseeded += [upload.student.id] * (known.seed not in ("", self.seed))
            mended += [upload.student.id] * known.lost
        self.note("Their stored results were damaged, so they were graded again", mended)
        self.note(
            "THE HIDDEN SEED HAS CHANGED, so marks may have moved. If that was not meant, put the "
            f"earlier seed in {SEED_FILE} and grade again. Regraded on new hidden cases",
            reseeded,
        )
        if jobs:
            self._run(jobs, workers, progress)
        store.finish(self.out, (upload.student.id for upload in self.expected))

    def _run(self, jobs: list[tuple[Upload, list[Result]]], workers: int, progress: bool) -> None:
        from autograder.grading import pool  # loads otter, which a run with no jobs need not

        gradebook.withdraw(self.out)
        number = store.begin(self.out, [upload.student.id for upload, _ in jobs])
        unreadable = []
        with closing(pool.run(jobs, self.setup, workers)) as finished:
            for upload, results in _Bar(
                finished,
                "Grading",
                len(jobs),
                unit=" uploads",
                miniters=1,
                mininterval=0.1 if sys.stderr.isatty() else 5,
                disable=not progress,
            ):
                graded = self._stored(upload, results)
                store.save(self.out, upload.student.id, graded, number)
                self.summary.graded += 1
                self.summary.faults += any(map(_has_fault, results))
                self.notebooks.update(result.notebook for result in results)
                if not all(result.notebook for result in results):
                    unreadable.append((upload.student.id, graded))
        meant = sorted(self.notebooks - {""})
        for student, graded in unreadable:
            store.save(self.out, student, replace(graded, meant=meant), number)

    def _stored(self, upload: Upload, results: list[Result]) -> StoredUpload:
        new = self.expected[upload]
        if known := store.record_of(self.out, upload.student.id).find(new):
            results = [_with_earlier_readings(result, known) for result in results]
        return replace(
            new,
            results=results,
            tests={r.notebook: self.tests[r.notebook] for r in results if not _has_fault(r)},
            terms={r.notebook: self.terms[r.notebook] for r in results if r.notebook},
        )

    def note_the_rest(self) -> None:
        here = {u.student.id: new for u, new in self.expected.items() if not new.emailed}
        kept, superseded = [], []
        for record in store.records(self.out):
            student = record.uploads[0].results[0].student.id
            counting = [graded for graded, _ in record.counting()]
            if student not in here and not all(graded.emailed for graded in counting):
                kept.append(student)
            elif student in here and not any(
                u.emailed or u.is_same(here[student]) for u in counting
            ):
                superseded.append(student)
        advice = f" To drop a student, delete their file in {self.out / 'results'}."
        self.note("Kept from earlier runs, though not in these submissions", kept, advice)
        advice = " To make another file count, use `linclass add`."
        self.note("A later upload counts, and not the one in these submissions", superseded, advice)

    def note(self, heading: str, students: list[str], advice: str = "") -> None:
        if students:
            more = f" and {len(students) - 3} more" if students[3:] else ""
            self.summary.notes.append(f"{heading}: {', '.join(students[:3])}{more}.{advice}")


class _Bar(tqdm):
    monitor_interval = 0  # no thread, because the workers are forked after the bar is made


def _has_fault(result: Result) -> bool:
    return any(mark.status == "grader_fault" for mark in result.marks)


def _with_earlier_readings(result: Result, known: StoredUpload) -> Result:
    """The same upload holds the same written answer, even if a newer grader reads more of it."""
    earlier = {
        mark.question: (*mark.read_before, ledger.digest(mark.answer))
        for own in known.results
        for mark in own.marks
        if mark.status == "unmarked"
    }
    marks = []
    for mark in result.marks:
        digests = dict.fromkeys(earlier.get(mark.question, ()))
        digests.pop(ledger.digest(mark.answer), None)
        marks.append(replace(mark, read_before=tuple(digests)))
    return replace(result, marks=tuple(marks))
