"""The graded true/false questions and proof puzzles, with their keys. Students never get these."""

from functools import cache
from pathlib import Path

import msgspec

from autograder.graded.proof import Proof
from autograder.graded.truth import Truth
from linclass.checks.verdict import Verdict
from linclass.quiz import forms, source

FOLDER = Path(__file__).parent

Item = Truth | Proof


@cache
def items(folder: Path = FOLDER) -> dict[str, Item]:
    """Every item by name. Raises UserError, naming the file and the question."""
    found: dict[str, Item] = {}
    kinds: dict[str, type[Item]] = {"truths.toml": Truth, "proofs.toml": Proof}
    for file, kind in kinds.items():
        for name, table in source.read(folder / file).items():
            with source.naming(file, name):
                if not name.isidentifier() or name in found or not isinstance(table, dict):
                    raise ValueError("it needs a [heading] that is a Python name, used once.")
                found[name] = msgspec.convert(table | {"name": name}, kind)
    return found


def for_notebook(notebook: str, folder: Path = FOLDER) -> list[Item]:
    """For the build: its true/false questions, then its proof, with their maths checked."""
    found = [item for item in items(folder).values() if item.notebook == notebook]
    for item in found:
        with source.naming(f"{item.kind}s.toml", item.name):
            source.check_text(item.prompt)
    return found


def verdict(name: str, value: object) -> Verdict:
    """All or nothing. The message gives the key away, so it belongs only in feedback."""
    item = items()[name]
    if forms.blank(value):
        return Verdict("not_attempted", f"Not answered.\n{item.explanation}")
    if problem := forms.problem(value, item.labels):
        return Verdict("failed", f"{problem}\n{item.explanation}", "not_an_answer")
    return item.judge(value)
