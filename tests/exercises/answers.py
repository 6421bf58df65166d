"""Running a cell's source against a suite, as a notebook would."""

import inspect
from functools import cache, partial

import numpy as np

from autograder.lessons import specs
from autograder.spec import drawing
from linclass.checks.calling import call
from linclass.checks.trial import Trial

BARE = {name: inspect.unwrap(spec.reference) for name, spec in specs().items()}
CLOSED = [name for name, spec in specs().items() if not spec.bars]  # all but the open tasks


@cache
def public(name):
    return drawing.public(specs()[name])


@cache
def hidden(name, seed=1):
    return drawing.draw(specs()[name], seed)


def define(name, source):
    """The answer that a cell defines, in a notebook whose other exercises are right."""
    namespace = {"__name__": "__main__", "np": np, **BARE}
    del namespace[name]
    exec(source, namespace)
    return namespace[name]


def verdict(suite, function):
    return Trial(suite, partial(call, function)).verdict()


def passes(suite, function):
    trial = Trial(suite, partial(call, function))
    return all(trial.passes(index) for index in range(suite.tests))
