"""Grades the uploads that have changed, and stores each result as soon as it is whole."""

import os
import sys
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace
from tqdm import tqdm

from autograder import store
from autograder.grading.fingerprints import fingerprints
from autograder.intake import Upload
from autograder.results import Result
from autograder.sandbox.confinement import Setup
from autograder.sandbox.probe import MECHANISMS, sandboxing
from autograder.store import StoredUpload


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
) -> Summary:
    """`batch` names where the uploads came from. `memory_mb` overrides the setting."""
    with store.lock(out), sandboxing(unconfined, memory_mb) as setup:
        run = _Run(out, batch, setup)
        jobs = [job for upload in uploads if (job := run.job_for(upload))]
        if jobs:
            run.grade(jobs, workers or usable_cores(), progress)
        run.finish()
        return run.summary


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Run:
    def __init__(self, out: Path, batch: str, setup: Setup) -> None:
        self.out, self.batch, self.setup = out, batch, setup
        self.tests = fingerprints(setup)
        self.summary = Summary(MECHANISMS.get(setup.mechanism, ""))
        self.digests: dict[str, str] = {}  # by student
        self.files: set[str] = set()  # that gave a result, and the notebooks that they held
        self.notebooks: set[str] = set()

    def job_for(self, upload: Upload) -> tuple[Upload, list[Result]] | None:
        """None if the stored results stand."""
        digest = self.digests[upload.student.id] = upload.digest()
        record = store.record_of(self.out, upload.student.id)
        known = record.find(digest)
        if known is None:
            return upload, []
        valid = [result for result in known.results if self._is_current(known, result)]
        in_place = record.with_upload(replace(known, batch=self.batch))
        if valid != known.results or in_place[-1].digest != record.uploads[-1].digest:
            return upload, valid
        self.summary.reused += 1
        self._note(valid)
        return None

    def grade(self, jobs: list[tuple[Upload, list[Result]]], workers: int, progress: bool) -> None:
        from autograder.grading import pool  # loads otter, which a run with no jobs need not

        number = store.begin(self.out, [upload.student.id for upload, _ in jobs])
        unreadable = {}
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
                student = upload.student.id
                sound = [result for result in results if not _has_fault(result)]
                tests = {result.notebook: self.tests[result.notebook] for result in sound}
                graded = StoredUpload(self.digests[student], self.batch, tests, results)
                store.save(self.out, student, graded, number)
                self.summary.graded += 1
                self.summary.faults += len(sound) < len(results)
                self._note(results)
                if not all(result.notebook for result in results):
                    unreadable[student] = graded
        for student, graded in unreadable.items():
            store.save(self.out, student, replace(graded, meant=sorted(self.notebooks)), number)

    def finish(self) -> None:
        kept, outdated = [], []
        for path, record in store.others(self.out, self.digests):
            current = record.current()
            if all(self._renamed(graded) for graded in record.uploads):
                path.unlink()
                continue
            kept.append(current[0].student.id)
            if any(
                result in current and not self._is_current(graded, result)
                for graded in record.uploads
                for result in graded.results
            ):
                outdated.append(kept[-1])
        store.finish(self.out, self.digests)
        if kept:
            self.summary.notes.append(
                f"Kept from earlier runs, though not in these submissions: {_some(kept)}. "
                f"To drop a student, delete their file in {self.out / 'results'}."
            )
        if outdated:
            self.summary.notes.append(
                f"Marked by older tests, so grade their uploads again: {_some(outdated)}."
            )

    def _is_current(self, graded: StoredUpload, result: Result) -> bool:
        return graded.tests.get(result.notebook, "") == self.tests.get(result.notebook)

    def _renamed(self, graded: StoredUpload) -> bool:
        """Whether its files now go by another student's id, as after a change of --pattern."""
        return graded.batch == self.batch and all(r.file in self.files for r in graded.results)

    def _note(self, results: list[Result]) -> None:
        self.files |= {result.file for result in results if result.file}
        self.notebooks |= {result.notebook for result in results if result.notebook}


class _Bar(tqdm):
    monitor_interval = 0  # no thread, because the workers are forked after the bar is made


def _has_fault(result: Result) -> bool:
    return any(mark.status == "grader_fault" for mark in result.marks)


def _some(students: list[str]) -> str:
    return ", ".join(students[:3]) + (f" and {len(students) - 3} more" if students[3:] else "")
