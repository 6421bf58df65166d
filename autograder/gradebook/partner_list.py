"""Reads who works with whom: a team on each row, or a table with a column for the group."""

import re

from autograder.gradebook.matching import plain_id
from autograder.gradebook.roster import HEADER_ROWS, ID_HEADERS, id_columns, key
from autograder.spreadsheet import parse_csv
from linclass.errors import UserError

# Headers, as `key` gives them.
_GROUP = re.compile(r"(group|team|pair)(name|id|number|no)?")
_MEMBER = re.compile(
    r"(?P<role>partner|member|student|teammate)s?(?P<number>\d|[a-f])?(id|login|username|email)?"
)


def read_partners(data: bytes, name: str) -> list[list[str]]:
    """Each team's members, as the file spells them."""
    rows = [(number, row) for number, row in enumerate(parse_csv(data, name), 1) if row]
    start = next((i for i, (_, row) in enumerate(rows[:HEADER_ROWS]) if _is_header(row)), None)
    teams: dict[str, list[str]] = {}
    if start is None:
        teams = {f"row {number}": row for number, row in rows}
    else:
        header = rows[start][1]
        group, members = _group_column(header), _member_columns(header)
        for number, row in rows[start + 1 :]:
            cells = row + [""] * (len(header) - len(row))
            if cells != header:
                team = f"group {cells[group]}" if group is not None and cells[group] else ""
                own = [cells[i] for i in members] + cells[len(header) :]
                teams.setdefault(team.casefold() or f"row {number}", []).extend(own)
    found = _distinct(teams, name)
    if not found:
        raise UserError(
            f"{name} lists no partners. Put each team's ids on a row, with commas between them, "
            "or give a table with the columns ID and Group."
        )
    return found


def _group_column(header: list[str]) -> int | None:
    return next((i for i, cell in enumerate(header) if _GROUP.fullmatch(key(cell))), None)


def _member_columns(header: list[str]) -> list[int]:
    """One column for the row's own student, and each that is for a partner."""
    roles = {i: role for i, cell in enumerate(header) if (role := _MEMBER.fullmatch(key(cell)))}
    others = [i for i, role in roles.items() if role["number"] or role["role"] != "student"]
    return (id_columns(header) or [i for i in roles if i not in others])[:1] + others


def _is_header(row: list[str]) -> bool:
    """Logins may be student1 and student2, so a header has some word without a number."""
    plain = [word for word in map(key, row) if word.isalpha()]
    labelled = any(w in ID_HEADERS or _GROUP.fullmatch(w) or _MEMBER.fullmatch(w) for w in plain)
    labelled |= any(re.match(r"(?i)(student|member) \d|partner ?\d", cell) for cell in row)
    return labelled and len(set(_member_columns(row)) | {_group_column(row)} - {None}) > 1


def _distinct(teams: dict[str, list[str]], name: str) -> list[list[str]]:
    """Partners may each list the other, but nobody can be in two teams."""
    found = []
    seen: dict[str, tuple[str, set[str]]] = {}
    for place, cells in teams.items():
        members = {plain_id(cell): cell for cell in cells if key(cell) not in ("", "na", "none")}
        if len(members) < 2:
            continue
        if seen.keys().isdisjoint(members):
            found.append(list(members.values()))
        ids = set(members)
        for id, spelling in members.items():
            earlier, team = seen.setdefault(id, (place, ids))
            if team != ids:
                raise UserError(
                    f"{name} has {spelling} in two teams, {earlier} and {place}. "
                    "Put all of a team's members on one row, and nothing else."
                )
    return found
