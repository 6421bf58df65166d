"""Grade a file that a student e-mailed, in place of any upload of theirs."""

import argparse
from pathlib import Path

from msgspec.structs import replace

from autograder import store
from autograder.commands import _deciding
from linclass.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    _deciding.add_folder(parser)
    add("student", metavar="STUDENT", help=_deciding.STUDENT)
    add("files", type=Path, nargs="+", metavar="FILE", help="or 'none' to take added files back")
    _deciding.add_reason(parser)
    add("--late", action="store_true", help="count it as late work")
    add("--unconfined", action="store_true", help="as for grade")


def run(args: argparse.Namespace) -> int:
    from autograder.grading import emailed
    from autograder.grading.batch import grade_emailed

    out = args.out
    with store.lock(out):
        who = _deciding.finder(out, list(store.load(out)), or_new=True)(args.student)
        if args.files == [Path("none")]:
            _take_back(out, who.upload.id)
            return _deciding.decide(out, [], "The added files no longer count.", [who.student.id])
        reason = _deciding.reason(args.reason)
        kept = store.Emailed(emailed.keep(out, who.upload, args.files), reason, args.late)
        summary = grade_emailed(who.upload, kept, out, args.unconfined)
        done = f"Graded for {who.student.id}. A copy is kept in {out / kept.folder}."
        _deciding.decide(out, [], "\n".join([*summary.notes, done]), [who.student.id])
    return 1 if summary.faults else 0


def _take_back(out: Path, student: str) -> None:
    record = store.record_of(out, student)
    uploads = [graded for graded in record.uploads if not graded.emailed]
    if uploads == record.uploads:
        raise UserError(f"no file was added for {student}.")
    store.put(out, student, replace(record, uploads=uploads))
    store.finish(out, [])
