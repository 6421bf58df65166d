"""What people have decided, as one file a marker in `marks/`, only ever added to.

No two people write to one file, so TAs can share the folder, or copy their files into one.
A regrade takes nothing out of these files.
"""

import hashlib
import os
import time
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from autograder.results import Mark, Student
from linclass.errors import UserError
from linclass.files import file_stem, naming

FORMAT = 2  # format 1 has only Ticks, ItemPoints and Override, and reads as it is
TOTAL = "total"  # in an override, in place of a question


class Decision(msgspec.Struct, frozen=True, tag_field="entry", kw_only=True):
    marker: str
    time: float = msgspec.field(default_factory=time.time)
    format: int = FORMAT


class Ticks(Decision, frozen=True, tag="ticks", kw_only=True):
    question: str
    student: str
    answer: str  # the digest of the text that was marked
    items: tuple[str, ...] | None  # None takes the mark back
    comment: str = ""


class ItemPoints(Decision, frozen=True, tag="points", kw_only=True):
    """Format 1's way to change a rubric."""

    question: str
    item: str
    points: float


class Rescoring(Decision, frozen=True, tag="rescoring", kw_only=True):
    question: str
    points: dict[str, float]  # of every item of its rubric


class Override(Decision, frozen=True, tag="override", kw_only=True):
    question: str
    student: str
    answer: str  # the digest of the written or true/false answer at the time
    was: float | None  # the mark that it replaced
    score: float | None  # None takes the override back
    reason: str
    possible: float | None = None  # what the question was worth then
    # For a TOTAL: whose it is, and what each notebook of the assignment was worth.
    who: Student | None = None
    notebooks: dict[str, float] = {}


class Credit(Decision, frozen=True, tag="credit", kw_only=True):
    question: str
    reason: str | None  # None takes the credit back


class KeyChoice(Decision, frozen=True, tag="key", kw_only=True):
    question: str
    key: str  # one of a held mark's `choices`


class Adjusting(Decision, frozen=True, tag="adjusting", kw_only=True):
    student: str | None  # None is all late work
    reason: str
    amount: float | None  # negative for a penalty; None takes it back
    per_cent: bool = False


class Renaming(Decision, frozen=True, tag="renaming", kw_only=True):
    ids: dict[str, str]  # the new by the old


Entry = Ticks | ItemPoints | Rescoring | Override | Credit | KeyChoice | Adjusting | Renaming


class _Version(msgspec.Struct):
    format: int


def digest(answer: str) -> str:
    """A change of spacing is not a new answer."""
    return hashlib.sha256(" ".join(answer.split()).encode()).hexdigest()[:16]


@dataclass
class Ledger:
    """The latest word on everything."""

    # By (student, question, answer): each marker's latest, the newest of them last.
    ticks: dict[tuple[str, str, str], dict[str, Ticks]] = field(default_factory=dict)
    points: dict[tuple[str, str], float] = field(default_factory=dict)  # by (question, item)
    rescorings: dict[str, dict[str, float]] = field(default_factory=dict)  # by question
    overrides: dict[tuple[str, str], Override] = field(default_factory=dict)  # student, question
    credits: dict[str, str | None] = field(default_factory=dict)  # the reason, by question
    keys: dict[str, str] = field(default_factory=dict)  # by question
    adjustings: dict[tuple[str | None, str], Adjusting] = field(default_factory=dict)  # and reason
    damage: list[str] = field(default_factory=list)

    def note(self, entry: Entry) -> None:
        match entry:
            case Ticks():
                by_marker = self.ticks.setdefault((entry.student, entry.question, entry.answer), {})
                by_marker.pop(entry.marker, None)
                by_marker[entry.marker] = entry
            case ItemPoints():
                self.points[entry.question, entry.item] = entry.points
            case Rescoring():
                self.rescorings[entry.question] = entry.points
            case Override(score=None):
                self.overrides.pop((entry.student, entry.question), None)
            case Override():
                self.overrides[entry.student, entry.question] = entry
            case Credit():
                self.credits[entry.question] = entry.reason
            case KeyChoice():
                self.keys[entry.question] = entry.key
            case Adjusting(amount=None):
                self.adjustings.pop((entry.student, entry.reason), None)
            case Adjusting():
                self.adjustings[entry.student, entry.reason] = entry
            case Renaming():
                for table in self.ticks, self.overrides, self.adjustings:
                    _rename(table, entry.ids)

    def ticks_for(self, student: str, mark: Mark) -> list[Ticks]:
        """Each marker's latest entry for this answer, however it was read. The last counts."""
        found = [
            ticks
            for answer in (*mark.read_before, digest(mark.answer))
            for ticks in self.ticks.get((student, mark.question, answer), {}).values()
        ]
        latest = {ticks.marker: ticks for ticks in sorted(found, key=lambda ticks: ticks.time)}
        return sorted(latest.values(), key=lambda ticks: ticks.time)


def _rename(table: dict, ids: dict[str, str]) -> None:
    moved = {(ids[key[0]], *key[1:]): table.pop(key) for key in list(table) if key[0] in ids}
    table.update(moved)


def append(out: Path, *entries: Entry) -> None:
    """The entries are one marker's."""
    path = out / "marks" / f"{file_stem(entries[0].marker)}.jsonl"
    path.parent.mkdir(exist_ok=True)
    with naming(path), path.open("ab") as file:
        # The line break comes first, so that a line cut short by a crash spoils no other.
        file.write(b"".join(b"\n" + msgspec.json.encode(entry) for entry in entries))
        file.flush()
        os.fsync(file.fileno())


def read(out: Path) -> Ledger:
    ledger, entries = Ledger(), []
    decoder = msgspec.json.Decoder(Entry)
    for path in sorted((out / "marks").glob("[!.]*.jsonl")):
        for number, line in enumerate(path.read_bytes().splitlines(), 1):
            try:
                if line.strip():
                    if msgspec.json.decode(line, type=_Version).format > FORMAT:
                        raise UserError(f"{path} was written by a newer linclass. Upgrade.")
                    entries.append(decoder.decode(line))
            except (msgspec.DecodeError, UnicodeDecodeError):
                ledger.damage.append(f"Line {number} of marks/{path.name} is damaged and not used.")
    for entry in sorted(entries, key=lambda entry: entry.time):
        ledger.note(entry)
    return ledger
