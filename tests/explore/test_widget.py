"""The kernel's half of the conversation with the canvas."""

import io

import numpy as np
import pytest
from PIL import Image

from linclass.explore import points, widget


class Browser:
    """Stands at the other end of an explorer's messages."""

    def __init__(self, explorer, ratio=1):
        self.explorer, self.frames = explorer, []
        explorer.canvas.send = lambda caption, buffers: self.frames.append((caption, buffers[0]))
        self.send("open", ratio=ratio)

    def send(self, kind, **content):
        self.explorer.canvas._handle_custom_msg({"kind": kind, **content}, [])

    def acknowledge(self):
        self.send("taken", frame=self.frames[-1][0]["frame"])

    def gesture(self, start, end=None, shift=False):
        """Press at one place of the first panel, perhaps drag to another, and let go."""
        ax = self.explorer.picture.panels[0].ax
        to_share = ax.transData - ax.figure.transFigure
        for kind, place in (("press", start), ("drag", start if end is None else end)):
            across, up = to_share.transform(place)
            self.send(kind, at=[across, 1 - up], shift=shift)
        self.send("release")


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    monkeypatch.setattr(widget, "LOST", 1e9)


def test_a_burst_of_changes_gives_one_frame_of_the_last_value(opened):
    explorer = opened("losses")
    browser = Browser(explorer)
    for value in np.linspace(-2, 2.5, 50):
        explorer.scene.margin.value = value
    assert len(browser.frames) == 1
    browser.acknowledge()
    assert browser.frames[-1][0]["numbers"][0] == "At m = 2.50:"
    browser.acknowledge()
    assert len(browser.frames) == 2


def test_a_lost_acknowledgement_does_not_freeze_the_picture(opened, monkeypatch):
    browser = Browser(opened("losses"))
    monkeypatch.setattr(widget, "LOST", 0)
    browser.explorer.scene.margin.value = 2
    assert len(browser.frames) == 2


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
    browser.acknowledge()
    explorer.scene.margin.value = 2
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
    data.children[0].click()
    assert (data.X == X).all() and (data.y == y).all()


def test_the_keyboard_does_it_all_within_limits(opened):
    browser = Browser(opened("slack"))
    data = browser.explorer.scene.points
    X, y = data.X.copy(), data.y.copy()
    for key in ("n", "n", "p", "ArrowRight", "l"):
        browser.send("key", key=key)
    assert data.X[1] == pytest.approx(X[1] + [0.1, 0]) and data.y[1] == -y[1]
    for key, count in (("a", points.MOST), ("Delete", 1)):
        for _ in range(100):
            browser.send("key", key=key)
        assert len(data.y) == count
    browser.acknowledge()
    assert "Only one class" in browser.frames[-1][0]["note"]


def test_the_player_stops_when_the_algorithm_does_and_then_starts_again(opened):
    explorer = opened("smo_steps")
    browser, player = Browser(explorer), explorer.scene.player
    play, step, reset, _, clock = player.children
    reset.click()
    step.click()
    assert player.value == 1
    play.click()
    assert play.description == "Pause"
    for _ in range(40):
        clock._handle_custom_msg({}, [])
        browser.acknowledge()
    assert play.description == "Play" and f"After {player.value} steps" in explorer.scene.note
    last = player.value
    step.click()
    assert player.value == last
    play.click()
    assert player.value == 0 and clock.playing
