"""Folders and zips, copies of one notebook, and the limits on an upload."""

import os
import pickle
import zipfile

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder import intake, store
from autograder import settings as configuration
from autograder.intake import sources, unpacking
from autograder.settings import SOLUTIONS
from linclass.errors import UserError
from tests.intake.making import (
    FIRST,
    HESSIAN,
    PREDICT,
    SECOND,
    SIGMOID,
    bare,
    cause,
    cell,
    folder,
    read_all,
    read_one,
    saved,
    zipped,
)


def answers(path):
    return {
        student: [work.answered() if work.notebook else None for work in found]
        for student, found in read_all(path).items()
    }


def the_class():
    return {
        "ada.ipynb": saved(SIGMOID),
        "ada.pdf": b"%PDF",
        "bo/deep/hw.ipynb": saved(HESSIAN),
        "bo/next.ipynb": saved(PREDICT, name=SECOND),
        "cy.zip": zipped({"hw.ipynb": saved(SIGMOID, HESSIAN), "__zip_filename__": "cy.zip"}),
        "di.pdf": b"%PDF",
        "ed/.DS_Store": b"",
        "fa.ipynb": saved(),
        ".DS_Store": b"",
        "Thumbs.db": b"",
        "roster.csv": b"id",
        "README.md": b"",
        "__MACOSX/._ada.ipynb": b"",
        ".ipynb_checkpoints/ada-checkpoint.ipynb": saved(),
    }


EXPECTED = {
    "ada": [["sigmoid"]],
    "bo": [["log_likelihood_hessian"], ["predict"]],
    "cy": [["sigmoid", "log_likelihood_hessian"]],
    "di": [None],
    "ed": [None],
    "fa": [[]],
}


@pytest.mark.parametrize("top", ["", "cs101/", "a/b/"])
def test_a_class_is_the_same_as_a_folder_or_a_zip_and_under_a_top_folder(tmp_path, top, caplog):
    files = {top + name: content for name, content in the_class().items()}
    (tmp_path / "all.zip").write_bytes(zipped(files | {f"{top}ed/": b""}))
    assert answers(tmp_path / "all.zip") == EXPECTED
    assert "roster.csv" in caplog.text
    assert answers(folder(tmp_path / "all", files)) == EXPECTED


@pytest.mark.parametrize(
    "names",
    [
        ["hw.ipynb", "plot.png"],
        ["hw.ipynb", "__zip_filename__", "figure.png"],
        ["hw/hw.ipynb", "hw/hw (1).ipynb"],
        [f"{FIRST}.ipynb", f"Copy of {FIRST}.ipynb", "notes.pdf"],
        [f"course/work/{FIRST}.ipynb", f"course/notebooks/{FIRST}.ipynb", "course/course.py"],
    ],
)
def test_one_students_zip_is_one_student(tmp_path, names):
    files = {name: saved(SIGMOID) if name.endswith(".ipynb") else b"x" for name in names}
    (tmp_path / "ada.zip").write_bytes(zipped(files))
    assert answers(tmp_path / "ada.zip") == {"ada": [["sigmoid"]]}


def test_a_file_beside_the_only_folder_is_not_lost_and_does_not_merge_a_class(tmp_path):
    one = {"ada/a.ipynb": saved(SIGMOID), "ada/b.ipynb": saved(), "di.pdf": b"%PDF"}
    many = {f"x/{name}.ipynb": saved() for name in "abc"} | {"di.pdf": b"%PDF"}
    folder(tmp_path, {"one.zip": zipped(one), "many.zip": zipped(many)})
    assert list(read_all(tmp_path / "one.zip")) == ["ada", "di"]
    assert list(read_all(tmp_path / "many.zip")) == ["a", "b", "c", "di"]


def test_nothing_else_in_a_zip_of_the_whole_course_is_graded(tmp_path):
    solved = (SOLUTIONS / f"{FIRST}.ipynb").read_bytes()
    files = {
        "linclass\\work\\hw.ipynb": saved(SIGMOID),
        "linclass/work/00_start.ipynb": saved(name="00_start"),
        "linclass/work/helpers.py": PREDICT,
        "linclass/work/.ipynb_checkpoints/hw-checkpoint.ipynb": saved(SIGMOID, HESSIAN),
        "linclass/lib/linclass_reference/__init__.py": "",
        "linclass/lib/linclass_reference/answers.py": f"{SIGMOID}\n{HESSIAN}",
        "linclass/solutions/catalogue/00_start.json": "[]",
        f"linclass/solutions/{FIRST}.ipynb": solved,
        "__MACOSX/linclass/work/._hw.ipynb": b"\0\5",
    }
    work = read_one(tmp_path, "ada.zip", zipped(files))
    assert (work.file, work.answered()) == ("ada.zip/linclass/work/hw.ipynb", ["sigmoid"])
    assert ["solutions" in note for note in work.attention] == [True]


@pytest.mark.parametrize(
    "names", [("a.ipynb", "z.ipynb"), ("z.ipynb", "a.ipynb"), ("a.py", "a.ipynb")]
)
@pytest.mark.parametrize("lesser", [(), (SIGMOID,)])
def test_the_more_worked_copy_is_graded_and_the_ta_is_told(tmp_path, names, lesser):
    folder(tmp_path / "ada", {names[0]: saved(SIGMOID, HESSIAN), names[1]: saved(*lesser)})
    (work,) = read_all(tmp_path)["ada"]
    assert work.file == f"ada/{names[0]}"
    assert names[1] in work.attention[0]


@pytest.mark.parametrize("names", [("hw (10)", "hw (9)"), ("hw (1)", "hw"), ("hw", "hw_old")])
def test_of_equal_copies_the_later_one_is_graded(tmp_path, names):
    folder(tmp_path / "ada", {f"{name}.ipynb": saved(SIGMOID) for name in names})
    assert read_all(tmp_path)["ada"][0].file == f"ada/{names[0]}.ipynb"


def test_a_checkpoint_rescues_a_notebook_that_is_cut_off(tmp_path):
    files = {"hw.ipynb": saved()[:500], ".ipynb_checkpoints/hw-checkpoint.ipynb": saved(SIGMOID)}
    work = read_one(tmp_path, "ada.zip", zipped(files))
    assert work.answered() == ["sigmoid"]
    assert "cut off" in work.attention[0] and "checkpoint" in work.attention[1]


def test_two_pieces_of_work_with_one_stem_stay_apart(tmp_path):
    folder(
        tmp_path, {"li.ipynb": saved(SIGMOID), "li/hw.ipynb": saved(HESSIAN), "Li.ipynb": saved()}
    )
    found = read_all(tmp_path)
    assert sorted(found) == ["Li", "li", "li/"]
    assert "share a name" in found["li"][0].attention[0]


def test_a_name_that_is_not_utf8_still_gives_text(tmp_path):
    for name in (b"Zo\xeb.ipynb", b"Zo\xe9.ipynb"):
        (tmp_path / os.fsdecode(name)).write_bytes(saved())
    assert len({student.encode() for student in read_all(tmp_path)}) == 2


def test_our_own_output_is_not_a_student(tmp_path):
    folder(tmp_path, {"ada.ipynb": saved(), "bo/scores.csv": b"", "now/x.ipynb": saved()})
    store.begin(tmp_path / "earlier", ["ada"])
    uploads = intake.collect(tmp_path, ignore=tmp_path / "now")
    assert [upload.student.id for upload in uploads] == ["ada", "bo"]


def test_no_uploads_is_an_error(tmp_path):
    for path in (tmp_path, tmp_path / "absent"):
        with pytest.raises(UserError, match=path.name):
            intake.collect(path)


def test_links_and_pipes_are_not_opened(tmp_path):
    private = folder(tmp_path / "private", {"key.ipynb": saved(SIGMOID)})
    uploads = tmp_path / "uploads"
    uploads.mkdir()
    (uploads / "ada.ipynb").symlink_to(private / "key.ipynb")
    (uploads / "bo").symlink_to(private)
    os.mkfifo(uploads / "cy.ipynb")
    assert ["not followed" in cause(found) for (found,) in read_all(uploads).values()] == [True] * 3


def test_zip_entries_never_reach_the_disk(tmp_path):
    work = read_one(tmp_path / "in", "ada.zip", zipped({"../../out.ipynb": saved(SIGMOID)}))
    assert work.file == "ada.zip/out.ipynb"
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["ada.zip", "in"]


def test_the_digest_follows_bytes_and_names_but_not_the_location(tmp_path):
    def digest(place, name, content):
        (upload,) = intake.collect(folder(tmp_path / place, {name: content}))
        return pickle.loads(pickle.dumps(upload)).digest()

    first = digest("a", "li_1_2_hw.ipynb", b"x")
    assert first == digest("b", "li_1_2_hw.ipynb", b"x")
    assert first != digest("c", "li_1_2_hw.ipynb", b"y")
    assert first != digest("d", "li_LATE_1_2_hw.ipynb", b"x")


@pytest.fixture
def small_limits(monkeypatch):
    usual = configuration.settings()
    limits = msgspec.structs.replace(
        usual.limits, upload_mb=1, unzipped_mb=2, zip_entries=20, code_kb=100
    )
    for module in (sources, unpacking):
        monkeypatch.setattr(
            module, "settings", lambda: msgspec.structs.replace(usual, limits=limits)
        )


def nested(depth):
    return zipped({"hw.ipynb": saved()} if depth == 1 else {"inner.zip": nested(depth - 1)})


def with_field(data, offset, value):
    """Change one field of the first entry in a zip's directory."""
    start = data.index(b"PK\x01\x02") + offset
    return data[:start] + value + data[start + len(value) :]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (lambda: saved() + b" " * 10**6, "limit of 1 MB"),
        (lambda: zipped({"a.ipynb": b" " * 10**7}), "limit of 1 MB"),
        (lambda: zipped({f"{i}.ipynb": b" " * 900_000 for i in range(3)}), "limit of 2 MB"),
        (lambda: zipped({f"{i}.txt": b"" for i in range(21)}), "more than 20 files"),
        (lambda: nested(4), "nested more than 3"),
        (lambda: bare(cell("code", SIGMOID + "\n" * 101_000)), "limit of 100 kB"),
        (lambda: with_field(zipped({"a.ipynb": b" " * 10**7}), 24, b"\1\0\0\0"), "damaged"),
        (lambda: with_field(nested(1), 8, b"\1"), "password"),
        (lambda: zipped({"a.ipynb": saved()}, zipfile.ZIP_BZIP2), "compression method"),
        (lambda: nested(1)[:-100], "cut off"),
        (lambda: zipped({}), "empty zip"),
        (lambda: zipped({"[Content_Types].xml": "", "word/document.xml": ""}), "office document"),
    ],
)
def test_an_upload_past_a_limit_is_refused_with_the_cause(
    tmp_path, small_limits, content, expected
):
    assert expected in cause(read_one(tmp_path, "ada.zip", content()))


def test_a_notebook_beside_a_bomb_is_graded(tmp_path, small_limits):
    files = {"data.zip": b"\0" * 10**7, "ok.zip": nested(2)}
    assert "limit" in read_one(tmp_path, "ada.zip", zipped(files)).attention[0]


def test_a_bulk_zip_is_opened_once(tmp_path, monkeypatch):
    files = {f"s_{i}_{i}_hw.ipynb": bare(cell("code", SIGMOID)) for i in range(1, 51)}
    (tmp_path / "all.zip").write_bytes(zipped(files))
    opened, real = [], zipfile.ZipFile
    monkeypatch.setattr(zipfile, "ZipFile", lambda path: opened.append(path) or real(path))
    assert (len(read_all(tmp_path / "all.zip")), len(opened)) == (50, 1)


@settings(max_examples=200)
@given(st.lists(st.tuples(st.integers(0, 10**4), st.integers(0, 255)), max_size=4), st.booleans())
def test_a_damaged_zip_gives_each_upload_a_result(tmp_path_factory, patches, bulk):
    content = bare(cell("code", SIGMOID))
    data = bytearray(zipped({"a.ipynb": content, "b/c.zip": zipped({"d.ipynb": content})}))
    for place, value in patches:
        data[place % len(data)] = value
    root = folder(tmp_path_factory.mktemp("zip"), {"ada.zip": bytes(data)})
    found = read_all(root / "ada.zip" if bulk else root)
    assert found and all(found.values())


def test_only_the_files_that_its_code_names_come_with_a_notebook(tmp_path):
    wanted = {"util.py": b"import pkg.a", "pkg/__init__.py": b"", "pkg/a.py": b"", "d/k.txt": b"2"}
    others = dict.fromkeys(["hw/linclass.py", "hw/unused.py", "hw/deep/util.py", "util.py"], b"k=1")
    own = saved(f"{SIGMOID}\nimport util, linclass\nopen('d/k.txt')")
    files = {f"hw/{name}": data for name, data in (wanted | {"a.ipynb": own}).items()} | others
    assert read_one(tmp_path, "ann.zip", zipped(files)).files == wanted
