"""One Chromium and one JupyterLab server for all the browser tests."""

import os

import pytest

from tests.browser.lab import find_chromium, start_chromium, start_lab


@pytest.fixture(scope="session")
def browser():
    """Playwright's Browser, for pages that need no Jupyter."""
    if not find_chromium():
        problem = "browser tests need Chromium on PATH, or its path in CHROMIUM"
        if os.environ.get("CI") == "true":
            pytest.fail(problem)
        pytest.skip(problem)
    with start_chromium() as chromium:
        yield chromium


@pytest.fixture(scope="session")
def lab(browser, tmp_path_factory):
    """`lab.open(cells or path)` gives a Notebook. Close it when done."""
    with start_lab(browser, tmp_path_factory.mktemp("lab")) as running:
        yield running
