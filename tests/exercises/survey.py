"""Which mutants the suites catch. `python -m tests.exercises.survey` prints the figures.

That run mutates the right answers as well as the reference, so it takes a few minutes.
"""

import signal
import warnings
from dataclasses import dataclass, field, replace
from functools import cache, partial

import numpy as np

from autograder import hidden, samples, suites
from autograder.build.source import source_of
from autograder.exercises import EXERCISES
from linclass.checks.calling import call
from linclass.checks.outcome import run_case
from tests.exercises.answers import define, public
from tests.exercises.mutation import mutants
from tests.exercises.valid_inputs import valid_arguments

# The reference turns to these only for speed, on large or awkward inputs.
SPEED_ONLY = ("_head_start", "_step_length", "_joint_steps", "_large_rbf_kernel")
INDEPENDENT_CASES = 300
PATIENCE = 0.25  # seconds for one call, after which a mutant counts as endless


@dataclass
class Survey:
    mutants: int = 0
    caught: int = 0  # by the hidden tests
    also_publicly: int = 0
    missed: list[str] = field(default_factory=list)  # wrong, and yet given full marks


@cache
def independent(name):
    def cases(rng):
        yield "any valid input", valid_arguments(name, rng)

    return suites.draw(replace(EXERCISES[name], cases=cases, draws=INDEPENDENT_CASES), seed=7)


def survey(name, sources):
    found = Survey()
    for mutant in (mutant for source in sources for mutant in mutants(source, SPEED_ONLY)):
        found.mutants += 1
        if not _passes(hidden.suite(name), name, mutant):
            found.caught += 1
            found.also_publicly += not _passes(public(name), name, mutant)
        elif not _passes(independent(name), name, mutant):
            found.missed.append(mutant)
    return found


def reference(name):
    return source_of(EXERCISES[name].reference).worked


def _passes(suite, name, source):
    try:
        with warnings.catch_warnings(action="ignore"):
            answer = define(name, source)
    except Exception:
        return False
    return all(run_case(case, suite.judge, partial(_call, answer)).passed for case in suite.cases)


def _call(answer, args):
    """Counts processor time, so that a busy machine changes no result."""

    def stop(*_):
        raise TimeoutError

    previous = signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, PATIENCE)
    try:
        return call(answer, args)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous)


if __name__ == "__main__":
    print("| Mutants of | Made | Caught | Also caught publicly | Wrong but passed |")
    print("|---|---|---|---|---|")
    for title, sources in (
        ("the reference", lambda n: [reference(n)]),
        ("right answers", samples.right),
    ):
        rows = [survey(name, sources(name)) for name in EXERCISES]
        totals = np.sum(
            [(r.mutants, r.caught, r.also_publicly, len(r.missed)) for r in rows], axis=0
        )
        print("", title, *totals, "", sep=" | ")
