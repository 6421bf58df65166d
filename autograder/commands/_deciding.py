"""What the commands that record a person's decision have in common."""

import argparse
import getpass
import math
from collections.abc import Callable, Collection
from pathlib import Path

from autograder import gradebook, store
from autograder.commands.report import graded_folder
from autograder.gradebook import Found
from autograder.marking import ledger
from autograder.results import Result, Student
from autograder.spreadsheet import number
from linclass.errors import UserError

STUDENT = "as in the student column of scores.csv, or any id, login or address in the roster"
SHOWN = 5  # totals, after a decision


def add_folder(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("out", type=graded_folder, metavar="DIR", help="the --out of grade")


def add_reason(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--reason", type=str.strip, default="", help="shown to the student")


def reason(text: str) -> str:
    if not text:
        raise UserError('give a reason, which the student will see: --reason "..."')
    return text


def marker() -> str:
    return getpass.getuser()


def amount(text: str) -> float | None:
    """None for 'none', which takes a decision back."""
    if text.strip().lower() == "none":
        return None
    value = number(text.strip().removeprefix("+"))
    if value is None or not math.isfinite(value):
        raise UserError(f"{text!r} is neither a number nor 'none'.")
    return value


def finder(out: Path, results: list[Result], or_new: bool = False) -> Callable[[str], Found]:
    """With `or_new`, an unknown id is a new student, unless there is a roster to check it by."""
    find, listed = gradebook.finder(out, results), gradebook.has_roster(out)

    def found(who: str) -> Found:
        if known := find(who.strip()):
            return known
        if listed or not or_new or not who.strip():
            where = "neither scores.csv nor the roster" if listed else "no row of scores.csv"
            raise UserError(f"{where} has a student {who!r}.")
        print(f"No upload so far has the id {who!r}, so this is a new student.")
        return Found(Student(who.strip()), Student(who.strip()))

    return found


def check_question(name: str, results: list[Result], whose: str) -> None:
    names = dict.fromkeys(mark.question for r in results for mark in r.marks if mark.question)
    if name not in names:
        raise UserError(f"{name!r} is not one of {whose} questions: {', '.join(names)}.")


def decide(
    out: Path, entries: list[ledger.Entry], done: str, students: Collection[str] = ()
) -> int:
    """Record the entries, rewrite the reports, and say what these students' totals now are."""
    from autograder import reports
    from autograder.gradebook.totals import Cohort
    from autograder.marking.counted import counted, withheld

    with store.lock(out):
        if entries:
            ledger.append(out, *entries)
        print(done)
        reports.write_all(out)
        results, _ = counted(out)
    cohort = Cohort(results)
    for student in [student for student in students if student in cohort.students][:SHOWN]:
        total = cohort.overall(student)
        gap = f" so far, and not for import ({total.gap})" if total.gap else ""
        print(f"  {student}: {round(total.marked, 2):g} of {total.possible:g}{gap}")
    print("The reports and import files are up to date.", *withheld(results), sep="\n")
    return 0
