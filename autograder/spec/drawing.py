"""Draws an exercise's cases, and runs the reference and the known mistakes on them."""

import zlib
from dataclasses import replace
from functools import cache, partial
from typing import Any

import numpy as np

from autograder.settings import settings
from autograder.spec.exercise import Exercise, Mistake
from autograder.spec.source import given
from linclass.checks.calling import call
from linclass.checks.outcome import run_case
from linclass.checks.suite import Case, KnownMistake, Suite
from linclass.checks.values import plain

PUBLIC_SEED = 0


def draw(exercise: Exercise, seed: int, hidden: bool = True) -> Suite:
    """Each exercise has its own stream of numbers, so editing one changes no other's cases."""
    rng = np.random.default_rng([seed, zlib.crc32(exercise.name.encode())])
    make = exercise.hidden_cases if hidden and exercise.hidden_cases else exercise.cases
    draws = 1 if exercise.bars else exercise.draws
    drawn: list[list[Any]] = [list(make(rng)) for _ in range(draws)]
    if len(set(map(len, drawn))) > 1:
        raise ValueError("`cases` must yield the same number of cases whatever the seed.")
    cases = [_case(exercise, *case) for same_kind in zip(*drawn) for case in same_kind]
    suite = Suite(
        name=exercise.name,
        parameters=exercise.parameters,
        cases=cases,
        judge=exercise.hidden_judge if hidden and exercise.hidden_judge else exercise.judge,
        seconds=settings().seconds_for(exercise.name, exercise.seconds),
        mistakes=list,
        if_endless=exercise.if_endless,
        libraries=exercise.libraries,
        bars=exercise.bars,
    )
    return replace(suite, mistakes=cache(lambda: [_observe(m, suite) for m in exercise.mistakes]))


def public(exercise: Exercise) -> Suite:
    return draw(exercise, PUBLIC_SEED, hidden=False)


def _case(exercise: Exercise, label: str, args: tuple[Any, ...], labels: Any = None) -> Case:
    if not isinstance(label, str) or not isinstance(args, tuple):
        raise ValueError('a case is `yield "label", (X, y)`. One argument needs a comma: `(X,)`.')
    inputs = tuple(map(_argument, args))
    usage = (replace(given(exercise.usage), uses_answer=True),) if exercise.usage else ()
    if exercise.bars:
        return Case(label, inputs + usage, plain(labels))
    reply = (
        call(exercise.facts, inputs) if exercise.facts else call(exercise.reference, inputs + usage)
    )
    if reply.failure:
        raise ValueError(f"{exercise.name} fails on the case {label!r}: {reply.failure.text}")
    return Case(label, inputs + usage, reply.value)


def _argument(value: Any) -> Any:
    if isinstance(value, np.generic):
        return value.item()
    return given(value) if callable(value) else value


def _observe(mistake: Mistake, suite: Suite) -> KnownMistake:
    outcomes = [
        run_case(case, suite.judge, partial(call, mistake.function)) for case in suite.cases
    ]
    seen = {index: outcome.seen for index, outcome in enumerate(outcomes) if not outcome.passed}
    return KnownMistake(mistake.name, mistake.message, seen)
