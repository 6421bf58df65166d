"""A calculation whose numbers follow from each student's draw."""

import hashlib
import math
from collections import Counter
from functools import cache
from random import Random
from types import CodeType
from typing import ClassVar, Literal

import msgspec

from autograder.keyed.base import Keyed, wrong_answer
from autograder.keyed.number import near
from linclass.checks import forms, own_numbers
from linclass.checks.verdict import Verdict

WORKED_DRAW = 314_159_265_362  # that of the worked notebooks
TRIED, MOST_SHARED = 200, 0.02  # draws that the build tries; pairs of them that may share an answer
_FUNCTIONS = {"exp": math.exp, "log": math.log, "sqrt": math.sqrt, "abs": abs}
_FUNCTIONS |= {"min": min, "max": max}


class Slip(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    gives: str  # a formula
    why: str  # plain text


class Own(Keyed, frozen=True):
    """A formula is the author's Python, in the drawn numbers and the working above it."""

    ask: str  # Markdown, in symbols alone
    given: str  # plain text that shows the numbers, each as {name}
    numbers: dict[str, tuple[float, float, float]]  # lowest, highest and step
    answer: str  # a formula
    tolerance: float
    why: str  # plain text, which may show the numbers and the working
    working: dict[str, str] = {}  # formulas, in order
    slips: dict[str, Slip] = {}

    kind: ClassVar[Literal["own"]] = "own"
    labels: ClassVar[tuple[str, ...]] = ()

    def __post_init__(self) -> None:
        if not 0 < self.tolerance < math.inf:
            raise ValueError("it needs a tolerance above 0.")
        for name, (low, high, step) in self.numbers.items():
            sane = 0 < step < math.inf and 0 <= (high - low) / step <= 10_000
            if not (sane and own_numbers.choices(low, high, step)):
                raise ValueError(f"{name} needs [lowest, highest, step], with up to 10,000 steps.")
            if f"{{{name}}}" not in self.given:
                raise ValueError(f"`given` must show students {{{name}}}.")

    def vet(self) -> None:
        """For the build. Raises ValueError unless many draws work, and few share an answer."""
        rng, answers = Random(0), []
        for draw in [WORKED_DRAW, *(own_numbers.new_draw(rng) for _ in range(TRIED))]:
            try:
                answers.append(self.key_for(draw))
                self.judge(self.wrong_key_for(draw), draw)
            except (ArithmeticError, LookupError, NameError, SyntaxError, TypeError) as error:
                raise ValueError(f"a formula or a {{name}} fails: {error!r}") from None
        same = Counter(
            near(a, b, self.tolerance) for i, a in enumerate(answers) for b in answers[:i]
        )
        if (share := same[True] / same.total()) > MOST_SHARED:
            raise ValueError(
                f"a friend's answer would be right {share:.0%} of the time. Widen the ranges, or "
                "make their steps or the tolerance smaller."
            )

    @property
    def prompt(self) -> str:
        """It names the ranges by a digest, so that changing them starts a new edition."""
        ranges = msgspec.json.encode([self.given, sorted(self.numbers.items())])
        return (
            f"**Numbers of your own.** {self.ask}\n\nThe `grader.my_numbers` cell shows your "
            f"numbers (series {hashlib.sha256(ranges).hexdigest()[:4]}). Anything within "
            f"{self.tolerance:g} counts, so round only at the end."
        )

    @property
    def key(self) -> float:
        return self.key_for(WORKED_DRAW)

    @property
    def wrong_key(self) -> float:
        return self.wrong_key_for(WORKED_DRAW)

    @property
    def explanation(self) -> str:
        return self.explanation_for(WORKED_DRAW)

    def key_for(self, draw: int) -> float:
        """Rounded, as a student would give it."""
        return self._rounded(self.values(draw)["answer"])

    def wrong_key_for(self, draw: int) -> float:
        values = self.values(draw)
        slips = (self._rounded(_work_out(slip.gives, values)) for slip in self.slips.values())
        wrong = [value for value in slips if not near(value, values["answer"], self.tolerance)]
        return wrong[0] if wrong else self._rounded(values["answer"] + 10 * self.tolerance)

    def explanation_for(self, draw: int) -> str:
        values = self.values(draw)
        given = own_numbers.fill(self.given, {name: values[name] for name in self.numbers})
        working = own_numbers.fill(self.why, values)
        return f"Draw {draw} gives:\n{given}\n{working}\nThe answer is {self.key_for(draw):.10g}."

    def values(self, draw: int) -> dict[str, float]:
        values = own_numbers.numbers(self.name, self.numbers, draw)
        for name, formula in (self.working | {"answer": self.answer}).items():
            values[name] = _work_out(formula, values)
        return values

    def judge(self, value: object, draw: int) -> Verdict:
        given, values = forms.number(value), self.values(draw)
        explanation = self.explanation_for(draw)
        if near(given, values["answer"], self.tolerance):
            return Verdict("passed", f"Right.\n{explanation}")
        for name, slip in self.slips.items():
            if near(given, _work_out(slip.gives, values), self.tolerance):
                return wrong_answer(f"{given:.10g}", explanation, slip.why, name)
        close = near(given, values["answer"], 4 * self.tolerance)
        why = "It is close: did you round along the way?" if close else ""
        return wrong_answer(f"{given:.10g}", explanation, why, "rounded_early")

    def _rounded(self, value: float) -> float:
        return round(value, 1 - math.floor(math.log10(self.tolerance)))


def _work_out(formula: str, values: dict[str, float]) -> float:
    value = float(eval(_compiled(formula), {"__builtins__": _FUNCTIONS}, values))
    if not math.isfinite(value):
        raise ValueError(f"{formula} is not always finite.")
    return value


@cache
def _compiled(formula: str) -> CodeType:
    return compile(formula.strip(), formula, "eval")
