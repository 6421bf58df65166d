"""Everything needed to judge one exercise. Public and hidden tests differ only in their cases."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from linclass.checks.bars import Bar, Scores
from linclass.checks.values import Given


@dataclass(frozen=True)
class Case:
    label: str  # what kind of input this is, such as "scores near ±1000"
    args: tuple[Any, ...]
    expected: Any  # the reference's result, or the facts that a property is judged by

    @property
    def inputs(self) -> tuple[Any, ...]:
        """The arguments, without the function that puts a class to use."""
        return tuple(a for a in self.args if not (isinstance(a, Given) and a.uses_answer))


@dataclass(frozen=True)
class Attempt:
    """What a judge is given. It raises `compare.Wrong`, or returns an open task's scores."""

    got: Any
    args: tuple[Any, ...]
    expected: Any
    call: Callable[..., Any]  # calls the answer again, on other arguments


Judge = Callable[[Attempt], Scores | None]


@dataclass(frozen=True)
class KnownMistake:
    """A misconception, known only by what it does. Its code would be nearly a solution."""

    name: str
    message: str
    seen: dict[int, Any]  # by the index of each case that it fails


@dataclass(frozen=True)
class Suite:
    name: str
    parameters: tuple[str, ...]
    cases: list[Case]
    judge: Judge
    seconds: float  # for one call
    mistakes: Callable[[], list[KnownMistake]]  # only asked for when an answer fails
    if_endless: str = ""  # the likely cause of a timeout
    libraries: tuple[str, ...] = ()  # that the answer may use, beyond the usual ones
    bars: tuple[Bar, ...] = ()  # of an open task

    @property
    def tests(self) -> int:
        """How many equal shares the points come in."""
        return len(self.bars or self.cases)
