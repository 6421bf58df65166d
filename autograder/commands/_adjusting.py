"""`penalty` and `bonus`, which differ only in sign."""

import argparse
from collections.abc import Callable, Iterator
from pathlib import Path

from autograder import store
from autograder.commands import _deciding
from autograder.gradebook import Found
from autograder.marking import ledger
from autograder.marking.ledger import Adjusting
from autograder.spreadsheet import number, read_csv
from linclass.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    _deciding.add_folder(parser)
    parser.add_argument(
        "amount",
        nargs="?",
        metavar="AMOUNT",
        help="points, such as 2; a share of the marks earned, such as 10%%; 'none' takes one back",
    )
    add = parser.add_mutually_exclusive_group(required=True).add_argument
    add("--student", help=_deciding.STUDENT)
    add("--late", action="store_true", help="for all late work, also any that comes later")
    add("--csv", type=Path, metavar="FILE", help="rows of student, amount and (if you like) reason")
    _deciding.add_reason(parser)


def run(args: argparse.Namespace, name: str, sign: int) -> int:
    if (args.amount is None) == (args.csv is None):
        raise UserError("give an AMOUNT with --student or --late, and none with --csv.")
    results = list(store.load(args.out))
    find = _deciding.finder(args.out, results)
    if args.csv:
        entries = list(_from_csv(args.csv, find, args.reason, sign))
    else:
        student = None if args.late else find(args.student).student.id
        entries = [_entry(student, args.amount, args.reason, sign)]
    standing = ledger.read(args.out).adjustings
    for entry in entries:
        if entry.amount is None and (entry.student, entry.reason) not in standing:
            reasons = [repr(reason) for student, reason in standing if student == entry.student]
            known = f"Give its --reason: {', '.join(reasons)}." if reasons else "It has none."
            raise UserError(f"nothing was taken back for {entry.student or 'late work'}. {known}")
    students = [entry.student for entry in entries if entry.student]
    whom = f"{len(students)} rows" if args.csv else args.student or "all late work"
    done = "taken back" if all(entry.amount is None for entry in entries) else "recorded"
    return _deciding.decide(args.out, [*entries], f"The {name} is {done} for {whom}.", students)


def _entry(student: str | None, text: str, reason: str, sign: int) -> Adjusting:
    per_cent = text.endswith("%")
    amount = _deciding.amount(text.removesuffix("%"))
    if amount is not None and (amount < 0 or (per_cent and amount > 100)):
        raise UserError(f"{text!r} is no amount. Leave out any minus sign, and stay within 100%.")
    return Adjusting(
        marker=_deciding.marker(),
        student=student,
        reason=reason if amount is None else _deciding.reason(reason),
        amount=amount and sign * amount,
        per_cent=per_cent,
    )


def _from_csv(
    path: Path, find: Callable[[str], Found], reason: str, sign: int
) -> Iterator[Adjusting]:
    """A row with no amount is passed over. So is a header: a first row with no digit in it."""
    rows = [(line, row) for line, row in enumerate(read_csv(path), 1) if any(row[1:2])]
    header = rows.pop(0)[1] if rows and _is_header(rows[0][1]) else []
    if not rows:
        raise UserError(f"{path} needs rows of student, amount and (if you like) reason.")
    # Under a heading such as "Penalty (%)", a plain 10 could mean points or per cent.
    unit = "%" if header and ("%" in header[1] or "cent" in header[1].lower()) else ""
    seen: dict[tuple[str | None, str], int] = {}
    for line, (who, amount, *rest) in rows:
        try:
            own = "".join(rest[:1])
            if any(rest[max(len(header) - 2, 1) :]) or number(own.removesuffix("%")) is not None:
                raise UserError("it must be student, amount, reason. Put quotes round any comma.")
            text = amount.removesuffix(unit) + unit
            entry = _entry(find(who).student.id, text, own or reason, sign)
            if (first := seen.setdefault((entry.student, entry.reason), line)) != line:
                raise UserError(f"row {first} has the same student and reason.")
        except UserError as error:
            raise UserError(f"nothing was recorded. Row {line} of {path}: {error}") from None
        yield entry


def _is_header(row: list[str]) -> bool:
    return row[1].lower() != "none" and not any(letter.isdigit() for letter in row[0] + row[1])
