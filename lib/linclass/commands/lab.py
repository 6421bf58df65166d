"""Open JupyterLab on your own copy of the course."""

import argparse
import os
from pathlib import Path

from linclass.files import HANDOUTS, PACKAGE, write_whole

OFFLINE = [
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    root = PACKAGE.parents[1]
    default = root / "work" if (root / "course.py").is_file() else Path("work")
    parser.add_argument("--folder", type=Path, default=default, help="for your work; default: work")
    parser.epilog = "Any other option, such as --no-browser or --port=9999, goes to JupyterLab."
    parser.set_defaults(others=[])


def hand_out(folder: Path) -> list[Path]:
    """Copy the notebooks that `folder` lacks. One that is there is never touched."""
    new = [path for path in sorted(HANDOUTS.glob("*.ipynb")) if not (folder / path.name).exists()]
    for path in new:
        write_whole(folder / path.name, path.read_bytes())
    return new


def open_lab(folder: Path, page: str, others: list[str]) -> None:
    """Serve `folder`, starting at the address `page`, until the user stops JupyterLab."""
    from jupyterlab.labapp import main as jupyterlab

    options = [*OFFLINE, f"--LabApp.default_url={page}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # as in a container
        options.append("--allow-root")
    os.chdir(folder)
    jupyterlab([*options, *others])


def run(args: argparse.Namespace) -> int:
    new = hand_out(args.folder)
    print(f"Your notebooks are in {args.folder.resolve()}", flush=True)
    open_lab(args.folder, f"/lab/tree/{new[0].name}" if new else "/lab", args.others)
    return 0
