"""Sliders, menus and the player, in sizes that fit three to a row."""

from collections.abc import Sequence
from math import isclose, log10
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets as widgets
import traitlets

WIDTH = 260
# Twenty round numbers that divide a factor of ten almost evenly.
ROUND = (1, 1.1, 1.25, 1.4, 1.6, 1.8, 2, 2.2, 2.5, 2.8, 3.2, 3.6, 4, 4.5, 5, 5.6, 6.4, 7, 8, 9)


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


def log_slider(
    name: str, value: float, low: float, high: float, step: float = 0.05
) -> widgets.SelectionSlider:
    """A slider that moves by about `step` powers of ten, from one round number to the next."""
    first, last, stride = (round(len(ROUND) * power) for power in (log10(low), log10(high), step))
    places = [divmod(place, len(ROUND)) for place in range(first, last + 1, stride)]
    values = [float(f"{ROUND[index]}e{power}") for power, index in places]
    return steps(name, values, min(values, key=lambda stop: abs(stop - value)))


def steps(
    name: str, values: Sequence[float], value: float | None = None
) -> widgets.SelectionSlider:
    """A slider that stops only at these values."""
    options = [(f"{stop:g}", stop) for stop in values]
    start = values[0] if value is None else value
    return widgets.SelectionSlider(options=options, value=start, **_look(name))


def menu(name: str, options: Sequence[str], width: int = 180) -> widgets.Dropdown:
    return widgets.Dropdown(options=options, **_look(name, width))


def tick_box(name: str, value: bool = False) -> widgets.Checkbox:
    return widgets.Checkbox(value, description=name, indent=False, layout={"width": "auto"})


def text_box(name: str, value: str = "", width: int = 2 * WIDTH) -> widgets.Text:
    """A line to type in. The picture follows each key."""
    return widgets.Text(value, **_look(name, width))


def can_reach(control: widgets.Widget, value: Any) -> bool:
    """Whether a student could set this value. A menu or `steps` refuses others by itself."""
    bar = control.slider if isinstance(control, Player) else control
    if not isinstance(bar, widgets.IntSlider | widgets.FloatSlider):
        return not bar.disabled
    place = (value - bar.min) / bar.step
    on_a_stop = isclose(place, round(place), abs_tol=1e-6)
    return on_a_stop and bar.min <= value <= bar.max and not bar.disabled


def button(name: str, width: int = 72) -> widgets.Button:
    return widgets.Button(description=name, layout={"width": f"{width}px"})


class _Clock(anywidget.AnyWidget):
    _esm = Path(__file__).with_name("clock.js").read_text(encoding="utf-8")

    milliseconds = traitlets.Int().tag(sync=True)
    ticks = traitlets.Int().tag(sync=True)


class Player(widgets.HBox):
    """Play, pause, step and reset. `value` is the number of steps taken."""

    value = traitlets.Int()
    children: tuple[widgets.Widget, ...]

    def __init__(self, last: int, value: int = 0, milliseconds: int = 350) -> None:
        self.slider = widgets.IntSlider(value, max=last, **_look("step", 300))
        self._clock = _Clock(milliseconds=milliseconds)
        self._play, step, reset = button("Play"), button("Step"), button("Reset")
        super().__init__([self._play, step, reset, self.slider])
        traitlets.link((self.slider, "value"), (self, "value"))
        self._clock.observe(self._tick, "ticks")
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
        playing = self._clock in self.children
        if not playing and (self._finished or self.value == self.slider.max):
            self.slider.value = 0
        self._set_playing(not playing)

    def _tick(self, _: object) -> None:
        if self._clock in self.children:
            self.slider.value += 1
            if self.value == self.slider.max:
                self._set_playing(False)

    def _stop_at(self, step: int) -> None:
        self._set_playing(False)
        self.slider.value = step

    def _set_playing(self, playing: bool) -> None:
        shown = [child for child in self.children if child is not self._clock]
        self.children = (*shown, self._clock) if playing else tuple(shown)
        self._play.description = "Pause" if playing else "Play"
