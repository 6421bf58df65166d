"""What the hidden otter tests call, under our runner and under `otter run` alike."""

from functools import cache
from typing import Any

from autograder.lessons import specs
from autograder.settings import settings
from autograder.spec import drawing
from linclass.checks import live, own_numbers
from linclass.checks.suite import Suite
from linclass.checks.trial import Trial


@cache
def suite(name: str) -> Suite:
    return drawing.draw(specs()[name], settings().hidden_seed)


def check_case(name: str, index: int, env: dict[str, Any]) -> None:
    """Our runner puts a Trial in `env`. Under `otter run`, `env` is the notebook's namespace."""
    trial = env.get(name)
    if not isinstance(trial, Trial):
        if index == 0:
            env["_linclass_trial"] = live.trial(suite(name), env)
        trial = env["_linclass_trial"]
    if not trial.passes(index):
        bars, cases = trial.suite.bars, trial.suite.cases
        raise live.Feedback(
            f"is short of {bars[index]}" if bars else f"fails on {cases[index].label}"
        )


def check_key(name: str, env: dict[str, Any]) -> None:
    from autograder import keyed

    verdict = keyed.verdict(name, env.get(name), env.get(own_numbers.DRAW))
    if verdict.status != "passed":
        raise live.Feedback(verdict.message)
