"""Runs the worked notebooks from the top, with only the files that students are about to get."""

import os
import re
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from autograder import lessons
from autograder.settings import SOLUTIONS
from linclass.errors import UserError
from linclass.files import write_whole

CELL_SECONDS = 600


def run_worked(notebooks: list[str], release: dict[str, bytes]) -> dict[str, NotebookNode]:
    """Each notebook with its outputs. Refuses one that raises an error or fails a check."""
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(os.cpu_count()) as pool:
        for name, content in release.items():
            write_whole(Path(scratch, name), content)
        return dict(zip(notebooks, pool.map(partial(_run, Path(scratch)), notebooks)))


def _run(course: Path, name: str) -> NotebookNode:
    path = course / "work" / name / f"{name}.ipynb"
    write_whole(path, (SOLUTIONS / path.name).read_bytes())
    notebook = nbformat.read(path, nbformat.NO_CONVERT)
    # With no folders to search, the only kernel is this Python.
    kernel = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    client = NotebookClient(
        notebook,
        kernel,
        timeout=CELL_SECONDS,
        store_widget_state=False,
        record_timing=False,
        extra_arguments=["--log-level=ERROR", "--HistoryManager.enabled=False"],
    )
    variables = {"PYTHONPATH": str(course / "lib"), "OPENBLAS_NUM_THREADS": "1"}
    refusal = f"Nothing was written. {lessons.masters()[name]}: in the worked notebook,"
    try:
        client.execute(cwd=str(path.parent), env=os.environ | variables, cleanup_kc=True)
    except CellExecutionError as error:
        source = next(c.source for c in notebook.cells if _has_error(c))
        cause = re.sub(r"\x1b\[[\d;]*m", "", f"{error.ename}: {error.evalue}")
        raise UserError(
            f"{refusal} this cell raises {cause}\n\n{source}\n\nIt ran with only the released "
            "lessons' files. If it needs those of another notebook, name that one too."
        ) from None
    except (CellTimeoutError, DeadKernelError) as error:
        raise UserError(f"{refusal} a cell does not finish. {error}") from None
    for cell in notebook.cells:
        if cell.cell_type == "code" and re.fullmatch(r'grader\.check\("\w+"\)', cell.source):
            said = "".join(out.get("data", {}).get("text/plain", "") for out in cell.outputs)
            if "All test cases passed" not in said:
                raise UserError(f"{refusal} {cell.source} fails.\n\n{said}")
    return notebook


def _has_error(cell: NotebookNode) -> bool:
    return any(output.output_type == "error" for output in cell.get("outputs", ()))
