"""Which mutants the suites catch. `python -m tests.exercises.survey` prints the figures.

That run mutates the right answers as well as the reference, so it takes a few minutes.
"""

import signal
import sys
import time
import warnings
from dataclasses import dataclass, field, replace
from functools import cache, partial

import numpy as np

from autograder import samples
from autograder.grading import hidden
from autograder.lessons import specs
from autograder.spec import drawing
from autograder.spec.source import source_of
from linclass.checks.calling import call
from linclass.checks.outcome import run_case
from tests.exercises.answers import define, public
from tests.exercises.mutation import mutants
from tests.per_lesson import inputs

# The reference turns to these only for speed, on large or awkward inputs.
SPEED_ONLY = ("_head_start", "_step_length", "_joint_steps", "_large_rbf_kernel")
SURVEYED = [name for name in specs() if name in inputs(name, "VALID", {})]
INDEPENDENT_CASES = 300


@dataclass
class Survey:
    mutants: int = 0
    caught: int = 0  # by the hidden tests
    also_publicly: int = 0
    # Those given full marks, each with the share of the independent inputs that it fails.
    missed: dict[str, float] = field(default_factory=dict)


@cache
def independent(name):
    def cases(rng):
        yield "any valid input", inputs(name, "VALID", {})[name](rng)

    return drawing.draw(
        replace(specs()[name], cases=cases, hidden_cases=None, draws=INDEPENDENT_CASES), seed=7
    )


def survey(name, sources):
    found = Survey()
    for source in sources:
        start = time.process_time()
        assert all(_results(hidden.suite(name), source, patience=30))
        patience = 0.02 + 2 * (time.process_time() - start)  # then a call counts as endless
        for mutant in mutants(source, SPEED_ONLY):
            found.mutants += 1
            if not all(_results(hidden.suite(name), mutant, patience)):
                found.caught += 1
                found.also_publicly += not all(_results(public(name), mutant, patience))
            elif share := 1 - np.mean(list(_results(independent(name), mutant, 10 * patience))):
                found.missed[mutant] = share
    return found


def reference(name):
    return source_of(specs()[name].reference).worked


def _results(suite, source, patience):
    """Whether each case passes, in turn."""
    try:
        with warnings.catch_warnings(action="ignore"):
            answer = define(suite.name, source)
    except Exception:
        answer = None
    for case in suite.cases:
        yield run_case(case, suite.judge, partial(_call, answer, patience)).passed


def _call(answer, patience, args):
    """Counts processor time, so that a busy machine changes no result."""

    def stop(*_):
        raise TimeoutError

    previous = signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, patience)
    try:
        return call(answer, args)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous)


def _report(title, sources):
    rows = {name: survey(name, cells) for name, cells in sources.items()}
    counts = [(r.mutants, r.caught, r.also_publicly, len(r.missed)) for r in rows.values()]
    print(f"| {title} | {' | '.join(map(str, np.sum(counts, axis=0)))} |", flush=True)
    for name, row in rows.items():
        if row.missed:
            shares = ", ".join(f"{share:.1%}" for share in row.missed.values())
            print(f"{name} passes mutants that fail {shares} of inputs", file=sys.stderr)


if __name__ == "__main__":
    print("| Mutants of | Made | Caught | Also caught publicly | Wrong but passed |")
    print("|---|---|---|---|---|")
    _report("the reference", {name: [reference(name)] for name in SURVEYED})
    # Mutants of the slow but right iterative fits would take far too long to run.
    quick = [name for name in SURVEYED if name not in inputs(name, "SLOW", [])]
    _report("right answers", {name: samples.right(name) for name in quick})
