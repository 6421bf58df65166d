"""The blank notebooks are run from a clean installation of the release, in test_install.py."""

import shutil
from pathlib import Path

import pytest

from autograder.catalogue import catalogue
from autograder.settings import SOLUTIONS
from tests.course.running import assert_all_worked, run_all


@pytest.mark.parametrize("name", catalogue())
def test_a_worked_notebook_passes_its_checks_and_confirms_its_claims(name, tmp_path):
    renamed = shutil.copy(SOLUTIONS / f"{name}.ipynb", tmp_path / "Copy of my work.ipynb")
    assert_all_worked(run_all(Path(renamed)))
