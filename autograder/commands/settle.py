"""Choose how to mark a question that was changed after it was handed out."""

import argparse

from autograder import store
from autograder.commands import _deciding
from autograder.marking.ledger import KeyChoice
from linclass.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _deciding.add_folder(parser)
    parser.add_argument("question", metavar="QUESTION", help="as in scores.csv")
    parser.add_argument(
        "key",
        choices=["old", "new"],
        help="old: by the key to the words that they were given; new: by today's key or tests",
    )


def run(args: argparse.Namespace) -> int:
    results = list(store.load(args.out))
    _deciding.check_question(args.question, results, "the class's")
    held = [m for r in results for m in r.marks if m.question == args.question and m.choices]
    if not held:
        raise UserError(f"no answer to {args.question} waits for a choice.")
    if any(args.key not in mark.choices for mark in held):
        raise UserError("an exercise's old tests are not kept. Use `credit` or `override`.")
    choice = KeyChoice(marker=_deciding.marker(), question=args.question, key=args.key)
    done = f"{len(held)} answers to {args.question} are marked by the {args.key} question."
    return _deciding.decide(args.out, [choice], done)
