"""The practice bank: the practice.toml of every lesson."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import msgspec

from linclass.errors import UserError
from linclass.lessons import FOLDER
from linclass.quiz import demos, source
from linclass.quiz.question import Calculation, Choice, PracticeQuestion, TrueFalse

# The field that tells which kind a question is.
_KINDS: dict[str, type[PracticeQuestion]] = {
    "answer": TrueFalse,
    "right": Choice,
    "numbers": Calculation,
}


@cache
def load(folder: Path = FOLDER, name: str = "practice.toml") -> list[PracticeQuestion]:
    """Every question in course order, after all the checks. For the build."""
    found = list(_read(folder, name).values())
    for question in found:
        with source.naming(_file(question, name), question.id):
            posed = question.standard()
            source.check_text(posed.ask)
            for option in posed.options:
                source.check_text(option.text)
                source.check_text(option.why)
            if question.show:
                demos.find(question)
    return found


@cache
def questions() -> dict[str, PracticeQuestion]:
    """Every question by id, in course order."""
    return _read(FOLDER)


def topics() -> dict[str, list[PracticeQuestion]]:
    """The questions of each notebook, under its topic."""
    groups: dict[str, list[PracticeQuestion]] = {}
    for question in questions().values():
        groups.setdefault(question.topic, []).append(question)
    return groups


def find(ids: Iterable[str]) -> list[PracticeQuestion]:
    """Those of these questions that exist: a student's notebook may be older than the bank."""
    return [questions()[id] for id in ids if id in questions()]


def _read(folder: Path, name: str = "practice.toml") -> dict[str, PracticeQuestion]:
    found: dict[str, PracticeQuestion] = {}
    for path in sorted(folder.glob(f"*/{name}")):
        tables, file = source.read(path), source.place(path)
        notebook, topic = tables.pop("notebook", None), tables.pop("topic", None)
        lesson = path.parent.name
        if not isinstance(topic, str) or str(notebook).partition("_")[2] != lesson:
            raise UserError(f'{file} must start with notebook = "NN_{lesson}" and topic = "...".')
        for id, table in tables.items():
            with source.naming(file, id):
                if id in found:
                    raise ValueError(f"{_file(found[id], name)} already uses this id.")
                found[id] = _convert(table, id=id, notebook=notebook, topic=topic)
    return dict(sorted(found.items(), key=lambda item: item[1].notebook))


def _file(question: PracticeQuestion, name: str) -> str:
    return f"{question.notebook.partition('_')[2]}/{name}"


def _convert(table: object, **place: str) -> PracticeQuestion:
    if not isinstance(table, dict) or len(kinds := _KINDS.keys() & table.keys()) != 1:
        raise ValueError(f"it needs exactly one of these fields: {', '.join(_KINDS)}.")
    return msgspec.convert(table | place, _KINDS[kinds.pop()])
