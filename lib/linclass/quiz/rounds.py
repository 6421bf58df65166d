"""Quiz cells with instant feedback: in a notebook, by topic, and for review."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime

import ipywidgets as widgets

from linclass.quiz import bank, schedule, text
from linclass.quiz.card import Card
from linclass.quiz.progress import Answer
from linclass.quiz.question import Option, PracticeQuestion
from linclass.quiz.view import Prose, QuizView, button, row

NEW_AT_A_TIME = 10


def _card(
    panel: QuizView, question: PracticeQuestion, then: Callable[[bool], object] | None = None
) -> Card:
    def answered(chosen: Option | None) -> None:
        right = bool(chosen and chosen.right)
        card.select(chosen)
        card.reveal(chosen, here=isinstance(panel, Practice) and question.in_notebook)
        panel.record([Answer.now(question, right)])
        if then:
            then(right)

    card = Card(question.pose(panel.rng), answered)
    return card


class Practice(QuizView):
    def __init__(self, ids: Sequence[str]) -> None:
        questions = bank.find(ids)
        super().__init__(text.static(questions))
        self.show(*(_card(self, question) for question in questions))
        if gone := [f"`{id}`" for id in ids if id not in bank.questions()]:
            self.notice.say(f"Not in the bank, or no longer: {', '.join(gone)}.")


class _Rounds(QuizView):
    """A menu, from which a round of questions starts. They come one at a time."""

    def menu(self, above: str = "") -> None:
        raise NotImplementedError

    def standings(self) -> dict[str, schedule.Standing]:
        return schedule.standings(bank.questions().values(), self.record())

    def play(self, questions: Sequence[PracticeQuestion], marks: tuple[bool, ...] = ()) -> None:
        """Ask the first of these questions that has no mark yet."""
        if len(marks) == len(questions):
            return self.menu(_round_report(questions, marks))

        def answered(right: bool) -> None:
            nonlocal marks
            marks, onward.disabled = (*marks, right), False

        question = questions[len(marks)]
        onward = button("Next", lambda: self.play(questions, marks), primary=True)
        onward.disabled = True
        self.show(
            Prose(f"**Question {len(marks) + 1} of {len(questions)}** · {question.topic}"),
            _card(self, question, answered),
            row(onward, button("Stop", lambda: self.menu(_round_report(questions, marks)))),
        )


def _round_report(questions: Sequence[PracticeQuestion], marks: Sequence[bool]) -> str:
    missed = [question for question, right in zip(questions, marks) if not right]
    reread = f" Reread: {text.links(missed)}." if missed else ""
    return f"**You got {sum(marks)} of {len(marks)} right.**{reread}" if marks else ""


class ByTopic(_Rounds):
    def __init__(self) -> None:
        super().__init__("Practice by topic, with feedback after each question.")
        self.topic = next(iter(bank.topics()), "")
        if self.topic:
            self.menu()
        else:
            self.show(Prose("No lesson that you have so far has practice questions."))

    def menu(self, above: str = "") -> None:
        topic = widgets.Dropdown(description="Topic", options=list(bank.topics()), value=self.topic)
        section = widgets.Dropdown(description="Section", layout={"width": "26em"})

        def list_sections(_: object = None) -> None:
            self.topic = topic.value
            groups = {"All sections": bank.topics()[self.topic]}
            for question in bank.topics()[self.topic]:
                groups.setdefault(question.section, []).append(question)
            section.options = [(f"{name} ({len(group)})", group) for name, group in groups.items()]
            section.index = 0

        def start() -> None:
            self.play(schedule.weakest_first(section.value, self.standings(), self.rng))

        topic.observe(list_sections, "value")
        list_sections()
        self.show(Prose(above), row(topic, section), row(button("Start", start, primary=True)))


class Review(_Rounds):
    def __init__(self) -> None:
        super().__init__("Your progress, and the questions that are due for review.")
        self.menu()

    def menu(self, above: str = "") -> None:
        known, now = self.standings(), datetime.now(UTC)
        everything = bank.questions().values()
        due = schedule.due(everything, known, now)
        new = [question for question in everything if question.id not in known][:NEW_AT_A_TIME]
        self.rng.shuffle(new)
        rows = [
            (
                topic,
                f"{sum(q.id in known for q in questions)} of {len(questions)}",
                sum(known[q.id].right for q in questions if q.id in known),
                sum(q.topic == topic for q in due),
            )
            for topic, questions in bank.topics().items()
        ]
        table = text.table(["Topic", "Tried", "Right last time", "Due now"], rows)
        actions = []
        if due:
            status = f"**Due now: {text.count(len(due))}.**"
            actions.append(button("Review", lambda: self.play(due), primary=True))
        elif known:
            soonest = min(standing.due for standing in known.values()).astimezone()
            status = f"**Nothing is due.** The next review is at {soonest:%H:%M on %A %d %B}."
        else:
            status = "**Nothing to review yet.** Questions come back here once you have tried them."
        if new:
            actions.append(button(f"Try {len(new)} new", lambda: self.play(new), primary=not due))
        self.show(
            Prose(f"{above}\n\n{status}\n\n{table}"), row(*actions, button("Refresh", self.menu))
        )
