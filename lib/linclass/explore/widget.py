"""Joins a scene's controls to a canvas in the browser.

The browser sends one message at a time, and gathers what happens meanwhile, so the picture never
falls behind the hand: ipywidgets does this for a control, and canvas.js for the pointer. Frames are
not acknowledged, since JupyterLab spends more on a message than the kernel spends on a frame.
"""

import traceback
from asyncio import get_running_loop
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

    def tell(self, message: dict[str, Any], *buffers: bytes) -> None:
        """Send this by way of the layout. An anywidget that takes over two seconds to load, as in
        Run All on a slow computer, hears nothing from the kernel ever after."""
        self.layout.send(message, list(buffers))


_up_to_date: WeakSet[Canvas] = WeakSet()


def _cell_has_run(_result: object) -> None:
    """Any cell may have changed the student's functions. A canvas in view will ask for a frame."""
    while _up_to_date:
        _up_to_date.pop().tell({"outdated": True})


if SHELL:
    SHELL.events.register("post_run_cell", _cell_has_run)


class Explorer(Live):
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.picture = Picture(scene)
        self._points = scene.movable
        self._ratio = 0.0  # until a browser asks for a frame
        self._frames = 0
        self._due = False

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
        for event in message["events"]:
            self._follow(event)
        self._changed()

    def _follow(self, event: dict[str, Any]) -> None:
        kind = event["kind"]
        if kind == "open":
            self._ratio = min(max(event["ratio"], 1), SHARPEST)
        elif self._points and kind == "press":
            self._points.press(self.picture.locate(*event["at"]), event["shift"])
        elif self._points and kind == "drag":
            self._points.drag(self.picture.locate(*event["at"]))
        elif self._points and kind == "release":
            self._points.release()
        elif self._points and kind == "key":
            self._points.key(event["key"])

    def _changed(self, _change: object = None) -> None:
        """Draw once the kernel has answered this message. The browser waits for that answer, and
        sent after the frame it would be the small message that Nagle's algorithm holds up."""
        if self._ratio and not self._due:
            self._due = True
            get_running_loop().call_soon(self._send_frame)

    def _send_frame(self) -> None:
        self._due = False
        with TURN:
            caption = self._update()
            self._frames += 1
            frame = self.picture.frame(self._ratio).ljust(SEGMENT, b"\0")
            self.canvas.tell({"frame": self._frames, **asdict(caption)}, frame)
            _up_to_date.add(self.canvas)

    def _update(self) -> Caption:
        try:
            return self.picture.update()
        except Exception as error:  # Jupyter would hide it in a log, and the picture would freeze
            cause = traceback.format_exception_only(error)[-1].strip()
            note = "This state could not be drawn. Move a control, or run the cell again."
            return Caption([], note, [*self.scene.student.report(), ("wrong", cause)])
