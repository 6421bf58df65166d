"""Which stored results still stand. The others are withheld from totals and import files."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from autograder import store
from autograder.grading import fingerprints
from autograder.results import Result
from autograder.settings import SEED_FILE
from autograder.store import Record, StoredUpload


def results(out: Path) -> list[Result]:
    records = list(store.records(out))
    judge, waiting = _Judge(records), set(store.unfinished(out))
    wrong = _sent_by_mistake(records)
    found = []
    for record in records:
        mistakes = [r.notebook for r in record.current() if r.notebook in wrong]
        note = tuple(f"An earlier upload held {name}, which no longer counts." for name in mistakes)
        for graded, result in record.counting():
            if (name := result.notebook) in wrong:
                continue
            withheld = judge.objection(graded, name) if name else ""
            if (student := result.student.id) in waiting:
                withheld = "grading was cut short. Run it again"
            elif (path := store.damaged_path(out, student)).exists():
                withheld = f"an upload may have been lost with results/{path.name}"
            result = _emailed(result, graded, record) if graded.emailed else result
            found.append(replace(result, withheld=withheld, attention=result.attention + note))
    return found


def notes(out: Path) -> Iterator[str]:
    if waiting := store.unfinished(out):
        yield f"Grading was cut short, with {len(waiting)} uploads to go. Run it again."
    for path in store.damaged(out):
        yield (
            f"results/{path.stem}.json was damaged, and is now {path.name}. Grade each batch that "
            "held this student again, oldest first. Then delete that file."
        )


def _sent_by_mistake(records: list[Record]) -> set[str]:
    """Notebooks that are in nobody's last upload, and that most of the others never sent."""
    latest = {result.notebook for record in records for result in _last_readable(record)}
    senders = Counter(result.notebook for record in records for result in record.current())
    others = max(len(records) - 1, 1)
    return {name for name in senders.keys() - latest - {""} if 2 * (senders[name] - 1) < others}


def _last_readable(record: Record) -> list[Result]:
    counting = {id(graded) for graded, result in record.counting() if result.notebook}
    uploads = sorted(record.uploads, key=lambda graded: bool(graded.emailed))
    return next((graded.results for graded in reversed(uploads) if id(graded) in counting), [])


def _emailed(result: Result, graded: StoredUpload, record: Record) -> Result:
    assert graded.emailed
    attention = result.attention
    since = record.uploads[record.uploads.index(graded) + 1 :]
    if newer := [r.file for u in since for r in u.results if r.notebook == result.notebook]:
        attention += (
            f"The file that staff added counts, though {newer[-1]} has come since. "
            "To count that one, give `linclass add` the file 'none'.",
        )
    note = f"Staff added this file for you: {graded.emailed.reason}"
    return replace(result, skipped=(note, *result.skipped), attention=attention)


class _Judge:
    """Holds each result against today's tests, points and seed.

    Format 1 recorded only a digest of the whole grader, which no upgrade can match. So its results
    stand if they agree with the latest run that graded their notebook.
    """

    def __init__(self, records: list[Record]) -> None:
        self.terms = fingerprints.terms()
        # A marker's computer need not have the seed.
        self.seed = fingerprints.seed() if SEED_FILE.exists() else ""
        seen = Counter(
            (name, bool(graded.terms), record.run, tests)
            for record in records
            for graded, result in record.counting()
            if (tests := graded.tests.get(name := result.notebook))
        )
        self.latest = {key[0]: key[3] for key in sorted(seen, key=lambda key: (key[:3], seen[key]))}

    def objection(self, graded: StoredUpload, notebook: str) -> str:
        again = f"Grade {graded.source or 'the upload'} again"
        if notebook not in graded.terms:
            agrees = graded.tests.get(notebook) in (None, self.latest.get(notebook))
            return "" if agrees else f"out of date, as others were marked by newer tests. {again}"
        if self.seed not in ("", graded.seed):
            return f"out of date, as it was marked with another seed than {SEED_FILE}. {again}"
        if graded.terms[notebook] != self.terms.get(notebook):
            return f"out of date, as the tests or points have changed. {again}"
        return ""
