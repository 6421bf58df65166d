"""Bulk downloads, as each LMS names them."""

import zipfile

import pytest

from autograder import intake
from autograder.intake.names import own_name
from autograder.intake.uploads import natural_order
from linclass.errors import UserError
from tests.intake.making import HESSIAN, SIGMOID, cause, folder, read_all, saved, zipped


@pytest.fixture(params=["zip", "unzipped", "wrapped", "zip in a folder"])
def download(request, tmp_path):
    def make(files):
        if request.param == "unzipped":
            return folder(tmp_path, files)
        if request.param == "wrapped":
            return folder(tmp_path / "x", files).parent
        folder(tmp_path, {"bulk.zip": zipped(files)})
        return tmp_path / "bulk.zip" if request.param == "zip" else tmp_path

    return make


def test_canvas(download):
    files = {
        "liwei_101_9001_hw.ipynb": saved(SIGMOID, HESSIAN),
        "liwei_101_9100_hw-1.ipynb": saved(HESSIAN),
        "liwei_102_9002_01_logistic_regression_2027_01_02T10_00_00.zip": zipped(
            {"a.ipynb": saved()}
        ),
        "müllerjörg_LATE_103_9003_hw_1_2_final.ipynb": saved(SIGMOID),
        "ngan_104_text.html": b"<html>Sorry</html>",
        "LATE_anon_aB3xZ_9005_hw.ipynb": saved(),
    }
    found = {id: item for id, (item,) in read_all(download(files)).items()}
    assert [(id, item.student.name, item.late) for id, item in found.items()] == [
        ("anon_aB3xZ", "", True),
        ("101", "liwei", False),
        ("102", "liwei", False),
        ("103", "müllerjörg", True),
        ("104", "ngan", False),
    ]
    assert found["101"].answered() == ["log_likelihood_hessian"]
    assert "has more answers" in found["101"].attention[0]
    assert "web page" in cause(found["104"])


def test_moodle(download):
    files = {
        "Wei Li_51_assignsubmission_file_/hw.ipynb": saved(SIGMOID),
        "Wei Li_51_assignsubmission_onlinetext_/onlinetext.html": b"<p>Hello</p>",
        "Wei Li_52_assignsubmission_file/hw.ipynb": saved(),
        "Jörg Müller_53_assignsubmission_file_a_1_2_hw.ipynb": saved(HESSIAN),
    }
    found = [item for (item,) in read_all(download(files)).values()]
    assert [(w.student.id, w.student.name, len(w.answered())) for w in found] == [
        ("51", "Wei Li", 1),
        ("52", "Wei Li", 0),
        ("53", "Jörg Müller", 1),
    ]


def test_blackboard(download):
    files = {
        "HW_1_a_li_attempt_2027-01-02-09-00-00.txt": b"Name: Ann Li (a_li)\r\nAssignment: HW 1",
        "HW_1_a_li_attempt_2027-01-02-09-00-00_hw.ipynb": saved(SIGMOID, HESSIAN),
        "HW_1_a_li_attempt_2027-01-03-08-00-00_again.ipynb": saved(SIGMOID),
        "HW_1_b_li_attempt_2027-01-02-09-00-00_hw.ipynb": saved(HESSIAN),
        "HW_1_b_li_attempt_2027-01-02-10-00-00_notes.pdf": b"%PDF",
        "HW_1_cy_attempt_2027-01-02-09-00-00.txt": b"Name: Cy Ng (cy)\n",
    }
    found = {id: item for id, (item,) in read_all(download(files)).items()}
    assert list(found) == ["a_li", "b_li", "cy"]
    assert (found["a_li"].student.name, found["a_li"].answered()) == ("Ann Li", ["sigmoid"])
    assert "latest attempt does not hold" in found["b_li"].attention[0]
    assert cause(found["cy"])


def test_a_zip_that_does_not_flag_its_names_as_utf8(tmp_path):
    data = zipped({"zoXX_1_2_hw.ipynb": saved()}).replace(b"zoXX", "zoë".encode())
    (upload,) = intake.collect(folder(tmp_path, {"bulk.zip": data}) / "bulk.zip")
    assert upload.student.name == "zoë"


@pytest.mark.parametrize("ending", ["2027_10_12_hw", "1_2_hw", "01_02_hw"])
def test_plain_names_with_numbers_are_not_taken_for_canvas(tmp_path, ending):
    folder(tmp_path, {f"{name}_{ending}.ipynb": b"" for name in ("ada", "bo")})
    assert list(read_all(tmp_path)) == [f"ada_{ending}", f"bo_{ending}"]


def test_a_homework_number_is_not_taken_for_a_students_id(tmp_path):
    folder(tmp_path, {"hw_1_4711_ada.ipynb": b"", "hw_1_4712_bo.ipynb": b""})
    assert len(read_all(tmp_path)) == 2


def test_a_student_cannot_hand_in_under_the_id_of_another(tmp_path):
    files = {
        "ada_1_7_hw.ipynb": saved(),
        "bo_2_8_x.zip": zipped({"ada_1_9_hw.ipynb": saved(SIGMOID)}),
    }
    assert read_all(folder(tmp_path, files))["1"][0].answered() == []


@pytest.mark.parametrize(
    "pattern",
    [
        "{name} - {id} - v{attempt}{late}",
        r"(?P<name>\w+) - (?P<id>\w+) - v(?P<attempt>\d+)(?P<late> L)?",
    ],
)
def test_a_pattern(tmp_path, pattern):
    files = {
        "Ada - s1 - v9/hw.ipynb": saved(SIGMOID),
        "Ada - s1 - v10 LATE/hw.ipynb": saved(HESSIAN),
        "Bo - s2 - v1.ipynb": saved(),
        "emailed.ipynb": saved(),
        "index.html": b"<html>",
    }
    found = read_all(folder(tmp_path, files), pattern)
    assert sorted(found) == ["emailed.ipynb", "s1", "s2"]
    assert (found["s1"][0].answered(), found["s1"][0].late) == (["log_likelihood_hessian"], True)
    assert "does not match" in found["emailed.ipynb"][0].attention[0]


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ("{name}", "student's id"),
        ("{user}", "does not know"),
        ("x{id}", "ada.ipynb"),
        ("(?P<id", "cannot"),
    ],
)
def test_a_pattern_that_cannot_work_is_explained(tmp_path, pattern, expected):
    with pytest.raises(UserError, match=expected):
        intake.collect(folder(tmp_path, {"ada.ipynb": b""}), pattern)


@pytest.mark.parametrize(
    ("name", "student", "attempt", "own"),
    [
        ("group_2_105_9003_hw-1.ipynb", "105", "9003", "hw.ipynb"),
        ("group_2_LATE_105_9003_hw.ipynb", "105", "9003", "hw.ipynb"),
        ("team_101_105_9003_hw.ipynb", "105", "9003", "hw.ipynb"),
        ("group2_105_9003_hw.ipynb", "105", "9003", "hw.ipynb"),
        ("liwei_101_9001_20271234_hw.ipynb", "101", "9001", "20271234_hw.ipynb"),
        ("Wei Li_51_assignsubmission_file_util.py", "51", "", "util.py"),
        ("HW1_wli_attempt_2027-01-02-09-00-00_util.py", "wli", "2027-01-02-09-00-00", "util.py"),
        ("ada-1.ipynb", "ada-1", "", "ada-1.ipynb"),
    ],
)
def test_what_a_name_says(tmp_path, name, student, attempt, own):
    (upload,) = intake.collect(folder(tmp_path, {name: b""}))
    assert (upload.student.id, upload.attempt, own_name(name)) == (student, attempt, own)


def test_moodle_downloads_are_ordered_by_the_times_in_their_zips(tmp_path):
    def attempt(day):
        entry = zipfile.ZipInfo("A_1_assignsubmission_file/hw.ipynb", (2027, 1, day, 0, 0, 0))
        with zipfile.ZipFile(tmp_path / f"{day}.zip", "w") as archive:
            archive.writestr(entry, "")
        return natural_order(intake.collect(tmp_path / f"{day}.zip")[0].attempt)

    assert attempt(9) < attempt(10)
