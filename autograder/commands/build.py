"""Generate the notebooks and tests from the masters, and grade the worked notebooks."""

import argparse

from autograder.blame import blaming


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("notebooks", nargs="*", metavar="NOTEBOOK", help="such as 01; default: all")
    parser.add_argument(
        "--check", action="store_true", help="write nothing; fail if a file is out of date"
    )


@blaming()
def run(args: argparse.Namespace) -> int:
    from autograder import lessons
    from autograder.authoring import proving, update
    from autograder.catalogue import choose

    changed = update.changes(args.notebooks)
    if not args.check:
        with update.applied(changed):
            proving.require_full_marks(choose(args.notebooks, list(lessons.masters())))
    for path, text in changed.items():
        print("out of date:" if args.check else "removed" if text is None else "wrote", path)
    if not changed:
        print("Every generated file is up to date.")
    return 1 if changed and args.check else 0
