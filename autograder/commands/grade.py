"""Grade a notebook, a folder, or a zip from an LMS."""

import argparse
import hashlib
import os
import sys
from pathlib import Path

from autograder import gradebook
from linclass.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("submissions", type=Path, metavar="SUBMISSIONS", help="a notebook, a folder or a zip")
    add("--out", type=Path, required=True, metavar="DIR", help="where marks and reports are kept")
    gradebook.add_arguments(parser)
    add("--pattern", help="where the id is in a file's name, such as '{name} - {id} - *'")
    add("--workers", type=_count, metavar="N", help="uploads to grade at once (default: all cores)")
    add(
        "--unconfined",
        action="store_true",
        help="let students' code read and change all that you can; for Windows",
    )


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("give a whole number, 1 or more")
    return int(text)


def run(args: argparse.Namespace) -> int:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # before NumPy loads: each worker has one core
    # Half of otter's import is this optional parser of web addresses, which grading never uses.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    from autograder import intake, reports, store
    from autograder.grading.batch import grade

    submissions, out = args.submissions, args.out
    if submissions.resolve() == out.resolve():
        raise UserError(f"give --out a folder of its own, such as {submissions / 'graded'}.")
    uploads = intake.collect(submissions, args.pattern, ignore=out)
    batch = hashlib.sha256(os.fsencode(submissions.resolve())).hexdigest()[:12]
    with store.lock(out):
        gradebook.keep_roster(args.roster, out, args.column, args.partners)
        summary = grade(
            uploads, out, args.workers, args.unconfined, batch=batch, source=str(submissions)
        )
        how = f"confined by {summary.confinement}" if summary.confinement else "NOT CONFINED"
        print(f"Uploads: {summary.graded} graded, {summary.reused} unchanged. Answers ran {how}.")
        print(*summary.notes, reports.write_all(out), sep="\n")
    if summary.faults:
        print(
            f"linclass: the grader failed on {summary.faults} of the uploads. The grader_fault "
            f"rows of {out / 'scores.csv'} give the cause. The same command tries those again.",
            file=sys.stderr,
        )
    return 1 if summary.faults else 0
