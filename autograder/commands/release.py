"""Write what students get, as a folder and a zip."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="the zip is written beside it")
    parser.add_argument("notebooks", nargs="*", metavar="NOTEBOOK", help="such as 01; default: all")


def run(args: argparse.Namespace) -> int:
    from autograder.authoring import release
    from autograder.catalogue import catalogue, choose

    notebooks = choose(args.notebooks, list(catalogue()))
    zip_path = release.write(args.folder, notebooks)
    print(f"Released {', '.join(notebooks)}\nFolder: {args.folder}\nZip:    {zip_path}")
    return 0
