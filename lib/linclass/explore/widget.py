"""Joins a scene's controls to a canvas in the browser.

Only one frame is ever on its way. Changes that arrive meanwhile are drawn together once the
browser says that it has taken that frame, so the picture never falls behind the hand.
"""

import time
import traceback
from base64 import b64encode
from dataclasses import asdict
from pathlib import Path
from typing import Any
from weakref import WeakSet

import anywidget
import ipywidgets as widgets
import traitlets

from linclass.explore.picture import HEIGHT, WIDTH, Caption, Picture
from linclass.explore.scene import Scene
from linclass.explore.turns import SHELL, TURN
from linclass.live import Live

HERE = Path(__file__).parent
LOST = 1.0  # seconds after which a frame that was never acknowledged no longer holds up the next
# Jupyter's server leaves Nagle's algorithm on, so a message that does not fill a TCP segment can
# wait 40 ms for an acknowledgement. Frames are padded to fill one, even on loopback.
SEGMENT = 2**16
SHARPEST = 5  # device pixels to one of the picture's: enough to fill a 4K screen


class Canvas(anywidget.AnyWidget):
    _esm = (HERE / "canvas.js").read_text(encoding="utf-8")
    _css = (HERE / "canvas.css").read_text(encoding="utf-8")

    size = traitlets.Tuple((WIDTH, HEIGHT)).tag(sync=True)
    alt = traitlets.Unicode().tag(sync=True)
    instructions = traitlets.Tuple(()).tag(sync=True)  # empty if no point can be moved
    poster = traitlets.Bytes().tag(sync=True)  # shown until a busy kernel sends the first frame


_up_to_date: WeakSet[Canvas] = WeakSet()


def _cell_has_run(_result: object) -> None:
    """Any cell may have changed the student's functions. A canvas in view will ask for a frame."""
    while _up_to_date:
        _up_to_date.pop().send({"outdated": True})


if SHELL:
    SHELL.events.register("post_run_cell", _cell_has_run)


class Explorer(Live):
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.picture = Picture(scene)
        self._points = scene.movable
        self._ratio = 1.0
        self._frames = 0
        self._sent_at = -LOST
        self._stale = False

        self.canvas = Canvas(alt=scene.description)
        if self._points:
            self.canvas.instructions = self._points.instructions
        self.canvas.on_msg(self._receive)
        for control in scene.controls:
            control.observe(self._changed, "value")
        row = widgets.Box(scene.controls, layout={"flex_flow": "row wrap"})
        super().__init__([row, self.canvas])
        self.add_class("linclass-explorer")

    def still(self) -> tuple[dict[str, Any], dict[str, Any]]:
        with TURN:
            caption = self._update()
            self.canvas.poster = self.picture.still()
        data = {
            "image/png": b64encode(self.canvas.poster).decode(),
            "text/plain": "\n".join([self.scene.description, *caption.numbers]),
        }
        return data, {"image/png": {"alt": self.scene.description, "width": WIDTH}}

    def _receive(self, _canvas: Canvas, message: dict[str, Any], _buffers: object) -> None:
        kind = message["kind"]
        if kind == "open":
            self._ratio, self._sent_at = min(max(message["ratio"], 1), SHARPEST), -LOST
            self._changed()
        elif kind == "taken" and message["frame"] == self._frames:
            self._sent_at = -LOST
            if self._stale:
                self._changed()
        elif self._points and kind == "press":
            self._points.press(self.picture.locate(*message["at"]), message["shift"])
        elif self._points and kind == "drag":
            self._points.drag(self.picture.locate(*message["at"]))
        elif self._points and kind == "release":
            self._points.release()
        elif self._points and kind == "key":
            self._points.key(message["key"])

    def _changed(self, _change: object = None) -> None:
        with TURN:
            self._stale = time.monotonic() < self._sent_at + LOST
            if not self._stale:
                caption = self._update()
                self._frames += 1
                frame = self.picture.frame(self._ratio).ljust(SEGMENT, b"\0")
                self.canvas.send({"frame": self._frames, **asdict(caption)}, [frame])
                self._sent_at = time.monotonic()
                _up_to_date.add(self.canvas)

    def _update(self) -> Caption:
        try:
            return self.picture.update()
        except Exception as error:  # Jupyter would hide it in a log, and the picture would freeze
            cause = traceback.format_exception_only(error)[-1].strip()
            note = "This state could not be drawn. Move a control, or run the cell again."
            return Caption([], note, [*self.scene.student.report(), ("wrong", cause)])
