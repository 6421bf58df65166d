"""From uploads to people. A team's work is graded and marked once, and each member gets a copy."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from autograder import store
from autograder.gradebook import kept, moodle
from autograder.gradebook.matching import Directory, is_named_for, match, plain_id
from autograder.gradebook.roster import Row
from autograder.intake.names import canvas_readings
from autograder.results import Result, Student
from linclass.errors import UserError


@dataclass(frozen=True)
class Found:
    student: Student  # as scores.csv shows them
    upload: Student  # under which their work is stored, or would be


@dataclass(frozen=True)
class _Team:
    name: str
    members: list[Student]
    group: Student | None = None  # an upload that is the whole team's, and no one person's


class Teams:
    """Who is behind each of the stored results, by the roster and the list of partners."""

    def __init__(self, out: Path, results: Iterable[Result]) -> None:
        self._out = out
        self.roster = kept.roster(out)
        self._directory = Directory(self.roster)
        self._stored: dict[str, list[Result]] = {}
        for result in results:
            self._stored.setdefault(result.student.id, []).append(result)
        uploads = [own[-1].student for own in self._stored.values()]
        groups, self.moodle_groups = {}, False
        if self.roster and self.roster.kind == "moodle":
            downloaded = [upload for upload in uploads if upload.source == "moodle"]
            column = moodle.group_column(self.roster, downloaded)
            groups = moodle.owners(self.roster, column, downloaded)
            self.moodle_groups = column is not None
        listed = kept.partner_list(out)
        named = {plain_id(entry) for team in listed for entry in team}
        self._uploads: dict[Student, Student] = {}  # by person
        for upload in uploads:
            whole = upload in groups or plain_id(_unsettled(upload).id) in named
            self._uploads[_unsettled(upload) if whole else self._person(upload)] = upload
        self._by_id = {person.id: person for person in self._uploads}
        self._by_plain_id = {plain_id(person.id): person for person in self._uploads}
        self._by_row = {self._directory.row(person): person for person in self._uploads}
        self._teams: dict[Student, _Team] = {}  # by member, and by group
        for entries in listed:
            self._add([self._lookup(entry) or Student(entry) for entry in entries])
        for upload, rows in groups.items():
            # The list of partners comes first, as it is how a person corrects the worksheet.
            if rows and _unsettled(upload) not in self._teams:
                members = [person for person in map(self._of, rows) if person not in self._teams]
                self._add([_unsettled(upload), *members])

    def _person(self, upload: Student) -> Student:
        if upload.source == "roster" and (row := self._directory.row(upload)):
            return Student(row.id, row.name, "roster")
        if upload.source != "canvas" or self._directory.kind != "canvas":
            return upload
        readings = next(filter(None, map(canvas_readings, self.files(upload))), [])
        if len(readings) < 2:
            return upload
        # Which of the name's numbers is the user's? The first, if the name before it is theirs.
        first, second = sorted(readings, key=lambda reading: len(reading.student.name))
        named, other = (self._directory.row(reading.student) for reading in (first, second))
        if named and is_named_for(first.student.name, named):
            person = first.student
        elif other:
            person = second.student
        else:
            return _unsettled(upload) if named else upload
        return person if person.id == upload.id or person.id not in self._stored else upload

    def files(self, upload: Student) -> Iterator[str]:
        """Those that count, and then the earlier ones, as before a file was e-mailed."""
        yield from (result.file for result in self._stored.get(upload.id, ()))
        for graded in reversed(store.record_of(self._out, upload.id).uploads):
            yield from (result.file for result in graded.results)

    def _of(self, row: Row) -> Student:
        return self._by_row.get(row) or Student(row.id, row.name, "roster")

    def _lookup(self, who: str) -> Student | None:
        if who in self._by_id:
            return self._by_id[who]
        rows = self._directory.rows(Student(who, source="roster"))
        if len(rows) > 1:
            raise UserError(
                f"{who!r} fits more than one row of the roster. Use another of its ids."
            )
        return self._of(*rows) if rows else self._by_plain_id.get(plain_id(who))

    def _add(self, people: list[Student]) -> None:
        groups = [person for person in people if person.source == "unsettled"]
        members = [person for person in dict.fromkeys(people) if person not in groups]
        if len(groups) > 1:
            raise UserError(f"{kept.PARTNERS_FILE} has {groups[0].id} and {groups[1].id} on a row.")
        name = " and ".join(member.name or member.id for member in members)
        team = _Team(self._uploads[groups[0]].name if groups else name, members, *groups)
        for person in people if members else ():
            self._by_id.setdefault(person.id, person)
            if set(self._teams.setdefault(person, team).members) != set(members):
                raise UserError(f"the list of partners has {person.id} in two teams. Correct it.")

    def _handed_in(self, person: Student | None) -> list[Result]:
        return self._stored[self._uploads[person].id] if person in self._uploads else []

    def results(self) -> list[Result]:
        """Everyone's results, in order of student."""
        found = []
        for person in dict.fromkeys([*self._uploads, *self._teams]):
            team = self._teams.get(person)
            if not team or person != team.group:
                own = self._shared(person, team) if team else self._handed_in(person)
                found += [replace(result, student=person) for result in own]
        return sorted(found, key=lambda result: result.student.id)

    def _shared(self, person: Student, team: _Team) -> list[Result]:
        """If members hand in copies that earn different marks, each keeps their own."""
        pooled = [r for member in (team.group, *team.members) for r in self._handed_in(member)]
        own = self._handed_in(person)
        found = []
        for notebook in sorted({result.notebook for result in pooled} - {""}):
            copies = [result for result in pooled if result.notebook == notebook]
            copies = [result for result in copies if _is_attempted(result)] or copies
            mine = [result for result in copies if result in own]
            if len({tuple(mark.score for mark in result.marks) for result in copies}) == 1:
                found.append(replace((mine or copies)[0], team=team.name))
            elif mine:
                note = (
                    f"{team.name} handed in {len(copies)} copies, with different marks. Each "
                    "counts only for its sender, until all but one of the senders are dropped."
                )
                found.append(replace(mine[0], attention=(*mine[0].attention, note)))
        # A partner's PDF is no news to the others, unless there is nothing else.
        unread = self._handed_in(team.group) + own if any(r.notebook for r in pooled) else pooled
        return found + [replace(r, team=team.name) for r in unread if not r.notebook][:1]

    def find(self, who: str) -> Found | None:
        """By an id in scores.csv, or by any id, login or address in the roster."""
        person = self._lookup(who)
        if person is None:
            return None
        team = self._teams.get(person)
        if team and person == team.group:
            raise UserError(f"{who} is a team. Name a member, such as {team.members[0].id}.")
        senders = [person, team.group, *team.members] if team else [person]
        uploads = [self._uploads[sender] for sender in senders if sender in self._uploads]
        readable = [u for u in uploads if any(map(_is_attempted, self._stored[u.id]))]
        if uploads:
            return Found(person, (readable or uploads)[0])
        row = self._directory.row(person)
        if row and self.moodle_groups:  # A group may have this participant's number.
            return Found(person, replace(person, id=row.aliases[0]))
        return Found(person, person)

    def partners(self) -> dict[str, set[str]]:
        return {
            member.id: {other.id for other in team.members} - {member.id}
            for member, team in self._teams.items()
            if member != team.group
        }


def _unsettled(upload: Student) -> Student:
    """An upload by its name as well as its number, which may also be some person's."""
    return Student(f"{upload.name}_{upload.id}", source="unsettled")


def _is_attempted(result: Result) -> bool:
    return bool(result.notebook) and any(mark.status != "not_attempted" for mark in result.marks)


def per_student(out: Path, results: Sequence[Result]) -> list[Result]:
    """The uploads' results as each person's, with what the worksheet says of them."""
    teams = Teams(out, results)
    results, roster = teams.results(), teams.roster
    if not roster or roster.kind != "moodle":
        return results
    matching = match(roster, {result.student for result in results})
    notes = moodle.note_status(roster, matching, results)
    late = {id for id, row in matching.rows.items() if moodle.is_late(roster, row)}
    return [
        replace(
            result,
            late=result.late or id in late,
            attention=(*result.attention, f"{notes[id]}.") if id in notes else result.attention,
        )
        for result in results
        for id in [result.student.id]
    ]
