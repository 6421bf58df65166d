"""How an answer to an open task scores, for setting its bars and for testing them."""

import sys
import time
from collections import Counter
from functools import partial

import numpy as np

from autograder.lessons import specs
from autograder.spec import drawing
from linclass.checks.calling import call
from linclass.checks.outcome import run_case


def scores(suite, answer):
    """The scores on each split."""
    return [run_case(case, suite.judge, partial(call, answer)).scores for case in suite.cases]


def reached(suite, found):
    return sum(bar.is_reached(found) for bar in suite.bars)


def report(name, answers):
    """Print each answer's mean scores in the public check, and over many hidden seeds."""
    seeds = range(1, 1 + int(sys.argv[1] if sys.argv[1:] else 30))
    names = list(specs()[name].bars[-1].least)

    def means(found):
        return np.array([np.mean([split[score] for split in found]) for score in names])

    public = drawing.public(specs()[name])
    for answer in answers:
        start = time.process_time()
        runs = [scores(drawing.draw(specs()[name], seed), answer) for seed in seeds]
        seconds = (time.process_time() - start) / len(seeds)
        table = 100 * np.array([means(found) for found in runs])
        print(
            f"{answer.__name__}: {names}, public {(100 * means(scores(public, answer))).round(1)}, "
            f"hidden {table.mean(0).round(1)} ± {table.std(0).round(2)}, "
            f"from {table.min(0).round(1)} to {table.max(0).round(1)}; "
            f"seeds by bars reached {dict(Counter(reached(public, found) for found in runs))}; "
            f"{seconds:.2f} s a seed",
            flush=True,
        )
