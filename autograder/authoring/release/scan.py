"""Looks for solutions, hidden cases and keys in files that are meant for students."""

import json
import re
from collections.abc import Iterator
from functools import cache

from autograder import keyed
from autograder.catalogue import catalogue
from autograder.grading import hidden
from autograder.lessons import specs
from autograder.settings import settings
from autograder.spec import drawing
from autograder.spec.source import source_of
from linclass.checks.recorded import encode
from linclass.checks.values import size

SHARE = 0.7  # of a secret's lines or sentences, by length, that counts as having it
DISTINCTIVE = 16  # numbers in a hidden case: a smaller one may equal a public case by chance


def leaks(files: dict[str, bytes]) -> list[str]:
    texts = {name: _squeeze(_text(name, content)) for name, content in files.items()}
    return [
        f"{what}, in {name}"
        for what, pieces in _all_secrets()
        for name, text in texts.items()
        if sum(len(p) for p in pieces if p in text) > SHARE * sum(map(len, pieces))
    ]


@cache
def _all_secrets() -> list[tuple[str, list[str]]]:
    return list(_secrets())


def _secrets() -> Iterator[tuple[str, list[str]]]:
    yield "a hidden test", ["hidden.check_"]
    if len(seed := str(settings().hidden_seed)) >= 8:  # a shorter one turns up by chance
        yield "the hidden seed", [seed]
    for name, exercise in specs().items():
        lines = re.sub("#.*", "", source_of(exercise.reference).body).splitlines()
        yield f"the solution of {name}", [_squeeze(line) for line in lines]
        public = {json.dumps(encode(case.args)) for case in drawing.public(exercise).cases}
        for case in hidden.suite(name).cases:
            if (
                size(case.args) >= DISTINCTIVE
                and (args := json.dumps(encode(case.args))) not in public
            ):
                yield f"a hidden case of {name}", [_squeeze(args)]
    for name, item in keyed.questions().items():
        yield f"the key of {name}", [_squeeze(f"{name} = {item.key!r}")]
        yield f"the explanation of {name}", _sentences(item.explanation)
        if isinstance(item, keyed.Own):
            yield f"the working of {name}", _sentences(item.why)
    for notebook in catalogue().values():
        for question in notebook.questions:
            yield f"the model answer of {question.name}", _sentences(question.model_answer)


def _text(name: str, content: bytes) -> str:
    if name.endswith(".ipynb"):
        cells = json.loads(content)["cells"]
        return "".join("".join(cell["source"]) for cell in cells) + content.decode()
    return content.decode(errors="ignore")


def _sentences(text: str) -> list[str]:
    return [_squeeze(sentence) for sentence in text.split(". ")]


def _squeeze(text: str) -> str:
    return "".join(text.split()).replace('"', "'")
