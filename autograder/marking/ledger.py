"""What markers have decided, as one file a marker in `marks/`, only ever added to.

No two people write to one file, so TAs can share the folder, or copy their files into one.
A regrade never touches these files.
"""

import hashlib
import os
import time
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from linclass.errors import UserError
from linclass.files import file_stem

FORMAT = 1


class Decision(msgspec.Struct, frozen=True, tag_field="entry", kw_only=True):
    question: str
    marker: str
    time: float = msgspec.field(default_factory=time.time)
    format: int = FORMAT


class Ticks(Decision, frozen=True, tag="ticks", kw_only=True):
    student: str
    answer: str  # the digest of the text that was marked
    items: tuple[str, ...] | None  # None takes the mark back
    comment: str = ""


class ItemPoints(Decision, frozen=True, tag="points", kw_only=True):
    item: str
    points: float


class Override(Decision, frozen=True, tag="override", kw_only=True):
    student: str
    answer: str  # the digest of the written or true/false answer at the time
    was: float | None  # the mark that it replaced
    score: float | None  # None takes the override back
    reason: str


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
    overrides: dict[tuple[str, str], Override] = field(default_factory=dict)
    damage: list[str] = field(default_factory=list)

    def note(self, entry: Ticks | ItemPoints | Override) -> None:
        if isinstance(entry, Ticks):
            by_marker = self.ticks.setdefault((entry.student, entry.question, entry.answer), {})
            by_marker.pop(entry.marker, None)
            by_marker[entry.marker] = entry
        elif isinstance(entry, ItemPoints):
            self.points[entry.question, entry.item] = entry.points
        elif entry.score is None:
            self.overrides.pop((entry.student, entry.question), None)
        else:
            self.overrides[entry.student, entry.question] = entry

    def opinions(self, student: str, question: str, answer: str) -> list[Ticks]:
        """Each marker's ticks for exactly this text. The last counts. Empty if it is unmarked."""
        found = list(self.ticks.get((student, question, digest(answer)), {}).values())
        return found if found and found[-1].items is not None else []


def append(out: Path, entry: Ticks | ItemPoints | Override) -> None:
    path = out / "marks" / f"{file_stem(entry.marker)}.jsonl"
    path.parent.mkdir(exist_ok=True)
    with path.open("ab") as file:
        # The line break comes first, so that a line cut short by a crash spoils no other.
        file.write(b"\n" + msgspec.json.encode(entry))
        file.flush()
        os.fsync(file.fileno())


def read(out: Path) -> Ledger:
    ledger, entries = Ledger(), []
    decoder = msgspec.json.Decoder(Ticks | ItemPoints | Override)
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
