"""Makes explorers and running cells take turns.

With its setting "Kernel Comms over subshells", JupyterLab delivers widget messages on a second
thread while a cell runs on the first. Drawing a frame swaps `sys.stdout`, the warning filters and
matplotlib's settings for a moment, and so may a cell. If the two overlapped, the cell's output
could be lost, or a swap never undone.
"""

import threading
from contextlib import suppress
from typing import Any

from IPython.core.getipython import get_ipython

TURN = threading.RLock()
SHELL: Any = get_ipython()


def _cell_starts(_info: object) -> None:
    TURN.acquire()
    # The kernel has already told `sys.stdout` which cell this is, but a frame may have had it
    # swapped out just then.
    if hasattr(SHELL, "set_parent"):
        SHELL.set_parent(SHELL.get_parent())


def _cell_ends(_result: object) -> None:
    with suppress(RuntimeError):  # not held by an empty cell, or by the one that imported this
        TURN.release()


if SHELL:
    SHELL.events.register("pre_run_cell", _cell_starts)
    SHELL.events.register("post_run_cell", _cell_ends)
