"""A number for marks."""

import math
from typing import ClassVar, Literal

from autograder.keyed.base import Keyed, wrong_answer
from linclass.checks import forms
from linclass.checks.verdict import Verdict


class Number(Keyed, frozen=True):
    ask: str  # Markdown
    answer: float
    tolerance: float  # absolute; students are told it
    why: str  # plain text, for feedback
    wrong: dict[str, str] = {}  # by the number that a usual slip gives: what the slip is

    kind: ClassVar[Literal["number"]] = "number"
    labels: ClassVar[tuple[str, ...]] = ()

    def __post_init__(self) -> None:
        if not (math.isfinite(self.answer) and 0 <= self.tolerance < math.inf):
            raise ValueError("it needs a finite answer, and a tolerance of 0 or more.")
        for slip in self.wrong:
            if forms.problem(slip, (), self.kind):
                raise ValueError(f'`wrong` is keyed by numbers in quotes, such as "0.5": {slip}')
            if self._near(forms.number(slip), self.answer):
                raise ValueError(f"{slip} is listed as wrong, but is within the tolerance.")

    @property
    def prompt(self) -> str:
        rule = f"Anything within {self.tolerance:g} counts." if self.tolerance else "Be exact."
        return f"**Give a number.** {self.ask}\n\n{rule} You may type a sum, such as `1 + 2 / 7`."

    @property
    def key(self) -> float:
        return self.answer

    @property
    def wrong_key(self) -> float:
        return 2 * (abs(self.answer) + self.tolerance) + 1

    @property
    def explanation(self) -> str:
        return f"The answer is {self.answer:.10g}. {self.why}"

    def judge(self, value: object) -> Verdict:
        given = forms.number(value)
        if self._near(given, self.answer):
            return Verdict("passed", f"Right.\n{self.explanation}")
        slip = next((slip for slip in self.wrong if self._near(given, forms.number(slip))), "")
        why = self.wrong.get(slip, "")
        return wrong_answer(f"{given:.10g}", self.explanation, why, f"gave {slip}")

    def _near(self, given: float, target: float) -> bool:
        return near(given, target, self.tolerance)


def near(given: float, target: float, tolerance: float) -> bool:
    """The very edge counts, whichever way floating point rounds it."""
    return abs(given - target) <= tolerance + 1e-12 * (abs(target) + tolerance)
