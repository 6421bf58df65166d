"""A true/false question for marks."""

from typing import ClassVar, Literal

import msgspec

from linclass.checks import forms
from linclass.checks.verdict import Verdict


class Truth(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    notebook: str
    section: str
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
    def explanation(self) -> str:
        return f"The statement is {str(self.answer).lower()}. {self.why}"

    def judge(self, value: object) -> Verdict:
        given = forms.truth(value)
        if given == self.answer:
            return Verdict("passed", f"Right.\n{self.explanation}")
        return Verdict("failed", f"You answered {given}, which is wrong.\n{self.explanation}")
