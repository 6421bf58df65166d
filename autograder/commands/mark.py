"""Mark the written answers of a graded class."""

import argparse
import getpass
import re

from autograder.commands.report import graded_folder
from linclass.commands.lab import open_lab
from linclass.files import KERNEL, file_stem, write_whole

INSTRUCTIONS = """\
# Marking

Click the cell below and run it (Shift+Enter) to open the marking screen. Do the same whenever you \
come back: your marks are kept in `marks/`, and not in this notebook."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("out", type=graded_folder, metavar="DIR", help="the --out of grade")
    add("--name", help="yours, to keep your marks in their own file (default: your login)")
    add("--share", type=_share, default=(1, 1), metavar="K/N", help="part K of N of the class")
    parser.epilog = "Any other option, such as --no-browser or --port=9999, goes to JupyterLab."
    parser.set_defaults(others=[])


def _share(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d+)/(\d+)", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise argparse.ArgumentTypeError("give it as 1/2 for one marker and 2/2 for the other")
    return int(match[1]), int(match[2])


def run(args: argparse.Namespace) -> int:
    import nbformat
    from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

    marker = args.name or getpass.getuser()
    code = (
        f'from autograder.marking.desk import open_desk\n\nopen_desk(".", {marker!r}, {args.share})'
    )
    cells = [new_markdown_cell(INSTRUCTIONS), new_code_cell(code)]
    path = args.out / "marking-{}-{}-of-{}.ipynb".format(file_stem(marker), *args.share)
    if not path.exists():
        write_whole(
            path, nbformat.writes(new_notebook(cells=cells, metadata={"kernelspec": KERNEL}))
        )
    # JupyterLab reopens a workspace's last tabs, which must not be another marker's notebook.
    workspace = path.stem.replace(".", "-")
    open_lab(args.out, f"/lab/workspaces/{workspace}/tree/{path.name}", args.others)
    return 0
