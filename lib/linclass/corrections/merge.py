"""The new notebook, with the student's cells in it.

A cell is left behind only if it is the course's own and was never edited. Every other cell moves,
with its outputs and attachments: an answer to its question, an edited cell to its original's place,
and the rest to just below the cell that they followed.
"""

import re
import uuid
from collections import defaultdict
from dataclasses import dataclass, field
from difflib import SequenceMatcher

from linclass.corrections import questions
from linclass.corrections.document import SET_UP, Document, RawCell
from linclass.corrections.questions import Slot
from linclass.saved import notes
from linclass.saved.written import BEGIN, END, TAG

ALIKE = 0.6  # the share of their words that makes one cell an edited copy of another
LAST_CELL = "grader.check_saved()"  # whose output is about the old file
_COMPARED = 300  # words


@dataclass
class Changes:
    """What the student should look at, by the names of the questions."""

    new: list[str] = field(default_factory=list)
    asked_again: list[str] = field(default_factory=list)
    reworded: list[str] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)


def merge(old: Document, blank: Document) -> tuple[Document, Changes]:
    merger = _Merger(old, blank)
    merger.pair_questions()
    merger.pair_other_cells()
    metadata = blank.metadata | old.metadata | {"linclass": blank.metadata["linclass"]}
    return Document(old.stem, _with_unique_ids(merger.cells()), metadata), merger.changes


class _Merger:
    """`i` is a place in the old notebook, and `j` one in the blank."""

    def __init__(self, old: Document, blank: Document) -> None:
        self.old, self.blank, self.changes = old, blank, Changes()
        self.theirs = {i for i, cell in enumerate(old.cells) if not old.is_as_given(cell)}
        self.place: dict[int, int] = {}  # j by i
        self.rewritten: set[int] = set()  # each j that stays, with any edited copy above it
        self.omitted: set[int] = set()  # each j of a stub that would undo an answer elsewhere
        self.note_above: dict[int, str] = {}  # by j
        self.dropped: set[int] = set()  # each i

    def pair_questions(self) -> None:
        before, now = questions.named(self.old), questions.named(self.blank)
        written = questions.written(self.old)
        for slot in [*before.values(), *written]:
            if slot.answer is not None and not questions.looks_unanswered(self._old(slot.answer)):
                self.theirs.add(slot.answer)
        self._forget_copies_of_blank_cells([*before.values(), *written])
        for name, slot in now.items():
            self._pair_named(name, before.pop(name, None), slot)
        left = self._pair_written(written, questions.written(self.blank))
        for name, slot in [*before.items(), *(("a written question", slot) for slot in left)]:
            if slot.answer in self.theirs:
                self.dropped.add(slot.answer)
                self.changes.dropped.append(name)

    def _forget_copies_of_blank_cells(self, slots: list[Slot]) -> None:
        """Where an editor has dropped the ids, only its text tells a question's untouched cell."""
        sources = {cell["source"] for cell in self.blank.cells}
        for i in (i for slot in slots for i in (slot.prompt, slot.answer) if i is not None):
            if self._old(i)["source"] in sources and not self._old(i).get("attachments"):
                self.theirs.discard(i)

    def _pair_named(self, name: str, before: Slot | None, now: Slot) -> None:
        assert now.answer is not None
        same = bool(before and self._pair_prompts(before, now))
        answer = before.answer if before else None
        if answer is not None:
            self.place[answer] = now.answer
        own = [self._old(i) for i in self.theirs if self._old(i)["cell_type"] == "code"]
        stub = self.blank.cells[now.answer]
        defining = [cell for cell in own if questions.binds(cell, name)]
        if questions.is_keyed(stub, name) and not same:
            if any(_variable(name).search(cell["source"]) for cell in own):
                self.changes.asked_again.append(name)
                self.note_above[now.answer] = notes.ASKED_AGAIN
            self.rewritten.add(now.answer)
        elif defining and (before or any(map(questions.is_tagged, defining))):
            if answer is None:
                self.omitted.add(now.answer)
            if before and not same:
                self.changes.reworded.append(name)
                self.note_above[now.answer] = notes.REWORDED
        if not before and not defining:
            self.changes.new.append(name)

    def _pair_written(self, before: list[Slot], now: list[Slot]) -> list[Slot]:
        """By wording, and the others in order. Returns those that are no longer asked."""
        same = {old: new for new in now for old in before if self._same_prompt(old, new)}
        same = {old: new for new, old in {new: old for old, new in same.items()}.items()}
        others = [slot for slot in before if slot not in same]
        reworded = dict(zip(others, [slot for slot in now if slot not in same.values()]))
        for old, new in (same | reworded).items():
            self._pair_prompts(old, new)
            if old.answer is not None and new.answer is not None:
                self.place[old.answer] = new.answer
                if old in reworded and old.answer in self.theirs:
                    self.changes.reworded.append("a written question")
                    self.note_above[new.answer] = notes.REWORDED
        return others[len(reworded) :]

    def _pair_prompts(self, before: Slot, now: Slot) -> bool:
        """Returns whether they ask the same."""
        if before.prompt is not None and now.prompt is not None:
            self.place[before.prompt] = now.prompt
            if self._old(before.prompt)["id"] != self.blank.cells[now.prompt]["id"]:
                self.rewritten.add(now.prompt)
        return self._same_prompt(before, now)

    def _same_prompt(self, before: Slot, now: Slot) -> bool:
        if before.prompt is None or now.prompt is None:
            return False
        old, new = self._old(before.prompt), self.blank.cells[now.prompt]
        return old["id"] == new["id"] or questions.wording(old) == questions.wording(new)

    def pair_other_cells(self) -> None:
        for key in ("id", "source"):
            taken, free = {*self.place.values(), *self.omitted}, defaultdict(list)
            for j, cell in enumerate(self.blank.cells):
                if j not in taken:
                    free[cell[key]].append(j)
            for i, cell in enumerate(self.old.cells):
                if i not in self.place and i not in self.dropped and free[cell[key]]:
                    self.place[i] = free[cell[key]].pop(0)

    def cells(self) -> list[RawCell]:
        middle = [[cell] * (j not in self.omitted) for j, cell in enumerate(self.blank.cells)]
        below: dict[int, list[RawCell]] = defaultdict(list)
        unpaired = set(range(len(middle))) - set(self.place.values())
        j = -1
        for i, cell in enumerate(self.old.cells):
            if i in self.place:
                j = self.place[i]
                middle[j] = self._paired(i, j)
            elif i not in self.theirs:
                j += j + 1 in unpaired  # what followed this cell will follow its replacement
            elif i in self.dropped:
                below[j] += [_note(notes.DROPPED), self._loose(cell)]
            elif j + 1 in unpaired and _alike(cell, self.blank.cells[j + 1]):
                below[j] += [_note(notes.EDITED), self._loose(cell)]
                j += 1
            else:
                below[j].append(self._loose(cell))
        cells = below[-1]
        for j, own in enumerate(middle):
            cells += [_note(self.note_above[j])] if j in self.note_above else []
            cells += own + below[j]
        return cells

    def _paired(self, i: int, j: int) -> list[RawCell]:
        old, new = self._old(i), self.blank.cells[j]
        if i in self.theirs and old["source"] != new["source"]:
            if j not in self.rewritten:
                return [self._carried(old)]
            if new["cell_type"] == "code":
                return [self._loose(old), new]
            return [new, self._loose(old)]  # an answer may have been typed under the question
        if old["source"] != new["source"] or new["source"] == LAST_CELL:
            return [new]
        kept = old | {"id": new["id"], "metadata": new["metadata"] | old["metadata"]}
        if "attachments" in new:
            kept["attachments"] = (old.get("attachments") or {}) | new["attachments"]
        if new.get("outputs") and not old.get("execution_count"):
            kept["outputs"] = new["outputs"]  # the practice questions, as they are today
        return [kept]

    def _carried(self, cell: RawCell) -> RawCell:
        """Code changes in two ways only: it gets today's edition, which the grader reads, and an
        answer to a question that has changed gets another name."""
        source = cell["source"]
        if cell["cell_type"] == "code":
            for name in self.changes.asked_again:
                source = _variable(name).sub(f"earlier_{name}", source)
            stamp = self.blank.set_up and self.blank.set_up["stamp"] or ""
            source = SET_UP.sub(lambda found: _stamped(found, stamp), source)
        return cell | {"source": source}

    def _loose(self, cell: RawCell) -> RawCell:
        """A cell in no question's place. Otter's tag and markers would give it one."""
        metadata = {k: v for k, v in cell["metadata"].items() if k not in ("deletable", "editable")}
        if questions.is_tagged(cell):
            metadata["tags"] = [tag for tag in metadata["tags"] if tag != TAG]
        source = self._carried(cell)["source"].replace(BEGIN, "").replace(END, "")
        return cell | {"source": source, "metadata": metadata}

    def _old(self, i: int) -> RawCell:
        return self.old.cells[i]


def _stamped(call: re.Match[str], stamp: str) -> str:
    """A stamp is a comment, so it must not come before any code."""
    rest = call.string[call.end() :].partition("\n")[0].strip()
    return call["call"] + (stamp if call["stamp"] or not rest or rest[0] == "#" else "")


def _variable(name: str) -> re.Pattern[str]:
    """Not in quotes, as it is in its check."""
    return re.compile(rf"""(?<![\w"']){name}\b""")


def _alike(first: RawCell, second: RawCell) -> bool:
    a, b = (cell["source"].split()[:_COMPARED] for cell in (first, second))
    return SequenceMatcher(None, a, b, autojunk=False).ratio() >= ALIKE


def _note(text: str) -> RawCell:
    return {"cell_type": "markdown", "id": "", "metadata": {}, "source": text}


def _with_unique_ids(cells: list[RawCell]) -> list[RawCell]:
    unique: dict[str, RawCell] = {}
    for cell in cells:
        usable = cell["id"] not in unique and re.fullmatch(r"[\w-]{1,64}", cell["id"], re.ASCII)
        id = cell["id"] if usable else str(uuid.uuid4())
        unique[id] = cell | {"id": id}
    return list(unique.values())
