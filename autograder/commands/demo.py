"""Make a synthetic class of 60, grade it and write its reports."""

import argparse
import shlex
from pathlib import Path

from linclass.errors import UserError

NOTICE = "SYNTHETIC.txt"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, nargs="?", default=Path("demo"), metavar="DIR", help="default: demo")
    add("--students", type=int, default=60, metavar="N", help="default: 60")
    parser.epilog = "Any other option, such as --unconfined, goes to the grade command."
    parser.set_defaults(others=[])


def run(args: argparse.Namespace) -> int:
    from autograder import cli, demo

    folder = args.folder
    if folder.exists() and any(folder.iterdir()) and not (folder / NOTICE).exists():
        raise UserError(f"{folder} holds other files. Name a new folder.")
    if not 1 <= args.students <= 100_000:
        raise UserError("--students must be from 1 to 100000.")
    folder.mkdir(parents=True, exist_ok=True)
    notice = "This class is synthetic: its students are numbers, and its answers model-written."
    (folder / NOTICE).write_text(notice + "\n", "utf-8")
    download, gradebook = demo.make_class(folder, args.students)
    command = ["grade", str(download), "--roster", str(gradebook), "--out", str(folder / "graded")]
    print(f"{notice}\nRunning: linclass {shlex.join(command + args.others)}\n", flush=True)
    return cli.main(command + args.others)
