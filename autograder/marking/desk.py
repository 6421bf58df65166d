"""The marking screen: one question at a time across the class, without names.

desk.js sends each action with the key of the answer that it shows. The reply is drawn from the
files in the output folder, so the screen says "saved" only of what a report would count.
"""

import html
from collections import Counter
from pathlib import Path
from typing import Any

import anywidget

from autograder.intake.written import unpack_whole
from autograder.marking.final import item_points
from autograder.marking.pile import Pile, PileAnswer
from autograder.reports.answers import answer_html
from autograder.reports.pages import ANSWER_STYLE, number
from linclass.errors import UserError
from linclass.files import explain
from linclass.live import Live
from linclass.markup import typed_html

HERE = Path(__file__).parent
Message = dict[str, Any]


def open_desk(out: str, marker: str, share: tuple[int, int] = (1, 1)) -> Live | None:
    pile = Pile(Path(out), marker, share)
    if not pile.answers:
        print("There is no written answer to mark.")
        return None
    return Live([Screen(Desk(pile))], still="Your marks are kept in `marks/`.")


class Screen(anywidget.AnyWidget):
    _esm = (HERE / "desk.js").read_text("utf-8")
    _css = ANSWER_STYLE + (HERE / "desk.css").read_text("utf-8")

    def __init__(self, desk: "Desk") -> None:
        super().__init__()
        self.on_msg(lambda _, message, buffers: self.send(desk.reply(message)))


class Desk:
    def __init__(self, pile: Pile) -> None:
        self.pile = pile
        self.answer = pile.answers[pile.next_unmarked() or 0]
        self.whole = False  # whether the whole upload is shown in place of the answer

    def reply(self, message: Message) -> Message:
        """Do what the marker asked, and say how things then stand."""
        reply: Message = {"view": message.get("view")}
        try:
            self.pile.refresh()
            if self._follow(message.get("key")) or message["action"] == "show":
                reply |= self._act(message) or {}
            else:
                raise UserError("a regrade has changed or removed that answer. Look again.")
        except UserError as error:  # which would show only in Jupyter's log
            reply["problem"] = f"NOT SAVED: {error}"
        except OSError as error:
            reply["problem"] = f"NOT SAVED: {explain(error)}"
        drawn = f"{self.answer.key} {self.whole}"
        if message.get("drawn") != drawn:
            reply["html"] = self._upload() if self.whole else self._answer()
        return reply | self._state() | {"drawn": drawn}

    def _follow(self, key: str | None) -> bool:
        """Turn to the answer on the marker's screen. False if it is no longer in the pile."""
        if not self.pile.answers:
            raise UserError("there is no written answer left to mark.")
        by_key = {answer.key: answer for answer in self.pile.answers}
        found = by_key.get(key or self.answer.key)
        old = self.answer
        successors = (
            answer
            for answer in self.pile.answers
            if (answer.result.student, answer.question) == (old.result.student, old.question)
        )
        self.answer = found or next(successors, self.pile.answers[0])
        return found is not None

    def _act(self, message: Message) -> Message | None:
        pile, answer = self.pile, self.answer
        items = [item.id for item in answer.question.rubric]
        place, ticked = pile.answers.index(answer), pile.ticked(answer)
        match message["action"]:
            case "toggle" if message["item"] < len(items):
                chosen = set(ticked or ()) ^ {items[message["item"]]}
                pile.tick(answer, [item for item in items if item in chosen], self._comment())
            case "all" | "none" | "unmark" as action:
                pile.tick(answer, {"all": items, "none": []}.get(action), self._comment())
            case "comment":
                text = message["text"].encode(errors="replace").decode()
                before = self._comment() if message.get("add") else ""
                pile.tick(answer, ticked, f"{before} {text}".strip())
            case "show":  # at any answer whose comment the browser could not send
                unsent = (a for a in pile.answers if a.key in message.get("drafts", ()))
                self.answer = next(unsent, answer)
            case "previous":
                self._turn_to(place - 1)
            case "next":
                self._turn_to(place + 1)
            case "unmarked":
                found = pile.next_unmarked(place + 1)
                self._turn_to(place if found is None else found)
            case "open":
                own = [a for a in pile.answers if a.mark.question == message["question"]]
                waiting = [a for a in own if not pile.is_marked(a)]
                self._turn_to(pile.answers.index((waiting or own or [answer])[0]))
            case "whole":
                self.whole = not self.whole
            case "propose":
                return {"proposal": self._proposal(message["points"])}
            case "rescore":
                pile.rescore(answer.question, self._points(message["points"]))
        return None

    def _turn_to(self, place: int) -> None:
        self.answer, self.whole = self.pile.answers[place % len(self.pile.answers)], False

    def _points(self, typed: list[str]) -> dict[str, float]:
        try:
            values = [float(text.replace(",", ".")) for text in typed]
        except ValueError:
            raise UserError("Give each item a number, such as 1.5.") from None
        return {item.id: value for item, value in zip(self.answer.question.rubric, values)}

    def _proposal(self, typed: list[str]) -> Message:
        try:
            points = self._points(typed)
            moved = self.pile.moved_by(self.answer.question, points)
        except UserError as error:
            return {"sound": False, "text": str(error)}
        listed = " + ".join(map(number, points.values()))
        return {"sound": True, "text": f"{listed}. Marks that this would change: {moved}."}

    def _comment(self) -> str:
        ticks = self.pile.ticks(self.answer)
        return ticks.comment if ticks else ""

    def _answer(self) -> str:
        return answer_html(self.answer.mark.answer, self.answer.result.pictures)

    def _upload(self) -> str:
        result = self.answer.result
        cells = [
            f'<div class="cell{" added" * cell.added}">'
            f"{answer_html(cell.markdown, result.pictures)}</div>"
            for cell in unpack_whole(result.whole)
        ]
        about = "A bar marks each cell that the student wrote or changed."
        if not cells:
            about = "An earlier linclass graded it, and kept no copy. Run <code>grade</code> again."
        file = f"<details><summary>Its file's name</summary>{html.escape(result.file)}</details>"
        return f"<p><b>The whole upload.</b> {about}</p>{file}{''.join(cells)}"

    def _state(self) -> Message:
        pile, answer, question = self.pile, self.answer, self.answer.question
        points, ticked = item_points(question, pile.ledger), pile.ticked(answer) or ()
        sizes = Counter(each.mark.question for each in pile.answers)
        waiting = Counter(each.mark.question for each in pile.answers if not pile.is_marked(each))
        place = pile.answers.index(answer) + 1 if answer in pile.answers else 0
        progress = (
            f"Answer {place} of {sizes.total()}. "
            f"{sizes.total() - waiting.total()} of {sizes.total()} are marked."
        )
        if not waiting:
            progress += f" Next, run: linclass report {pile.out.resolve()}"
        return {
            "key": answer.key,
            "question": question.name,
            "questions": [[name, f"{name} ({waiting[name]} to mark)"] for name in sizes],
            "prompt": answer_html(answer.mark.asked or question.prompt, {}),
            "model": answer_html(question.model_answer, {}),
            "items": [
                {
                    "html": typed_html(item.text),
                    "points": number(points[item.id]),
                    "ticked": item.id in ticked,
                }
                for item in question.rubric
            ],
            "comment": self._comment(),
            "whole": self.whole,
            "marked": pile.is_marked(answer),
            "locked": bool(pile.counting(answer).by_staff),
            "state": self._verdict(answer, sum(points.values())),
            "progress": progress,
        }

    def _verdict(self, answer: PileAnswer, rubric_total: float) -> str:
        mark, ticks = self.pile.counting(answer), self.pile.ticks(answer)
        score = f"{number(mark.score)} of {number(mark.possible)}"
        if mark.by_staff:
            return f"{score}, set by staff: {mark.by_staff} (Ticks cannot change it.)"
        text = "Unmarked." + " Its comment is saved." * bool(self._comment())
        if ticks and mark.score is not None:
            text = f"{score}, saved by {ticks.marker}."
        if answer.result.withheld:
            text += f" This upload's total is withheld: {answer.result.withheld}."
        if abs(rubric_total - answer.question.points) > 1e-5:
            text += f" The items add up to {number(rubric_total)}: press p to mend that."
        return text
