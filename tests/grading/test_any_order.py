"""Whatever a TA does, in whatever order, the import file holds what a simple model says."""

import csv
import re
import shutil
import tempfile
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule

from autograder.cli import main
from autograder.grading import batch, fingerprints, pool
from autograder.results import Mark, Result
from autograder.spreadsheet import write_csv
from tests.grading.uploads import FIRST

IDS = {"ada": "101", "bo": "102"}
BY_NAME = ["--pattern", "{id}_*_{attempt}_hw.py"]
students, qualities = st.sampled_from(list(IDS)), st.integers(0, 4)


def work(quality):
    return f'import linclass\ngrader = Grader("{FIRST}")\nquality = {quality}\n'


class Week(RuleBasedStateMachine):
    """Each version of the tests gives other marks: of two questions, worth 10 and 10."""

    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.out = self.folder / "out"
        self.version = {"tests": 0, "seed": 0, "engine": 0}
        self.patch = patch = pytest.MonkeyPatch()
        patch.setattr(batch, "sandboxing", lambda *_: nullcontext(SimpleNamespace(confinement="")))
        patch.setattr(pool, "run", self.fake_pool)
        patch.setattr(fingerprints, "terms", lambda: {FIRST: str(self.version["tests"])})
        patch.setattr(fingerprints, "seed", lambda: str(self.version["seed"]))
        patch.setattr(fingerprints, "fingerprints", lambda _: {FIRST: str(self.version)})
        patch.setattr("autograder.marking.standing.SEED_FILE", self.folder)
        rows = [["Student", "ID", "SIS Login ID", "Homework (7)"], ["Points Possible", "", "", 20]]
        write_csv(self.folder / "roster.csv", rows + [[s, id, s, ""] for s, id in IDS.items()])
        self.pattern = []
        # The model.
        self.attempts = {student: [] for student in IDS}  # the quality of each
        self.downloads = []  # each has an attempt for some students
        self.graded = set()  # of the downloads
        self.marked = {student: {} for student in IDS}  # by attempt or "e-mail": on which terms
        self.emailed, self.overrides, self.penalties, self.credit = {}, {}, {}, False

    def teardown(self):
        self.patch.undo()
        shutil.rmtree(self.folder)

    @property
    def terms(self):
        return self.version["tests"] + self.version["seed"]

    def fake_pool(self, jobs, setup, workers):
        for upload, still_valid in jobs:
            (file,) = upload.files
            quality = int(re.search(rb"quality = (\d)", file.source.read())[1])
            scores = {"first": quality + self.terms % 5, "second": quality}
            marks = tuple(Mark(name, "failed", score, 10) for name, score in scores.items())
            yield upload, still_valid or [Result(upload.student, FIRST, file.source.name, marks)]

    def run(self, command, *arguments):
        assert main([command, *map(str, arguments)]) == 0
        path = self.out / "canvas-import.csv"
        rows = csv.DictReader(path.read_text("utf-8-sig").splitlines()) if path.exists() else []
        found = {row["ID"]: float(row["Homework (7)"]) for row in rows if row["ID"]}
        assert found == {IDS[s]: total for s in IDS if (total := self.total(s)) is not None}

    def total(self, student):
        marked = self.marked[student]
        counts = "e-mail" if student in self.emailed else max(marked, default=None)
        if marked.get(counts) != self.terms:
            return None
        quality = self.emailed[student] if counts == "e-mail" else self.attempts[student][counts]
        first = self.overrides.get(student, quality + self.terms % 5)
        return max(first + (10 if self.credit else quality) - self.penalties.get(student, 0), 0)

    @initialize()
    def start(self):
        """With an older download yet to be graded, and decisions that could be lost."""
        self.hand_in(dict.fromkeys(IDS, 1), whole_class=True)
        self.hand_in(dict.fromkeys(IDS, 2), whole_class=True)
        self.grade(0)
        self.decide("ada", score=9, points=1, credit=False)

    @rule(new=st.dictionaries(students, qualities, min_size=1), whole_class=st.booleans())
    def hand_in(self, new, whole_class):
        """A fresh download, of the class or of the late uploads alone."""
        for student, quality in new.items():
            self.attempts[student].append(quality)
        download = {s: len(self.attempts[s]) - 1 for s in (IDS if whole_class else new)}
        folder = self.folder / f"download{len(self.downloads)}"
        folder.mkdir()
        for student, attempt in download.items():
            name = f"{student}_{IDS[student]}_{IDS[student]}{attempt:02}_hw.py"
            (folder / name).write_text(work(self.attempts[student][attempt]))
        self.downloads.append(download)

    @rule(back=st.integers(0, 3))
    def grade(self, back):
        number = max(len(self.downloads) - 1 - back, 0)
        self.graded.add(number)
        for student, attempt in self.downloads[number].items():
            self.marked[student][attempt] = self.terms
        for student in self.emailed:
            self.marked[student]["e-mail"] = self.terms
        folder, roster = self.folder / f"download{number}", self.folder / "roster.csv"
        self.run("grade", folder, "--out", self.out, "--roster", roster, *self.pattern)

    @rule()
    def change_the_pattern(self):
        self.pattern = [] if self.pattern else BY_NAME
        for number in sorted(self.graded):
            self.grade(len(self.downloads) - 1 - number)

    @rule(what=st.sampled_from(["tests", "seed", "engine"]))
    def change(self, what):
        self.version[what] += 1
        self.run("report", self.out)

    @rule(student=students, quality=qualities)
    def e_mail(self, student, quality):
        self.emailed[student], self.marked[student]["e-mail"] = quality, self.terms
        (self.folder / "mine.py").write_text(work(quality))
        self.run("add", self.out, student, self.folder / "mine.py", "--reason", "Canvas was down")

    @precondition(lambda self: self.emailed)
    @rule()
    def take_an_e_mail_back(self):
        student, _ = self.emailed.popitem()
        del self.marked[student]["e-mail"]
        self.run("add", self.out, student, "none")

    @precondition(lambda self: all(self.total(student) is not None for student in IDS))
    @rule(
        student=students, score=st.integers(0, 10), points=st.integers(0, 9), credit=st.booleans()
    )
    def decide(self, student, score, points, credit):
        self.overrides[student] = score
        self.run("override", self.out, student, "first", score, "--reason", "Appeal")
        self.penalties[student] = points
        self.run("penalty", self.out, points, "--student", student, "--reason", "Late")
        self.credit = credit
        self.run("credit", self.out, "second", "--reason=Unclear" if credit else "--undo")

    @rule(student=students, content=st.sampled_from([b"", b'{"uploads": [', b"\xff\0"]))
    def damage(self, student, content):
        id = student if self.pattern else IDS[student]
        (self.out / "results" / f"{id}.result.json").write_bytes(content)
        self.marked[student] = dict.fromkeys(self.marked[student])
        self.run("report", self.out)
        assert f"{id}.result.json was damaged" in (self.out / "report.html").read_text("utf-8")


def test_one_week_with_every_kind_of_step():
    week = Week()
    try:
        week.start()
        week.grade(back=1), week.grade(back=0)
        week.change_the_pattern()
        week.e_mail("bo", 4)
        for what in ("engine", "tests", "seed"):
            week.change(what), week.grade(back=0)
        week.damage("ada", b""), week.grade(back=1), week.grade(back=0)
        week.take_an_e_mail_back()
    finally:
        week.teardown()


TestWeek = Week.TestCase
TestWeek.settings = settings(
    max_examples=20, stateful_step_count=15, derandomize=True, deadline=None, database=None
)
