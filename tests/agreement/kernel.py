"""Runs a notebook's cells in a real IPython kernel of its own, and saves what they showed."""

import multiprocessing
import os
import tempfile
from pathlib import Path

from jupyter_client import BlockingKernelClient, write_connection_file
from nbformat.v4 import output_from_msg

# Each kernel is a fork of a process that has only imported these, which saves it two seconds.
CONTEXT = multiprocessing.get_context("forkserver")
CONTEXT.set_forkserver_preload(
    [__name__, "ipykernel.kernelapp", "linclass.grader", "scipy.stats", "sklearn.linear_model"]
)


def _serve(connection, folder):
    from ipykernel.kernelapp import IPKernelApp

    os.chdir(folder)
    os.environ |= {"LINCLASS_EXPLORERS": "off", "MPLBACKEND": "inline"}
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    IPKernelApp.launch_instance(["-f", connection, "--HistoryManager.enabled=False", "--quiet"])


def run_each_cell(notebook, folder):
    """As a student would, going on after a cell that fails."""
    with tempfile.TemporaryDirectory() as sockets:
        connection, _ = write_connection_file(
            str(Path(sockets, "kernel.json")), transport="ipc", ip=str(Path(sockets, "k")), key=b"k"
        )
        kernel = CONTEXT.Process(target=_serve, args=(connection, folder))
        kernel.start()
        client = BlockingKernelClient(connection_file=connection)
        client.load_connection_file()
        client.start_channels(hb=False)
        try:
            while not client.iopub_channel.msg_ready():
                client.kernel_info(reply=True, timeout=120)
            for cell in notebook["cells"]:
                if cell["cell_type"] == "code":
                    cell["outputs"] = _outputs(client, "".join(cell["source"]))
        finally:
            client.stop_channels()
            kernel.kill()
            kernel.join()


def _outputs(client, source):
    messages = []
    options = {"allow_stdin": False, "stop_on_error": False, "timeout": 300}
    client.execute_interactive(source, output_hook=messages.append, **options)
    return [output_from_msg(m) for m in messages if m["msg_type"] in ("execute_result", "error")]
