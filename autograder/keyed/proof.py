"""A proof puzzle: lines that depend on one another, shuffled among lines that are wrong."""

import hashlib
from string import ascii_uppercase
from typing import ClassVar, Literal

import msgspec

from autograder.keyed.base import Keyed
from linclass.checks import forms
from linclass.checks.verdict import Verdict

RULES = (
    "Some of the lines below are wrong: leave them out. All the others are needed. Put them in an "
    "order in which each follows in one short step from the set-up and the lines before it. There "
    "are several such orders, and any of them earns full marks. Answer with a list of letters in "
    'quotes, in the form `["X", "Y", "Z"]`.'
)


class Step(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    text: str  # Markdown
    gist: str  # a few words of plain text, by which feedback recalls it
    needs: tuple[str, ...] = ()


class Distractor(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    text: str
    flaw: str  # plain text


class Proof(Keyed, frozen=True):
    setup: str
    claim: str
    steps: dict[str, Step]  # in a valid order, so the last is the conclusion
    distractors: dict[str, Distractor]

    kind: ClassVar[Literal["proof"]] = "proof"

    def __post_init__(self) -> None:
        ids = list(self.steps)
        if not ids or len(ids) + len(self.distractors) > len(ascii_uppercase):
            raise ValueError(f"it needs a step, and at most {len(ascii_uppercase)} lines in all.")
        for position, id in enumerate(ids):
            if id in self.distractors:
                raise ValueError(f"{id} is both a step and a distractor.")
            if late := set(self.steps[id].needs) - set(ids[:position]):
                raise ValueError(f"{id} needs {min(late)}, which is not a step above it.")
            if id != ids[-1] and not any(id in step.needs for step in self.steps.values()):
                raise ValueError(f"no step needs {id}, but students are told that all are needed.")

    @property
    def letters(self) -> dict[str, str]:
        """Each line's label, by its id.

        The shuffle depends on the ids alone. Students never see those, and neither a reworded line
        nor a new hidden seed changes the meaning of answers that were already handed in.
        """
        ids = [*self.steps, *self.distractors]
        ids.sort(key=lambda id: hashlib.sha256(f"{self.name}/{id}".encode()).digest())
        return dict(zip(ids, ascii_uppercase))

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(self.letters.values())

    @property
    def key(self) -> list[str]:
        return [self.letters[id] for id in self.steps]

    @property
    def wrong_key(self) -> list[str]:
        return self.key[1:]

    @property
    def prompt(self) -> str:
        lines: dict[str, Step | Distractor] = {**self.steps, **self.distractors}
        shown = [f"**{letter}.** {lines[id].text}" for id, letter in self.letters.items()]
        head = [f"**Put the proof in order.** {self.setup}", f"**Claim.** {self.claim}", RULES]
        return "\n\n".join(head + shown)

    @property
    def explanation(self) -> str:
        flaws = [
            f"Line {letter} is wrong. {self.distractors[id].flaw}"
            for id, letter in self.letters.items()
            if id in self.distractors
        ]
        return "\n".join([f"One valid order is {', '.join(self.key)}.", *flaws])

    def judge(self, value: object) -> Verdict:
        ids = {letter: id for id, letter in self.letters.items()}
        given = [ids[letter] for letter in forms.order(value, self.labels)]
        if fault := self._first_fault(given):
            message, mistake = fault
            return Verdict("failed", f"{message}\n{self.explanation}", mistake)
        return Verdict("passed", f"Right: each line follows.\n{self.explanation}")

    def _first_fault(self, given: list[str]) -> tuple[str, str] | None:
        """What first goes wrong, and a name for it that the class report can count."""
        for position, id in enumerate(given):
            start = f"Line {self.letters[id]}, number {position + 1} in your list, does not follow"
            if id in self.distractors:
                return f"{start}. {self.distractors[id].flaw}", id
            if gaps := [need for need in self.steps[id].needs if need not in given[:position]]:
                reasons = ", and ".join(
                    f"{self._recall(gap)}, which you {'put later' if gap in given else 'left out'}"
                    for gap in gaps
                )
                mistake = "line_too_early" if set(gaps) <= set(given) else "line_missing"
                return f"{start} yet. It needs {reasons}.", mistake
        if missing := [id for id in self.steps if id not in given]:
            lacks = ", ".join(map(self._recall, missing))
            return f"Each line follows, but the proof stops short. It lacks {lacks}.", "unfinished"
        return None

    def _recall(self, id: str) -> str:
        return f"line {self.letters[id]} ({self.steps[id].gist})"
