"""Decides which of the roster's columns takes which notebook's total, or else asks."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from autograder.catalogue import catalogue, choose
from autograder.gradebook.matching import is_excused
from autograder.gradebook.roster import Column, Roster, key
from autograder.gradebook.totals import Cohort
from linclass.errors import UserError

NO_POINTS = (
    "Not filled in: the worksheet gives no maximum for the grade. If the assignment uses a scale, "
    "set it to points."
)
NO_DATE = (
    "Not filled in: Moodle imports nothing without the column 'Last modified (grade)', and none "
    "was found. Give the worksheet as it was downloaded."
)
HIDDEN = (
    "Not filled in: the column says N/A for everyone. Canvas writes that, and imports no grade, "
    "while an anonymous assignment's grades are not posted, or while it is assigned to nobody."
)
_NUMBERED = re.compile(r"(?:notebook|nb|linclass|lab|hw|homework|assignment|problemset)0*(\d+)")
_OTHER_WORK = re.compile(r"\b(quiz|exam|test|midterm|reading|discussion|survey)(?![a-z])", re.I)


@dataclass(frozen=True)
class Target:
    column: Column
    notebooks: tuple[str, ...]  # whose totals are added up in it
    certain: bool  # It is what this class was set, so blanks score 0 and grades are replaced.


def chosen(roster: Roster, options: Sequence[str]) -> list[Target]:
    """What the --column options ask for. One that names no notebook has none here."""
    graded = [name for name, notebook in catalogue().items() if notebook.questions]
    result = []
    for option in options:
        named = re.fullmatch(r"(\d\w*(?: *\+ *\d\w*)*) *= *(.+)", option)
        names, title = (named[1].split("+"), named[2]) if named else ([], option)
        notebooks = tuple(choose([name.strip() for name in names], graded)) if names else ()
        result.append(Target(_column(roster, title), notebooks, True))
    if len({target.column for target in result}) < len(result):
        raise UserError("--column names one column twice. To add notebooks up, write 01+02=TITLE.")
    return result


def _column(roster: Roster, title: str) -> Column:
    if roster.kind == "list":
        raise UserError("--column needs a Canvas gradebook or a Moodle worksheet as the roster.")
    found = [column for column in roster.columns if column.header == title] or [
        column
        for column in roster.columns
        if key(title) in (key(column.header), key(column.title)) or f"({title})" in column.header
    ]
    if len(found) != 1:
        count = "more than one column" if found else "no column"
        raise UserError(f"--column: {title!r} fits {count}. {_choices(found or roster.columns)}")
    return found[0]


def _choices(columns: Sequence[Column]) -> str:
    return f"The columns are: {'; '.join(column.header for column in columns) or 'none'}."


def targets(
    roster: Roster, options: Sequence[str], cohort: Cohort
) -> tuple[list[Target], list[str]]:
    """The columns to fill in, and a line for each notebook that has none."""
    if roster.kind == "list":
        return [], ["The roster is neither Canvas's nor Moodle's, so it is not filled in."]
    if not cohort.notebooks:
        return [], []
    wanted = chosen(roster, options)
    if roster.kind == "moodle":
        wanted = wanted or [Target(c, (), True) for c in roster.columns if len(roster.columns) == 1]
        if any(target.column.points is None for target in wanted):
            return [], [NO_POINTS]
        if roster.modified is None:
            return [], [NO_DATE]
    elif not wanted:
        wanted = _by_title(roster, cohort)
    if any(_is_hidden(roster, target.column) for target in wanted):
        return [], [HIDDEN]
    found = []
    for target in wanted:
        notebooks = target.notebooks or tuple(cohort.assigned)
        adds_up = sum(cohort.possible.get(name, 0) for name in notebooks) == target.column.points
        if target.notebooks or len(notebooks) == 1 or (notebooks and adds_up):
            found.append(Target(target.column, notebooks, target.certain))
    placed = {name for target in found for name in target.notebooks}
    needed = cohort.assigned or cohort.worked_on
    unplaced = [name for name in needed if name not in placed]
    if not unplaced:
        return found, []
    numbers = "+".join(name[:2] for name in unplaced)
    return found, [
        f"Not filled in: it is not clear which column is for {', '.join(unplaced)}. Run "
        f"`linclass report` on this folder with --column '{numbers}=TITLE'. "
        + _choices(roster.columns)
    ]


def _by_title(roster: Roster, cohort: Cohort) -> list[Target]:
    columns = [column for column in roster.columns if not _OTHER_WORK.search(column.title)]
    found = []
    for name in cohort.worked_on:
        if name not in catalogue():  # It has been dropped from the course since.
            continue
        words = (key(name[3:]), key(catalogue()[name].title))
        fits = [column for column in columns if any(word in key(column.title) for word in words)]
        if not fits and name in cohort.assigned:
            # A number, or being the only column, says less: "Homework 1" may be other work.
            free = [c for c in columns if c.points == cohort.possible[name] or _is_empty(roster, c)]
            fits = [column for column in free if _number(column) == int(name[:2])]
            fits = fits or (free if len(roster.columns) == 1 else [])
        if len(fits) == 1:
            found.append(Target(fits[0], (name,), cohort.assigned == [name]))
    uses = Counter(target.column for target in found)
    return [target for target in found if uses[target.column] == 1]


def _number(column: Column) -> int | None:
    numbered = _NUMBERED.fullmatch(key(column.title))
    return int(numbered[1]) if numbered else None


def _is_hidden(roster: Roster, column: Column) -> bool:
    return all(key(row.cell(column.index)) == "na" for row in roster.rows)


def _is_empty(roster: Roster, column: Column) -> bool:
    cells = (row.cell(column.index) for row in roster.rows)
    return all(not cell or is_excused(cell) for cell in cells)
