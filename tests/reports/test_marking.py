import re
import shutil
from pathlib import Path

import nbformat
import pytest

from autograder.catalogue import questions
from autograder.cli import main
from autograder.marking import ledger
from autograder.marking.pile import Pile
from autograder.results import Mark
from linclass.errors import UserError

WRITTEN = "written_01"
ITEMS = [item.id for item in questions()[WRITTEN].rubric]
ZERO = {"status": "failed", "score": 0.0}


def tick_all(pile, items):
    for answer in pile.answers:
        pile.tick(answer, items)


def test_unmarked_is_not_zero(out):
    out.grade("a")
    assert out.mark("a", WRITTEN) == ("", "unmarked")
    assert out.rows("totals.csv")[0]["total"] == ""
    tick_all(Pile(out.path, "ta"), [])
    assert out.mark("a", WRITTEN) == ("0", "failed")
    tick_all(Pile(out.path, "ta"), ITEMS)
    assert out.mark("a", WRITTEN) == ("3", "passed")
    tick_all(Pile(out.path, "ta"), None)
    assert out.mark("a", WRITTEN) == ("", "unmarked")


def test_two_markers_split_a_class(out):
    students = [f"s{i}" for i in range(12)]
    for student in students:
        out.grade(student)
    one, two = Pile(out.path, "one", (1, 2)), Pile(out.path, "two", (2, 2))
    assert sorted(a.result.student.id for p in (one, two) for a in p.answers) == sorted(students)
    tick_all(one, ITEMS), tick_all(two, [])
    scores = {r["student"]: r["score"] for r in out.rows() if r["question"] == WRITTEN}
    assert {scores[a.result.student.id] for a in one.answers} == {"3"}
    assert {scores[a.result.student.id] for a in two.answers} == {"0"}


def test_markers_who_disagree_are_reported(out):
    out.grade("a")
    tick_all(Pile(out.path, "one"), ITEMS), tick_all(Pile(out.path, "two"), [])
    assert out.mark("a", WRITTEN) == ("0", "failed")
    assert "one and two marked written_01 differently" in out.summary


def test_only_a_changed_answer_goes_back_to_unmarked(out):
    out.grade("a", written="It is cold.")
    tick_all(Pile(out.path, "ta"), ITEMS)
    out.grade("a", written="It is  cold.\n", sigmoid=ZERO)
    assert out.mark("a", WRITTEN) == ("3", "passed")
    out.grade("a", written="It is warm.")
    assert out.mark("a", WRITTEN) == ("", "unmarked")


def test_an_override_outlives_a_regrade(out):
    out.grade("a", sigmoid=ZERO)
    override = ["override", str(out.path), "a", "sigmoid"]
    assert main([*override, "0,5", "--reason", "A fair reading"]) == 0
    assert out.mark("a", "sigmoid") == ("0.5", "failed")
    assert "since its override" not in out.summary
    out.grade("a")
    assert out.mark("a", "sigmoid") == ("0.5", "failed")
    assert "sigmoid has changed since its override" in out.summary
    assert "A fair reading" in (out.path / "feedback/a.html").read_text("utf-8")
    assert main([*override, "none", "--reason", "Regraded"]) == 0
    assert out.mark("a", "sigmoid") == (f"{questions()['sigmoid'].points:g}", "passed")


@pytest.mark.parametrize(
    "arguments", ["b sigmoid 1", "a sigmod 1", "a sigmoid 3", "a sigmoid -1", "a sigmoid nan"]
)
def test_a_bad_override_is_refused(out, arguments):
    out.grade("a")
    assert main(["override", str(out.path), *arguments.split(), "--reason", "x"]) == 2
    assert not (out.path / "marks").exists()


def test_a_line_cut_short_loses_no_other(out):
    out.grade("a"), out.grade("b")
    pile = Pile(out.path, "ta")
    pile.tick(pile.answers[0], ITEMS)
    with (out.path / "marks/ta.jsonl").open("ab") as file:
        file.write(b'\n{"entry":"ticks","quest')
    pile.tick(pile.answers[1], ITEMS)
    assert out.mark("a", WRITTEN) == out.mark("b", WRITTEN) == ("3", "passed")
    assert "marks/ta.jsonl is damaged" in out.summary


def test_marks_of_format_1_open_whole(tmp_path):
    shutil.copytree(Path(__file__).parent / "stored", tmp_path, dirs_exist_ok=True)
    marks = ledger.read(tmp_path)
    (ticks,) = marks.ticks_for("a", Mark(WRITTEN, "unmarked", None, 3, answer="Because."))
    assert (ticks.items, ticks.comment, marks.damage) == (("first",), "Good", [])
    assert marks.points == {(WRITTEN, "first"): 1.5}
    assert marks.overrides["a", "sigmoid"].score == 1
    (tmp_path / "marks/new.jsonl").write_text('{"format": 99}')
    with pytest.raises(UserError, match="newer"):
        ledger.read(tmp_path)


def test_each_marker_gets_a_notebook_and_a_workspace_of_their_own(out, monkeypatch):
    out.grade("a")
    starts = []
    monkeypatch.setattr("jupyterlab.labapp.main", starts.append)
    monkeypatch.chdir(out.path)
    workspaces = set()
    for name, share in [("ta", "1/2"), ("ta", "2/2"), ("Zoë O'Neil", "1/2")]:
        assert main(["mark", ".", "--name", name, "--share", share]) == 0
        # The characters that jupyterlab_server allows in a workspace's name.
        page = re.search(r"=/lab/workspaces/([a-zA-Z0-9_-]+)/tree/(\S+)", " ".join(starts[-1]))
        workspaces.add(page[1])
        assert repr(name) in nbformat.read(page[2], 4).cells[-1].source
    assert len(workspaces) == 3
