"""IPython, and the libraries that a student's kernel has, for a server that needs them."""

import builtins
import io
import sys
import tempfile
from contextlib import suppress
from importlib import import_module
from typing import Any

from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

# A confined process can read only the packages that were loaded before it was confined.
# Loading them here also keeps that time off an answer's clock.
LIBRARIES = """
    clarabel ipywidgets linclass.confirm linclass.datasets linclass.qp matplotlib.pyplot
    matplotlib_inline.backend_inline mpl_toolkits.mplot3d multiprocessing.pool pandas pylab
    scipy.optimize scipy.stats sklearn.datasets sklearn.ensemble sklearn.linear_model sklearn.svm
    sklearn.naive_bayes sklearn.pipeline sqlite3 tqdm.auto tqdm.notebook
""".split()  # noqa: SIM905


class Shell(InteractiveShell):
    """It runs no shell command, and opens no window."""

    def system(self, command: str) -> None:
        pass

    def getoutput(self, *command: Any, **options: Any) -> list[str]:
        return []

    def enable_gui(self, gui: str | None = None) -> None:
        pass


def start() -> Shell:
    import matplotlib

    matplotlib.use("agg")
    config = Config({"HistoryManager": {"enabled": False}})
    with tempfile.TemporaryDirectory() as folder:
        shell = Shell.instance(
            config=config, ipython_dir=folder, user_module=sys.modules["__main__"]
        )
    # It takes seconds, and leaves nothing in the namespace.
    shell.register_magic_function(lambda line, cell=None: None, "line_cell", "timeit")
    vars(builtins)["get_ipython"] = lambda: shell
    _load_libraries()
    return shell


def _load_libraries() -> None:
    for name in LIBRARIES:
        with suppress(ImportError):  # pandas is there only if another package brought it
            import_module(name)
    import_module("matplotlib.backends").backend_registry.list_all()  # finds "inline"
    pyplot = import_module("matplotlib.pyplot")
    pyplot.savefig(io.BytesIO())  # loads the codecs; with no text, so that no font stays open
    pyplot.close()
