"""Puts totals into the grade cells of the TA's own file, and touches nothing else."""

import re
from collections.abc import Sequence

from autograder.gradebook.columns import Target
from autograder.gradebook.matching import Matching, is_excused, label, listing
from autograder.gradebook.roster import Roster
from autograder.gradebook.sheet import number
from autograder.gradebook.totals import Cohort

MOODLE_RULE = (
    "Moodle skips a grade that was changed there after this worksheet was downloaded, "
    "as by an earlier import. Download it afresh before importing again."
)


def fill(
    roster: Roster, targets: Sequence[Target], cohort: Cohort, matching: Matching
) -> tuple[bytes, list[str]]:
    """The file to import, and lines that say what was and was not filled in."""
    decimal_mark = _decimal_mark(roster)
    cells: dict[tuple[int, int], str] = {}
    lines = []
    for target in targets:
        grades, notes = _grades(roster, target, cohort, matching)
        for row, grade in grades.items():
            cells[row, target.column.index] = f"{grade:.2f}".replace(".", decimal_mark)
        ours = sum(cohort.possible.get(name, 0) for name in target.notebooks)
        theirs = target.column.points
        scaled = f", scaled from {ours:g} to {theirs:g} points" if theirs and theirs != ours else ""
        lines.append(
            f"{len(grades)} of {len(roster.rows)} grades filled in under "
            f'"{target.column.header}", from {" + ".join(target.notebooks)}{scaled}.'
        )
        lines += [listing(heading, names) for heading, names in notes.items()]
    return roster.sheet.replaced(cells), lines + [MOODLE_RULE] * (roster.kind == "moodle")


def _grades(
    roster: Roster, target: Target, cohort: Cohort, matching: Matching
) -> tuple[dict[int, float], dict[str, list[str]]]:
    grades = {}
    notes: dict[str, list[str]] = {}
    assigned = target.certain or set(target.notebooks) <= set(cohort.assigned)
    for student, row in matching.rows.items():
        if not assigned and cohort.handed[student].attempted.isdisjoint(target.notebooks):
            continue
        before = roster.sheet.cell(row.index, target.column.index)
        total = cohort.total(student, target.notebooks)
        if is_excused(before):
            note = "Excused, so left as it was"
        elif total.gap:
            note = f"Left as it was, because of: {total.gap}"
        else:
            scale = target.column.points / total.possible if target.column.points else 1
            grade = round(total.marked * scale, 2)
            if number(before) == grade or not before:
                grades[row.index] = grade
                continue
            if target.certain:
                grades[row.index] = grade
                note = "Replaces a different grade"
            else:
                note = "Has a different grade, which is replaced only with --column"
        notes.setdefault(note, []).append(label(row))
    return grades, notes


def _decimal_mark(roster: Roster) -> str:
    """That of the file's own points and grades. Where it has none, semicolons go with commas."""
    columns = [column.index + (roster.kind == "moodle") for column in roster.columns]
    columns += [column.index for column in roster.columns]
    for row in range(len(roster.sheet.rows)):
        for column in columns:
            if found := re.fullmatch(r"\d+([.,])\d+", roster.sheet.cell(row, column)):
                return found[1]
    return "," if roster.sheet.separator == ";" else "."
