"""A multiple-choice question for marks. The author gives the letters, so no edit moves one."""

from string import ascii_uppercase
from typing import ClassVar, Literal

from autograder.keyed.base import Keyed, wrong_answer
from linclass.checks import forms
from linclass.checks.verdict import Verdict


class OneOf(Keyed, frozen=True):
    ask: str  # Markdown, as are the options
    options: dict[str, str]  # by letter
    answer: str
    why: str  # plain text, for feedback
    wrong: dict[str, str] = {}  # why each other letter is wrong

    kind: ClassVar[Literal["choice"]] = "choice"

    def __post_init__(self) -> None:
        if len(self.options) < 2 or self.labels != tuple(ascii_uppercase[: len(self.options)]):
            raise ValueError("it needs two or more options, called A, B, C and so on, in order.")
        if self.answer not in self.options:
            raise ValueError(f"its answer must be one of {', '.join(self.labels)}.")
        if stray := self.wrong.keys() - (self.options.keys() - {self.answer}):
            raise ValueError(f"`wrong` names {min(stray)}, which is not a wrong option.")

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(self.options)

    @property
    def prompt(self) -> str:
        options = [f"**{letter}.** {text}" for letter, text in self.options.items()]
        rule = 'Answer with one letter in quotes, in the form `"X"`.'
        return "\n\n".join([f"**Choose one.** {self.ask}", *options, rule])

    @property
    def key(self) -> str:
        return self.answer

    @property
    def wrong_key(self) -> str:
        return next(letter for letter in self.options if letter != self.answer)

    @property
    def explanation(self) -> str:
        return f"The answer is {self.answer}. {self.why}"

    def judge(self, value: object) -> Verdict:
        given = forms.choice(value, self.labels)
        if given == self.answer:
            return Verdict("passed", f"Right.\n{self.explanation}")
        return wrong_answer(given, self.explanation, self.wrong.get(given, ""), f"chose {given}")
