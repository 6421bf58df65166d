"""Sliders, menus and the player, in sizes that fit three to a row."""

from collections.abc import Sequence
from math import log10
from typing import Any

import ipywidgets as widgets
import traitlets

WIDTH = 260


def _look(name: str, width: int = WIDTH) -> dict[str, Any]:
    return {
        "description": name,
        "layout": {"width": f"{width}px"},
        "style": {"description_width": "initial"},
    }


def slider(
    name: str, value: float, low: float, high: float, step: float = 0.1, width: int = WIDTH
) -> widgets.Widget:
    """A slider, of whole numbers if `step` is an int."""
    kind = widgets.IntSlider if isinstance(step, int) else widgets.FloatSlider
    return kind(value=value, min=low, max=high, step=step, **_look(name, width))


def log_slider(name: str, value: float, low: float, high: float, step: float = 0.05) -> Any:
    """A slider that moves by `step` powers of ten."""
    return widgets.FloatLogSlider(value, min=log10(low), max=log10(high), step=step, **_look(name))


def steps(name: str, values: Sequence[int]) -> widgets.SelectionSlider:
    """A slider that stops only at these values."""
    return widgets.SelectionSlider(options=values, **_look(name))


def menu(name: str, options: Sequence[str], width: int = 180) -> widgets.Dropdown:
    return widgets.Dropdown(options=options, **_look(name, width))


def tick_box(name: str, value: bool = False) -> widgets.Checkbox:
    return widgets.Checkbox(value, description=name, indent=False, layout={"width": "auto"})


def button(name: str, width: int = 72) -> widgets.Button:
    return widgets.Button(description=name, layout={"width": f"{width}px"})


class Player(widgets.HBox):
    """Play, pause, step and reset. `value` is the number of steps taken."""

    value = traitlets.Int()

    def __init__(self, last: int, value: int = 0, milliseconds: int = 350) -> None:
        self._slider = widgets.IntSlider(value, max=last, **_look("step", 300))
        # The browser keeps time, so nothing plays on once the page is closed.
        self._clock = widgets.Play(interval=milliseconds, repeat=True, layout={"display": "none"})
        self._play, step, reset = button("Play"), button("Step"), button("Reset")
        super().__init__([self._play, step, reset, self._slider, self._clock])
        traitlets.link((self._slider, "value"), (self, "value"))
        self._clock.observe(self._tick, "value")
        self._play.on_click(self._play_or_pause)
        step.on_click(lambda _: self._stop_at(self.value + 1))
        reset.on_click(lambda _: self._stop_at(0))
        self._finished = False

    def finish(self, finished: bool) -> None:
        """Say whether the algorithm is done at this step. If so, Play starts it again."""
        self._finished = finished
        if finished:
            self._set_playing(False)

    def _play_or_pause(self, _: object) -> None:
        playing = self._clock.playing
        if not playing and (self._finished or self.value == self._slider.max):
            self._slider.value = 0
        self._set_playing(not playing)

    def _tick(self, _: object) -> None:
        if self._clock.playing:
            self._slider.value += 1
            if self.value == self._slider.max:
                self._set_playing(False)

    def _stop_at(self, step: int) -> None:
        self._set_playing(False)
        self._slider.value = step

    def _set_playing(self, playing: bool) -> None:
        self._clock.playing = playing
        self._play.description = "Pause" if playing else "Play"
