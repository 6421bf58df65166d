"""Set a class quiz from the bank: papers to print, keys, and files for Moodle and Canvas."""

import argparse
import secrets
from pathlib import Path

from autograder.blame import blaming
from linclass.errors import UserError

MOST_VERSIONS = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a new folder")
    parser.add_argument(
        "notebooks", nargs="+", metavar="NOTEBOOK", help="the topics, such as 01 02 or kernels"
    )
    parser.add_argument("--length", type=int, default=10, help="questions on a paper; default: 10")
    parser.add_argument("--versions", type=int, default=2, help="default: 2")
    parser.add_argument("--seed", type=int, help="to set the same quiz again; default: a new one")
    parser.add_argument("--title", default="Quiz")
    parser.add_argument(
        "--only", choices=("private", "practice"), help="which questions to use; default: both"
    )


@blaming()
def run(args: argparse.Namespace) -> int:
    from autograder import lessons, papers
    from autograder.catalogue import choose
    from autograder.papers.quiz import PRIVATE, draw, private_questions
    from linclass.quiz import bank, text

    if args.length < 1:
        raise UserError("--length must be at least 1.")
    if not 1 <= args.versions <= MOST_VERSIONS:
        raise UserError(f"--versions must be from 1 to {MOST_VERSIONS}.")
    if not (title := " ".join(args.title.split())) or not title.isprintable():
        raise UserError("--title must be a line of plain text.")
    notebooks = choose(args.notebooks, list(lessons.masters()))
    private = [] if args.only == "practice" else private_questions()
    practice = [] if args.only == "private" else bank.load()
    questions = [q for q in (*practice, *private) if q.notebook in notebooks]
    for name in notebooks:
        if not any(question.notebook == name for question in questions):
            file = lessons.masters()[name].with_name(PRIVATE)
            advice = f" They go in {file}." if args.only == "private" else " Leave it out."
            raise UserError(f"{name} has no {args.only or 'practice'} questions.{advice}")
    seed = secrets.randbelow(10**9) if args.seed is None else args.seed
    quiz = draw(questions, args.length, args.versions, title, seed)
    papers.write(args.folder, quiz)
    unseen = sum(posed.question in private for posed in quiz.versions[0])
    print(
        f"Set {text.count(args.length)} ({unseen} private) in "
        f"{text.count(args.versions, 'version')}, with --seed {seed}\n"
        f"Folder: {args.folder}\n"
        "Print each paper-N.html from a browser. keys.html, moodle.xml and canvas.zip hold answers."
    )
    return 0
