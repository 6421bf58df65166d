"""The worked solutions of every edition, and what the course gave to everyone."""

import json
from collections.abc import Iterator
from functools import cache

from autograder import editions
from autograder.catalogue import catalogue
from autograder.similarity import pieces
from autograder.similarity.pieces import Piece, Run
from autograder.similarity.weighing import Pieces
from linclass.files import HANDOUTS


def code(notebook: str) -> dict[str, dict[str, str]]:
    """By edition, today's first, and then by exercise."""
    return {
        edition.name: {name: q.worked for name, q in edition.questions.items() if q.worked}
        for edition in (editions.current(notebook), *editions.earlier(notebook))
    }


def solutions(notebook: str) -> Iterator[Pieces]:
    """One for each edition."""
    models = [(q.name, q.model_answer) for q in catalogue()[notebook].questions]
    prose = [(name, p) for name, text in models for p in pieces.of_answer(text, written=True)]
    for worked in code(notebook).values():
        found = [(name, p) for name, text in worked.items() for p in pieces.of_answer(text)]
        yield own_part(notebook, {(name, piece.kind): piece for name, piece in found + prose})


def own_part(notebook: str, found: Pieces) -> Pieces:
    """Without the words of the blank notebook, which anyone may keep or quote."""
    given = _given(notebook)
    return {
        key: Piece(piece.kind, piece.text, runs)
        for key, piece in found.items()
        if (runs := {run: None for run in piece.runs if run not in given})
    }


@cache
def _given(notebook: str) -> frozenset[Run]:
    cells = json.loads((HANDOUTS / f"{notebook}.ipynb").read_bytes())["cells"]
    texts = ["".join(cell["source"]) for cell in cells]
    texts += [q.wording for old in editions.earlier(notebook) for q in old.questions.values()]
    comments = [pieces.comments(text) for text in texts]
    return frozenset().union(*map(pieces.word_runs, texts + comments))
