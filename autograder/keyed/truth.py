"""A true/false question for marks."""

from typing import ClassVar, Literal

from autograder.keyed.base import Keyed, wrong_answer
from linclass.checks import forms
from linclass.checks.verdict import Verdict


class Truth(Keyed, frozen=True):
    ask: str  # Markdown
    answer: bool
    why: str  # plain text, for feedback

    kind: ClassVar[Literal["truth"]] = "truth"
    labels: ClassVar[tuple[str, ...]] = ()

    @property
    def prompt(self) -> str:
        return f"**True or false?** {self.ask}"

    @property
    def key(self) -> bool:
        return self.answer

    @property
    def wrong_key(self) -> bool:
        return not self.answer

    @property
    def explanation(self) -> str:
        return f"The statement is {str(self.answer).lower()}. {self.why}"

    def judge(self, value: object) -> Verdict:
        given = forms.truth(value)
        if given == self.answer:
            return Verdict("passed", f"Right.\n{self.explanation}")
        return wrong_answer(given, self.explanation)
