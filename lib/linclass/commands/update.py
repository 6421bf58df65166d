"""Move your work into the newest version of its notebook. The old file is kept."""

import argparse
import sys
from pathlib import Path

from linclass.commands.lab import work_folder
from linclass.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="*",
        type=Path,
        default=[work_folder()],
        metavar="PATH",
        help="a notebook, or a folder of them; default: work",
    )
    parser.epilog = "Save and close the notebooks first."


def run(args: argparse.Namespace) -> int:
    from linclass.corrections.updating import outdated, update

    files = [file for path in args.paths for file in (outdated(path) if path.is_dir() else [path])]
    status = 0
    for file in files:
        try:
            print(update(file))
        except UserError as error:
            print(f"linclass: {error}", file=sys.stderr)
            status = 2
    if not files:
        print(f"No notebook in {', '.join(map(str, args.paths))} has a newer version.")
    elif not status:
        print("If Jupyter has one of them open, choose File > Reload Notebook from Disk.")
    return status
