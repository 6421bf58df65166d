"""ticked/ is what release 0.1.0 stored for `upload`, whose picture and comment it did not read."""

import gzip
import json
import shutil
from pathlib import Path

from autograder import store
from autograder.cli import main
from tests.intake.making import dump, folder
from tests.reports.conftest import Folder

HERE = Path(__file__).parent


def upload(colour):
    document = json.loads(gzip.decompress((HERE.parent / "intake/release-1.json.gz").read_bytes()))
    *_, answer, _, _, last = document["cells"]
    answer["source"] = "![image.png](attachment:image.png)"
    answer["attachments"] = {"image.png": {"image/svg+xml": f'<svg fill="{colour}"/>'}}
    last["source"] = "# The weights grow for ever."
    return {"a.ipynb": dump(document)}


def test_ticks_of_the_first_release_count_until_the_answer_changes(tmp_path):
    out = Folder(shutil.copytree(HERE / "ticked", tmp_path / "out"))

    def mark_after_grading(colour):
        uploads = folder(tmp_path / "in", upload(colour))
        assert main(["grade", str(uploads), "--out", str(out.path), "--workers=1"]) == 0
        return out.mark("a", "written_01")

    assert out.mark("a", "written_01") == mark_after_grading("red") == ("1", "failed")
    (result,) = store.load(out.path)
    assert result.pictures and "grow for ever" in result.marks[-1].answer
    assert mark_after_grading("blue") == ("", "unmarked")
