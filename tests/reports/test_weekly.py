"""What every week brings, and the folders that earlier releases stored."""

import csv
import errno
import os
import re
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from autograder import intake, store
from autograder.cli import main
from autograder.grading import fingerprints
from autograder.grading.batch import grade
from autograder.marking import ledger
from autograder.marking.counted import counted
from autograder.results import Adjustment, Mark, Result, Student
from autograder.spreadsheet import write_csv
from tests.grading.uploads import FIRST, SECOND, blank, hand_in

FOLDERS = Path(__file__).with_name("folders")


def store_result(out, id, *scores, notebook=FIRST, possible=10, late=False):
    marks = tuple(Mark(f"q{i}", "failed", s, possible, "Wrong.") for i, s in enumerate(scores))
    result = Result(Student(id), notebook, f"{id}/{notebook}.ipynb", marks, late)
    graded = store.StoredUpload(repr(result), "batch", {}, [result])
    store.save(out, id, graded, store.begin(out, [id]))
    store.finish(out, [id])


def run(command, out, *arguments):
    return main([command, str(out), *map(str, arguments)])


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def imported(out):
    rows = table(out / "canvas-import.csv")
    return {row["ID"]: float(row[key]) for row in rows for key in list(row)[-1:] if row["ID"]}


def page(out, id):
    return (out / f"feedback/{id}.html").read_text("utf-8")


@pytest.fixture
def week(tmp_path):
    """1 has 16 of 20, and 2 has 10 and is late. 3 has handed in nothing."""
    out, roster = tmp_path / "out", tmp_path / "roster.csv"
    store_result(out, "1", 10, 6), store_result(out, "2", 5, 5, late=True)
    header = [["Student", "ID", "SIS Login ID", "Homework (7)"], ["Points Possible", "", "", 20]]
    write_csv(roster, header + [[n, i, n, ""] for i, n in enumerate(["ada", "zoë", "cy"], 1)])
    assert run("report", out, "--roster", roster) == 0
    return out


def test_totals_out_of_different_amounts_import_as_the_same_share(week):
    store_result(week, "3", 8)
    run("report", week)
    assert imported(week) == {"1": 16, "2": 10, "3": 16}
    assert [row["per_cent"] for row in table(week / "totals.csv")] == ["80", "50", "80"]


def test_a_late_penalty_covers_later_work_and_can_be_waived(week):
    assert run("penalty", week, "10%", "--late", "--reason", "A day late") == 0
    store_result(week, "3", 10, 10, late=True)
    run("report", week)
    assert imported(week) == {"1": 16, "2": 9, "3": 18} and "A day late" in page(week, 3)
    run("penalty", week, 0, "--student", "zoë", "--reason", "A day late")
    assert imported(week) == {"1": 16, "2": 10, "3": 18} and "A day late" not in page(week, 2)
    assert run("penalty", week, "none", "--late", "--reason", "Another") == 2
    run("penalty", week, "none", "--late", "--reason", "A day late")
    assert imported(week)["3"] == 20


def test_points_are_taken_once_and_never_below_zero(week):
    for id in "12":
        store_result(week, id, 1, 1, notebook=SECOND)
    run("penalty", week, 3, "--student", 1, "--reason", "Shared code")
    run("penalty", week, 99, "--student", 2, "--reason", "Shared code")
    assert [row["total"] for row in table(week / "totals.csv")[:2]] == ["15", "0"]


@pytest.mark.parametrize(
    "content",
    [
        "ada,1.6\nzoë,1\n".encode(),
        "\ufeffStudent;Bonus;Why\r\n1;1,6;\r\n\r\nZOË;10 %;Prize\r\n3;;\r\n".encode(),
        "Login\tBonus (%)\nada\t10\nzoë\t10%".encode("utf-16"),
        'ada,"1,6",,\nzoë,+1,Prize,\n,,,\n'.encode("cp1252"),
    ],
)
def test_bonuses_from_a_file_count_once_however_often_it_is_given(week, content):
    (week / "b.csv").write_bytes(content)
    for _ in range(2):
        assert run("bonus", week, "--csv", week / "b.csv", "--reason", "Prize") == 0
    assert imported(week) == {"1": 17.6, "2": 11} and "Prize" in page(week, 2)


@pytest.mark.parametrize(
    "row", ["al,1", "zoë,one", "zoë,-1", "zoë,101%", "1,2", "zoë,1,5", "zoë,2,20%"]
)
def test_one_bad_row_is_named_and_nothing_is_recorded(week, capsys, row):
    (week / "p.csv").write_text(f"ada,1\n{row}\n", "utf-8")
    assert run("penalty", week, "--csv", week / "p.csv", "--reason", "Late") == 2
    assert "Row 2 of" in capsys.readouterr().err and not (week / "marks").exists()


def test_a_total_needs_no_upload_and_outlives_one(week):
    assert run("override", week, "cy", "total", 15, "--reason", "Oral exam") == 0
    assert imported(week)["3"] == 15 and "Oral exam" in page(week, 3)
    store_result(week, "3", 1, 1)
    run("report", week)
    assert imported(week)["3"] == 15
    assert "an upload now earns 2" in (week / "report.html").read_text("utf-8")
    run("override", week, "cy", "total", "none")
    assert imported(week)["3"] == 2
    assert run("override", week, "nobody", "total", 15, "--reason", "x") == 2
    assert run("override", week, "cy", "total", 21, "--reason", "x") == 2


def test_credit_is_for_everyone_with_one_verdict(week):
    run("override", week, 2, "q1", 7, "--reason", "Appeal")
    assert run("credit", week, "q1", "--reason", "Unclear") == 0
    assert imported(week) == {"1": 20, "2": 15}
    assert "Unclear" in page(week, 2) and page(week, 2).count("Wrong.") == 1
    run("credit", week, "q1", "--undo")
    assert imported(week) == {"1": 16, "2": 12}
    assert run("credit", week, "q9", "--reason", "x") == run("credit", week, "q1") == 2


def test_after_new_points_an_override_keeps_its_share_and_moves_are_from_what_was_reported(week):
    run("override", week, 2, "q0", 10, "--reason", "Appeal")
    store_result(week, "2", 2.5, 2.5, possible=5)
    for _ in range(2):
        run("report", week)
        moves = [(r["question"], r["before"], r["after"]) for r in table(week / "changes.csv")]
        assert moves == [("q0", "10", "5"), ("q1", "5", "2.5")]
    assert not any(result.attention for result in counted(week)[0])


def test_a_wrong_notebook_does_not_count_once_the_right_one_has_come(week):
    store_result(week, "3", 2, 2, notebook=SECOND), store_result(week, "3", 9, 9)
    store_result(week, "1", 3, notebook="03_max_margin")
    run("report", week)
    totals = [(row["total"], row["possible"]) for row in table(week / "totals.csv")]
    assert totals == [("16", "20"), ("10", "20"), ("18", "20")]
    assert SECOND not in {row["notebook"] for row in table(week / "scores.csv")}


@given(st.lists(st.floats(0, 4).map(lambda x: round(x, 6)), max_size=15), st.integers(-3000, 3000))
def test_the_parts_add_up_as_printed(scores, thousandths):
    marks = tuple(Mark("q", "failed", score, 4) for score in [*scores, 4, 0, None])
    exact = Result(Student("a"), FIRST, "", marks, adjustments=(Adjustment("", thousandths / 1e3),))
    printed = exact.printed()
    assert printed.score == round(exact.score, 2)
    assert [mark.score for mark in printed.marks[-3:]] == [4, 0, None]
    for shown, score in zip(printed.marks, scores):
        assert shown.score == round(shown.score, 2) and abs(shown.score - score) < 0.01


@pytest.mark.parametrize(
    ("code", "advice"), [(errno.EACCES, "open in Excel"), (errno.ENOSPC, "Free some space")]
)
def test_a_failed_write_names_the_file_and_leaves_nothing_to_import(
    week, monkeypatch, capsys, code, advice
):
    def failing(source, target):
        raise OSError(code, os.strerror(code), str(source))

    monkeypatch.setattr(os, "replace", failing)
    assert run("credit", week, "q1", "--reason", "Unclear") == 2
    assert re.search(f"scores.csv: .*{advice}", capsys.readouterr().err)
    assert not (week / "canvas-import.csv").exists()
    monkeypatch.undo()
    assert run("report", week) == 0 and imported(week) == {"1": 20, "2": 15}


def test_an_unfinished_or_damaged_student_is_withheld(week):
    store.begin(week, ["1"])
    (week / "results/index.json").unlink()
    (week / "results/2.result.json").write_text("{")
    assert "2.result.json was damaged" in " ".join(counted(week)[1])
    store_result(week, "2", 5, 5), store_result(week, "3", 1, 1)
    run("report", week)
    assert imported(week) == {"3": 2}
    store.damaged_path(week, "2").unlink()
    run("report", week)
    assert imported(week) == {"2": 10, "3": 2}


def test_only_the_terms_and_the_seed_put_a_mark_out_of_date(tmp_path, monkeypatch):
    def withheld():
        return counted(tmp_path)[0][0].withheld

    grade(intake.collect(hand_in(tmp_path / "in", {"a.ipynb": blank()})), tmp_path, 1, source="in")
    contents = fingerprints._contents
    for file, stale in ("summary.py", False), ("sigmoid.py", True), ("keyed.toml", True):
        edited = lambda paths, file=file: [(n, d + b"#" * (n == file)) for n, d in contents(paths)]  # noqa: E731
        monkeypatch.setattr(fingerprints, "_contents", edited)
        assert withheld().endswith("Grade in again") == stale
    monkeypatch.undo()
    monkeypatch.setattr(fingerprints, "seed", lambda: "another")
    assert "another seed" in withheld()
    summary = grade(intake.collect(tmp_path / "in"), tmp_path, 1)
    assert "SEED HAS CHANGED" in summary.notes[0] and not withheld()


def test_a_file_with_no_notebook_is_not_added(week, capsys):
    (week / "a.pdf").write_bytes(b"%PDF-1.7")
    assert run("add", week, "cy", week / "a.pdf", "--reason", "x") == 2
    assert "it is a PDF" in capsys.readouterr().err and not (week / "emailed").exists()


def test_marks_follow_a_student_whose_name_is_revealed(tmp_path):
    out = tmp_path / "out"
    grade(intake.collect(hand_in(tmp_path / "1", {"anon_aB3xZ_9005_hw.ipynb": blank()})), out, 1)
    run("override", out, "anon_aB3xZ", "tf_01_a", 1, "--reason", "Appeal")
    grade(intake.collect(hand_in(tmp_path / "2", {"liwei_101_9005_hw.ipynb": blank()})), out, 1)
    assert [(result.student.id, result.score) for result in counted(out)[0]] == [("101", 1)]


@pytest.mark.parametrize("format", [1, 2])
def test_a_stored_folder_gives_the_totals_that_it_gave_then(tmp_path, monkeypatch, format):
    out = shutil.copytree(FOLDERS / f"format-{format}", tmp_path / "out")
    then = {row["student"]: row["total"] for row in table(out / "totals.csv")}
    stored = next(store.records(out)).uploads[0]
    if stored.terms:
        monkeypatch.setattr(fingerprints, "terms", lambda: stored.terms)
        monkeypatch.setattr(fingerprints, "seed", lambda: stored.seed)
    assert run("report", out) == 0 and not ledger.read(out).damage
    assert {row["student"]: row["total"] for row in table(out / "totals.csv")} == then
    assert all(then.values())


def test_format_1_is_withheld_once_others_have_newer_tests(tmp_path):
    out = shutil.copytree(FOLDERS / "format-1", tmp_path / "out")
    record = store.record_of(out, "9001")
    newer = replace(record.uploads[0], tests={FIRST: "newer"})
    store.save(out, "9001", newer, store.begin(out, ["9001"]))
    assert [bool(result.withheld) for result in counted(out)[0]] == [False, True]
