"""The practice bank: one TOML file in `questions/` for each notebook."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import msgspec

from linclass.errors import UserError
from linclass.quiz import demos, source
from linclass.quiz.question import Calculation, Choice, Question, Truth

FOLDER = Path(__file__).with_name("questions")

# The field that tells which kind a question is.
_KINDS: dict[str, type[Question]] = {"answer": Truth, "right": Choice, "numbers": Calculation}


@cache
def load(folder: Path = FOLDER) -> list[Question]:
    """Every question in course order, after all the checks. For the build."""
    found = list(_read(folder).values())
    for question in found:
        with source.naming(f"{question.notebook}.toml", question.id):
            posed = question.standard()
            source.check_text(posed.ask)
            for option in posed.options:
                source.check_text(option.text)
                source.check_text(option.why)
            if question.show:
                demos.find(question)
    return found


@cache
def questions() -> dict[str, Question]:
    """Every question by id, in course order."""
    return _read(FOLDER)


def topics() -> dict[str, list[Question]]:
    """The questions of each notebook, under its topic."""
    groups: dict[str, list[Question]] = {}
    for question in questions().values():
        groups.setdefault(question.topic, []).append(question)
    return groups


def find(ids: Iterable[str]) -> list[Question]:
    """Those of these questions that exist: a student's notebook may be older than the bank."""
    return [questions()[id] for id in ids if id in questions()]


def _read(folder: Path) -> dict[str, Question]:
    found: dict[str, Question] = {}
    for path in sorted(folder.glob("[!.]*.toml")):
        tables = source.read(path)
        topic = tables.pop("topic", None)
        if not isinstance(topic, str):
            raise UserError(f'{path.name} must start with a line such as: topic = "Kernels"')
        for id, table in tables.items():
            with source.naming(path.name, id):
                if id in found:
                    raise ValueError(f"{found[id].notebook}.toml already uses this id.")
                found[id] = _convert(table, id=id, notebook=path.stem, topic=topic)
    return found


def _convert(table: object, **place: str) -> Question:
    if not isinstance(table, dict) or len(kinds := _KINDS.keys() & table.keys()) != 1:
        raise ValueError(f"it needs exactly one of these fields: {', '.join(_KINDS)}.")
    return msgspec.convert(table | place, _KINDS[kinds.pop()])
