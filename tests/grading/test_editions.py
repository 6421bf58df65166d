"""An upload is marked on the questions that it was given."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from autograder import editions, intake, keyed, store
from autograder.authoring import stamping
from autograder.catalogue import catalogue
from autograder.cli import main
from autograder.grading import as_given
from autograder.grading.batch import grade
from autograder.marking.counted import counted
from autograder.settings import SOLUTIONS, settings
from linclass.files import HANDOUTS
from linclass.saved.cells import Cell, read_cells
from tests.grading.uploads import FIRST, SECOND, answered, hand_in, place_of, saved, worked

RELEASED = Path(__file__).parent / "worked_on_0.1.0" / f"{FIRST}.ipynb"
WRONG = "def sigmoid(s):\n    return 1 / (1 + np.exp(s))"


def marked(folder, files):
    grade(intake.collect(hand_in(folder / "in", files)), folder / "out", 1, progress=False)
    return by_student(folder / "out")


def by_student(out):
    return {r.student.id: {m.question: m for m in r.marks} for r in counted(out)[0]}


@pytest.fixture
def earlier(monkeypatch):
    """Makes up an earlier edition from today's, and returns a function that stamps a notebook."""

    def make(notebook=FIRST, **changed):
        today = editions.current(notebook)
        asked = {name: own for name, own in (today.questions | changed).items() if own}
        edition = editions.Edition("before", asked, today.line_digests)
        monkeypatch.setattr(editions, "earlier", lambda _: [edition])
        monkeypatch.setattr(as_given, "_changed", {})
        return lambda filled: saved(filled).replace(today.name.encode(), b"before")

    return make


def reworded(name, /, **fields):
    item = replace(keyed.questions()[name], **fields)
    return editions.Asked(item.kind, item.prompt, item=msgspec.to_builtins(item))


def test_a_notebook_of_the_first_release_is_marked_out_of_what_it_gave(tmp_path):
    notebook = json.loads(RELEASED.read_bytes())
    bare = {"cells": [cell | {"metadata": {}} for cell in notebook["cells"]]}  # as Colab may
    wrong = json.loads(RELEASED.read_bytes())
    wrong["cells"][place_of(wrong, "sigmoid")]["source"] = WRONG
    marks = marked(tmp_path, {"a.ipynb": notebook, "b.ipynb": bare, "c.ipynb": wrong})
    (released,) = (edition for edition in editions.earlier(FIRST) if edition.name == "0.1.0")
    for student, lost in ("a", {}), ("b", {}), ("c", {"sigmoid": "failed"}):
        statuses = dict.fromkeys(released.questions, "passed") | {"written_01": "unmarked"} | lost
        assert {name: mark.status for name, mark in marks[student].items()} == statuses
    found = {(r.edition, r.possible, r.attention) for r in store.load(tmp_path / "out")}
    assert found == {("0.1.0", 21, ())}


def test_an_edition_keeps_its_points_unless_the_settings_name_the_question(
    earlier, tmp_path, monkeypatch
):
    asked = editions.current(FIRST).questions
    stamp = earlier(**{name: replace(asked[name], points=50) for name in ("tf_01_a", "tf_01_b")})
    monkeypatch.setitem(settings().points, "tf_01_b", asked["tf_01_b"].points)
    marks = marked(tmp_path, {"a.ipynb": stamp(answered())})["a"]
    assert (marks["tf_01_a"].score, marks["tf_01_b"].score) == (50, asked["tf_01_b"].points)


@given(st.randoms(use_true_random=False), st.floats(0, 1))
def test_deleting_cells_never_makes_a_notebook_an_earlier_edition(rng, share):
    cells = [cell for cell in read_cells(saved(worked()), "") if rng.random() < share]
    assert editions.identify(FIRST, cells)[0] is editions.current(FIRST)


def test_without_a_stamp_the_lines_decide():
    today, released = (read_cells(data, "") for data in (saved(worked()), RELEASED.read_bytes()))
    today = [cell for cell in today if "Grader(" not in cell.source]
    assert editions.identify(FIRST, today) == (editions.current(FIRST), [])
    assert editions.identify(FIRST, released)[0].name == "0.1.0"


def test_an_added_question_counts_only_if_passed_and_a_deleted_one_still_counts(earlier, tmp_path):
    stamp = earlier(fit_logistic=None)
    without = answered()
    place = place_of(without, "fit_logistic")
    del without["cells"][place - 1 :]
    files = {"old.ipynb": stamp(without), "keen.ipynb": stamp(answered()), "cut.ipynb": without}
    marks = marked(tmp_path, files)
    assert "fit_logistic" not in marks["old"]
    assert marks["keen"]["fit_logistic"].status == "passed"
    assert marks["cut"]["fit_logistic"].status == "not_attempted"
    assert not any(result.attention for result in store.load(tmp_path / "out"))


def test_an_edition_that_cannot_be_told_goes_to_a_person(earlier):
    earlier(fit_logistic=None)
    _, (doubt,) = editions.identify(FIRST, [Cell("code", WRONG)])
    assert "fit_logistic counted" in doubt
    _, (doubt,) = editions.identify(FIRST, [Cell("code", 'Grader("x")  # edition abc')])
    assert "edition abc" in doubt


def test_a_reworded_statement_waits_only_if_its_key_flipped(earlier, tmp_path):
    a, c = keyed.questions()["tf_01_a"], keyed.questions()["tf_01_c"]
    stamp = earlier(
        tf_01_a=reworded("tf_01_a", ask="The opposite.", answer=not a.answer),
        tf_01_b=reworded("tf_01_b", ask="The same, in other words."),
        tf_01_c=reworded("tf_01_c", answer=not c.answer),  # only the key was corrected
    )
    old = stamp(answered(tf_01_a=f"tf_01_a = {not a.answer}"))
    marks = marked(tmp_path, {"old.ipynb": old, "new.ipynb": answered()})
    statuses = [marks["old"][f"tf_01_{letter}"].status for letter in "abc"]
    assert statuses == ["unmarked", "passed", "passed"]
    assert "The opposite." in marks["old"]["tf_01_a"].asked
    out = tmp_path / "out"
    assert sum("linclass settle" in note for note in counted(out)[1]) == 1
    for key, status in ("old", "passed"), ("new", "failed"):
        assert main(["settle", str(out), "tf_01_a", key]) == 0
        assert [own["tf_01_a"].status for own in by_student(out).values()] == ["passed", status]
    assert main(["settle", str(out), "tf_01_b", "old"]) == 2


def test_a_proof_waits_if_its_letters_moved_and_not_if_a_line_was_reworded(earlier, tmp_path):
    name = catalogue()[SECOND].names("proof")[0]
    proof = keyed.questions()[name]
    reworded_lines = {id: replace(step, text=f"So {step.text}") for id, step in proof.steps.items()}
    stamp = earlier(SECOND, **{name: reworded(name, steps=reworded_lines)})
    assert marked(tmp_path / "1", {"a.ipynb": stamp(worked(SECOND))})["a"][name].status == "passed"
    shuffled = replace(proof, name="another_shuffle")
    stamp = earlier(SECOND, **{name: reworded(name, name=shuffled.name)})
    old = stamp(answered(name=SECOND, **{name: f"{name} = {shuffled.key}"}))
    mark = marked(tmp_path / "2", {"a.ipynb": old})["a"][name]
    assert (mark.score, mark.choices["old"].status) == (None, "passed")


def test_an_exercise_waits_if_its_old_worked_answer_is_wrong_today(earlier, tmp_path):
    stamp = earlier(sigmoid=editions.Asked("exercise", "Return 1 / (1 + e^s).", worked=WRONG))
    files = {"old.ipynb": stamp(answered(sigmoid=WRONG)), "new.ipynb": answered(sigmoid=WRONG)}
    marks = marked(tmp_path, files)
    assert [marks[s]["sigmoid"].status for s in ("old", "new")] == ["unmarked", "failed"]


def test_a_build_keeps_the_edition_that_it_ends(tmp_path, monkeypatch):
    shutil.copytree(editions.CURRENT, tmp_path / "current")
    monkeypatch.setattr(editions, "CURRENT", tmp_path / "current")
    monkeypatch.setattr(editions, "folder", lambda _: tmp_path / "earlier")
    entry, name = catalogue()[FIRST], editions.current(FIRST).name
    paths = [root / f"{FIRST}.ipynb" for root in (HANDOUTS, SOLUTIONS)]
    built = {path: path.read_text("utf-8") for path in paths}
    files = {path: text.replace(editions.STAMP + name, "") for path, text in built.items()}
    kept = tmp_path / "earlier" / f"{name}.json"
    same = stamping.stamp(entry, files)
    assert kept not in same and all(same[path] == built[path] for path in paths)
    shorter = stamping.stamp(replace(entry, questions=entry.questions[1:]), files)
    assert json.loads(shorter[kept])["questions"].keys() == {q.name for q in entry.questions}
    assert name not in shorter[paths[0]]
