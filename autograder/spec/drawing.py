"""Draws an exercise's cases, and runs the reference and the known mistakes on them."""

import zlib
from dataclasses import replace
from functools import cache, partial

import numpy as np

from autograder.settings import settings
from autograder.spec.exercise import Exercise, Mistake
from linclass.checks.calling import call
from linclass.checks.outcome import run_case
from linclass.checks.suite import Case, KnownMistake, Suite

PUBLIC_SEED = 0


def draw(exercise: Exercise, seed: int, hidden: bool = True) -> Suite:
    """Each exercise has its own stream of numbers, so editing one changes no other's cases."""
    rng = np.random.default_rng([seed, zlib.crc32(exercise.name.encode())])
    drawn = zip(*[list(exercise.cases(rng)) for _ in range(exercise.draws)], strict=True)
    cases = []
    for label, args in (case for same_kind in drawn for case in same_kind):
        reply = call(exercise.facts or exercise.reference, args)
        if reply.failure:
            raise RuntimeError(f"{exercise.name}, on {label}: {reply.failure.text}")
        cases.append(Case(label, args, reply.value))
    suite = Suite(
        name=exercise.name,
        parameters=exercise.parameters,
        cases=cases,
        judge=exercise.hidden_judge if hidden and exercise.hidden_judge else exercise.judge,
        seconds=settings().seconds_for(exercise.name),
        mistakes=list,
        if_endless=exercise.if_endless,
    )
    return replace(suite, mistakes=cache(lambda: [_observe(m, suite) for m in exercise.mistakes]))


def public(exercise: Exercise) -> Suite:
    return draw(exercise, PUBLIC_SEED, hidden=False)


def _observe(mistake: Mistake, suite: Suite) -> KnownMistake:
    outcomes = [
        run_case(case, suite.judge, partial(call, mistake.function)) for case in suite.cases
    ]
    seen = {index: outcome.seen for index, outcome in enumerate(outcomes) if not outcome.passed}
    return KnownMistake(mistake.name, mistake.message, seen)
