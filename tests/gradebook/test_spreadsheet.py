"""CSV files, in and out."""

import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from autograder import spreadsheet
from autograder.spreadsheet import parse_csv, read_csv, write_csv
from linclass.errors import UserError

CELLS = st.text('aé ,;"\n', max_size=5).map(lambda text: f"x{text}".strip())


@given(
    st.lists(st.lists(CELLS, min_size=2, max_size=4), min_size=1, max_size=4),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8-sig", "utf-16"]),
)
def test_what_a_spreadsheet_saves_is_read_back(rows, separator, encoding):
    rows = [["id", "name", "group"], *[["1", "Li", "7"]] * 30, *rows]
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    assert parse_csv(text.getvalue().encode(encoding), "a.csv") == rows


def test_a_decimal_comma_is_no_separator_and_rows_keep_their_numbers():
    assert parse_csv(b"ada;1,5\r\n;\r\nbo;2,5", "a") == [["ada", "1,5"], [], ["bo", "2,5"]]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Зито Легоги", "utf-8"), ("抄矾黑纠", "utf-8"), ("zoë", "utf-8"), ("Müller", "cp1252")],
)
def test_a_short_file_keeps_its_names(name, encoding):
    assert parse_csv(f"wli,jm\n{name},ang\n".encode(encoding), "a")[1] == [name, "ang"]


def test_numbers_as_people_type_them():
    cells = ["1,5", "+2", "−3", "2.1E+01", "５.0", "nan", "1e999", "", "1,234.5"]
    assert list(map(spreadsheet.number, cells)) == [1.5, 2, -3, 21, 5, None, None, None, None]


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (tmp_path / "a.csv").open("wb") as file:
        file.truncate(spreadsheet.MAX_MB * 10**6 + 1)
    with pytest.raises(UserError, match="a.csv is over"):
        read_csv(tmp_path / "a.csv")


def test_students_text_is_never_a_formula(tmp_path):
    write_csv(
        tmp_path / "a.csv", [["=1", "+1", "-a", "@a", "\t=1", "a,\n=1", -1.0, 0.1 + 0.2, None]]
    )
    expected = b"\xef\xbb\xbf'=1,'+1,'-a,'@a,'\t=1,\"a,\n=1\",-1,0.3,\r\n"
    assert (tmp_path / "a.csv").read_bytes() == expected
