import os
import sys
import textwrap
from contextlib import ExitStack, closing

import pytest

from autograder.sandbox import probe, wire
from autograder.sandbox.sandbox import Sandbox


class Box:
    """A sandbox, with a short way to run one answer in it."""

    def __init__(self, sandbox):
        self.sandbox = sandbox

    def open(self, source, *names):
        return self.sandbox.open(wire.Parse([textwrap.dedent(source)], list(names), []))

    def run(self, body, *args, seconds=5):
        """The reply of a function of `a` and `b` that has this body."""
        source = "def answer(a=None, b=None):\n" + textwrap.indent(textwrap.dedent(body), "    ")
        with (
            self.open(source, "answer") as answers,
            answers.exercise(wire.Load("answer"), seconds) as call,
        ):
            return call(args)


def _box(kind):
    if kind != "spawn" and sys.platform != "linux":
        pytest.skip("confinement needs Linux")
    if kind == "jail" and os.geteuid() != 0:
        pytest.skip("the jail needs root")
    if kind == "landlock" and not pytest.importorskip("landlockpy").supported():
        pytest.skip("this kernel has no Landlock")
    with ExitStack() as stack:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(probe, "MECHANISMS", {kind: kind})
            patch.setattr(probe.multiprocessing, "get_start_method", lambda: "spawn")
            setup = stack.enter_context(probe.sandboxing(kind == "spawn", memory_mb=200))
        stack.enter_context(pytest.MonkeyPatch.context()).setenv("SECRET_OF_THE_TA", "dummy")
        yield Box(stack.enter_context(closing(Sandbox(setup))))


@pytest.fixture(scope="module", params=["landlock", "jail"])
def confined(request):
    yield from _box(request.param)


@pytest.fixture(scope="module", params=["landlock", "spawn"])
def box(request):
    """For what must hold with confinement and without."""
    yield from _box(request.param)
