"""The box for a typed answer.

ipywidgets' Text holds keystrokes back until the kernel has replied, but sends Enter at once, so a
quickly typed 0.75 can be marked as 0.7. Here Enter carries the text with it.
"""

from collections.abc import Callable
from pathlib import Path

import anywidget
import traitlets


class NumberBox(anywidget.AnyWidget):
    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")

    value = traitlets.Unicode().tag(sync=True)  # as it was at Enter, or on leaving the box
    disabled = traitlets.Bool().tag(sync=True)

    def __init__(self, on_enter: Callable[[], None]) -> None:
        super().__init__(layout={"width": "10em"})

        def entered(_: object, message: dict[str, str], buffers: object) -> None:
            if not self.disabled:
                self.value = message["typed"]
                on_enter()

        self.on_msg(entered)
