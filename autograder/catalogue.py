"""Which questions each notebook has. The build writes this list, and everything else reads it."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

from autograder.settings import SOLUTIONS
from linclass.errors import UserError

CATALOGUE = SOLUTIONS / "catalogue"  # one file a notebook

Kind = Literal["exercise", "truth", "number", "own", "choice", "proof", "written"]


class RubricItem(msgspec.Struct, frozen=True):
    id: str
    text: str
    points: float


class Question(msgspec.Struct, frozen=True, omit_defaults=True):
    name: str  # otter's name for it, and the name that an answer binds; unique in the course
    kind: Kind
    points: float
    section: str  # the heading to reread
    prompt: str = ""  # this and the next two are for written questions; all are Markdown
    model_answer: str = ""
    rubric: tuple[RubricItem, ...] = ()


class Notebook(msgspec.Struct, frozen=True):
    name: str  # its master's, such as 11_name
    title: str
    questions: tuple[Question, ...]  # in the notebook's order

    def names(self, *kinds: Kind) -> list[str]:
        return [question.name for question in self.questions if question.kind in kinds]

    @property
    def keyed(self) -> list[str]:
        """The questions whose answer is a variable's value, marked against a key."""
        return [q.name for q in self.questions if q.kind not in ("exercise", "written")]


@cache
def catalogue() -> dict[str, Notebook]:
    """Every notebook by name. The ungraded ones have no questions."""
    notebooks = [
        msgspec.json.decode(path.read_bytes(), type=Notebook)
        for path in sorted(CATALOGUE.glob("*.json"))
    ]
    return {notebook.name: notebook for notebook in notebooks}


@cache
def questions() -> dict[str, Question]:
    """Every graded question of the course, by name."""
    return {q.name: q for notebook in catalogue().values() for q in notebook.questions}


def choose(wanted: Sequence[str], names: Sequence[str]) -> list[str]:
    """The notebooks that a user named, by number, name or file name. All, if none was named."""
    chosen = set()
    for word in wanted:
        stem = Path(word).stem.lower().zfill(2)
        matches = [name for name in names if stem in (name, *name.split("_", 1))]
        if not matches:
            raise UserError(f"There is no notebook {word!r}. Choose from: {', '.join(names)}")
        chosen.update(matches)
    return [name for name in names if name in chosen or not wanted]
