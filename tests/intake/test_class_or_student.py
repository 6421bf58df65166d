"""Whether a zip or a lone folder is a class. What the folder is called makes no difference."""

import pytest

from autograder import intake
from tests.intake.making import FIRST, SECOND, folder, zipped


def students(path, pattern=None):
    return [upload.student.id for upload in intake.collect(path, pattern)]


@pytest.mark.parametrize("top", ["ada", "submissions", "hw1"])
@pytest.mark.parametrize(
    ("stems", "is_class", "told"),
    [
        (["a"], False, ""),
        (["a", "a (1)", "Copy of a"], False, ""),
        ([FIRST, SECOND, f"{SECOND} (1)"], False, ""),
        (["a", "b"], False, "grade that folder itself"),
        (["a", "b", "c"], True, "--pattern '{id}'"),
    ],
)
def test_a_lone_folder_is_a_class_from_three_pieces(tmp_path, caplog, top, stems, is_class, told):
    folder(tmp_path / top, {f"{stem}.ipynb": b"" for stem in stems})
    assert students(tmp_path) == (stems if is_class else [top])
    assert told in caplog.text and bool(told) == bool(caplog.text)
    assert students(tmp_path, "{id}") == [top]


@pytest.mark.parametrize("top", ["", "x/"])
def test_a_zip_is_a_class_from_two_pieces(tmp_path, caplog, top):
    folder(tmp_path, {"z.zip": zipped({f"{top}a.ipynb": b"", f"{top}b.ipynb": b""})})
    assert students(tmp_path / "z.zip") == ["a", "b"] and "put it in a folder" in caplog.text
    assert students(tmp_path) == ["z"]
