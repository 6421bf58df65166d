"""The button under the last cell of a notebook that has a newer version."""

import html
import time
from pathlib import Path

import ipywidgets as widgets

from linclass.corrections.updating import update
from linclass.errors import UserError
from linclass.files import explain
from linclass.live import Live

NEWER = "There is a newer version of this notebook. An update moves all your work into it."
BY_COMMAND = "Save and close the notebook, and run `python3 course.py update` or `linclass update`."
SAVE = "Now save (Ctrl+S or Cmd+S), so that nothing that you have typed is left behind."
RELOAD = (
    "This tab still shows the old one. Choose File ▸ Reload Notebook from Disk, and then "
    "Run ▸ Restart Kernel and Run All Cells."
)
PATIENCE = 60  # seconds to wait for the student to save
SETTLED = 1  # second in which the file stays as it is, after which Jupyter has finished with it


class Offer(Live):
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self.message = widgets.HTML()
        self.button = widgets.Button(description="Update", button_style="primary")
        self.button.on_click(self._clicked)
        self._say(NEWER)
        frame = {"border": "2px solid #e69f00", "padding": "0.6em", "margin": "0.6em 0"}
        super().__init__([self.message, self.button], f"{NEWER} {BY_COMMAND}", layout=frame)

    def _clicked(self, _button: widgets.Button) -> None:
        if self.button.disabled:  # a double click
            return
        self.button.disabled = True
        self._say(SAVE)
        try:
            self._wait_for_save()
            self._say(f"{update(self.path)}\n\n{RELOAD}")
        except (UserError, OSError) as error:
            self._say(explain(error) if isinstance(error, OSError) else str(error))
            self.button.disabled = False

    def _wait_for_save(self) -> None:
        """The kernel sees only the file. Just after a save, that is all that the student has."""
        first = last = self.path.stat().st_mtime_ns
        for _ in range(PATIENCE):
            time.sleep(SETTLED)
            before, last = last, self.path.stat().st_mtime_ns
            if first != last == before:
                return
        raise UserError("The notebook was not saved, so nothing was changed. Click to try again.")

    def _say(self, text: str) -> None:
        look = "white-space: pre-wrap; line-height: 1.5"
        self.message.value = f'<div role="status" style="{look}">{html.escape(text)}</div>'
