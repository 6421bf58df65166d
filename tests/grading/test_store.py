import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from autograder import store
from autograder.results import Mark, Result, Student
from linclass.errors import UserError

STORED = Path(__file__).parent / "stored"


def graded(digest, batch, scores, student="ada", meant=()):
    """`scores` is by notebook; the notebook "" stands for an unreadable upload."""
    results = [
        Result(Student(student), notebook, "f", (Mark("q", "failed", score, 9),))
        for notebook, score in scores.items()
    ]
    return store.StoredUpload(digest, batch, {}, results, list(meant))


def run(out, *uploads):
    students = [upload.results[0].student.id for upload in uploads]
    number = store.begin(out, students)
    for student, upload in zip(students, uploads):
        store.save(out, student, upload, number)
    store.finish(out, students)


def scores(results):
    return {result.notebook: result.marks[0].score for result in results}


def test_a_later_batch_adds_and_resubmits(tmp_path):
    run(tmp_path, graded("a", "first", {"01": 1, "02": 2}))
    run(tmp_path, graded("b", "late", {"02": 3, "03": 4}))
    assert scores(store.load(tmp_path)) == {"01": 1, "02": 3, "03": 4}
    assert scores(store.previous(tmp_path)) == {"01": 1, "02": 2}


def test_grading_an_old_batch_again_does_not_undo_a_resubmission(tmp_path):
    run(tmp_path, graded("a", "first", {"01": 1}))
    run(tmp_path, graded("b", "late", {"01": 5}))
    run(tmp_path, graded("a", "first", {"01": 2}))
    assert scores(store.load(tmp_path)) == {"01": 5}


def test_a_file_that_is_put_back_counts_again(tmp_path):
    for digest, score in ("a", 1), ("b", 5), ("a", 1):
        run(tmp_path, graded(digest, "first", {"01": score}))
    assert scores(store.load(tmp_path)) == {"01": 1}


def test_an_unreadable_upload_is_listed_until_that_notebook_arrives(tmp_path):
    run(tmp_path, graded("a", "week 1", {"": None}, meant=["01"]))
    run(tmp_path, graded("b", "week 2", {"02": 2}))
    assert scores(store.load(tmp_path)) == {"02": 2, "": None}
    run(tmp_path, graded("c", "late", {"01": 1}))
    assert scores(store.load(tmp_path)) == {"01": 1, "02": 2}


def test_an_interrupted_run_is_known_and_resumes_as_the_same_run(tmp_path):
    run(tmp_path, graded("a", "", {"01": 1}), graded("b", "", {"01": 2}, "bo"))
    number = store.begin(tmp_path, ["ada", "bo"])
    store.save(tmp_path, "ada", graded("a", "", {"01": 3}), number)
    assert store.unfinished(tmp_path) == ["bo"]
    run(tmp_path, graded("b", "", {"01": 4}, "bo"))
    assert store.unfinished(tmp_path) == []
    assert [result.marks[0].score for result in store.previous(tmp_path)] == [1, 2]


@given(st.sets(st.text() | st.sampled_from(["Ada", "ada", "../ada", "run", ".", "a" * 300])))
def test_any_ids_get_their_own_files_inside_the_folder(tmp_path_factory, students):
    out = tmp_path_factory.mktemp("out")
    run(out, *(graded("a", "", {"01": 1}, student) for student in students))
    assert {result.student.id for result in store.load(out)} == students
    assert len({path.name.lower() for path in (out / "results").iterdir()}) == len(students) + 2


def test_a_damaged_file_is_named_and_its_resubmission_is_not_forgotten(tmp_path):
    first, late = (
        graded("a", "first", {"01": 1}),
        replace(graded("b", "", {"01": 5}), source="b.zip"),
    )
    run(tmp_path, first), run(tmp_path, late)
    (tmp_path / "results/ada.result.json").write_bytes(b'{"upl')
    run(tmp_path, first)
    ((mark,),) = (result.marks for result in store.load(tmp_path))
    assert mark.message == "results/ada.result.json was damaged. Grade b.zip again."
    run(tmp_path, late)
    assert scores(store.load(tmp_path)) == {"01": 5}


def test_a_file_that_is_saved_over_takes_its_result_with_it(tmp_path):
    run(tmp_path, graded("a", "first", {"02": 1}))
    run(tmp_path, graded("b", "first", {"01": 2}))
    assert scores(store.load(tmp_path)) == {"01": 2}


@given(st.lists(st.tuples(st.integers(8, 12), st.sampled_from("ab")), min_size=1, max_size=6))
def test_the_latest_attempt_counts_in_any_order_of_batches(attempts):
    record = store.Record()
    for attempt, batch in attempts:
        upload = replace(graded(str(attempt), batch, {"01": attempt}), attempt=str(attempt))
        record.uploads = record.with_upload(upload)
    assert scores(record.current()) == {"01": max(attempts)[0]}


def test_a_newer_format_is_never_overwritten(tmp_path):
    run(tmp_path, graded("a", "", {"01": 1}))
    path = next(tmp_path.glob("results/ada.*"))
    path.write_text('{"format": 99}')
    with pytest.raises(UserError, match="newer linclass"):
        run(tmp_path, graded("b", "", {"01": 2}))
    assert path.read_text() == '{"format": 99}'


def test_results_in_format_1_open_whole(tmp_path):
    shutil.copytree(STORED, tmp_path / "results")
    student = Student("1001", "Zoë", "canvas")
    marks = (
        Mark("sigmoid", "failed", 0.5, 2, "The sign is flipped.", "flipped"),
        Mark("written_01", "unmarked", None, 3, answer="It has no maximiser."),
    )
    expected = Result(
        student, "01_logistic_regression", "hw.ipynb", marks, True, True, ("a",), ("b",), format=1
    )
    assert list(store.load(tmp_path)) == [expected]
    assert scores(store.previous(tmp_path)) == {"01_logistic_regression": 0}
    assert store.unfinished(tmp_path) == ["1002"]


def test_a_second_command_is_kept_out(tmp_path):
    code = (
        "import sys, pathlib, autograder.store as s; s.lock(pathlib.Path(sys.argv[1])).__enter__()"
    )
    with store.lock(tmp_path), store.lock(tmp_path):
        other = subprocess.run([sys.executable, "-c", code, tmp_path], capture_output=True)
    assert b"another linclass command is writing" in other.stderr
