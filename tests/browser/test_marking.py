"""The marking screen and a feedback page, as a marker and a student use them."""

import base64
import json

import pytest
from playwright.sync_api import expect

from autograder.cli import main
from autograder.marking import ledger
from linclass.live import WAKE
from tests.intake.making import dump, folder, notebook
from tests.intake.test_pictures import picture
from tests.intake.test_written import place

pytestmark = pytest.mark.browser

SUM = " + ".join(f"x_{{{i}}}" for i in range(60))
ANSWER = rf"""In line, ${SUM}$, and displayed:
\begin{{align}} L &= {SUM} \\ &= 0 \end{{align}}
![mine](attachment:a.png) ![not here](/not-handed-in.png)

|{"a long heading|" * 12}
|{"-|" * 12}
"""
OPEN = 'from autograder.marking.desk import open_desk\nopen_desk("graded", "ta")'


@pytest.fixture(scope="module")
def graded(lab, tmp_path_factory):
    document = notebook()
    wide = {"a.png": {"image/png": base64.b64encode(picture(size=(1500, 200))).decode()}}
    document["cells"][place(document["cells"])] |= {"source": ANSWER, "attachments": wide}
    files = {f"{name}.ipynb": dump(document) for name in "abc"}
    uploads = folder(tmp_path_factory.mktemp("uploads"), files)
    assert main(["grade", str(uploads), "--out", str(lab.folder / "graded"), "--workers=1"]) == 0
    return lab.folder / "graded"


def test_a_page_fits_a_phone_and_shows_the_picture(browser, graded):
    page = browser.new_page(viewport={"width": 360, "height": 700})
    for name in ("report.html", "feedback/a.html"):
        page.goto((graded / name).as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.locator(".answer img").evaluate("image => image.naturalWidth") == 1500
    page.close()


def test_a_pile_is_marked_by_keyboard_and_the_screen_tells_the_truth(lab, graded):
    book = lab.open([OPEN])
    page, keys, state = book.page, book.page.keyboard, book.page.locator(".desk .state")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    book.cell(0).locator(".cm-content").click()
    keys.press("Shift+Enter")
    expect(state).to_have_text("Unmarked.")
    cells = "JSON.stringify(jupyterapp.shell.currentWidget.content.model.toJSON().cells)"
    before = [cell["source"] for cell in json.loads(page.evaluate(cells))]

    keys.type(
        "13xddbm\n" + "cWell put\na\n"
    )  # The letters between would cut, delete and add cells.
    expect(page.locator(".count")).to_contain_text("2 of 3 are marked")
    keys.type("w")
    expect(page.locator(".desk .cell.added img")).to_be_visible()
    keys.type("p2\n")
    expect(page.locator(".desk form p")).to_contain_text("must add up to 3")
    keys.press("Backspace"), keys.type("1,5"), keys.press("Tab"), keys.press("Tab")
    keys.type("0.5\n")
    expect(page.locator(".desk form p")).to_contain_text("would change: 0")
    keys.press("Enter")
    expect(page.locator(".rubric b")).to_have_text(["1.5", "1", "0.5"])
    assert [cell["source"] for cell in json.loads(page.evaluate(cells))] == before
    assert not [url for url in requests if "not-handed-in" in url]

    page.evaluate("() => jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    keys.type("cTyped with no kernel\n1")
    expect(state).to_contain_text("NOT SAVED")
    expect(page.locator(".rubric input").first).not_to_be_checked()
    keys.press("Escape")
    book.run(0)
    expect(state).to_have_text("Unmarked. Its comment is saved.")
    latest = [by_marker["ta"] for by_marker in ledger.read(graded).ticks.values()]
    assert [(len(ticks.items or ()), ticks.comment) for ticks in latest] == [
        (2, ""),
        (3, "Well put"),
        (0, "Typed with no kernel"),
    ]
    assert not book.errors
    book.command("docmanager:save")
    book.close()

    book = lab.open(book.path)
    output = book.cell(0).locator(".jp-OutputArea")
    expect(output).to_contain_text(WAKE, use_inner_text=True)
    expect(output).not_to_contain_text("Error", use_inner_text=True)
    book.close()
