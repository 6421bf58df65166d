import csv

import pytest

from autograder import reports, store
from autograder.catalogue import catalogue
from autograder.results import Mark, Result, Student

NOTEBOOK = "01_logistic_regression"


class Folder:
    """An output folder, filled as the grader fills it but without running anything."""

    def __init__(self, path):
        self.path = path

    def grade(self, student, *, written="Because.", source="folder", file="a.ipynb", **marks):
        """Exercises pass unless given a Mark's fields. Returns the Result."""
        made = []
        for q in catalogue()[NOTEBOOK].questions:
            fields = {"status": "passed", "score": q.points} | marks.get(q.name, {})
            if q.kind == "written":
                fields = {"status": "unmarked", "score": None, "answer": written}
            made.append(Mark(q.name, possible=q.points, **fields))
        result = Result(Student(student, student, source), NOTEBOOK, file, tuple(made))
        graded = store.StoredUpload(repr(result), "batch", {}, [result])
        store.save(self.path, student, graded, store.begin(self.path, [student]))
        store.finish(self.path, [student])
        return result

    def rows(self, table="scores.csv"):
        self.summary = reports.write_all(self.path)
        with (self.path / table).open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    def mark(self, student, question):
        (row,) = [r for r in self.rows() if (r["student"], r["question"]) == (student, question)]
        return row["score"], row["status"]


@pytest.fixture
def out(tmp_path):
    return Folder(tmp_path)
