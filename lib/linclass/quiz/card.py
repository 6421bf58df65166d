"""One question on the screen: its text, a way to answer, and then the feedback."""

import base64
from collections.abc import Callable
from functools import partial

import ipywidgets as widgets

from linclass.quiz import demos, numbers, text
from linclass.quiz.number_box import NumberBox
from linclass.quiz.question import Calculation, Option, Posed
from linclass.quiz.view import Prose, button, discard, row

PLAIN, RIGHT, WRONG = "#888888", "#009E73", "#D55E00"
PLOT = "A plot of the run described above"


class Card(widgets.HBox):
    """Calls `on_answer` with the option that was chosen, or with None for "Not sure"."""

    def __init__(self, posed: Posed, on_answer: Callable[[Option | None], object]) -> None:
        self.posed, self.on_answer = posed, on_answer
        self.feedback = Prose()
        self.buttons: dict[Option | None, widgets.Button] = {}
        self.entry: NumberBox | None = None
        controls: list[widgets.Widget] = []
        if isinstance(posed.question, Calculation):
            self.entry = NumberBox(self.enter)
            self.feedback.say(numbers.HELP)
            controls = [self.entry, button("Answer", self.enter)]
        else:
            for option in posed.options:
                label = text.label(posed, option)
                self.buttons[option] = button(label, partial(on_answer, option))
        self.buttons[None] = button("Not sure", partial(on_answer, None))
        self.controls = row(*controls, *self.buttons.values())
        parts = [Prose(text.prompt(posed)), self.controls, self.feedback]
        self.stripe = widgets.Box(layout={"border": f"2px solid {PLAIN}", "flex": "none"})
        self.body = widgets.VBox(parts, layout={"padding": "4px 0 0 12px", "flex": "1"})
        super().__init__([self.stripe, self.body], layout={"margin": "8px 0"})

    def typed(self) -> Option | None:
        """The number in the box. If it cannot be read, the card says so."""
        try:
            return self.posed.match(self.entry.value) if self.entry else None
        except ValueError as error:
            self.feedback.say(str(error))
            return None

    def enter(self) -> None:
        if chosen := self.typed():
            self.on_answer(chosen)

    def select(self, chosen: Option | None) -> None:
        """Show an answer that was given earlier, without judging it."""
        if chosen in self.buttons:
            self.buttons[chosen].button_style = "primary"
        elif self.entry and chosen and not self.entry.value:
            self.entry.value = chosen.text

    def reveal(self, chosen: Option | None, here: bool = False) -> None:
        """Judge this answer. `here` says that the section to reread is in this notebook."""
        for control in self.controls.children:
            control.disabled = True
        self.stripe.layout.border = f"2px solid {RIGHT if chosen and chosen.right else WRONG}"
        self.feedback.say(text.feedback(self.posed, chosen, here))
        if self.posed.question.show:
            self.body.children += (row(button("Show me", self._demonstrate)),)

    def _demonstrate(self) -> None:
        *kept, offer = self.body.children
        report = Prose("Running…")
        self.body.children = (*kept, report)
        discard(offer)
        evidence = demos.find(self.posed.question)()
        report.say(f"**A run.** {evidence.text}")
        if png := evidence.picture():
            source = f"data:image/png;base64,{base64.b64encode(png).decode()}"
            image = f'<img class="linclass-plot" src="{source}" width="520" alt="{PLOT}">'
            report.say(f"{report.markdown}\n\n{image}")
