"""Groups, partners and Moodle's statuses. The worksheets are laid out as Moodle 4.4 writes them."""

import csv
import io
import json
import zipfile

import nbformat
import pytest
from hypothesis import given
from hypothesis import strategies as st

from autograder import gradebook, intake
from autograder.cli import main
from autograder.gradebook.partner_list import read_partners
from autograder.results import Mark, Result
from linclass.errors import UserError
from tests.intake.making import FIRST, HESSIAN, SIGMOID, folder, saved, zipped

SUBMITTED, NOTHING = "Submitted for grading", "No submission - Assignment is overdue by: 3 days"
TEAMS = [
    (11, "Ada Lim", SUBMITTED, "Group C"),
    (21, "Bo Roy", SUBMITTED, "Group C"),
    (12, "Cy Ng", SUBMITTED, "Équipe_2"),
    (13, "Di O'Tay", SUBMITTED, "Équipe_2"),
    (20, "Ed Uhl", NOTHING, "Default group"),
]
GROUP_C, EQUIPE = "Group C_20", "Équipe 2_21"  # Their numbers are also two participants'.
CANVAS = "Student,ID,SIS Login ID,Section,Week 1 (7)\n    Points Possible,,,,10\n" + "".join(
    f'"{name}",{id},s{id},A,\n'
    for id, name in [(2, "Two, Al"), (105, "Lim, Ada"), (106, "Roy, Bo"), (107, "Ng, Cy")]
)


def worksheet(people, blind=False, groups=False):
    header = ["Identifier", "Full name", "Email address", "Status", "Group", "Grade"]
    header += ["Maximum Grade", "Grade can be changed", "Last modified (submission)"]
    rows = [[*header, "Last modified (grade)", "Feedback comments"]]
    for number, name, status, group, *locked in people:
        rows.append([f"Participant {number}", name, f"s{number}@x.example", status, group, ""])
        rows[-1] += ["10.00", "No" if locked else "Yes", "-", "-", "An old comment"]
    left_out = [1, 2] * blind + [4] * (not groups)
    text = io.StringIO()
    csv.writer(text).writerows([c for i, c in enumerate(row) if i not in left_out] for row in rows)
    return text.getvalue()


def in_moodle(prefix):
    return f"{prefix}_assignsubmission_file/hw.ipynb"


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def imported(out):
    rows = [list(row.items()) for path in out.glob("*-import.csv") for row in table(path)]
    cells = [(row[1], row[3]) if row[0][0] == "Student" else row[:2] for row in rows]
    return {int(who[1].split()[-1]): float(grade[1]) for who, grade in cells}


class Week:
    """Uploads with given scores out of 10, taken as far as the import file."""

    def __init__(self, root, scores, roster=None, partners=None):
        self.out = root / "out"
        uploads = intake.collect(folder(root / "in", dict.fromkeys(scores, b"")))
        self.stored = [
            Result(upload.student, FIRST, name, (Mark("a", "failed", scores[name], 10.0),))
            for upload in uploads
            for name in [upload.files[0].source.name]
        ]
        folder(root, {"r.csv": (roster or "").encode(), "p.csv": (partners or "").encode()})
        gradebook.keep_roster(roster and root / "r.csv", self.out, (), partners and root / "p.csv")
        self.results = gradebook.per_student(self.out, self.stored)
        self.lines = "\n".join(gradebook.write(self.out, self.results))
        self.grades = imported(self.out)
        self.totals = {row["student"]: row for row in table(self.out / "totals.csv")}
        self.find = gradebook.finder(self.out, self.stored)


SCORES = {in_moodle(GROUP_C): 3.0, in_moodle(EQUIPE): 8.0}


@pytest.mark.parametrize("blind", [False, True])
@pytest.mark.parametrize("header", ["Group", "Groupe"])
def test_each_member_of_a_moodle_team_gets_its_mark(tmp_path, blind, header):
    week = Week(tmp_path, SCORES, worksheet(TEAMS, blind, True).replace("Group,", f"{header},"))
    assert week.grades == {11: 3, 21: 3, 12: 8, 13: 8}
    assert week.totals["20"]["note"] == "Missing, with no upload"
    assert gradebook.partners(week.out, week.stored)["21"] == {"11"}
    assert [week.find(who).upload.id for who in ("21", "12", "20")] == [
        "20",
        "21",
        "Participant 20",
    ]
    assert week.find("99") is None


@pytest.mark.parametrize(
    ("roster", "grades"),
    [
        (worksheet(TEAMS, True, True).replace("Group C", "Renamed"), {12: 8, 13: 8}),
        (worksheet([*TEAMS, (30, "", SUBMITTED, "Group: C")], True, True), {12: 8, 13: 8}),
        (worksheet(TEAMS, True), {}),
        (worksheet(TEAMS), {}),
    ],
    ids=["renamed", "two groups alike", "blind, with no groups", "no groups"],
)
def test_a_number_in_doubt_gets_no_grade_until_it_is_settled(tmp_path, roster, grades):
    week = Week(tmp_path, SCORES, roster)
    assert week.grades == grades and GROUP_C in week.lines and "--partners" in week.lines
    settled = Week(tmp_path, SCORES, roster, f"{GROUP_C},11,21\n{EQUIPE},12,13")
    assert settled.grades == {11: 3, 21: 3, 12: 8, 13: 8} and "--partners" not in settled.lines


@given(st.permutations(range(1, 7)), st.lists(st.sampled_from("ABC"), min_size=6, max_size=6))
def test_a_groups_number_never_decides_who_gets_its_mark(tmp_path_factory, numbers, groups):
    people = [(number, "", SUBMITTED, group) for number, group in enumerate(groups, 1)]
    marks = {"A": 1.0, "B": 2.0, "C": 3.0}
    scores = {in_moodle(f"{g}_{n}"): marks[g] for g, n in zip(sorted(set(groups)), numbers)}
    week = Week(tmp_path_factory.mktemp("week"), scores, worksheet(people, True, True))
    assert week.grades == {number: marks[group] for number, _, _, group in people}


@pytest.mark.parametrize(("name", "blind"), [("Participant", False), ("Di OTay", True)])
def test_a_worksheet_and_a_download_match_though_only_one_has_names(tmp_path, name, blind):
    assert Week(tmp_path, {in_moodle(f"{name}_13"): 4.0}, worksheet(TEAMS, blind)).grades == {13: 4}


@pytest.mark.parametrize(
    ("row", "late", "note", "filled"),
    [
        ([SUBMITTED, ""], "", "", True),
        ([f"{SUBMITTED} - 1 day 2 hours late", ""], "late", "", True),
        ([f"{SUBMITTED} - Extension granted until: Sunday", ""], "", "", True),
        ([f"{SUBMITTED} - 3 hours late - Extension granted until: Sunday", ""], "late", "", True),
        (["Draft (not submitted)", ""], "", "A draft", True),
        ([f"{SUBMITTED} - Submission changes not allowed", ""], "", "Locked", True),
        ([SUBMITTED, "", "locked"], "", "The grade is locked", False),
        (["Reopened - 3 days 3 hours late", ""], "", "Reopened", False),
    ],
)
def test_moodles_status_is_flagged(tmp_path, row, late, note, filled):
    week = Week(tmp_path, {in_moodle("Ada Lim_11"): 4.0}, worksheet([(11, "Ada Lim", *row)]))
    assert week.totals["11"]["late"] == late and week.grades == ({11: 4} if filled else {})
    for text in (week.totals["11"]["note"], " ".join(week.results[0].attention)):
        assert text.startswith(note) and bool(text) == bool(note)


def test_a_reopened_attempt_is_flagged_though_it_has_no_file(tmp_path):
    roster = worksheet([TEAMS[0], (21, "Bo Roy", "Reopened", "")])
    week = Week(tmp_path, {in_moodle("Ada Lim_11"): 4.0}, roster)
    assert week.grades == {11: 4} and "nothing handed in since (1): Bo Roy" in week.lines


def test_an_emailed_file_is_graded_for_a_reopened_attempt(tmp_path):
    week = Week(tmp_path, {"s11.ipynb": 4.0}, worksheet([(11, "Ada Lim", "Reopened", "")]))
    assert week.grades == {11: 4}


@pytest.mark.parametrize(
    "partners",
    [
        "s105,s106\n",
        "105;106\n106;105\n107\n",
        "Partners, week 1\n\nStudent,Partner\ns105,s106\ns107,\n",
        "Team,Member 1,Member 2,Member 3\nRed,s105,s106,\n",
        "name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id,group_id\n"
        '"Lim, Ada",105,9,s105,A,Group_2,44,\n"Roy, Bo",106,8,s106,A,Group_2,44,\n'
        '"Ng, Cy",107,7,s107,A,,,\n"Two, Al",2,6,s2,A,,,\n',
    ],
)
def test_a_canvas_groups_members_come_from_a_list(tmp_path, partners):
    scores = {"group_2_105_9003_hw.ipynb": 4.0}
    alone = Week(tmp_path, scores, CANVAS)
    assert alone.grades == {105: 4} and "--partners" in alone.lines
    week = Week(tmp_path, scores, CANVAS, partners)
    assert week.grades == {105: 4, 106: 4} and "--partners" not in week.lines
    assert week.find("s106").upload.id == "105"


@pytest.mark.parametrize(
    ("file", "grades"),
    [
        ("twoal_2_105_2027_hw.ipynb", {2: 4}),
        ("project_107_105_9003_hw.ipynb", {105: 4}),
        ("project_107_555_9003_hw.ipynb", {}),
    ],
)
def test_the_roster_says_which_number_in_a_canvas_name_is_the_students(tmp_path, file, grades):
    assert Week(tmp_path, {file: 4.0}, CANVAS).grades == grades


def test_partners_need_no_roster(tmp_path):
    week = Week(tmp_path, {"ada.ipynb": 4.0, "cy.ipynb": 1.0}, partners="Ada,bo\ndi,ed")
    assert {id: row["total"] for id, row in week.totals.items()} == {
        "ada": "4",
        "bo": "4",
        "cy": "1",
    }
    assert (week.find("bo").student.id, week.find("bo").upload.id) == ("bo", "ada")


@pytest.mark.parametrize(("second", "grades"), [(4.0, {107: 4}), (5.0, {})])
def test_copies_with_different_marks_count_only_for_their_senders(tmp_path, second, grades):
    week = Week(tmp_path, {"s105.ipynb": 4.0, "s106.ipynb": second}, CANVAS, "105,106,107")
    assert week.grades == {105: 4, 106: second} | grades
    assert any(result.attention for result in week.results) == (not grades)


@pytest.mark.parametrize(
    ("content", "expected"),
    [(b"ada,bo\nbo,cy", "bo in two teams, row 1 and row 2"), (b"ada bo\n", "lists no partners")],
)
def test_a_list_of_partners_in_doubt_is_refused(content, expected):
    with pytest.raises(UserError, match=expected):
        read_partners(content, "partners.csv")


def test_logins_are_not_taken_for_a_header():
    assert read_partners(b"student1,student2", "a") == [["student1", "student2"]]


def command(*words):
    assert main([str(word) for word in words]) == 0


def feedback(out):
    with zipfile.ZipFile(out / "feedback.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_a_moodle_team_from_download_to_feedback(tmp_path):
    files = {in_moodle(GROUP_C): saved(SIGMOID), in_moodle(EQUIPE): saved()}
    folder(tmp_path, {"all.zip": zipped(files), "w.csv": worksheet(TEAMS, True, True).encode()})
    out = tmp_path / "out"
    command("grade", tmp_path / "all.zip", "--out", out, "--roster", tmp_path / "w.csv")
    before = imported(out)
    assert before[11] == before[21] > before[12] == before[13] == 0 and 20 not in before
    command("override", out, "21", "sigmoid", "0", "--reason", "Copied from the slides")
    assert imported(out) == dict.fromkeys(before, 0)
    assert {row["student"] for row in table(out / "scores.csv")} == {"11", "12", "13", "21"}
    pages = feedback(out)
    assert {name: b"Copied from" in page for name, page in pages.items()} == {
        "Participant_20_assignsubmission_file_feedback.html": True,
        "Participant_21_assignsubmission_file_feedback.html": False,
    }
    folder(tmp_path, {"sent.ipynb": saved(SIGMOID)})
    for who in ("12", "20"):
        command("add", out, who, tmp_path / "sent.ipynb", "--reason", "Moodle was down")
    assert imported(out) == {11: 0, 21: 0} | dict.fromkeys([12, 13, 20], before[11])
    command("penalty", out, "100%", "--student", "13", "--reason", "Took no part")
    assert (imported(out)[12], imported(out)[13]) == (before[11], 0)
    assert list(feedback(out)) == ["Participant_20_assignsubmission_file_feedback.html"]


def test_canvas_feedback_opens_under_the_name_of_the_upload(tmp_path, capsys):
    files = {
        "group_2_105_9003_hw.IPYNB": saved(SIGMOID),
        "LATE_anon_aB3xZ_9004_hw.zip": zipped({"hw.ipynb": saved()}),
        "ngcy_107_9005_hw.py": f"import numpy as np\n{SIGMOID}\n{HESSIAN}".encode(),
        "uhled_108_9006_hw.pdf": b"%PDF",
    }
    out = folder(tmp_path, {"all.zip": zipped(files), "p.csv": b"105,106"}) / "out"
    command("grade", tmp_path / "all.zip", "--out", out, "--partners", tmp_path / "p.csv")
    assert "yourself (1): 108" in capsys.readouterr().out
    pages = feedback(out)
    notebook = json.loads(pages.pop("student_105_9003_feedback.ipynb"))
    nbformat.validate(notebook)
    assert "sigmoid" in notebook["cells"][0]["source"]
    inner = zipfile.ZipFile(io.BytesIO(pages.pop("anon_aB3xZ_9004_feedback.zip")))
    assert b"sigmoid" in inner.read("feedback.html")
    script = pages.pop("student_107_9005_feedback.py").decode()
    assert "sigmoid" in script and all(line.startswith("#") for line in script.splitlines())
    assert not pages


def test_the_zip_follows_the_results(tmp_path):
    files = {"in/project_107_105_9003_hw.ipynb": saved(), "in/roybo_106_9004_hw.ipynb": saved()}
    out = folder(tmp_path, files | {"sent.ipynb": saved(SIGMOID), "r.csv": CANVAS.encode()}) / "out"
    command("grade", tmp_path / "in", "--out", out, "--roster", tmp_path / "r.csv")
    command("add", out, "105", tmp_path / "sent.ipynb", "--reason", "Canvas was down")
    assert imported(out)[105] > 0 and 107 not in imported(out)
    assert b"sent.ipynb" in feedback(out)["student_105_9003_feedback.ipynb"]
    (out / "results" / "106.result.json").unlink()
    command("report", out)
    assert list(feedback(out)) == ["student_105_9003_feedback.ipynb"]


def test_marks_given_in_anonymity_reach_the_student(tmp_path):
    files = {"a/anon_aB3xZ_9003_hw.ipynb": saved(), "b/limada_105_9003_hw.ipynb": saved()}
    out = folder(tmp_path, files | {"r.csv": CANVAS.encode()}) / "out"
    command("grade", tmp_path / "a", "--out", out)
    command("override", out, "anon_aB3xZ", "sigmoid", "1", "--reason", "On paper")
    command("grade", tmp_path / "b", "--out", out, "--roster", tmp_path / "r.csv")
    assert imported(out)[105] > 0
    assert {row["student"] for row in table(out / "scores.csv")} == {"105"}
