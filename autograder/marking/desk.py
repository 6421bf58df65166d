"""The widget of the marking notebook: one question at a time across the class, without names."""

import html
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from autograder.catalogue import questions
from autograder.marking.final import item_points, rubric_score
from autograder.marking.pile import Pile, WrittenAnswer
from linclass.markup import to_html

LONGEST_SHOWN = 20_000  # characters of one answer
PANEL = (
    "border: 1px solid #8888; padding: 0.3em 1em; height: 13em; overflow: auto; resize: vertical"
)


def open_desk(out: str, marker: str, share: tuple[int, int] = (1, 1)) -> widgets.Widget:
    pile = Pile(Path(out), marker, share)
    return Desk(pile).view if pile.answers else widgets.HTML("There is no written answer to mark.")


class Desk:
    def __init__(self, pile: Pile) -> None:
        self.pile = pile
        self.position = 0
        self.drawing = False  # while true, changes to controls are ours, not the marker's
        self.question = widgets.Dropdown(options=sorted(pile.answers), description="Question")
        self.prompt, self.text, self.status = widgets.HTML(), widgets.HTML(), widgets.HTML()
        self.rubric = widgets.VBox()
        self.boxes: dict[str, widgets.Checkbox] = {}
        self.points: dict[str, widgets.BoundedFloatText] = {}
        self.comment = widgets.Text(
            description="Comment", continuous_update=False, layout={"width": "95%"}
        )
        self._on_change(self.question, self._open_question)
        self._on_change(self.comment, self._save_comment)
        buttons = [
            self._button("Previous", partial(self._move, -1)),
            self._button("Next", partial(self._move, 1)),
            self._button("Next unmarked", self._skip_to_unmarked),
            self._button("All items", lambda: self._save(list(self.boxes))),
            self._button("No item", lambda: self._save([])),
            self._button("Unmark", lambda: self._save(None)),
        ]
        parts = [self.question, self.prompt, self.text, self.rubric, self.comment]
        self.view = widgets.VBox([*parts, widgets.HBox(buttons), self.status])
        self._open_question()
        self._draw()

    @property
    def answer(self) -> WrittenAnswer:
        return self.pile.answers[self.question.value][self.position]

    def _button(self, label: str, action: Callable[[], None]) -> widgets.Button:
        button = widgets.Button(description=label)
        button.on_click(partial(self._act, action))
        return button

    def _on_change(self, control: widgets.Widget, action: Callable[[], None]) -> None:
        control.observe(partial(self._act, action), "value")

    def _act(self, action: Callable[[], None], event: Any) -> None:
        if not self.drawing:
            try:
                action()
                self._draw()
            except OSError as error:  # otherwise it would show only in Jupyter's log
                self._draw()
                self.status.value = f"<b>NOT SAVED:</b> {html.escape(str(error))}"

    def _open_question(self) -> None:
        question = questions()[self.question.value]
        self.prompt.value = (
            f"{to_html(question.prompt)}<details><summary>Model answer</summary>"
            f"{to_html(question.model_answer)}</details>"
        )
        self.boxes, self.points, rows = {}, {}, []
        for number, item in enumerate(question.rubric, 1):
            box = widgets.Checkbox(description=f"Item {number}", indent=False)
            points = widgets.BoundedFloatText(min=-question.points, max=question.points, step=0.5)
            points.tooltip = "Changing an item's points rescores everyone"
            box.layout.flex = points.layout.flex = "0 0 6em"
            self._on_change(box, self._save_boxes)
            self._on_change(points, partial(self._save_points, item.id))
            self.boxes[item.id], self.points[item.id] = box, points
            wording = widgets.HTML(to_html(item.text))
            rows.append(widgets.HBox([box, points, wording], layout={"align_items": "center"}))
        self.rubric.children = rows
        self.position = self.pile.next_unmarked(question.name) or 0

    def _move(self, step: int) -> None:
        self.pile.refresh()
        self.position = (self.position + step) % len(self.pile.answers[self.question.value])

    def _skip_to_unmarked(self) -> None:
        self.pile.refresh()
        found = self.pile.next_unmarked(self.question.value, self.position + 1)
        self.position = self.position if found is None else found

    def _save(self, items: list[str] | None) -> None:
        self.pile.tick(self.answer, items, self.comment.value)

    def _save_boxes(self) -> None:
        self._save([id for id, box in self.boxes.items() if box.value])

    def _save_comment(self) -> None:
        """A comment alone does not mark an answer as 0."""
        if self.pile.ticks(self.answer):
            self._save_boxes()
        else:
            self._save(None)

    def _save_points(self, item: str) -> None:
        self.pile.set_points(self.question.value, item, self.points[item].value)

    def _draw(self) -> None:
        answer, ledger = self.answer, self.pile.ledger
        question, answers = questions()[answer.question], self.pile.answers[answer.question]
        ticks = self.pile.ticks(answer)
        ticked = ticks.items or () if ticks else ()
        self.drawing = True
        for id, points in item_points(question, ledger).items():
            self.boxes[id].value, self.points[id].value = id in ticked, points
        self.comment.value = self.pile.comment(answer)
        self.drawing = False
        cut = "\n\n*(Cut short here.)*" * (len(answer.text) > LONGEST_SHOWN)
        self.text.value = f'<div style="{PANEL}">{to_html(answer.text[:LONGEST_SHOWN] + cut)}</div>'
        state = "Unmarked."
        if ticks:
            score = rubric_score(question, ticked, ledger)
            state = (
                f"<b>{score:g} of {question.points:g}</b>, saved by {html.escape(ticks.marker)}."
            )
        done = sum(self.pile.ticks(other) is not None for other in answers)
        self.status.value = (
            f"Answer {self.position + 1} of {len(answers)}. {state} {done} of {len(answers)} are "
            "marked. When you stop, run <code>linclass report</code> to update the gradebook."
        )
