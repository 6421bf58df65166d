"""Runs students' answers in confined processes, and marks them against the hidden tests.

Trusted, from the outside in:
    batch        grades the uploads whose bytes or fingerprints changed, and stores the results
    probe        finds a confinement that works, or refuses
    pool         one worker a core
    worker       reads an upload and marks its notebooks
    scoring      marks one notebook with otter_tests
    sandbox      calls an answer in one of the processes below
    watchdog     stops a call at its limits

Where students' code is parsed and run:
    server       a fresh interpreter that confines itself, with confinement and syscalls
    child        what it and its forks do: parse a notebook, then one fork for each question

Both sides speak `wire` over a `channel`.
"""

from typing import Any


def __getattr__(name: str) -> Any:
    """`grade` loads on first use, because the server imports this package and must stay bare."""
    if name != "grade":
        raise AttributeError(name)
    from autograder.runner.batch import grade

    return grade
