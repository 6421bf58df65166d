import csv
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import pearsonr

from autograder.catalogue import questions
from autograder.cli import main
from autograder.reports import statistics
from linclass.files import file_stem

FULL = questions()["sigmoid"].points
NEGATED = {"status": "failed", "score": 0.5, "message": "Negated.\nx = 1", "mistake": "negated"}


def test_the_class_view(out):
    results = [out.grade("a"), out.grade("b", sigmoid=NEGATED), out.grade("c", sigmoid=NEGATED)]
    (notebook,) = statistics.of_class(results).notebooks
    sigmoid, written = notebook.questions[0], notebook.questions[-1]
    assert (sigmoid.pass_rate, sigmoid.mean, written.pass_rate) == (
        1 / 3,
        pytest.approx((FULL + 1) / 3),
        None,
    )
    assert [(m.name, m.count, m.message) for m in notebook.misconceptions] == [
        ("negated", 2, "Negated.")
    ]
    assert (sum(notebook.histogram), notebook.unmarked) == (3, 3)


def test_discrimination_leaves_the_question_out_of_the_total():
    scores, rest = [0, 2, 2, 1, 0, 2], [3, 9, 7, 8, 5, 4]
    totals = [a + b for a, b in zip(scores, rest)]
    assert statistics.discrimination(scores, totals) == pytest.approx(pearsonr(scores, rest)[0])
    assert statistics.discrimination([2] * 6, totals) is None


def test_a_regrade_shows_whose_marks_moved(out):
    out.grade("b"), out.grade("a")
    assert out.rows("changes.csv") == []
    out.grade("a", sigmoid=NEGATED)
    (change,) = out.rows("changes.csv")
    assert [change[key] for key in ("student", "question", "change")] == [
        "a",
        "sigmoid",
        f"{0.5 - FULL:g}",
    ]
    assert f"a sigmoid: {FULL:g} -> 0.5 ({0.5 - FULL:.2f})" in out.summary


def test_students_text_stays_text(out):
    text = "=<img src=x onerror=alert(1)>\x1b[2J $\\text{<img>}$ ![a](x) [b](javascript:alert(1))"
    fields = NEGATED | {"message": f"{text}\n{text}", "mistake": text}
    out.grade(f"../{text}", written=text, file=text, sigmoid=fields, tf_01_a=fields)
    out.grade(f"../{text}", written=text, file=text, sigmoid=fields)
    cells = [
        cell
        for table in ("scores", "totals")
        for r in out.rows(f"{table}.csv")
        for cell in r.values()
    ]
    assert not any(cell.startswith("=") for cell in cells)
    assert "\x1b" not in out.summary
    tags = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append(f"{tag} {attributes}")
    pages = [out.path / "report.html", *(out.path / "feedback").iterdir()]
    for page in pages:
        parser.feed(page.read_text("utf-8"))
    assert len(pages) == 2
    assert not [tag for tag in tags if tag.startswith(("img", "script")) or "javascript:" in tag]


@given(st.text(), st.text())
def test_file_stems_are_safe_and_apart(a, b):
    assert file_stem(a).isascii() and "/" not in file_stem(a) and file_stem(a)[0] != "."
    assert (file_stem(a).lower() == file_stem(b).lower()) == (a == b)


def test_the_demo(tmp_path, capsys):
    assert main(["demo", str(tmp_path), "--students", "12"]) == 0
    graded = tmp_path / "graded"
    assert str(graded / "report.html") in capsys.readouterr().out
    with (graded / "scores.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert len({row["student"] for row in rows}) == len(list(graded.glob("feedback/*"))) == 11
    statuses = {row["status"] for row in rows}
    assert statuses >= {"passed", "failed", "timeout", "unmarked", "unreadable"}
    assert (graded / "canvas-import.csv").exists()
