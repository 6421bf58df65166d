"""What the marking screen says is what a report counts."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder import store
from autograder.catalogue import questions
from autograder.cli import main
from autograder.marking.desk import Desk
from autograder.marking.pile import Pile
from autograder.reports.students import student_views
from autograder.results import Mark, Result, Student
from tests.reports.conftest import Folder

WRITTEN = "written_01"


class Marker:
    """Sends what desk.js sends."""

    def __init__(self, out, name="ta"):
        self.desk, self.sees = Desk(Pile(out.path, name)), {}
        self.do("show")

    def do(self, action, **values):
        self.sees = self.desk.reply({"action": action, "key": self.sees.get("key"), **values})
        return self.sees

    @property
    def student(self):
        return self.desk.answer.result.student.id


def test_each_action_is_saved_and_looking_saves_nothing(out):
    out.grade("alpha"), out.grade("beta")
    marker = Marker(out)
    student = marker.student
    assert student not in str(marker.do("next")) + str(marker.do("previous"))
    assert not (out.path / "marks").exists()
    marker.do("comment", text="Is 2*a*b *right*?")
    assert out.mark(student, WRITTEN) == ("", "unmarked")
    assert Marker(out).sees["comment"] == "Is 2*a*b *right*?"
    assert marker.do("toggle", item=0)["state"] == "1 of 3, saved by ta."
    assert out.mark(student, WRITTEN) == ("1", "failed")
    assert "Is 2*a*b *right*?" in (out.path / f"feedback/{student}.html").read_text("utf-8")
    assert Marker(out).student != student  # it opens where work is left


def test_one_pile_covers_every_question_and_the_page_gives_one_total(out):
    first = out.grade("a")
    mark = Mark("written_02", "unmarked", None, 3, answer="No.")
    second = Result(Student("a", "a"), "02_perceptron", "b.ipynb", (mark,))
    store.save(out.path, "a", store.StoredUpload("2", "batch", {}, [first, second]), 9)
    marker = Marker(out)
    assert "1 of 2 are marked" in marker.do("all")["progress"]
    assert marker.do("unmarked")["question"] == "written_02"
    assert "linclass report" in marker.do("none")["progress"]
    out.rows()
    total = f"Total: {first.possible:g} of {first.possible + 3:g}<"
    assert total in (out.path / "feedback/a.html").read_text("utf-8")


def test_a_tick_after_an_override_is_refused(out):
    out.grade("a")
    marker = Marker(out)
    assert main(["override", str(out.path), "a", WRITTEN, "2", "--reason", "On appeal"]) == 0
    sees = marker.do("all")
    assert sees["problem"].startswith("NOT SAVED") and sees["locked"]
    assert sees["state"].startswith("2 of 3, set by staff: On appeal")


def test_a_tick_on_an_answer_that_was_replaced_is_refused(out):
    out.grade("a", written="It is cold.")
    marker = Marker(out)
    out.grade("a", written="It is warm.")
    sees = marker.do("all")
    assert sees["problem"].startswith("NOT SAVED") and "It is warm." in sees["html"]
    assert out.mark("a", WRITTEN) == ("", "unmarked")
    assert marker.do("all")["state"] == "3 of 3, saved by ta."


def test_a_tick_that_cannot_be_written_is_not_called_saved(out):
    out.grade("a")
    marker = Marker(out)
    (out.path / "marks/ta.jsonl").mkdir(parents=True)
    assert marker.do("all")["problem"].startswith("NOT SAVED")


@pytest.mark.parametrize("points", ["2 1 1", "1 1 0", "4 -1 0", "nan 1 1", "one 1 1"])
def test_points_that_do_not_add_up_are_refused(out, points):
    out.grade("a")
    marker = Marker(out)
    assert not marker.do("propose", points=points.split())["proposal"]["sound"]
    assert "problem" in marker.do("rescore", points=points.split())
    assert not (out.path / "marks").exists()


def test_rescoring_says_how_many_marks_move_before_it_moves_them(out):
    out.grade("a"), out.grade("b")
    marker, points = Marker(out), ["1,5", "1", "0.5"]
    student = marker.student
    marker.do("toggle", item=0), marker.do("next"), marker.do("all")
    assert marker.do("propose", points=points)["proposal"]["text"].endswith("change: 1.")
    assert out.mark(student, WRITTEN)[0] == "1"
    marker.do("rescore", points=points)
    assert (out.mark(student, WRITTEN)[0], out.mark(marker.student, WRITTEN)[0]) == ("1.5", "3")


ACTIONS = [("toggle", {"item": i}) for i in range(len(questions()[WRITTEN].rubric) + 1)]
ACTIONS += [(action, {}) for action in ("all", "none", "unmark", "next", "unmarked", "regrade")]
ACTIONS += [("comment", {"text": "Hm"}), ("rescore", {"points": ["2", "0", "1"]})]


@settings(max_examples=15, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.booleans(), st.sampled_from(ACTIONS)), min_size=4, max_size=12))
def test_whatever_two_markers_do_the_screen_shows_the_reported_mark(tmp_path_factory, steps):
    out = Folder(tmp_path_factory.mktemp("out"))
    out.grade("a"), out.grade("b")
    markers = Marker(out, "one"), Marker(out, "two")
    for number, (who, (action, values)) in enumerate(steps):
        if action == "regrade":
            out.grade("a", written=f"Version {number}.")
        sees = markers[who].do("show" if action == "regrade" else action, **values)
    assert re.match(r"[\d.]*", sees["state"])[0] == out.mark(markers[who].student, WRITTEN)[0]


def test_the_report_links_every_student_and_a_dropped_students_page_goes(out):
    out.grade("a"), out.grade("b", sigmoid={"code": "def sigmoid(s): return 2*s*s"}), out.rows()
    report = (out.path / "report.html").read_text("utf-8")
    assert all(f'href="feedback/{id}.html"' in report for id in "ab") and "linclass mark" in report
    assert "return 2*s*s" in (out.path / "feedback/b.html").read_text("utf-8")
    (out.path / "results/b.result.json").unlink()
    Marker(out).do("all"), out.rows()
    assert [page.name for page in (out.path / "feedback").iterdir()] == ["a.html"]
    assert "linclass mark" not in (out.path / "report.html").read_text("utf-8")


def test_the_notebooks_on_a_page_add_up_to_its_total():
    third = (Mark("q", "failed", 1 / 3, 1),)
    (view,) = student_views([Result(Student("a"), name, "", third) for name in "xyz"]).values()
    assert sorted(result.score for result in view.results) == [0.33, 0.33, 0.34]
    assert (view.total.marked, view.total.possible) == (pytest.approx(1, abs=1e-5), 3)
