"""Holds a call to its limits from outside, where the answer cannot interfere.

Neither clock counts time spent queuing for a processor, so a busy machine changes no mark.
"""

import os
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import psutil

TICK = 0.05  # seconds between looks
ASLEEP = 3  # a call may sleep for this many times its allowance of processor time
THREADS = 64
SCRATCH_MB = 32
SCRATCH_FILES = 1000


class OverLimit(Exception):
    """The message tells the student which limit."""


class Watchdog:
    """Most calls are over within a tick, and then cost nothing to watch."""

    def __init__(self, scratch: Path, memory_mb: int) -> None:
        self.scratch = scratch
        self.memory_mb = memory_mb
        self.pids: Sequence[int] = ()  # the child, and any stand-in that works for it
        self.next_look = time.monotonic() + TICK
        self.allow(0)

    def allow(self, seconds: float, ours: bool = False) -> None:
        """Start the clocks for one call, or for a step of our own, which has no other limit."""
        self.ours = ours
        self.seconds = seconds
        self.first: float | None = None
        self.latest = self.asleep = 0.0

    def check(self) -> None:
        if time.monotonic() < self.next_look:
            return
        self.next_look = time.monotonic() + TICK
        used, queuing = 0.0, False
        for pid in self.pids:
            with suppress(psutil.NoSuchProcess):  # its channel is about to say so
                process = psutil.Process(pid)
                with process.oneshot():
                    used += sum(process.cpu_times()[:2])
                    queuing |= _wants_to_run(process)
                    if not self.ours:
                        self._check_size(process)
                        self._check_scratch()
        if self.first is None:
            self.first = used
        if used - self.first > self.seconds:
            raise OverLimit(f"One call was still running after {self.seconds:g} s.")
        if used == self.latest and not queuing:
            self.asleep += TICK  # counted, not timed, in case the whole machine was suspended
        self.latest = used
        if self.asleep > ASLEEP * self.seconds:
            raise OverLimit(f"One call slept or waited for over {ASLEEP * self.seconds:g} s.")

    def _check_size(self, process: psutil.Process) -> None:
        interpreter_mb = 100
        if process.memory_info().rss > (self.memory_mb + interpreter_mb) * 2**20:
            raise OverLimit("One call ran out of memory.")  # on Linux an rlimit comes first
        if process.num_threads() > THREADS:
            raise OverLimit(f"It started over {THREADS} threads.")

    def _check_scratch(self) -> None:
        size = 0
        with suppress(FileNotFoundError), os.scandir(self.scratch) as entries:
            for count, entry in enumerate(entries, 1):
                with suppress(FileNotFoundError):
                    size += entry.stat().st_size
                if count > SCRATCH_FILES or size > SCRATCH_MB * 2**20:
                    raise OverLimit(f"It wrote over {SCRATCH_MB} MB or {SCRATCH_FILES} files.")


def _wants_to_run(process: psutil.Process) -> bool:
    """Other systems call a sleeping process running."""
    return psutil.LINUX and process.status() in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
