"""One answer's run through one suite."""

from linclass.checks.calling import Call
from linclass.checks.diagnosis import diagnose
from linclass.checks.outcome import Outcome, run_case
from linclass.checks.suite import Suite
from linclass.checks.verdict import Verdict


class Trial:
    """Runs each case at most once. After a timeout, the cases not yet run count as failed."""

    def __init__(self, suite: Suite, call: Call) -> None:
        self.suite = suite
        self.call = call
        self.outcomes: dict[int, Outcome] = {}
        self.timed_out = False

    def passes(self, index: int) -> bool:
        """Whether it passes one of the suite's tests: a case or, in an open task, a bar."""
        if not self.suite.bars:
            return self._run(index)
        sound = all(map(self._run, range(len(self.suite.cases))))
        scores = [outcome.scores or {} for outcome in self.outcomes.values()]
        return sound and self.suite.bars[index].is_reached(scores)

    def _run(self, index: int) -> bool:
        if index not in self.outcomes:
            if self.timed_out:
                return False
            outcome = run_case(self.suite.cases[index], self.suite.judge, self.call)
            failure = outcome.reply.failure
            self.timed_out = failure is not None and failure.kind == "timeout"
            self.outcomes[index] = outcome
        return self.outcomes[index].passed

    def verdict(self) -> Verdict:
        for index in range(len(self.suite.cases)):
            self._run(index)
        return diagnose(self.suite, self.outcomes)
