"""Write what students get, as a folder and a zip."""

import argparse
from pathlib import Path

from autograder.blame import blaming


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="the zip is written beside it")
    parser.add_argument("notebooks", nargs="*", metavar="NOTEBOOK", help="such as 01; default: all")
    parser.add_argument(
        "--solutions",
        action="store_true",
        help="write the worked notebooks with their outputs instead, for after the deadline",
    )


@blaming()
def run(args: argparse.Namespace) -> int:
    from autograder import lessons
    from autograder.authoring import release
    from autograder.catalogue import choose

    notebooks = choose(args.notebooks, list(lessons.masters()))
    print(f"Grading and running {', '.join(notebooks)}", flush=True)
    zip_path = release.make(args.folder, notebooks, args.solutions)
    what = "the SOLUTIONS, for after the deadline" if args.solutions else "for students"
    print(f"Released {what}\nFolder: {args.folder}\nZip:    {zip_path}")
    return 0
