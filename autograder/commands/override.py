"""Set a student's mark for a question, or their whole total, by hand."""

import argparse

from autograder import store
from autograder.catalogue import catalogue, choose
from autograder.commands import _deciding
from autograder.gradebook.totals import Cohort
from autograder.marking import ledger
from autograder.marking.adjusting import uploaded_score
from autograder.marking.final import final
from autograder.marking.ledger import TOTAL, Override
from autograder.results import Result
from linclass.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    _deciding.add_folder(parser)
    add("student", metavar="STUDENT", help=_deciding.STUDENT)
    add(
        "question",
        metavar="QUESTION",
        help=f"as in scores.csv; or '{TOTAL}', which needs no upload",
    )
    add("score", metavar="SCORE", help="the new mark, or 'none' to take one back")
    _deciding.add_reason(parser)
    add("--notebook", nargs="+", default=[], help="what a total is for (default: the class's)")


def run(args: argparse.Namespace) -> int:
    question, score = args.question, _deciding.amount(args.score)
    stored, marks = list(store.load(args.out)), ledger.read(args.out)
    who = _deciding.finder(args.out, stored, or_new=question == TOTAL)(args.student)
    standing = marks.overrides.pop((who.upload.id, question), None)  # to see the mark beneath it
    own = [final(result, marks) for result in stored if result.student.id == who.upload.id]
    notebooks, answer, possible = {}, "", None
    if score is None:
        if not standing:
            raise UserError(f"{question} has no override for {who.student.id}.")
        was, done = None, f"{question} for {who.student.id} has no override."
    else:
        if question == TOTAL:
            notebooks = _assignment(args.notebook, stored)
            was = uploaded_score([result for result in own if result.notebook in notebooks])
            possible = sum(notebooks.values())
        else:
            if not any(result.notebook for result in own):
                raise UserError(f"{who.student.id} has no graded notebook. Override their {TOTAL}.")
            _deciding.check_question(question, own, "their")
            mark = next(m for result in own for m in result.marks if m.question == question)
            was, answer, possible = mark.score, mark.answer, mark.possible or 0
        if not 0 <= score <= possible:
            raise UserError(f"the mark for {question} must be from 0 to {possible:g}.")
        done = f"{question} for {who.student.id} is now {score:g} of {possible:g}."
    override = Override(
        marker=_deciding.marker(),
        question=question,
        student=who.upload.id,
        answer=ledger.digest(answer),
        was=was,
        score=score,
        reason=args.reason if score is None else _deciding.reason(args.reason),
        possible=possible,
        who=who.upload if notebooks else None,
        notebooks=notebooks,
    )
    return _deciding.decide(args.out, [override], done, [who.student.id])


def _assignment(wanted: list[str], stored: list[Result]) -> dict[str, float]:
    """What each of its notebooks is worth."""
    cohort, graded = Cohort(stored), [name for name, n in catalogue().items() if n.questions]
    names = choose(wanted, graded) if wanted else cohort.assigned
    if not names:
        raise UserError("the class has no notebook in common, so say which with --notebook.")
    return {
        name: cohort.possible.get(name) or sum(q.points for q in catalogue()[name].questions)
        for name in names
    }
