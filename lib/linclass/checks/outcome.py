"""Running and judging one case."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from linclass.checks.bars import Scores
from linclass.checks.calling import Call, Failure, Reply
from linclass.checks.compare import Wrong
from linclass.checks.suite import Attempt, Case, Judge


@dataclass(frozen=True)
class Outcome:
    case: Case
    reply: Reply
    wrong: Wrong | None = None
    scores: Scores | None = None

    @property
    def passed(self) -> bool:
        return self.reply.failure is None and self.wrong is None

    @property
    def seen(self) -> Any:
        """What tells this way of failing from others."""
        if self.reply.failure:
            return self.reply.failure.text
        return self.wrong.seen if self.wrong and self.wrong.seen is not None else self.reply.value


class _FailedAgain(Exception):
    def __init__(self, failure: Failure) -> None:
        self.failure = failure


def run_case(case: Case, judge: Judge, call: Call) -> Outcome:
    def call_again(*args: Any) -> Any:
        again = call((*args, *case.args[len(case.inputs) :]))
        if again.failure:
            raise _FailedAgain(again.failure)
        return again.value

    reply = call(case.args)
    if reply.failure:
        return Outcome(case, reply)
    try:
        with np.errstate(all="ignore"):
            scores = judge(Attempt(reply.value, case.inputs, case.expected, call_again))
    except _FailedAgain as stop:
        return Outcome(case, Reply(failure=stop.failure))
    except Wrong as wrong:
        return Outcome(case, reply, wrong.with_traceback(None))
    return Outcome(case, reply, scores=scores)
