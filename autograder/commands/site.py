"""Write the course as a book: a static site to read, search and practise on."""

import argparse
from pathlib import Path

from autograder.blame import blaming


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a new folder, or an earlier book")
    parser.add_argument("notebooks", nargs="*", metavar="NOTEBOOK", help="such as 01; default: all")


@blaming()
def run(args: argparse.Namespace) -> int:
    from autograder import lessons
    from autograder.authoring import site
    from autograder.catalogue import choose

    notebooks = choose(args.notebooks, list(lessons.masters()))
    print(f"Running {', '.join(notebooks)}", flush=True)
    site.make(args.folder, notebooks)
    print(f"The book is in {args.folder}. To read it, open {args.folder / 'index.html'}")
    return 0
