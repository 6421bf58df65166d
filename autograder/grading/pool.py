"""Spreads uploads over worker processes, and outlives any one of them."""

import gc
import multiprocessing
import os
import shutil
import signal
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, contextmanager
from multiprocessing.connection import Connection
from multiprocessing.util import Finalize
from pathlib import Path

from threadpoolctl import threadpool_limits

from autograder.grading import worker
from autograder.intake import Upload
from autograder.results import Result
from linclass.runner.sandbox import Sandbox
from linclass.runner.server import when_orphaned
from linclass.runner.setup import Setup

Job = tuple[Upload, list[Result]]  # with the results that are still valid
Finished = Generator[tuple[Upload, list[Result]], None, None]

_sandbox: Sandbox  # in a worker


def run(jobs: list[Job], setup: Setup, workers: int) -> Finished:
    """Each upload with its results, as they finish. A lone worker is the calling process."""
    workers = min(workers, len(jobs))
    if workers == 1:
        with closing(Sandbox(setup)) as sandbox, threadpool_limits(1):
            for upload, still_valid in jobs:
                yield upload, worker.grade_upload(upload, still_valid, sandbox)
        return
    waiting = deque(jobs)
    while waiting:
        # If a worker is killed, so is the pool. Grading what was under way alone finds the cause.
        under_way = yield from _until_broken(waiting, setup, workers)
        for job in under_way:
            if (yield from _until_broken(deque([job]), setup, 1)):
                yield job[0], worker.lost(job[0], RuntimeError("its worker was killed twice"))


def _until_broken(
    waiting: deque[Job], setup: Setup, workers: int
) -> Generator[tuple[Upload, list[Result]], None, list[Job]]:
    under_way: dict[Future[list[Result]], Job] = {}
    with _executor(setup, workers) as executor:
        try:
            while waiting or under_way:
                while waiting and len(under_way) < 2 * workers:
                    under_way[executor.submit(_grade, waiting[0])] = waiting[0]
                    waiting.popleft()
                for future in wait(under_way, return_when=FIRST_COMPLETED).done:
                    results = future.result()
                    yield under_way.pop(future)[0], results
        except BrokenProcessPool:
            pass
    return list(under_way.values())


@contextmanager
def _executor(setup: Setup, workers: int) -> Iterator[ProcessPoolExecutor]:
    stopped, stop = multiprocessing.Pipe(duplex=False)
    # Not Python's default, which from 3.14 makes every worker import the grader afresh.
    context = multiprocessing.get_context("fork" if setup.fork else "spawn")
    with stopped, stop, ProcessPoolExecutor(workers, context, _start, (setup, stopped)) as executor:
        try:
            yield executor
        except BaseException:
            stop.send_bytes(b"")  # after Ctrl-C, do not sit out somebody's endless loop
            raise


def _start(setup: Setup, stopped: Connection) -> None:
    global _sandbox
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threadpool_limits(1)
    gc.freeze()
    _sandbox = Sandbox(setup)
    Finalize(None, _sandbox.close, exitpriority=0)

    def leave() -> None:
        if not stopped.poll():  # the command was killed, and cannot tidy up
            shutil.rmtree(Path(setup.root).parent, ignore_errors=True)
        os._exit(1)

    when_orphaned(leave, stopped)


def _grade(job: Job) -> list[Result]:
    return worker.grade_upload(*job, _sandbox)
