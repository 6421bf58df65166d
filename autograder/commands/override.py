"""Set a student's mark by hand, with a reason."""

import argparse
import getpass

from autograder import store
from autograder.commands.report import graded_folder
from autograder.marking import ledger
from autograder.marking.final import final
from linclass.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("out", type=graded_folder, metavar="DIR", help="the --out of grade")
    add("student", metavar="STUDENT", help="as in the student column of scores.csv")
    add("question", metavar="QUESTION", help="as in the question column")
    add("score", type=_score, metavar="SCORE", help="the new mark, or 'none' to take one back")
    add("--reason", required=True, help="shown to the student")


def _score(text: str) -> float | None:
    try:
        return None if text.lower() == "none" else float(text.replace(",", "."))
    except ValueError:
        raise argparse.ArgumentTypeError("give a number, or 'none'") from None


def run(args: argparse.Namespace) -> int:
    from autograder import reports

    if not args.reason.strip():
        raise UserError("an override needs a reason.")
    with store.lock(args.out):
        marks = ledger.read(args.out)
        marks.overrides.clear()  # to see the mark that this one replaces
        results = [final(r, marks) for r in store.record_of(args.out, args.student).current()]
        own = {mark.question: mark for r in results for mark in r.marks if mark.question}
        if not own:
            raise UserError(
                f"no graded notebook belongs to a student with the id {args.student!r}."
            )
        if not (mark := own.get(args.question)):
            raise UserError(f"{args.question!r} is not one of their questions: {', '.join(own)}.")
        if args.score is not None and not 0 <= args.score <= (mark.possible or 0):
            raise UserError(f"the mark for {args.question} must be from 0 to {mark.possible:g}.")
        override = ledger.Override(
            question=args.question,
            marker=getpass.getuser(),
            student=args.student,
            answer=ledger.digest(mark.answer),
            was=mark.score,
            score=args.score,
            reason=args.reason.strip(),
        )
        ledger.append(args.out, override)
        reports.write_all(args.out)
    now = "has no override" if args.score is None else f"is now {args.score:g} of {mark.possible:g}"
    print(f"{args.question} for {args.student} {now}. The reports are up to date.")
    return 0
