"""Move your work into the newest version of its notebook. The old file is kept."""

import argparse
import sys
from pathlib import Path

from linclass.commands.lab import work_folder
from linclass.errors import UserError
from linclass.files import HANDOUTS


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
    from linclass.corrections.updating import update

    files = [file for path in args.paths for file in (_within(path) if path.is_dir() else [path])]
    if not files:
        raise UserError(f"There is no notebook to update in {', '.join(map(str, args.paths))}.")
    status = 0
    for file in files:
        try:
            print(update(file))
        except UserError as error:
            print(f"linclass: {error}", file=sys.stderr)
            status = 2
    print("If Jupyter has an updated notebook open, choose File > Reload Notebook from Disk.")
    return status


def _within(folder: Path) -> list[Path]:
    """Those with the course's names too, so that the student hears if one cannot be read."""
    from linclass.corrections.updating import outdated

    named = {folder / path.name for path in HANDOUTS.glob("*.ipynb")}
    return sorted({*outdated(folder), *filter(Path.exists, named)})
