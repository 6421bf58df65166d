"""The three kinds of practice question, and what one looks like when it is put to a student."""

import hashlib
import re
from collections.abc import Mapping
from itertools import combinations
from random import Random

import msgspec

from linclass import lessons
from linclass.quiz.numbers import TOLERANCE, readings

LETTERS = "ABCDEF"


class Option(msgspec.Struct, frozen=True):
    text: str
    why: str
    right: bool = False
    value: float = 0.0  # for a calculation


class PracticeQuestion(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    id: str
    notebook: str
    topic: str
    section: str  # the heading that teaches it
    ask: str
    in_notebook: bool = False
    show: str = ""  # the function in `demos` that tests the statement

    def pose(self, rng: Random) -> "Posed":
        raise NotImplementedError

    def standard(self) -> "Posed":
        """The same numbers and order every time, for text that is stored."""
        return self.pose(Random(self.id))

    def fingerprint(self) -> str:
        """Changes when the question or its answer is edited."""
        posed = self.standard()
        words = f"{posed.ask} {posed.key.text}".split()
        return hashlib.sha256(" ".join(words).encode()).hexdigest()[:8]


class Posed(msgspec.Struct, frozen=True):
    """A question with its numbers drawn and its options in order."""

    question: PracticeQuestion
    ask: str
    options: tuple[Option, ...]  # for a calculation: the answer, then the usual slips

    @property
    def key(self) -> Option:
        return next(option for option in self.options if option.right)

    def match(self, typed: str) -> Option:
        """The option that a number stands for, as typed. Raises ValueError if it is no number."""
        values, typed = readings(typed), typed.strip()
        for option in self.options:
            for value in values:
                if abs(value - option.value) <= TOLERANCE + 1e-9:
                    return msgspec.structs.replace(option, text=typed, value=value)
        return Option(typed, why="", value=values[0])


class TrueFalse(PracticeQuestion, frozen=True, kw_only=True):
    answer: bool
    why: str
    trap: str  # what makes the other answer tempting, and where that goes wrong

    def pose(self, rng: Random) -> Posed:
        options = [
            Option(
                str(value), self.why if value == self.answer else self.trap, value == self.answer
            )
            for value in (True, False)
        ]
        return Posed(self, self.ask, tuple(options))


class Choice(PracticeQuestion, frozen=True, kw_only=True):
    right: tuple[str, str]  # an option and its explanation
    wrong: tuple[tuple[str, str], ...]

    def __post_init__(self) -> None:
        texts = [text for text, _ in (self.right, *self.wrong)]
        if not 2 <= len(set(texts)) == len(texts) <= len(LETTERS):
            raise ValueError(f"it needs 2 to {len(LETTERS)} options, all different.")

    def pose(self, rng: Random) -> Posed:
        options = [Option(*self.right, right=True), *(Option(*pair) for pair in self.wrong)]
        rng.shuffle(options)
        return Posed(self, self.ask, tuple(options))


class Calculation(PracticeQuestion, frozen=True, kw_only=True):
    numbers: str  # the function in `calculations` that draws them
    why: str
    slips: dict[str, str] = {}  # the name of a wrong value, and what leads to it

    def pose(self, rng: Random) -> Posed:
        values = self._draw(rng)
        options = [
            Option(
                _fill(f"$<<{name}>>$", values), _fill(why, values), name == "answer", values[name]
            )
            for name, why in {"answer": self.why, **self.slips}.items()
        ]
        return Posed(self, _fill(self.ask, values), tuple(options))

    def _draw(self, rng: Random) -> Mapping[str, float]:
        """Numbers for which no slip could be taken for the answer, or for another slip."""
        draw = lessons.find(self.notebook, "calculations", self.numbers)
        for _ in range(1000):
            values = draw(rng)
            results = [_value(name, values) for name in ("answer", *self.slips)]
            if all(abs(a - b) > 3 * TOLERANCE for a, b in combinations(results, 2)):
                return values
        raise ValueError("its slips keep giving the same value as each other, or as the answer.")


def _value(name: str, values: Mapping[str, float]) -> float:
    if name not in values:
        raise ValueError(f"its function draws no number called {name}.")
    return values[name]


def _fill(template: str, values: Mapping[str, float]) -> str:
    """Put a number in place of each <<name>>. <<(name)>> brackets it if it is negative."""

    def number(match: re.Match[str]) -> str:
        value = round(_value(match[1].strip("()"), values), 3) + 0  # adding 0 turns -0.0 into 0.0
        return f"({value:.10g})" if value < 0 and match[1].startswith("(") else f"{value:.10g}"

    return re.sub(r"<<(.+?)>>", number, template)
