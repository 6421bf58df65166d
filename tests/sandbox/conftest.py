import os
import sys
import textwrap
from contextlib import ExitStack, closing, contextmanager

import pytest

from autograder.sandbox import probe
from linclass.runner.messages import Go, Parse
from linclass.runner.run import Run
from linclass.runner.sandbox import Sandbox
from linclass.runner.watchdog import Budget


class Box:
    """A sandbox, with a short way to run one answer in it."""

    def __init__(self, sandbox, libraries):
        self.sandbox, self.libraries = sandbox, libraries

    @contextmanager
    def answer(self, source, seconds=5, cases=(), given=()):
        """The function `f` that this cell defines."""
        self.sandbox.budget = Budget()
        with (
            self.sandbox.open(Parse([textwrap.dedent(source)], [*given, "f"])) as notebook,
            closing(Run(notebook, Go([0, "f"], given=given), self.libraries)) as run,
        ):
            assert run.advance()
            yield run.answer(seconds, cases)

    def run(self, body, *args, seconds=5):
        """The reply of a function of `a` and `b` that has this body."""
        source = "def f(a=None, b=None):\n" + textwrap.indent(textwrap.dedent(body), "    ")
        with self.answer(source, seconds) as call:
            return call(args)


def _box(param):
    kind, _, libraries = param.partition(" with ")
    if kind != "spawn" and sys.platform != "linux":
        pytest.skip("confinement needs Linux")
    if kind == "jail" and os.geteuid() != 0:
        pytest.skip("the jail needs root")
    if kind == "landlock" and not pytest.importorskip("landlockpy").supported():
        pytest.skip("this kernel has no Landlock")
    with ExitStack() as stack:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(
                probe, "MECHANISMS", {probe.JAIL if kind == "jail" else probe.LANDLOCK: kind}
            )
            patch.setattr(probe.multiprocessing, "get_start_method", lambda: "spawn")
            setup = stack.enter_context(probe.sandboxing(kind == "spawn", memory_mb=200))
        stack.enter_context(pytest.MonkeyPatch.context()).setenv("SECRET_OF_THE_TA", "dummy")
        yield Box(stack.enter_context(closing(Sandbox(setup))), bool(libraries))


@pytest.fixture(
    scope="module", params=["landlock", "jail", "landlock with libraries", "jail with libraries"]
)
def confined(request):
    yield from _box(request.param)


@pytest.fixture(scope="module", params=["landlock", "spawn"])
def box(request):
    """For what must hold with confinement and without."""
    yield from _box(request.param)
