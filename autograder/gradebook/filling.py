"""The files to import. They hold our marks and what the importer needs, so they undo nothing."""

from collections.abc import Sequence

from autograder.gradebook.columns import Target
from autograder.gradebook.matching import Matching, is_excused, label, listing, plain_id
from autograder.gradebook.roster import Column, Roster, Row, Table
from autograder.gradebook.totals import Cohort
from autograder.spreadsheet import number


def fill(
    roster: Roster, targets: Sequence[Target], cohort: Cohort, matching: Matching
) -> tuple[list[Table], list[str]]:
    """The tables to import, and lines that say what was and was not filled in."""
    cells: dict[Row, dict[Column, str]] = {row: {} for row in roster.rows}
    lines = []
    for target in targets:
        ours = sum(cohort.possible.get(name, 0) for name in target.notebooks)
        theirs = target.column.points or ours
        grades, notes = _grades(roster, target, theirs, cohort, matching)
        for row, grade in grades.items():
            cells[row][target.column] = f"{grade:.2f}"  # Both read a point, in any language.
        scaled = f", scaled from {ours:g} to {theirs:g} points" if theirs != ours else ""
        scaled += "" if target.column.points else ", not scaled, as the column gives no points"
        lines.append(
            f"{len(grades)} of {len(roster.rows)} grades filled in under "
            f'"{target.column.header}", from {" + ".join(target.notebooks)}{scaled}.'
        )
        lines += [listing(heading, names) for heading, names in notes.items()]
    # Canvas takes an empty cell to mean "remove the grade", so no table may have one.
    tables: dict[tuple[Column, ...], Table] = {}
    layout = _moodle if roster.kind == "moodle" else _canvas
    for row, own in cells.items():
        if own:
            header, line = layout(roster, row, own)
            tables.setdefault(tuple(own), [header]).append(line)
    return [tables[columns] for columns in sorted(tables, key=len, reverse=True)], lines


def _canvas(roster: Roster, row: Row, grades: dict[Column, str]) -> tuple[list[str], list[str]]:
    """With no Points Possible row, which would set the assignment's points."""
    header = ["Student", "ID", "Section", *(column.header for column in grades)]
    return header, [
        row.name,
        plain_id(row.id),
        row.cell(roster.column("section")),
        *grades.values(),
    ]


def _moodle(roster: Roster, row: Row, grades: dict[Column, str]) -> tuple[list[str], list[str]]:
    assert roster.modified is not None
    identifier = roster.header[row.cells.index(row.aliases[0])]
    header = [identifier, *(column.header for column in grades), roster.header[roster.modified]]
    return header, [row.aliases[0], *grades.values(), row.cell(roster.modified)]


def _grades(
    roster: Roster, target: Target, points: float, cohort: Cohort, matching: Matching
) -> tuple[dict[Row, float], dict[str, list[str]]]:
    grades = {}
    notes: dict[str, list[str]] = {}
    assigned = target.certain or set(target.notebooks) <= set(cohort.assigned)
    for student, row in matching.rows.items():
        if not assigned and cohort.handed[student].attempted.isdisjoint(target.notebooks):
            continue
        before = row.cell(target.column.index)
        total = cohort.total(student, target.notebooks)
        grade = round(total.marked * points / total.possible, 2) if total.possible else 0.0
        said = []
        if roster.kind == "moodle" and grade > points:
            grade, said = points, ["Cut to the maximum, as Moodle takes no more"]
        differs = bool(before) and number(before) != grade
        if is_excused(before):
            said = ["Excused, so left out"]
        elif why := matching.withheld.get(student) or total.gap:
            said = [f"Left out, because of: {why}"]
        elif differs and not target.certain:
            said = ["Has a different grade, which is replaced only with --column"]
        else:
            grades[row] = grade
            said += ["Replaces a different grade"] * differs
        for note in said:
            notes.setdefault(note, []).append(label(row))
    return grades, notes
