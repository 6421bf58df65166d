"""An upload as pieces to compare. A piece is a set of short runs, free of names and layout."""

import ast
import builtins
import re
import unicodedata
import warnings
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from autograder.catalogue import questions
from autograder.intake.written import ELSEWHERE
from autograder.results import Mark

Kind = Literal["code", "comments", "prose", "wrong result"]
Key = tuple[str, Kind]  # a question, and which side of its answer
Run = tuple[str, ...]
Runs = dict[Run, None]  # a set, in the order of the text
Token = tuple[str, int]  # and where it is: in code its line, in prose the place of its first letter

CODE_RUN, WORD_RUN = 4, 3
MOST_OF_A_LINE = 0.75
LONGEST = 20_000  # characters of one piece that are compared
WORD = re.compile(r"(?<![\\\w])[^\W_]+")  # TeX's commands are layout
_COMMENT = re.compile(r"""#(.*)|"{3}([\s\S]*?)"{3}|'{3}([\s\S]*?)'{3}|"[^"\n]*"|'[^'\n]*'""")
_NOT_PYTHON = re.compile(r"^[ \t]*[!%][A-Za-z%].*", re.MULTILINE)
_NOT_THEIRS = re.compile(rf"{re.escape(ELSEWHERE)}|\[Picture \w+ cannot[^]]*\]")
_BUILTINS = frozenset(vars(builtins))
_UNREAD = {"ctx", "annotation", "returns", "type_comment", "type_params", "kind", "simple"}


@dataclass(frozen=True)
class Piece:
    kind: Kind
    text: str
    runs: Runs

    def marked(self, shared: set[Run]) -> list[tuple[str, bool]]:
        """The text in stretches, each with whether it is part of what is shared."""
        if self.kind == "wrong result":
            return [(self.text, True)]
        if self.kind == "code" and (statements := _statements(self.text)):
            whole = Counter(line for tokens in statements for _, line in tokens)
            same = Counter(n for tokens in statements for n in _covered(tokens, CODE_RUN, shared))
            lines = {line for line in whole if same[line] >= MOST_OF_A_LINE * whole[line]}
            return [(line, n in lines) for n, line in enumerate(re.split("(?<=\n)", self.text), 1)]
        places = set(_covered(_words(self.text), WORD_RUN, shared))
        starts = sorted({0, *(word.start() for word in WORD.finditer(self.text))})
        return [(self.text[a:b], a in places) for a, b in zip(starts, [*starts[1:], None])]


def of_mark(mark: Mark) -> Iterator[tuple[Key, Piece]]:
    kind = questions()[mark.question].kind if mark.question in questions() else ""
    pieces = of_answer(mark.answer, written=True) if kind == "written" else of_answer(mark.code)
    # With a handful of options, the same wrong choice says nothing.
    if mark.status == "failed" and kind in ("exercise", "number", "own", "proof"):
        result = mark.answer or mark.message
        pieces.append(Piece("wrong result", result, {(result,): None}))
    return (((mark.question, piece.kind), piece) for piece in pieces)


def of_answer(text: str, written: bool = False) -> list[Piece]:
    if not text:
        return []
    text = text[:LONGEST]
    if written:
        return [_prose("prose", _NOT_THEIRS.sub("", text))]
    runs = [run for tokens in _statements(text) for run in _runs(tokens, CODE_RUN)]
    # Code that does not parse is compared word by word.
    code = (
        Piece("code", text, dict.fromkeys(runs)) if runs else _prose("code", _COMMENT.sub("", text))
    )
    return [code, _prose("comments", comments(text))]


def comments(code: str) -> str:
    """Its comments and docstrings."""
    return "\n".join(filter(None, map("".join, _COMMENT.findall(code))))


def word_runs(text: str) -> Runs:
    words = WORD.findall(_plain(text))
    return dict.fromkeys(zip(*(words[start:] for start in range(WORD_RUN))))


def _prose(kind: Kind, text: str) -> Piece:
    return Piece(kind, text, word_runs(text))


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower()


def _words(text: str) -> list[Token]:
    return [(_plain(word[0]), word.start()) for word in WORD.finditer(text)]


def _runs(tokens: list[Token], length: int) -> list[Run]:
    words = [word for word, _ in tokens]
    return list(zip(*(words[start:] for start in range(length)))) or [tuple(words)]


def _covered(tokens: list[Token], length: int, shared: set[Run]) -> Iterator[int]:
    """The place of each token that is in a shared run."""
    end = 0
    for start, run in enumerate(_runs(tokens, length)):
        if run in shared:
            yield from (place for _, place in tokens[max(start, end) : start + length])
            end = start + length


@lru_cache(maxsize=128)  # the published solutions come round for each upload that matches them
def _statements(source: str) -> list[list[Token]]:
    code = _Code()
    try:
        with warnings.catch_warnings(action="ignore"):
            code.read(ast.parse(_NOT_PYTHON.sub("", source)), [], 1)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []
    return code.statements


class _Code:
    """Reads each statement by itself, so that moving or adding one leaves the others' runs alone.

    A parameter is known by its position, and all other variables look alike. Imports, annotations,
    docstrings and printing are left out.
    """

    def __init__(self) -> None:
        self.statements: list[list[Token]] = []
        self._parameters: dict[str, str] = {}

    def read(self, node: object, tokens: list[Token], line: int) -> None:
        if isinstance(node, ast.Name):
            known = node.id in _BUILTINS or node.id in questions()
            name = self._parameters.get(node.id, node.id if known else "variable")
            tokens.append((name, node.lineno))
        elif isinstance(node, ast.Constant):
            tokens.append((repr(node.value).removesuffix(".0"), node.lineno))
        elif isinstance(node, list):
            for child in node:
                self.read(child, tokens, line)
        elif isinstance(node, ast.FunctionDef | ast.ClassDef):
            outer = self._parameters
            own = node.args.args if isinstance(node, ast.FunctionDef) else []
            self._parameters = outer | {a.arg: f"parameter {n}" for n, a in enumerate(own)}
            self.read(node.body, tokens, line)
            self._parameters = outer
        elif isinstance(node, ast.AST):
            if isinstance(node, ast.stmt):
                if _says_nothing(node):
                    return
                self.statements.append(tokens := [])
            line = getattr(node, "lineno", line)
            label = getattr(node, "attr", None) or isinstance(node, ast.keyword) and node.arg
            tokens.append((label or type(node).__name__.replace("AnnAssign", "Assign"), line))
            for field in node._fields:
                if field not in _UNREAD:
                    self.read(getattr(node, field, None), tokens, line)


def _says_nothing(statement: ast.stmt) -> bool:
    match statement:
        case ast.Import() | ast.ImportFrom() | ast.Pass():
            return True
        case ast.Expr(ast.Constant() | ast.Call(ast.Name("print"))):
            return True
    return False
