"""Finds the written answers in a notebook's cells, for the grader and for the student's last cell.

An answer is what the student put under its question, and then whatever else they added further
down. If there are only a few words under the question, such as "See above", it is also all the
prose that they added anywhere. A person decides what answers the question.
"""

import keyword
import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import dropwhile

from linclass.files import HANDOUTS
from linclass.saved import notes
from linclass.saved.cells import Cell, blank

TAG = "otter_answer_cell"
BEGIN, END = "<!-- BEGIN QUESTION -->", "<!-- END QUESTION -->"
FEW_WORDS = 20

_PLACEHOLDER = re.compile(r"[_*]?Type your answer here, replacing this text\.[_*]?")
_MARKER = re.compile(f"(?={BEGIN}|{END})")
_PICTURE = re.compile(r"!\[[^][]*\]\([^()]*\)|<img\b[^<>]*>")
# Jupytext makes comments of IPython's commands, such as %%time.
_COMMENT_OR_STRING = re.compile(
    r"\# [%!].*|"
    r"""(?P<prose>\#.*|"{3}(?s:.*?)(?:"{3}|\Z)|'{3}(?s:.*?)(?:'{3}|\Z))|"[^"\n]*"|'[^'\n]*'"""
)
_WORDS = re.compile(r"\b[^\W\d]++(?: [^\W\d]++){4,}|[^\W\x00-\x7f]{8}")
_TELLING = 12  # A shorter line, such as $$, could be anyone's.


@dataclass(frozen=True)
class WrittenAnswer:
    """Cells that are cut down to the student's own part."""

    in_place: list[Cell]
    elsewhere: list[Cell]


def find(cells: Sequence[Cell], notebook: str, names: Sequence[str]) -> dict[str, WrittenAnswer]:
    """`names` are those of the notebook's written questions, in order."""
    cells = list(_cut_at_markers(cells))
    places = _places(cells, notebook)
    taken = {i for place in places for i in place}
    added = {i: part for i, cell in enumerate(cells) if (part := own_part(cell, i in taken))}
    answers = {}
    for name, place in zip(names, places):
        in_place = [added[i] for i in place if i in added]
        words = sum(len(_PICTURE.sub("", cell.source).split()) for cell in in_place)
        if words < FEW_WORDS:
            others = [i for i in added if i not in place]
        else:
            others = [i for i in added if i > place[-1] and i not in taken]
        elsewhere = [prose for i in others if (prose := _prose(added[i]))]
        answers[name] = WrittenAnswer(in_place, elsewhere)
    return answers


def what_the_marker_finds(
    cells: Sequence[Cell], notebook: str, names: Sequence[str]
) -> dict[str, str]:
    """One line for the student on each written question."""
    lines = {}
    for name, answer in find(cells, notebook, names).items():
        if answer.in_place:
            line = f"for a person to mark. It ends: {_ending(answer.in_place)}"
            if answer.elsewhere:
                line += " They will also see what you added elsewhere."
        elif answer.elsewhere:
            line = (
                "its cell is empty or gone, so a person will look for it in all the prose that "
                f"you added. That ends: {_ending(answer.elsewhere)}"
            )
        else:
            line = "not attempted. Its cell is empty or gone and you added no prose, so it scores 0"
        lines[name] = line
    return lines


def own_part(cell: Cell, in_place: bool = False) -> Cell | None:
    """The cell without the course's prose, or None if the student added nothing to it.

    A cell under the question, or one that is mostly the student's, keeps what it quotes.
    """
    if cell.source in _our_cells():
        return None
    text = _PLACEHOLDER.sub("", cell.source).replace(BEGIN, "").replace(END, "")
    own = sum(len(line) for line in text.split("\n") if not is_ours(line))
    if not text.strip() or not (own or _is_answer_cell(cell)):
        return None
    paragraphs = text.split("\n\n")
    if cell.source.startswith(BEGIN):  # the question, and then the answer
        first, *rest = [*dropwhile(_all_ours, paragraphs), ""]
        paragraphs = [_own_lines(first), *rest]
    elif 2 * own < len(text) and cell.kind != "code" and not in_place:
        paragraphs = [_own_lines(each) for each in paragraphs if not _all_ours(each)]
    return replace(cell, source="\n\n".join(paragraphs).strip("\n").rstrip())


def line_digest(line: str) -> str:
    """Without the #, which a script adds to prose and its reader takes from comments."""
    return f"{zlib.crc32(line.strip().lstrip('# ').encode()):08x}"


@cache
def _our_cells() -> frozenset[str]:
    return frozenset(cell.source for path in HANDOUTS.glob("*.ipynb") for cell in blank(path.stem))


@cache
def _our_lines() -> frozenset[str]:
    """The digests of all lines that the course hands out, or did in an earlier edition."""
    now = [line_digest(line) for source in _our_cells() for line in source.split("\n")]
    now += map(line_digest, notes.ALL)
    earlier = [path.read_text() for path in HANDOUTS.glob("tests/*/_earlier_lines.txt")]
    return frozenset(now + " ".join(earlier).split())


def is_ours(line: str) -> bool:
    return line_digest(line) in _our_lines()


def _all_ours(paragraph: str) -> bool:
    return all(map(is_ours, paragraph.split("\n")))


def _own_lines(paragraph: str) -> str:
    lines = paragraph.split("\n")
    return "\n".join(line for line in lines if len(line) < _TELLING or not is_ours(line))


def _is_answer_cell(cell: Cell) -> bool:
    """Otter gives the same tag to the cells for code."""
    return TAG in cell.tags and cell.kind != "code" and not cell.source.startswith("def ")


def _cut_at_markers(cells: Sequence[Cell]) -> Iterator[Cell]:
    """A script joins cells of prose together, so otter's markers are put back at their starts."""
    for cell in cells:
        if cell.kind == "code" or " QUESTION -->" not in cell.source:
            yield cell
        else:
            yield from (replace(cell, source=part) for part in _MARKER.split(cell.source) if part)


def _places(cells: Sequence[Cell], notebook: str) -> list[list[int]]:
    """For each question, the cells between its markers, and its tagged cell wherever that is."""
    prompts = [c.source for c in _cut_at_markers(blank(notebook)) if c.source.startswith(BEGIN)]
    markers = [i for i, cell in enumerate(cells) if cell.source.startswith((BEGIN, END))]
    spans = [
        range(start, stop)
        for start, stop in zip(markers, [*markers[1:], len(cells)])
        if cells[start].source.startswith(BEGIN)
    ]
    if len(spans) != len(prompts):  # One was deleted or copied, or two notebooks were joined.
        longest = [max(prompt.split("\n"), key=len) for prompt in prompts]
        spans = [
            next((span for span in spans if line in cells[span.start].source), range(0))
            for line in longest
        ]
    tagged = [i for i, cell in enumerate(cells) if _is_answer_cell(cell)]
    moved = [i for i in tagged if not any(i in span for span in spans)]
    if len(tagged) != len(spans):
        moved = []
    return [
        sorted({*span, *(i for i in moved if tagged.index(i) == number)})
        for number, span in enumerate(spans)
    ]


def _prose(cell: Cell) -> Cell | None:
    """Of code that drew nothing, only the student's lines with a comment or a sentence in them."""
    if cell.kind != "code" or cell.pictures:
        return cell
    lines = cell.source.split("\n")
    chosen = {number for number, line in enumerate(lines) if _has_sentence(line)}
    number = position = 0
    for piece in _COMMENT_OR_STRING.finditer(cell.source):
        number += cell.source.count("\n", position, piece.start())
        position = piece.start()
        if piece["prose"]:
            chosen.update(range(number, number + piece[0].count("\n") + 1))
    own = [lines[number] for number in sorted(chosen) if not is_ours(lines[number])]
    return Cell("code", "\n".join(own)) if any(map(str.isalpha, "".join(own))) else None


def _has_sentence(line: str) -> bool:
    """Python never has two names in a row without a keyword between them."""
    for run in _WORDS.findall(line):
        names = [not keyword.iskeyword(word) for word in run.split()]
        if len(names) == 1 or any(map(all, zip(names, names[1:]))):
            return True
    return False


def _ending(cells: Sequence[Cell]) -> str:
    last = cells[-1]
    text = " ".join(_PICTURE.sub("[a picture]", last.source).split())
    text += " [a plot]" * bool(last.pictures)
    return f'"{text}"' if len(text) <= 60 else f'"...{text[-60:].split(" ", 1)[-1]}"'
