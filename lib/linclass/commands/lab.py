"""Open JupyterLab on your own copy of the course."""

import argparse
import os
import sys
from pathlib import Path

from linclass.files import HANDOUTS, PACKAGE, write_whole

OFFLINE = [
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
]
DEFAULTS = PACKAGE / "jupyter"  # settings, such as not to ask about Jupyter's news


def work_folder() -> Path:
    root = PACKAGE.parents[1]
    return root / "work" if (root / "course.py").is_file() else Path("work")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--folder", type=Path, default=work_folder(), help="for your work; default: work"
    )
    parser.epilog = "Any other option, such as --no-browser or --port=9999, goes to JupyterLab."
    parser.set_defaults(others=[])


def hand_out(folder: Path) -> list[Path]:
    """Copy the notebooks that `folder` lacks. One that is there is never touched."""
    new = [path for path in sorted(HANDOUTS.glob("*.ipynb")) if not (folder / path.name).exists()]
    for path in new:
        write_whole(folder / path.name, path.read_bytes())
    return new


def offer_updates(folder: Path) -> None:
    """Ask before JupyterLab opens any notebook, or hides the terminal."""
    from linclass.corrections.updating import outdated, update

    if not (paths := outdated(folder)):
        return
    print(f"There is a newer version of {', '.join(path.name for path in paths)}.")
    print("An update moves all your work into it, and keeps the old file.", flush=True)
    if _ask("Update now? [Y/n] ") in ("", "y", "yes"):
        print(*map(update, paths), sep="\n")
        _ask("Press Enter to open JupyterLab. ")
    else:
        print("To update, run `python3 course.py update`, or the notebook's last cell.")


def _ask(question: str) -> str | None:
    """None if nobody is there to answer."""
    try:
        return input(question).strip().lower() if sys.stdin.isatty() else None
    except EOFError:
        return None


def open_lab(folder: Path, page: str, others: list[str]) -> None:
    """Serve `folder`, starting at the address `page`, until the user stops JupyterLab."""
    from jupyterlab.labapp import main as jupyterlab

    options = [*OFFLINE, f"--LabApp.default_url={page}"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # as in a container
        options.append("--allow-root")
    searched = [os.environ.get("JUPYTER_CONFIG_PATH"), str(DEFAULTS)]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, searched))
    os.chdir(folder)
    jupyterlab([*options, *others])


def run(args: argparse.Namespace) -> int:
    offer_updates(args.folder)
    new = hand_out(args.folder)
    print(f"Your notebooks are in {args.folder.resolve()}", flush=True)
    open_lab(args.folder, f"/lab/tree/{new[0].name}" if new else "/lab", args.others)
    return 0
