"""The few widget parts that every quiz cell is made of."""

from collections.abc import Callable, Sequence
from random import Random

import ipywidgets as widgets

from linclass.live import Live
from linclass.quiz.progress import Answer, Progress


class Prose(widgets.Output):
    """Markdown that Jupyter renders itself, so maths, links and themes work as in a text cell."""

    def __init__(self, markdown: str = "") -> None:
        super().__init__()
        self.say(markdown)

    def say(self, markdown: str) -> None:
        self.markdown = markdown
        bundle = {
            "output_type": "display_data",
            "data": {"text/markdown": markdown},
            "metadata": {},
        }
        self.outputs = (bundle,) if markdown else ()


def button(label: str, action: Callable[[], object], primary: bool = False) -> widgets.Button:
    made = widgets.Button(
        description=label,
        button_style="primary" if primary else "",
        layout={"width": "auto", "min_width": "6em"},
    )
    # A second click can already be on its way when the first disables or closes the button.
    made.on_click(lambda _: action() if made.comm and not made.disabled else None)
    return made


def row(*children: widgets.Widget) -> widgets.HBox:
    return widgets.HBox(children, layout={"flex_flow": "row wrap", "margin": "0 0 6px 0"})


def discard(widget: widgets.Widget) -> None:
    """Free a widget and its parts, which the kernel and the page would otherwise keep for ever."""
    parts = [*getattr(widget, "children", ()), getattr(widget, "layout", None)]
    parts.append(getattr(widget, "style", None))
    widget.close()
    for part in filter(None, parts):
        discard(part)


class QuizView(Live):
    """One cell's quiz. Viewers without a kernel get `still` instead."""

    def __init__(self, still: str) -> None:
        self.rng = Random()
        self.progress = Progress()
        self.notice, self.body = Prose(), widgets.VBox()
        super().__init__([self.body, self.notice], still, layout={"max_width": "56em"})

    def show(self, *children: widgets.Widget) -> None:
        old, self.body.children = self.body.children, children
        for child in old:
            discard(child)

    def record(self, answers: Sequence[Answer] = ()) -> list[Answer]:
        """Save these answers, return all so far, and tell the student of any trouble."""
        everything = self.progress.record(answers)
        self.notice.say(self.progress.notice and f"> ⚠ {self.progress.notice}")
        return everything
