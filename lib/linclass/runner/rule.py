"""What a mark means.

An exercise keeps the best mark of three: its cell run alone, after the earlier answers; as it
stands at its check when the notebook is run from the top; and as it stands at the end of that run.
A statement that fails or hangs is skipped. A keyed question has one value only: its last.

The first of the three settles nearly every answer. The notebook is run from the top only for
answers that might fare differently there. Then one mistake costs once: an answer that uses earlier
exercises is also tried with the reference in their place.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property

from linclass.checks.calling import Call, Failure, Reply
from linclass.checks.suite import Suite
from linclass.checks.trial import Trial
from linclass.checks.values import Given
from linclass.checks.verdict import Verdict
from linclass.runner import wire
from linclass.runner.messages import Go, Stop
from linclass.runner.run import ALONE_SECONDS, DIED, Run
from linclass.runner.sandbox import OpenNotebook
from linclass.runner.watchdog import OUT_OF_TIME

MOST_NOTES = 10
UNBOUND = ("NameError", "ImportError", "ModuleNotFoundError")


@dataclass
class Showing:
    """How an answer fared at one stop."""

    trial: Trial
    stop: Stop
    given: tuple[str, ...]  # the exercises that the reference answered

    def __post_init__(self) -> None:
        tests = self.trial.suite.tests
        self.passes = sum(map(self.trial.passes, range(tests)))
        self.passed = self.passes == tests
        self.replies = [outcome.reply for outcome in self.trial.outcomes.values()]
        self.in_place = any(reply.changed for reply in self.replies)
        self.failures = [reply.failure for reply in self.replies if reply.failure]
        self.unbound = any(
            f.text.startswith(UNBOUND) or f == Failure("not_attempted", "") for f in self.failures
        )
        self.raised = any(f.kind != "timeout" or f.text == DIED for f in self.failures)
        self.too_slow = any(f.kind == "timeout" and f.text != DIED for f in self.failures)

    @cached_property
    def verdict(self) -> Verdict:
        verdict = self.trial.verdict()
        if self.passed or not self.stop.lacks:
            return verdict
        lacks = wire.printable(self.stop.lacks[:500])
        return replace(
            verdict, message=f"{verdict.message}\n\nIt needs a line that failed. {lacks}"
        )

    @property
    def returns_lists(self) -> bool:
        values = [reply.value for reply in self.replies]
        parts = [part for value in values for part in (value if type(value) is tuple else [value])]
        return any(isinstance(part, list) for part in parts)


class Rule:
    """`best` has no entry for an exercise that was not attempted."""

    def __init__(self, notebook: OpenNotebook, suite: Callable[[str], Suite]) -> None:
        self.notebook, self.suite, self.outline = notebook, suite, notebook.outline
        self.exercises = notebook.request.exercises
        self.best: dict[str, Showing] = {}
        self.values = {name: wire.read_reply(data) for name, data in self.outline.literals.items()}
        self._notes: dict[int, str] = {}
        self._uses: dict[str, set[str]] = {name: set() for name in self.exercises}
        self._endless: set[tuple[str, str]] = set()
        self._can_help = bool(notebook.sandbox.setup.reference)

    def apply(self, only: Collection[str] | None = None) -> None:
        """Try every question or, for `only` some exercises, just as their checks would."""
        names = [name for name in self.outline.answers if only is None or name in only]
        variables = [name for name in self.notebook.request.variables if name not in self.values]
        self._can_help &= only is None
        self._try(names, self.exercises, variables if only is None else [], patient=self._can_help)
        for name in names:
            for given in self._helps(name):
                if self.passed(name):
                    break
                self._try(
                    [name], [used for used in self._earlier(name) if used not in given], [], given
                )
            if name not in self.best:  # no run reached it
                stop = Stop(name, set(), set(), "", False, "", None)
                self.best[name] = Showing(Trial(self.suite(name), _out_of_time), stop, ())

    def skipped(self) -> list[str]:
        """For the student."""
        return [*self.outline.skipped, *self._notes.values()][:MOST_NOTES]

    def passed(self, name: str) -> bool:
        return name in self.best and self.best[name].passed

    def source(self, name: str) -> str:
        """The cell of the answer that counted."""
        defined = self.best[name].stop.cell
        cell = defined if defined in self.outline.own else self.outline.answers[name]
        return "" if cell is None else self.notebook.request.cells[cell]

    def at_fault(self, name: str) -> list[str]:
        """The earlier exercises that it uses, and that do not pass or would spoil its data."""
        return [e for e in self._earlier(name) if not self.passed(e) or self.best[e].in_place]

    def _helps(self, name: str) -> Iterator[tuple[str, ...]]:
        """Which earlier exercises the reference answers, in each further try.

        Help comes first, because a right loop around a wrong step may never end. Less help serves
        an answer that makes up for the mistake in an exercise that it calls. A try with none is
        in a process of its own, in case another answer, or something outside, spoiled the first.
        """
        first, done = self.best.get(name), set()
        for _ in self.exercises:  # a try may show that it uses more
            at_fault = tuple(self.at_fault(name)) if self._can_help else ()
            if at_fault and at_fault not in done:
                done.add(at_fault)
                yield at_fault
        blank = tuple(used for used in at_fault if used not in self.outline.answers)
        if blank not in done and (not first or first.raised or blank):
            yield blank
        earlier, best = tuple(self._earlier(name)), self.best.get(name)
        if self._can_help and earlier not in (at_fault, ()) and best:
            odd = any(self.best[used].returns_lists for used in earlier if used in self.best)
            if odd or not best.too_slow:
                yield earlier

    def _try(
        self,
        names: list[str],
        after: Sequence[str],
        variables: list[str],
        given: tuple[str, ...] = (),
        patient: bool = False,
    ) -> None:
        """The best of three. If `patient`, an answer waits while one that it uses is at fault."""
        doubtful = self._alone(names, after, given, patient)
        if doubtful or variables:
            waiting = [name for name in names if name in doubtful or name not in self.best]
            slips = self._from_top(waiting, variables, given, patient, strict=False)
            touched = self._after_errors(slips)
            if again := [n for n in doubtful if not self.passed(n) and self._uses[n] & touched]:
                self._from_top(again, [], given, patient, strict=True)

    def _alone(
        self, names: list[str], after: Sequence[str], given: tuple[str, ...], patient: bool
    ) -> list[str]:
        """Returns the answers that might fare differently from the top."""
        steps: list[int | str] = []
        for name, cell in self.outline.answers.items():
            if cell is not None and (name in names or name in after):
                steps += [cell] * (cell not in steps) + [name] * (name in names)
        settled: set[str] = set()
        libraries = any(_needs_libraries(self.suite(name)) for name in names)
        with closing(Run(self.notebook, Go(steps, given=given), libraries)) as run:
            while not settled.issuperset(names) and (stop := run.advance()):
                if stop.name in names and stop.name in steps and not stop.unsure:
                    showing = self._show(run, stop, patient)
                    ran = steps[: steps.index(stop.name)]
                    if not showing or showing.passed or not self._could_differ(showing, ran, run):
                        settled.add(stop.name)
        return [name for name in names if name not in settled]

    def _could_differ(self, showing: Showing, ran: list[int | str], run: Run) -> bool:
        """When in doubt, run."""
        uses = showing.stop.uses.difference(showing.given)
        if showing.unbound or not showing.stop.version or uses & self._after_errors(run.skipped):
            return True
        return any(
            cell.opaque or cell.binds & uses or (showing.raised and cell.acts)
            for number, cell in self.outline.own.items()
            if number not in ran
        )

    def _after_errors(self, slips: Collection[int]) -> set[str]:
        """Names that Jupyter may not have bound as we did: it leaves a cell at its first error."""
        own = self.outline.own
        return {name for n in own if own[n].broken or n in slips for name in own[n].binds}

    def _from_top(
        self,
        names: list[str],
        variables: list[str],
        given: tuple[str, ...],
        patient: bool,
        strict: bool,
    ) -> Collection[int]:
        """Returns the cells in which a statement was skipped."""
        unsolved = [n for n in self.best if not (self.passed(n) or n in names or n in given)]
        steps: list[int | str] = [*self.notebook.from_top(), *variables, *names]
        left = set(variables)
        self.values |= dict.fromkeys(variables, _out_of_time(()))
        with closing(Run(self.notebook, Go(steps, True, strict, given, tuple(unsolved)))) as run:
            while (left or not all(map(self.passed, names))) and (stop := run.advance()):
                if stop.name in left:
                    left.remove(stop.name)
                    self.values[stop.name] = run.answer(ALONE_SECONDS)(())
                elif stop.name in names and not self.passed(stop.name):
                    self._show(run, stop, patient)
        self._notes = {c: n for c, n in run.skipped.items() if c in self.outline.own} | self._notes
        return run.skipped

    def _show(self, run: Run, stop: Stop, patient: bool) -> Showing | None:
        """Try the answer at this stop, and keep the result if it is the best so far."""
        name, suite = stop.name, self.suite(stop.name)
        self._uses[name] |= stop.uses
        if (patient and self.at_fault(name)) or (name, stop.version) in self._endless:
            return None
        if borrowed := stop.libraries - set(suite.libraries):
            failure = Failure("borrowed", wire.printable(min(borrowed)[:100]))
            call: Call = lambda args: Reply(failure=failure)  # noqa: E731
        elif suite.bars:  # one case's training labels are another's hidden ones
            call = run.forgetful_answer(suite.seconds)
        else:
            call = run.answer(suite.seconds, [case.args for case in suite.cases])
        showing = Showing(Trial(suite, call), stop, run.go.given)
        if showing.too_slow and stop.version:
            self._endless.add((name, stop.version))
        # On a tie the earlier try counts, unless it lacked a name that the notebook may have.
        best = self.best.get(name)
        if not best or showing.passes > best.passes - best.unbound:
            self.best[name] = showing
        return showing

    def _earlier(self, name: str) -> list[str]:
        return [
            used
            for used in self.exercises[: self.exercises.index(name)]
            if used in self._uses[name]
        ]


def _needs_libraries(suite: Suite) -> bool:
    sources = (arg.source for case in suite.cases for arg in case.args if isinstance(arg, Given))
    return bool(suite.libraries) or any("import " in source for source in sources)


def _out_of_time(args: object) -> Reply:
    return Reply(failure=Failure("timeout", OUT_OF_TIME))
