"""A cell's widgets, with the still form that stands in for them when there is no kernel.

JupyterLab shows only an error for a saved widget whose kernel has gone, whatever else its bundle
holds. So the still form is a separate output, and outputs.css shows one or the other.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets as widgets
from IPython.display import display

HERE = Path(__file__).parent
WAKE = "This is a still copy. To wake it, choose Run ▸ Run All Cells."


class _Manners(anywidget.AnyWidget):
    _esm = (HERE / "manners.js").read_text(encoding="utf-8")


class Live(widgets.VBox):
    """Keys pressed in these widgets stay out of the notebook, and their sliders have names."""

    def __init__(self, children: Sequence[widgets.Widget], still: str = "", **look: Any) -> None:
        """`still` is Markdown. It is saved in the notebook, so it must hold nothing private."""
        super().__init__([*children, _Manners()], **look)
        self._still = still
        self.add_class("linclass-live")

    def still(self) -> tuple[dict[str, Any], dict[str, Any]]:
        """The data and metadata of the output that stands in."""
        return {"text/markdown": self._still, "text/plain": self._still}, {}

    def _ipython_display_(self) -> None:
        data, metadata = self.still()
        # ipywidgets 7 and 8 share this bundle, but no method that makes it.
        view = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}
        display({"application/vnd.jupyter.widget-view+json": view, "text/plain": ""}, raw=True)
        css = (HERE / "outputs.css").read_text(encoding="utf-8")
        line = f'<style>{css}</style><p class="linclass-asleep"><em>{WAKE}</em></p>'
        display({"text/html": line, "text/plain": WAKE}, raw=True)
        display(data, raw=True, metadata=metadata)
