"""Write a Gradescope autograder zip for one notebook."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("notebook", metavar="NOTEBOOK", help="its number or name, such as 01")
    parser.add_argument(
        "--out", type=Path, metavar="FILE", help="default: autograder-NOTEBOOK.zip, in this folder"
    )


def run(args: argparse.Namespace) -> int:
    from autograder.catalogue import catalogue, choose
    from autograder.gradescope.package import autograder_zip
    from linclass.files import write_whole

    graded = [name for name, notebook in catalogue().items() if notebook.questions]
    (name,) = choose([args.notebook], graded)
    path = args.out or Path()
    if path.is_dir():
        path /= f"autograder-{name}.zip"
    write_whole(path, autograder_zip(name))
    questions = catalogue()[name].questions
    written = sum(question.points for question in questions if question.kind == "written")
    automatic = sum(question.points for question in questions) - written
    print(
        f"Wrote {path}. It holds the hidden tests and their seed, so keep it from students.\n"
        f"On Gradescope, give the autograder {automatic:g} points, and enable manual grading "
        f"with {written:g} points for the written answer."
    )
    return 0
