from autograder.catalogue import catalogue
from autograder.cli import main
from autograder.similarity import published
from tests.reports.conftest import NOTEBOOK

(MODEL,) = [q.model_answer for q in catalogue()[NOTEBOOK].questions if q.model_answer]
WORKED = {name: {"code": code} for name, code in [*published.code(NOTEBOOK).values()][0].items()}
ESSAY = "<script>alert(1)</script> " + " ".join(f"word{number}" for number in range(120))


def test_evidence_reaches_staff_alone_and_changes_no_mark(out):
    out.grade("ann", written=MODEL, **WORKED)
    out.grade("bob")
    rows = out.rows()
    assert f"ann and the published solutions, {NOTEBOOK}" in out.summary
    assert "bob and" not in out.summary
    assert "<mark>Concavity " in (out.path / "report.html").read_text("utf-8")
    ann, bob = ([row["score"] for row in rows if row["student"] == id] for id in ("ann", "bob"))
    assert ann == bob
    for path in [*out.path.glob("feedback/*"), *out.path.glob("*.csv")]:
        assert "published" not in path.read_text("utf-8")


def test_a_pair_is_shown_as_text_until_they_are_listed_as_partners(out, capsys):
    out.grade("ann", written=ESSAY)
    out.grade("bob", written=ESSAY)
    out.rows()
    assert "ann and bob" in out.summary
    assert "<script" not in (out.path / "report.html").read_text("utf-8")
    (teams := out.path / "teams.txt").write_text("ann,bob\n")
    assert main(["report", str(out.path), "--partners", str(teams)]) == 0
    assert "alike" not in capsys.readouterr().out


def test_code_is_written_as_plain_files(out, capsys):
    out.grade("bob")
    assert main(["code", str(out.path)]) == 2
    assert "holds no code" in capsys.readouterr().err
    out.grade("ann", **WORKED)
    assert main(["code", str(out.path)]) == 0
    files = {path.stem: path.read_text("utf-8") for path in out.path.glob(f"code/{NOTEBOOK}/*.py")}
    own = files.pop("ann")
    compile(own, "ann.py", "exec")
    assert own in files.values()
    assert all(name.startswith("_published_") for name in files)
