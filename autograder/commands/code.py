"""Write each student's code as a plain file, for MOSS or JPlag."""

import argparse

from autograder import store
from autograder.commands.report import graded_folder
from linclass.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("out", type=graded_folder, metavar="DIR", help="the --out of grade")


def run(args: argparse.Namespace) -> int:
    from autograder.marking.counted import counted
    from autograder.similarity import export

    folder = args.out / "code"
    with store.lock(args.out):
        written = export.write(folder, counted(args.out)[0])
    if not written:
        raise UserError(
            f"{args.out} holds no code. If the first release graded it, run `linclass grade` again."
        )
    print(f"Wrote the code of {written} uploads, and the published solutions, in {folder}")
    return 0
