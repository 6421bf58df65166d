"""Makes explorers and running cells take turns.

JupyterLab may deliver widget messages on a second thread while a cell runs on the first. Drawing
a frame swaps `sys.stdout`, the warning filters and matplotlib's settings for a moment, and so may
a cell. If the two overlapped, the cell's output could be lost, or a swap never undone.
"""

import threading
from contextlib import suppress

from IPython.core.getipython import get_ipython

TURN = threading.RLock()


def _cell_starts(_info: object) -> None:
    TURN.acquire()


def _cell_ends(_result: object) -> None:
    with suppress(RuntimeError):  # not held by an empty cell, or by the one that imported this
        TURN.release()


if shell := get_ipython():
    shell.events.register("pre_run_cell", _cell_starts)
    shell.events.register("post_run_cell", _cell_ends)
