"""Start a notebook, with one example of each part to edit."""

import argparse
import re
from keyword import iskeyword
from pathlib import Path

from autograder.blame import REFERENCE
from autograder.settings import INSTALLED, PACKAGE
from linclass import files
from linclass.errors import UserError

TEMPLATE = PACKAGE / "authoring" / "template"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("notebook", metavar="NN_name", help="such as 11_nearest_mean")


def run(args: argparse.Namespace) -> int:
    if INSTALLED:
        raise UserError("Notebooks are written in a checkout of the repository, not in a wheel.")
    number, _, lesson = args.notebook.partition("_")
    if not re.fullmatch(r"[0-9]{2}_[a-z][a-z0-9_]*", args.notebook) or iskeyword(lesson):
        raise UserError("Give two digits and a Python name in lower case, as in 11_nearest_mean.")
    homes = {
        "staff": PACKAGE / "lessons" / lesson,
        "students": files.PACKAGE / "lessons" / lesson,
        "reference.py": REFERENCE / f"{lesson}.py",
    }
    taken = [*(PACKAGE / "lessons").glob(f"*/{number}_*.md"), *filter(Path.exists, homes.values())]
    if taken:
        raise UserError(f"{taken[0]} exists. Choose a number and a name that are both free.")
    words = {
        "NOTEBOOK": args.notebook,
        "LESSON": lesson,
        "CLASS": lesson.title().replace("_", ""),
        "TITLE": lesson.replace("_", " ").capitalize(),
    }

    def filled(text: str) -> str:
        return re.sub("|".join(words), lambda word: words[word[0]], text)

    for source in sorted(TEMPLATE.rglob("[!.]*.*")):
        home, *inside = (
            filled(source.relative_to(TEMPLATE).as_posix()).removesuffix(".in").split("/")
        )
        path = homes[home].joinpath(*inside)
        is_text = source.suffix == ".in"
        files.write_whole(
            path, filled(source.read_text("utf-8")) if is_text else source.read_bytes()
        )
        print("wrote", path)
    print(f"Edit these as docs/authors.md says, and run `linclass build {number}`.")
    return 0
