"""How an exercise is described. Its public and hidden tests are both made from this."""

import inspect
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, TypeVar

import numpy as np

from linclass.checks import judging
from linclass.checks.bars import Bar
from linclass.checks.suite import Judge

Array = np.ndarray
Rng = np.random.Generator
Cases = Iterator[tuple[str, tuple[Any, ...]]]
Splits = Iterator[tuple[str, tuple[Any, ...], Any]]  # an open task's: and the labels to predict
Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass(frozen=True)
class Mistake:
    name: str
    message: str
    function: Callable[..., Any]


@dataclass(eq=False)
class Exercise:
    reference: Callable[..., Any]  # a function or a class
    hints: tuple[str, ...]  # two or three, in Markdown, from a nudge to an outline; never the code
    # Yields (kind of input, arguments), simplest first, the same number whatever the seed.
    cases: Callable[[Rng], Cases | Splits]
    # Where the answer is not unique: a judge from `properties`, and the facts that it needs.
    judge: Judge = judging.equal
    facts: Callable[..., Any] | None = None
    hidden_judge: Judge | None = None  # if the exact property would give a solution away
    draws: int = 2  # how often `cases` is drawn for one suite
    if_endless: str = ""  # the likely cause of a timeout
    points: float | None = None  # course.toml has the defaults, and can override these two
    seconds: float | None = None
    libraries: tuple[str, ...] = ()  # that an answer may use, by the names that are imported
    usage: Callable[..., Any] | None = None  # for a class: takes it, and then a case's arguments
    bars: tuple[Bar, ...] = ()  # these make it an open task; the easiest comes first
    hidden_cases: Callable[[Rng], Cases | Splits] | None = None  # if drawn from other data
    mistakes: list[Mistake] = field(default_factory=list)

    def __post_init__(self) -> None:
        if not (inspect.isfunction(self.reference) or inspect.isclass(self.reference)):
            raise ValueError(
                "an exercise is a function or a class. To ask for a variable's value, use "
                'kind = "number" in keyed.toml.'
            )
        if self.bars and self.judge is judging.equal:
            self.judge = judging.predictions

    @property
    def name(self) -> str:
        return self.reference.__name__

    @property
    def parameters(self) -> tuple[str, ...]:
        if self.usage:
            return tuple(inspect.signature(self.usage).parameters)[1:]
        return tuple(inspect.signature(self.reference).parameters)

    def mistake(self, name: str, message: str) -> Callable[[Function], Function]:
        """Decorates a wrong answer, to be recognised by its results and explained by `message`."""

        def register(function: Function) -> Function:
            self.mistakes.append(Mistake(name, message, function))
            return function

        return register

    def vary(self, function: Callable[..., Any], **options: tuple[Any, ...]) -> None:
        """Also recognises that mistake with other values of a parameter, such as a tolerance."""
        known = next(mistake for mistake in self.mistakes if mistake.function is function)
        for parameter, values in options.items():
            variants = [partial(function, **{parameter: value}) for value in values]
            self.mistakes += [replace(known, function=variant) for variant in variants]
