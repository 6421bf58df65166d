"""The questions that are marked against a key, from each lesson's keyed.toml."""

from functools import cache
from keyword import iskeyword
from pathlib import Path

import msgspec

from autograder import lessons
from autograder.keyed.choice import OneOf
from autograder.keyed.number import Number
from autograder.keyed.own import WORKED_DRAW, Own
from autograder.keyed.proof import Proof
from autograder.keyed.truth import Truth
from linclass.checks import forms, own_numbers
from linclass.checks.verdict import Verdict
from linclass.quiz import source

KeyedQuestion = Truth | Number | OneOf | Proof | Own
KINDS: dict[str, type[KeyedQuestion]] = {
    kind.kind: kind for kind in (Truth, Number, OneOf, Proof, Own)
}


@cache
def questions() -> dict[str, KeyedQuestion]:
    """Every keyed question by name, in the order of the course."""
    return {q.name: q for master in lessons.masters().values() for q in _read(master)}


def of_master(master: Path) -> list[KeyedQuestion]:
    """For the build: the questions beside this master, with their maths checked."""
    found = _read(master)
    for question in found:
        with source.naming(source.place(master.with_name("keyed.toml")), question.name):
            source.check_text(question.prompt)
            if isinstance(question, Own):
                question.vet()
    return found


def _read(master: Path) -> list[KeyedQuestion]:
    path, found = master.with_name("keyed.toml"), []
    for name, table in source.read(path).items() if path.exists() else ():
        with source.naming(source.place(path), name):
            if not name.isidentifier() or iskeyword(name) or not isinstance(table, dict):
                raise ValueError("it needs a [heading] that is a Python name.")
            if not (kind := KINDS.get(str(table.pop("kind", "")))):
                raise ValueError(f"it needs a kind, which is one of: {', '.join(KINDS)}.")
            found.append(msgspec.convert(table | {"name": name, "notebook": master.stem}, kind))
    return found


def verdict(name: str, value: object, draw: object = WORKED_DRAW) -> Verdict:
    return judge(questions()[name], value, draw)


def judge(item: KeyedQuestion, value: object, draw: object = WORKED_DRAW) -> Verdict:
    """All or nothing. The message gives the key away, so it belongs only in feedback.

    `draw` is whatever the notebook gave to `my_draw`.
    """
    drawn = own_numbers.read_draw(draw)
    explanation = (
        item.explanation_for(drawn) if isinstance(item, Own) and drawn else item.explanation
    )
    if forms.blank(value):
        return Verdict("not_attempted", f"Not answered.\n{explanation}")
    if problem := forms.problem(value, item.labels, item.kind):
        return Verdict("failed", f"{problem}\n{explanation}", "not_an_answer")
    if not isinstance(item, Own):
        return item.judge(value)
    if drawn:
        return item.judge(value, drawn)
    return Verdict(
        "failed", f"{own_numbers.NO_DRAW} Here is an example.\n{explanation}", "not_an_answer"
    )
