from concurrent.futures import ThreadPoolExecutor

import pytest
from msgspec.structs import replace

from autograder.settings import read_seed, settings
from linclass.errors import UserError


def test_all_who_start_at_once_get_one_new_seed(tmp_path, capsys):
    with ThreadPoolExecutor(8) as pool:
        seeds = set(pool.map(read_seed.__wrapped__, [tmp_path / "new/seed.txt"] * 8))
    assert len(seeds) == 1 and capsys.readouterr().err.count("private seed") == 1
    assert read_seed(tmp_path / "another.txt") not in seeds


@pytest.mark.parametrize("encoding", ["ascii", "utf-8-sig", "utf-16"])
def test_a_seed_may_be_saved_by_any_editor(tmp_path, encoding):
    (tmp_path / "seed").write_bytes(" 1234\r\n".encode(encoding))
    assert read_seed(tmp_path / "seed") == 1234


@pytest.mark.parametrize("text", ["", "seed = 12", "-1", "9" * 20])
def test_a_damaged_seed_is_never_replaced(tmp_path, text):
    (tmp_path / "seed").write_text(text)
    with pytest.raises(UserError, match="one whole number"):
        read_seed(tmp_path / "seed")
    assert (tmp_path / "seed").read_text() == text


def test_a_name_beats_the_questions_own_points_which_beat_its_kind():
    chosen = replace(settings(), points={"exercise": 2, "named": 0})
    asked = [("named", 5), ("other", 5), ("other", 0), ("other", None)]
    assert [chosen.points_for(name, "exercise", own) for name, own in asked] == [0, 5, 0, 2]
