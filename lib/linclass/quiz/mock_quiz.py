"""A quiz under test conditions: no feedback until it is handed in."""

from collections.abc import Sequence

import ipywidgets as widgets

from linclass.quiz import bank, schedule, text
from linclass.quiz.card import Card
from linclass.quiz.progress import Answer
from linclass.quiz.question import Option, Posed
from linclass.quiz.view import Prose, QuizView, button, row


class MockQuiz(QuizView):
    def __init__(self, length: int) -> None:
        super().__init__("A mock quiz, with results by topic.")
        self.length, self.topics = length, list(bank.topics())
        self.paper: list[Posed] = []
        self.given: dict[int, Option | None] = {}  # by position. None is "Not sure"
        self.menu()

    def menu(self) -> None:
        length = widgets.BoundedIntText(
            self.length, min=1, max=len(bank.questions()) or 1, description="Questions"
        )
        length.layout.width = "14em"
        ticks = [
            widgets.Checkbox(topic in self.topics, description=topic, indent=False)
            for topic in bank.topics()
        ]
        complaint = Prose()

        def start() -> None:
            self.length, self.topics = length.value, [t.description for t in ticks if t.value]
            if not self.topics:
                return complaint.say("Tick at least one topic.")
            piles = [bank.topics()[topic] for topic in self.topics]
            self.paper = [q.pose(self.rng) for q in schedule.spread(piles, self.length, self.rng)]
            self.given = {}
            self.ask(0)

        self.show(row(*ticks), row(length, button("Start", start, primary=True)), complaint)

    def ask(self, position: int) -> None:
        if position == len(self.paper):
            return self.offer_to_mark()

        def answered(chosen: Option | None) -> None:
            self.given[position] = chosen
            self.ask(position + 1)

        def mover(label: str, target: int) -> widgets.Button:
            def move() -> None:
                if card.entry and card.entry.value.strip():  # typed, but not entered: keep it
                    if not (chosen := card.typed()):
                        return
                    self.given[position] = chosen
                elif card.entry and self.given.get(position):  # rubbed out
                    del self.given[position]
                self.ask(target)

            made = button(label, move)
            made.disabled = target < 0
            return made

        card = Card(self.paper[position], answered)
        if position in self.given:
            card.select(self.given[position])
        moves = {"Back": position - 1, "Next": position + 1, "Finish": len(self.paper)}
        self.show(
            Prose(f"**Question {position + 1} of {len(self.paper)}**"),
            card,
            row(*(mover(label, target) for label, target in moves.items())),
        )

    def offer_to_mark(self) -> None:
        blank = [position for position in range(len(self.paper)) if position not in self.given]
        back = button("Back", lambda: self.ask(blank[0] if blank else len(self.paper) - 1))
        self.show(
            Prose(f"You have answered {len(self.given)} of {text.count(len(self.paper))}."),
            row(back, button("Mark my quiz", self.mark, primary=True)),
        )

    def mark(self) -> None:
        chosen = [self.given.get(position) for position in range(len(self.paper))]
        marks = [bool(option and option.right) for option in chosen]
        self.record([Answer.now(posed.question, right) for posed, right in zip(self.paper, marks)])
        self.show(Prose(results(self.paper, marks)), row(button("Another quiz", self.menu)))
        for position in sorted(range(len(marks)), key=marks.__getitem__):
            card = Card(self.paper[position], lambda _: None)
            card.reveal(chosen[position])
            if position in self.given:
                card.select(chosen[position])
            else:
                card.feedback.say(f"✗ **You left this blank.** {card.feedback.markdown}")
            self.body.children += (card,)


def results(paper: Sequence[Posed], marks: Sequence[bool]) -> str:
    rows = []
    for topic in bank.topics():
        asked = [(p.question, right) for p, right in zip(paper, marks) if p.question.topic == topic]
        missed = [question for question, right in asked if not right]
        if asked:
            rows.append((topic, f"{len(asked) - len(missed)} of {len(asked)}", text.links(missed)))
    return (
        f"**You got {sum(marks)} of {len(marks)} right.** Each question is explained below, "
        f"the ones that you missed first.\n\n{text.table(['Topic', 'Right', 'Reread'], rows)}"
    )
