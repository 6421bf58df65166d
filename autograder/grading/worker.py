"""Turns one upload into its results. Nothing that goes wrong here stops the other uploads."""

from functools import partial

from msgspec.structs import replace

from autograder import intake
from autograder.grading import as_given, scoring
from autograder.intake import Upload, Work
from autograder.results import Result
from linclass.runner.sandbox import Sandbox
from linclass.runner.watchdog import Budget


def grade_upload(upload: Upload, still_valid: list[Result], sandbox: Sandbox) -> list[Result]:
    """`still_valid` holds earlier results of this same upload, whose tests have not changed."""
    sandbox.budget = Budget()
    known = {result.notebook: result for result in still_valid}
    try:
        found = intake.read(upload)
    except Exception as error:
        return lost(upload, error)
    results = [
        item if isinstance(item, Result) else known.get(item.notebook) or _mark(item, sandbox)
        for item in found
    ]
    confined = bool(sandbox.setup.confinement)
    return [replace(result, confined=confined) for result in results]


def lost(upload: Upload, error: BaseException) -> list[Result]:
    return [Result(upload.student, "", "", (scoring.fault(error),))]


def _mark(work: Work, sandbox: Sandbox, second_try: bool = False) -> Result:
    try:
        return as_given.mark(work, partial(scoring.mark_work, sandbox=sandbox))
    except Exception as error:
        sandbox.close()
        if not second_try:  # something outside may have killed a server
            return _mark(work, sandbox, second_try=True)
        return scoring.result_of(work, partial(scoring.fault, error))
