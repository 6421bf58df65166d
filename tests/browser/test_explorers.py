"""Every explorer, driven in real JupyterLab."""

import io
import json
import re

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from linclass import explore
from linclass.live import WAKE
from tests.browser.lab import WINDOWS, slide

pytestmark = pytest.mark.browser

SETUP = "from linclass import explore\nfrom linclass_reference import *"
SLOW_TO_LOAD = "Failed to initialize model"  # anywidget says this on a busy page, and goes on


@pytest.fixture(scope="module")
def notebook(lab):
    notebook = lab.open([SETUP, "", ""])
    yield notebook
    notebook.close()


@pytest.fixture(autouse=True)
def right_answers(notebook):
    notebook.errors.clear()
    notebook.run(0, SETUP)
    yield
    assert not [error for error in notebook.errors if SLOW_TO_LOAD not in error]


class Shown:
    """An explorer on the page."""

    def __init__(self, notebook, name):
        self.notebook, self.page = notebook, notebook.page
        self.output = notebook.run(1, f"shown = explore.{name}()\nshown")
        self.canvas = self.output.locator("canvas")
        self.canvas.scroll_into_view_if_needed()
        self.output.locator("[data-frame]").wait_for()
        self.numbers, self.note, self.report = (
            self.output.locator(f".linclass-{part}") for part in ("numbers", "note", "report")
        )

    def pixels(self):
        return self.canvas.evaluate("canvas => canvas.toDataURL()")

    def where(self, *places):
        """Page coordinates of places in the first panel, given as Python about `shown`."""
        code = f"""ax = shown.picture.panels[0].ax
print((ax.transData - ax.figure.transFigure).transform([{", ".join(places)}]).tolist())"""
        printed = self.notebook.run(2, code).locator("pre").inner_text()
        self.canvas.scroll_into_view_if_needed()
        box = self.canvas.bounding_box()
        return [
            (box["x"] + across * box["width"], box["y"] + (1 - up) * box["height"])
            for across, up in json.loads(printed)
        ]

    def press(self, name):
        self.output.get_by_role("button", name=name, exact=True).click()


SPILLING = """output => [output, ...output.querySelectorAll(`.linclass-explorer,
    .linclass-explorer > *, .linclass-screen div, .widget-label, .widget-readout`)].filter(
    box => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 2
).map(box => `${box.className}: ${box.innerText}`)"""


@pytest.mark.parametrize("name", explore.NAMES)
def test_it_answers_a_control_and_fits_each_window(notebook, name):
    shown = Shown(notebook, name)
    expect(shown.report).not_to_contain_text("Not written")
    assert len(shown.canvas.get_attribute("aria-label")) > 80
    assert not re.search(
        r"- (slider|combobox|checkbox|textbox|button)(?! \")", shown.output.aria_snapshot()
    )
    for window in WINDOWS:
        notebook.resize(*window)
        assert shown.output.evaluate(SPILLING) == []
        room = notebook.page.locator(".jp-WindowedPanel-outer").bounding_box()["height"]
        assert shown.output.bounding_box()["height"] < room

    pixels, box = shown.pixels(), shown.canvas.bounding_box()
    assert box["width"] >= 800
    control = shown.output.locator("[role=slider], input[type=text]").first
    at_start = control.get_attribute("aria-valuenow") == control.get_attribute("aria-valuemin")
    for key in ("Control+a", "Delete", "End" if at_start else "Home"):
        control.press(key)
    notebook.page.wait_for_function(
        "([canvas, before]) => canvas.toDataURL() !== before",
        arg=[shown.canvas.element_handle(), pixels],
    )
    expect(shown.report).not_to_contain_text("✗")
    assert shown.output.evaluate(SPILLING) == []


def test_a_drag_of_fifty_values_ends_on_the_last_with_no_blank_or_jump(notebook):
    shown = Shown(notebook, "losses")
    seen = slide(shown.output, ["ArrowRight"] * 50, pace=1, rest=300)
    expect(shown.numbers).to_contain_text("At m = 2.00:")
    assert len(seen["shown"]) < 50 and seen["blank"] == 0 and len(seen["heights"]) == 1


def test_it_follows_the_students_function_with_no_touch_of_a_control(notebook):
    shown = Shown(notebook, "score_to_probability")
    right = shown.pixels()
    for body, words in (
        ("raise NotImplementedError", "Not written yet: sigmoid"),
        ("return 1 / (1 + np.exp(s))", "differs from SciPy"),
        ("raise ValueError('<b>oops</b>')", "ValueError: <b>oops</b>"),
        ("while True: pass", "was stopped"),
        ("return 1 / (1 + np.exp(-s))", "✓"),
    ):
        notebook.run(2, f"import numpy as np\ndef sigmoid(s):\n    {body}")
        expect(shown.report).to_contain_text(words)
        assert (shown.pixels() == right) == (words == "✓")


def test_points_follow_the_mouse(notebook):
    shown, mouse = Shown(notebook, "move_a_line"), notebook.page.mouse
    point, corner, empty = shown.where("shown.scene.points.X[0]", "(3, 2)", "(-3, 2.5)")
    notebook.page.evaluate("getSelection().selectAllChildren(document.body)")  # as Ctrl+A does
    mouse.move(*point)
    mouse.down()
    mouse.move(*corner, steps=20)
    mouse.up()
    expect(shown.numbers).to_contain_text("x = (3.00, 2.00), y = −1")
    mouse.click(*corner)
    expect(shown.numbers).to_contain_text("x = (3.00, 2.00), y = 1")
    mouse.click(*empty)
    expect(shown.numbers).to_contain_text("of 17")
    notebook.page.keyboard.down("Shift")
    mouse.click(*empty)
    notebook.page.keyboard.up("Shift")
    expect(shown.numbers).to_contain_text("of 16")


def test_points_follow_the_keyboard_and_jupyter_keeps_out(notebook):
    shown = Shown(notebook, "move_a_line")
    shown.output.get_by_role("button", name="Full screen").focus()
    notebook.page.keyboard.press("Tab")
    expect(shown.output.get_by_text("Arrow keys")).to_be_visible()
    for key in ("ArrowUp", "ArrowUp", "ArrowLeft", "l"):
        notebook.page.keyboard.press(key)
    expect(shown.numbers).to_contain_text("x = (0.20, −0.80), y = 1")
    notebook.page.keyboard.press("a")
    expect(shown.numbers).to_contain_text("of 17")
    expect(notebook.page.locator(".jp-Notebook .jp-Cell")).to_have_count(3)


def test_keys_in_a_control_stay_there_but_saving_works(notebook):
    shown = Shown(notebook, "kernel_svm")
    cells = "jupyterapp.shell.currentWidget.content.model.toJSON().cells.map(c => c.cell_type)"
    menu = shown.output.get_by_label("kernel", exact=True)
    controls = [shown.output.get_by_role(role).first for role in ("slider", "button")]
    for control in (*controls, menu):
        for key in ("x", "m", "a", "ArrowDown"):
            control.press(key)
        expect(control).to_be_focused()
    expect(shown.numbers).to_contain_text("(xᵀz + 1)²")
    assert notebook.page.evaluate(cells) == ["code"] * 3
    with notebook.page.expect_request(lambda r: r.method == "PUT" and "api/contents" in r.url):
        menu.press("Control+s")


def test_full_screen_is_sharp_and_holds_everything(notebook):
    notebook.resize(1920, 1080)
    shown = Shown(notebook, "kernel_svm")
    shown.press("Full screen")
    expect(shown.canvas).to_have_attribute("width", re.compile(r"^1[5-9]\d\d$"))
    assert int(shown.canvas.get_attribute("width")) == pytest.approx(
        shown.canvas.bounding_box()["width"], abs=2
    )
    assert shown.output.evaluate(SPILLING) == []
    shown.press("Leave")
    expect(shown.canvas).to_have_attribute("width", "800")
    notebook.resize(*WINDOWS[-1])


def test_it_works_though_the_page_was_too_busy_to_load_it_in_time(notebook):
    notebook.page.evaluate(
        """() => { const real = AbortSignal.timeout;
            window.restore = () => { AbortSignal.timeout = real };
            AbortSignal.timeout = () => real.call(AbortSignal, 0) }"""
    )
    shown = Shown(notebook, "likelihood_surface")
    notebook.page.evaluate("restore()")
    shown.press("Play")
    expect(shown.numbers).not_to_contain_text("Step 2:")
    assert SLOW_TO_LOAD in notebook.errors[0]


def test_play_pause_step_and_reset(notebook):
    shown = Shown(notebook, "likelihood_surface")
    shown.press("Reset")
    expect(shown.numbers).to_contain_text("Step 0:")
    shown.press("Step")
    expect(shown.numbers).to_contain_text("Step 1:")
    shown.press("Play")
    expect(shown.numbers).not_to_contain_text("Step 1:")
    shown.press("Pause")
    expect(shown.output.get_by_role("button", name="Play", exact=True)).to_be_visible()
    notebook.page.wait_for_timeout(700)
    paused = shown.numbers.inner_text()
    notebook.page.wait_for_timeout(700)
    assert shown.numbers.inner_text() == paused and "Step 40" not in paused


def test_on_a_subshell_a_running_cell_keeps_its_output_while_a_slider_moves(lab):
    slow = """
import threading, time
def sigmoid(s):
    time.sleep(0.2)
    raise ValueError(f"main: {threading.current_thread() is threading.main_thread()}")"""
    notebook = lab.open([SETUP + slow, "", ""])
    notebook.page.evaluate(
        """jupyterapp.shell.currentWidget.sessionContext.session.kernel
            .commsOverSubshells = 'perCommTarget'"""
    )
    notebook.run(0)
    shown = Shown(notebook, "score_to_probability")
    shown.output.evaluate(
        """output => { let n = 0; setInterval(() => output.querySelector('.noUi-handle')
            .dispatchEvent(new KeyboardEvent('keydown', {key: n++ % 40 < 20 ? 'Left' : 'Right'})),
            100) }"""
    )
    expect(shown.report).to_contain_text("main: False")
    printed = notebook.run(2, "for n in range(30):\n    time.sleep(0.03)\n    print(n, end=' ')")
    expect(printed).to_contain_text(" ".join(map(str, range(30))))
    numbers = shown.numbers.inner_text()
    expect(shown.numbers).not_to_have_text(numbers, use_inner_text=True)
    notebook.close()


def test_with_no_kernel_there_is_a_still_and_one_line(lab):
    notebook = lab.open([SETUP + "\nexplore.slack()"])
    output = notebook.run(0)
    expect(output).to_contain_text("✓")
    expect(output.locator("img")).to_be_hidden()
    expect(output.get_by_text(WAKE)).to_be_hidden()
    notebook.command("docmanager:save")
    notebook.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    expect(output).to_have_text(WAKE, use_inner_text=True)
    notebook.close()

    notebook = lab.open(notebook.path)
    output = notebook.cell(0).locator(".jp-OutputArea")
    expect(output.get_by_text("Error displaying widget")).to_be_attached()
    expect(output).to_have_text(WAKE, use_inner_text=True)
    expect(output.locator("img")).to_be_visible()
    notebook.run_all()
    expect(output.get_by_text("✓")).to_be_visible()
    notebook.close()


def test_sharp_and_legible_on_a_dense_dark_screen_with_no_outside_requests(lab):
    notebook = lab.open([SETUP, ""], pixel_ratio=2)
    requests = []
    notebook.page.on("request", lambda request: requests.append(request.url))
    notebook.run(0)
    notebook.theme("Dark")
    try:
        shown = Shown(notebook, "one_update")
        assert shown.canvas.get_attribute("width") == "1600"
        for words in (shown.numbers, shown.report, shown.note):
            grey = np.array(Image.open(io.BytesIO(words.screenshot())).convert("L"))
            assert np.ptp(grey) > 150
        assert np.median(Image.open(io.BytesIO(shown.canvas.screenshot())).convert("L")) < 40
        assert [url for url in requests if lab.url not in url and url[:5] != "data:"] == []
    finally:
        notebook.theme("Light")
        notebook.close()
