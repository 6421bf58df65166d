"""Holds a call to its limits from outside, where the answer cannot interfere.

Neither clock counts time spent queuing for a processor, so a busy machine changes no mark.
"""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path

import psutil

TICK = 0.05  # seconds between looks
ASLEEP = 3  # a call may sleep for this many times its allowance of processor time
BUDGET = 100  # seconds for all of an upload's code
OUT_OF_TIME = f"It took half of what was left of the {BUDGET} s that one upload has in all."
THREADS = 64
FILE_MB = 16  # the largest file that an answer may write
SCRATCH_MB = 32
SCRATCH_FILES = 1000


class OverLimit(Exception):
    """The message tells the student which limit."""


class Budget:
    """The time that is left for one upload, running or asleep."""

    def __init__(self) -> None:
        self.left: float = BUDGET
        self.floor = 0.0
        self.ran_out = False

    def share(self) -> None:
        """What starts now may take half, so that nothing slow can starve what comes after it."""
        self.floor = self.left / 2

    def spend(self, seconds: float) -> None:
        self.left -= seconds
        if self.left < self.floor:
            self.ran_out = True
            raise OverLimit(OUT_OF_TIME)


class Watchdog:
    """Most calls are over within a tick, and then cost nothing to watch."""

    def __init__(self, scratch: Path, memory_mb: int) -> None:
        self.scratch = scratch
        self.memory_mb = memory_mb
        self.pids: Sequence[int] = ()  # the child, and any stand-in that works for it
        self.budget: Budget | None = None
        self.latest = 0.0
        self.next_look = time.monotonic() + TICK
        self.allow(0)

    def allow(self, seconds: float, ours: bool = False, asleep: float = ASLEEP) -> None:
        """Start the clocks for one call, or for a step of our own, which has no other limit."""
        self.ours = ours
        self.seconds = seconds
        self.first: float | None = None
        self.asleep, self.may_sleep = 0.0, asleep * seconds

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
                        self._check_scratch(pid)
        if self.first is None:
            self.first = used
        if used - self.first > self.seconds:
            raise OverLimit(f"One call was still running after {self.seconds:g} s.")
        if used == self.latest and not queuing:
            self.asleep += TICK  # counted, not timed, in case the whole machine was suspended
        spent, self.latest = max(used - self.latest, 0 if queuing else TICK), used
        if self.budget and not self.ours:
            self.budget.spend(spent)
        if self.asleep > self.may_sleep:
            raise OverLimit(f"One call slept or waited for over {self.may_sleep:g} s.")

    def _check_size(self, process: psutil.Process) -> None:
        interpreter_mb = 100
        if process.memory_info().rss > (self.memory_mb + interpreter_mb) * 2**20:
            raise OverLimit("One call ran out of memory.")  # on Linux an rlimit comes first
        if process.num_threads() > THREADS:
            raise OverLimit(f"It started over {THREADS} threads.")

    def _check_scratch(self, pid: int) -> None:
        total = 0
        for count, size in enumerate(chain(_sizes(self.scratch), _unlinked(pid)), 1):
            total += size
            if count > SCRATCH_FILES or total > SCRATCH_MB * 2**20:
                raise OverLimit(f"It wrote over {SCRATCH_MB} MB or {SCRATCH_FILES} files.")


def _sizes(scratch: Path) -> Iterator[int]:
    waiting: list[Path | os.DirEntry[str]] = [scratch]
    while waiting:
        try:
            with os.scandir(waiting.pop()) as entries:
                for entry in entries:
                    waiting += [entry] * entry.is_dir(follow_symlinks=False)
                    with suppress(FileNotFoundError):
                        yield entry.stat(follow_symlinks=False).st_size
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError:  # a folder too deep to be measured
            yield SCRATCH_MB * 2**20 + 1


def _unlinked(pid: int) -> Iterator[int]:
    """A file without a name still takes room while it is open or mapped. Linux lists those."""
    counted = set()
    with suppress(OSError):
        for descriptor in list(os.scandir(f"/proc/{pid}/fd")):
            with suppress(FileNotFoundError):
                if (status := descriptor.stat()).st_nlink == 0:
                    counted.add(str(status.st_ino).encode())
                    yield status.st_size
        maps = Path(f"/proc/{pid}/maps").read_bytes().splitlines()
        mapped = {m.split()[4] for m in maps if m.endswith(b"(deleted)") and b"/.scratch/" in m}
        yield from [FILE_MB * 2**20] * len(mapped - counted)


def _wants_to_run(process: psutil.Process) -> bool:
    """Other systems call a sleeping process running."""
    return psutil.LINUX and process.status() in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
