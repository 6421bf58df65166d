"""Totals, and the files to import."""

import csv
import re
import shutil
from pathlib import Path

import pytest

from autograder import gradebook
from autograder.results import Mark, Result, Student
from linclass.errors import UserError

FIRST, SECOND = "01_logistic_regression", "02_perceptron"
CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (70),Logistic regression (71),Final Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,10.00,(read only)
"Li, Wei",101,00123,wli,A,4.50,,90.00
"Li, Wei",102,00124,wli2,A,,,
"Müller, Jörg",103,00125,jm,A,3.00,EX,60.00
"Ng, An",104,00126,ang,A,,,
"Roy, Bo",105,00127,broy,A,,,
"Sun, Cy",106,00128,csun,A,,,
"Tay, Di",107,00129,dtay,A,,2.00,
"Uhl, Ed",108,00130,euhl,A,,N/A,
"Student, Test",999,,abc,A,,,
"""
MOODLE = """\
Identifier,"Full name","Email address",Status,Grade,"Maximum grade","Grade can be changed",\
"Last modified (submission)","Last modified (grade)","Feedback comments"
"Participant 101","Wei Li",w@x.example,Submitted,,100.00,Yes,"Monday, 4 January",-,"Two
lines, ""quoted"" too"
"Participant 102","Seán O'Neil",s@x.example,Submitted,,100.00,Yes,"Monday, 4 January",-,
"Participant 103","An Ng",a@x.example,"No submission",,100.00,Yes,-,-,
"""
GERMAN = """\
ID,"Vollständiger Name",Status,Bewertung,Bestwertung,"Bewertung kann geändert werden",\
"Zuletzt geändert (Abgabe)","Zuletzt geändert (Bewertung)"
Teilnehmer/in101,"Wei Li",Abgegeben,,"10,00",Ja,-,-
Teilnehmer/in102,"Seán O'Neil",Abgegeben,,"10,00",Ja,-,-
"""
ANONYMOUS = """\
Identifiant,Statut,Note,"Note maximale","La note peut être modifiée",\
"Modifié (travail)","Modifié (éval.)"
Participant101,Remis,,10,Oui,-,-
Participant102,Remis,,10,Oui,-,-
"""


def result(id, score, status="failed", source="canvas", name="", notebook=FIRST, late=False):
    marks = (Mark("a", "failed", 0.0, 2.0), Mark("b", status, score, 8.0))
    if status == "not_attempted":
        marks = (Mark("a", status, 0.0, 10.0),)
    if status == "unreadable":
        notebook, marks = "", (Mark("", status, None, None),)
    return Result(Student(id, name, source), notebook, "hw.ipynb", marks, late)


CLASS = [
    result("101", 7.5, late=True),
    result("102", 0.0, "not_attempted"),
    result("103", 8.0),
    result("104", None, "unmarked"),
    result("105", None, "unreadable"),
    result("106", None, "grader_fault"),
    result("555", 1.0, name="=cmd()"),
]
MOODLE_CLASS = [
    result("101", 7.5, source="moodle", name="Wei Li"),
    result("102", 0.0, source="moodle", name="soneil Seán ONeil"),
]


def run(out, roster, results, *columns):
    """The file to import, and the lines for the TA."""
    (out / "export.csv").write_bytes(roster if isinstance(roster, bytes) else roster.encode())
    gradebook.keep_roster(out / "export.csv", out, columns)
    lines = "\n".join(gradebook.write(out, gradebook.per_student(out, results)))
    return next((path.read_text("utf-8-sig") for path in out.glob("*-import.csv")), None), lines


def totals(out):
    with (out / "totals.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["student"]: row for row in csv.DictReader(file)}


def semicolons(text):
    return text.replace(",", ";").replace("; ", ", ").replace(".", ",")


SAVES = {
    "as exported": str.encode,
    "byte-order mark and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "semicolons and decimal commas": lambda text: semicolons(text).encode(),
    "Excel's Unicode text": lambda t: t.replace(",", "\t").replace("\t ", ", ").encode("utf-16"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "a title and empty rows": lambda text: f"Grades, week 3\n\n{text}\n,,,\n".encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "capitals": lambda text: text.upper().encode(),
    "two name columns": lambda text: (
        text.replace("Student,ID", "LastName,FirstName,ID")
        .replace('"', "")
        .replace("\n,", "\n,,")
        .replace("Possible", "Possible,")
        .encode()
    ),
}


@pytest.mark.parametrize("save", SAVES.values(), ids=SAVES)
def test_canvas_gets_our_marks_and_no_other_row_or_column(tmp_path, save):
    filled, lines = run(tmp_path, save(CANVAS), CLASS)
    assert filled.lower() == (
        'student,id,section,logistic regression (71)\n"li, wei",101,a,7.50\n"li, wei",102,a,0.00\n'
    )
    assert "Missing, with no upload (1): tay, di (107).".lower() in lines.lower()
    assert totals(tmp_path)["103"]["name"].lower() == "müller, jörg"


def test_what_has_no_total_is_never_a_number(tmp_path):
    _, lines = run(tmp_path, CANVAS, CLASS)
    table = totals(tmp_path)
    assert {id: (row["total"], row["note"]) for id, row in table.items()} == {
        "101": ("7.5", ""),
        "102": ("0", ""),
        "103": ("8", ""),
        "104": ("", "unmarked"),
        "105": ("", "unreadable"),
        "106": ("", "grader fault"),
        "555": ("1", "Not in the roster"),
        "107": ("", "Missing, with no upload"),
        "108": ("", "Excused"),
    }
    assert (table["101"]["late"], table["555"]["name"]) == ("late", "'=cmd()")
    for expected in (
        "2 of 9 grades",
        "unmarked (1): Ng",
        "unreadable (1): Roy",
        "roster (1): =cmd",
    ):
        assert expected in lines


def test_a_short_row_gets_its_grade(tmp_path):
    roster = "Student,ID,Section,HW 1 (5)\nPoints Possible,,,10\nA,101\n"
    assert run(tmp_path, roster, CLASS)[0].endswith("A,101,,7.50\n")


@pytest.mark.parametrize(
    ("worksheet", "columns", "expected"),
    [
        (MOODLE, [], "Identifier,Grade,Last modified (grade)\nParticipant 101,75.00,-\n"),
        (GERMAN, [], "ID,Bewertung,Zuletzt geändert (Bewertung)\nTeilnehmer/in101,7.50,-\n"),
        (ANONYMOUS, ["note"], "Identifiant,Note,Modifié (éval.)\nParticipant101,7.50,-\n"),
    ],
)
@pytest.mark.parametrize("title", ["", "Week three,,,,,,,,\n\n"])
def test_a_moodle_worksheet_in_any_language(tmp_path, worksheet, columns, expected, title):
    filled, lines = run(tmp_path, title + worksheet, MOODLE_CLASS, *columns)
    assert filled.startswith(expected) and filled.endswith("102,0.00,-\n")
    assert ("scaled from 10 to 100 points" in lines) == (worksheet is MOODLE)
    assert ("only in an English worksheet" in lines) == (worksheet is not MOODLE)
    assert totals(tmp_path)["102"]["name"].endswith("O'Neil") == (worksheet is not ANONYMOUS)


def test_moodles_grade_column_is_asked_for_when_no_header_names_it(tmp_path):
    filled, lines = run(tmp_path, ANONYMOUS, MOODLE_CLASS)
    assert filled is None and re.search("--column '01=TITLE'.* Note;", lines)


def test_a_worksheet_that_moodle_would_refuse_is_not_filled_in(tmp_path):
    worksheet = "Identifier,Grade,Maximum grade\nParticipant 101,,10\n"
    filled, lines = run(tmp_path, worksheet, MOODLE_CLASS[:1])
    assert filled is None and "Last modified (grade)" in lines


def test_a_moodle_id_under_another_name_is_not_filled_in(tmp_path):
    filled, lines = run(tmp_path, MOODLE, [result("101", 8.0, source="moodle", name="Team")])
    assert filled is None and "a group's or a person's (1): Team_101" in lines


def test_a_bonus_is_cut_to_what_moodle_takes(tmp_path):
    filled, lines = run(tmp_path, MOODLE, [result("101", 11.0, source="moodle", name="Wei Li")])
    assert filled.endswith("101,100.00,-\n") and "Cut to the maximum" in lines


def test_an_anonymous_canvas_assignment_excuses_nobody(tmp_path):
    roster = "Student,ID,Section,HW 1 (5)\nPoints Possible,,,10\nA,101,S,N/A\nB,102,S,N/A\n"
    filled, lines = run(tmp_path, roster, [result("anon_aB3xZ", 8.0)])
    assert filled is None and "post the grades" in lines and "N/A for everyone" in lines
    assert {id: row["note"] for id, row in totals(tmp_path).items()} == {
        "anon_aB3xZ": "Anonymous in Canvas"
    }


@pytest.mark.parametrize("points", ["", "Points Possible,,,,10,(read only)\n"])
def test_a_canvas_column_needs_no_id(tmp_path, points):
    roster = f"Student,ID,Section,Notes,Week 3,Final Score\n{points}A,101,S,,,\n"
    filled, _ = run(tmp_path, roster, CLASS, "Week 3")
    assert filled == "Student,ID,Section,Week 3\nA,101,S,7.50\n"


def test_a_moodle_scale_is_not_filled_in(tmp_path):
    worksheet = MOODLE.replace("Maximum grade", "Scale").replace("100.00", '"Fail\nPass"')
    filled, lines = run(tmp_path, worksheet, MOODLE_CLASS)
    assert filled is None and "scale" in lines


def test_an_id_from_another_lms_matches_nobody(tmp_path):
    filled, lines = run(tmp_path, CANVAS, MOODLE_CLASS)
    assert filled is None and "Not in the roster (2)" in lines


def test_plain_uploads_match_by_any_id_but_never_by_name_or_in_doubt(tmp_path):
    roster = CANVAS.replace("00127", "106") + '"Ng, An",104,00126,ang,B,,,\n'
    names = ["WLI", "124", "wli2", "106", "ang", "Tay, Di"]
    run(tmp_path, roster, [result(name, 8.0, source="folder") for name in names])
    notes = [totals(tmp_path)[name]["note"] for name in names]
    assert [note.partition(",")[0] for note in notes] == ["", *["Doubled"] * 4, "Not in the roster"]
    assert (tmp_path / "canvas-import.csv").read_bytes().count(b"8.00") == 1


def test_any_list_of_students_gives_names_and_who_is_missing(tmp_path):
    roster = '"Last Name","First Name","Username"\nLi,Ann,a_li\nNg,Cy,cy\n'
    results = [result("a_li", 8.0, source="blackboard"), result("zed", 1.0, source="blackboard")]
    filled, lines = run(tmp_path, roster, results)
    assert filled is None and "Ng, Cy (cy)" in lines
    students = [each.student for each in results]
    assert gradebook.display_names(tmp_path, students) == {"a_li": "Li, Ann", "zed": "zed"}


def two_columns(first, second, cells=","):
    return (
        f"Student,ID,Section,{first} (1),{second} (2)\nPoints Possible,,,20,20\nA,101,S,{cells}\n"
    )


BOTH = [result("101", 5.0), result("101", 8.0, notebook=SECOND)]


@pytest.mark.parametrize(
    ("roster", "results", "columns", "cells"),
    [
        (two_columns("Quiz 1", "Homework 1"), BOTH[:1], [], {2: "10.00"}),
        (two_columns("Quiz: logistic regression", FIRST), BOTH[:1], [], {2: "10.00"}),
        (two_columns("HW2 Perceptron", "Lab 01"), BOTH, [], {1: "16.00", 2: "10.00"}),
        (two_columns("Logistic regression", "B", "3,"), BOTH[:1], [], {1: "10.00"}),
        (two_columns("Logistic regression", "Perceptron", "3,"), BOTH, [], {2: "16.00"}),
        (two_columns("Lab 1", "Homework 1"), BOTH[:1], [], None),
        (two_columns("Homework 1", "Homework 2", "3,"), BOTH[:1], [], None),
        (two_columns("A", "B"), BOTH[:1], ["b"], {2: "10.00"}),
        (two_columns("A", "A"), BOTH, ["01=2", "02_perceptron=A (1)"], {1: "16.00", 2: "10.00"}),
        (two_columns("A", "B"), BOTH, ["1+2=A"], {1: "13.00"}),
        (two_columns("A", "B"), BOTH[:1], ["01+02=A"], {}),
    ],
)
def test_the_column_is_found_or_asked_for(tmp_path, roster, results, columns, cells):
    filled, lines = run(tmp_path, roster, results, *columns)
    if cells is None:
        assert filled is None and "--column '01=TITLE'" in lines
    else:
        assert grades(filled) == cells


def grades(filled):
    """The one student's, by the assignment's id."""
    header, row = csv.reader(filled.splitlines()) if filled else ([], [])
    return {int(title[-2]): cell for title, cell in zip(header[3:], row[3:])}


def test_no_cell_is_empty_as_canvas_would_remove_that_grade(tmp_path):
    roster = two_columns("A", "B") + "B,102,S,,7\n"
    filled, lines = run(tmp_path, roster, [*BOTH, result("102", 1.0)], "01=A", "02=B")
    assert grades(filled) == {1: "10.00", 2: "16.00"} and "and canvas-import-2.csv" in lines
    assert grades((tmp_path / "canvas-import-2.csv").read_text("utf-8-sig")) == {1: "2.00"}
    gradebook.write(tmp_path, BOTH)
    assert not (tmp_path / "canvas-import-2.csv").exists()


def test_a_notebook_that_has_left_the_course_has_no_column(tmp_path):
    filled, lines = run(tmp_path, two_columns("A", "B"), [result("101", 5.0, notebook="98_gone")])
    assert filled is None and "98_gone" in lines


def test_a_blank_notebook_that_was_not_set_is_no_zero(tmp_path):
    results = [BOTH[0], result("101", 0.0, "not_attempted", notebook=SECOND)]
    filled, _ = run(tmp_path, two_columns("Logistic regression", "Perceptron"), results)
    assert grades(filled) == {1: "10.00"}
    assert totals(tmp_path)["101"]["possible"] == "10"


def test_a_column_can_be_chosen_later_and_is_kept_while_the_roster_has_it(tmp_path):
    assert run(tmp_path, two_columns("A", "B"), BOTH[:1])[0] is None
    gradebook.keep_roster(None, tmp_path, ["A"])
    gradebook.keep_roster(None, tmp_path)
    gradebook.write(tmp_path, BOTH[:1])
    assert (tmp_path / "canvas-import.csv").exists()
    assert grades(run(tmp_path, two_columns("B", "A"), BOTH[:1])[0]) == {2: "10.00"}
    assert run(tmp_path, two_columns("C", "B"), BOTH[:1])[0] is None


@pytest.mark.parametrize(
    ("roster", "columns", "expected"),
    [
        (b"", [], "no column headed ID"),
        (b"PK\x03\x04", [], "workbook"),
        (b'ID,Name\n1,"Li\n2,Ng\n', [], "row 2 of export.csv opens a quotation"),
        (b"a,b\n1,2\n", [], "no column headed ID"),
        (b"Student,ID,Section,A (1)\n", [], "no students"),
        (two_columns("A", "B"), ["C"], r"no column. The columns are: A \(1\); B \(2\)"),
        (two_columns("A", "A"), ["A"], "more than one column"),
        (two_columns("A", "B"), ["99=A"], "no notebook"),
        (two_columns("A", "B"), ["01=A", "02=A"], "twice"),
    ],
)
def test_a_bad_roster_is_refused_and_the_kept_one_stays(tmp_path, roster, columns, expected):
    run(tmp_path, CANVAS, CLASS)
    kept = (tmp_path / "roster.json").read_bytes()
    with pytest.raises(UserError, match=expected):
        run(tmp_path, roster, CLASS, *columns)
    assert (tmp_path / "roster.json").read_bytes() == kept


def test_a_roster_kept_in_format_1_still_opens(tmp_path):
    shutil.copy(Path(__file__).with_name("roster-format-1.json"), tmp_path / "roster.json")
    gradebook.write(tmp_path, BOTH[:1])
    assert grades((tmp_path / "canvas-import.csv").read_text("utf-8-sig")) == {2: "10.00"}


def test_totals_need_no_roster(tmp_path):
    assert (
        gradebook.write(tmp_path, [*BOTH, result("7", 1.0), result("8", 2.0, notebook=SECOND)])
        == []
    )
    table = totals(tmp_path)
    assert [table[id]["total"] for id in ("101", "7")] == ["13", ""]
    assert (table["7"][FIRST], table["7"]["note"]) == ("1", f"no {SECOND}")
