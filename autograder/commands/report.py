"""Write marks, feedback and the class report again, without regrading."""

import argparse
from pathlib import Path

from autograder import gradebook, store


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("out", type=graded_folder, metavar="DIR", help="the --out of grade")
    gradebook.add_arguments(parser)


def graded_folder(text: str) -> Path:
    if not (Path(text) / "results").is_dir():
        raise argparse.ArgumentTypeError(f"{text} holds no results. Name the --out of grade.")
    return Path(text)


def run(args: argparse.Namespace) -> int:
    from autograder import reports

    with store.lock(args.out):
        gradebook.keep_roster(args.roster, args.out, args.column, args.partners)
        print(reports.write_all(args.out))
    return 0
