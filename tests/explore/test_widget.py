"""The kernel's half of the conversation with the canvas."""

import asyncio
import io
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from linclass.explore import points


class Browser:
    """Stands at the other end of an explorer's messages."""

    def __init__(self, explorer, ratio=1):
        self.explorer, self.frames = explorer, []
        explorer.canvas.tell = lambda caption, frame: self.frames.append((caption, frame))
        self.send("open", ratio=ratio)

    def send(self, kind, times=1, **content):
        message = {"events": [{"kind": kind, **content}] * times}
        self.deliver(self.explorer.canvas._handle_custom_msg, message, [])

    def deliver(self, action, *args):
        """Do something as the kernel does: in its event loop."""

        async def handle():
            action(*args)
            await asyncio.sleep(0)

        # On its own thread, since Playwright may be running a loop on this one.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, handle()).result()

    def gesture(self, start, end=None, shift=False):
        """Press at one place of the first panel, perhaps drag to another, and let go."""
        ax = self.explorer.picture.panels[0].ax
        to_share = ax.transData - ax.figure.transFigure
        for kind, place in (("press", start), ("drag", start if end is None else end)):
            across, up = to_share.transform(place)
            self.send(kind, at=[across, 1 - up], shift=shift)
        self.send("release")


def test_a_message_gets_one_frame_however_much_it_changes(opened):
    browser = Browser(opened("five_classifiers"))
    scene = browser.explorer.scene
    browser.deliver(setattr, scene.outlier, "value", 4)  # which moves a point too
    browser.send("key", times=20, key="ArrowLeft")
    assert len(browser.frames) == 3 and scene.points.X[0, 0] == scene.outlier.value == 2


@pytest.mark.parametrize(("ratio", "width"), [(0.5, 800), (1.25, 1000), (2, 1600), (8, 4000)])
def test_frames_match_the_screen_density(opened, ratio, width):
    browser = Browser(opened("losses"), ratio)
    assert Image.open(io.BytesIO(browser.frames[0][1])).width == width


def test_a_fault_in_a_scene_is_shown_and_passes(opened, monkeypatch):
    explorer = opened("losses")
    with monkeypatch.context() as patch:
        patch.setattr(explorer.scene, "draw", lambda *panels: 1 / 0)
        browser = Browser(explorer)
    assert "ZeroDivisionError" in str(browser.frames[0][0]["report"])
    browser.deliver(setattr, explorer.scene.margin, "value", 2)
    assert browser.frames[-1][0]["note"] == ""


@pytest.mark.parametrize("ratio", [1, 2])
def test_drag_relabel_add_remove_and_reset(opened, ratio):
    browser = Browser(opened("slack"), ratio)
    data = browser.explorer.scene.points
    X, y = data.X.copy(), data.y.copy()

    browser.gesture(X[3], [3, -2])
    assert data.X[3].tolist() == [3, -2] and (data.y == y).all()
    browser.gesture([3.05, -2])
    assert data.X[3].tolist() == [3, -2] and data.y[3] == -y[3]
    browser.gesture([3, -2], [50, -50])
    assert browser.explorer.picture.panels[0].ax.viewLim.contains(*data.X[3])
    browser.gesture([-3, 2.5])
    assert data.X[len(y) :].tolist() == [[-3, 2.5]]
    browser.gesture([-3, 2.5], shift=True)
    browser.gesture([8, 0])  # the other panel
    assert len(data.y) == len(y)
    browser.deliver(data.children[0].click)
    assert (data.X == X).all() and (data.y == y).all()


def test_the_keyboard_does_it_all_within_limits(opened):
    browser = Browser(opened("slack"))
    data = browser.explorer.scene.points
    X, y = data.X.copy(), data.y.copy()
    for key in ("n", "n", "p", "ArrowRight", "l"):
        browser.send("key", key=key)
    assert data.X[1] == pytest.approx(X[1] + [0.1, 0]) and data.y[1] == -y[1]
    for key, count in (("a", points.MOST), ("Delete", 1)):
        browser.send("key", times=100, key=key)
        assert len(data.y) == count
    assert "Only one class" in browser.frames[-1][0]["note"]


def test_the_player_stops_when_the_algorithm_does_and_then_starts_again(opened):
    explorer = opened("smo_steps")
    browser, player = Browser(explorer), explorer.scene.player
    play, step, reset, _ = player.children
    browser.deliver(reset.click)
    browser.deliver(step.click)
    assert player.value == 1
    browser.deliver(play.click)
    assert play.description == "Pause"
    clock = player.children[-1]
    for _ in range(40):
        browser.deliver(setattr, clock, "ticks", clock.ticks + 1)
    assert play.description == "Play" and f"After {player.value} steps" in explorer.scene.note
    last = player.value
    browser.deliver(step.click)
    assert player.value == last
    browser.deliver(play.click)
    assert player.value == 0 and clock in player.children
