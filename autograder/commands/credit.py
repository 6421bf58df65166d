"""Give everyone full marks on a bad question."""

import argparse

from autograder import store
from autograder.commands import _deciding
from autograder.marking.ledger import Credit


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _deciding.add_folder(parser)
    parser.add_argument("question", metavar="QUESTION", help="as in scores.csv")
    _deciding.add_reason(parser)
    parser.add_argument("--undo", action="store_true", help="take the credit back")


def run(args: argparse.Namespace) -> int:
    _deciding.check_question(args.question, list(store.load(args.out)), "the class's")
    reason = None if args.undo else _deciding.reason(args.reason)
    credit = Credit(marker=_deciding.marker(), question=args.question, reason=reason)
    now = "is marked as before" if args.undo else "gives full marks to everyone who was asked it"
    return _deciding.decide(args.out, [credit], f"{args.question} {now}.")
