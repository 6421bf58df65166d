"""What a marker will see of one notebook: its written answers, their pictures, and all its cells.

An answer is stored as Markdown, with a form feed between cells. It names a picture by a digest of
its content, so an answer whose picture was replaced is another answer.
"""

import re
import zlib
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from posixpath import normpath
from urllib.parse import unquote

import msgspec

from autograder.catalogue import Notebook
from autograder.intake.names import own_name
from autograder.intake.pictures import Pictures, digest
from autograder.intake.unpacking import Member, Unpacker
from linclass.saved import written
from linclass.saved.cells import Cell, Unreadable

NEXT_CELL = "\n\f\n"
PICTURE = "picture:"  # and then its name in `Result.pictures`
ELSEWHERE = "---\n**Added elsewhere in the upload:**"
MAX_CHARACTERS = 1_000_000  # of one answer, and of one cell
_PHOTO = re.compile(r"[^/]+\.(jpe?g|png|gif|webp|bmp|avif|svg|hei[cf])", re.I)
_DOCUMENT = re.compile(r"[^/]+\.(pdf|docx?|odt|rtf|pages)", re.I)
# Markdown's two ways to give a picture's address, and HTML's. Code is matched only to step over.
_ADDRESS = re.compile(
    r"""`[^`\n]*`
    |!\[[^][]*\]\(\s*<?(?P<inline>(?:[^()<>"\n]|\([^()\n]*\))++)>?(?:\s*"[^"\n]*")?\s*\)
    |^\[[^][\n]+\]:\ *<?(?P<reference>attachment:[^\s>]+|[^\s>]+\.(?:jpe?g|png|gif|svg)\b)
    |<img\b[^<>]*?\bsrc\s*=\s*["']?(?P<tag>(?<=["'])[^"'<>]+|[^\s"'<>]+)[^<>]*>""",
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)


class WholeCell(msgspec.Struct, array_like=True):
    added: bool  # the student wrote or changed it
    markdown: str


def unpack_whole(whole: bytes) -> list[WholeCell]:
    return msgspec.json.decode(zlib.decompress(whole), type=list[WholeCell]) if whole else []


class Writing:
    def __init__(self, cells: Sequence[Cell], entry: Member, unpacker: Unpacker) -> None:
        self.pictures = Pictures()
        self.problems: dict[str, str] = {}  # why a picture is not shown, by its digest
        self._own_cells, self._unpacker = cells, unpacker
        self._beside = unpacker.beside(entry)
        self._files = {own: entry for name, entry in self._beside.items() for own in _names(name)}
        self._names: dict[str | Member, str] = {}

    def answers(self, notebook: Notebook) -> dict[str, str]:
        """The text of each answer. It is empty where the student added no prose at all."""
        answers = {}
        found = written.find(self._cells, notebook.name, notebook.names("written"))
        for name, answer in found.items():
            parts = [*map(self._markdown, answer.in_place)]
            parts += [ELSEWHERE, *map(self._markdown, answer.elsewhere)] if answer.elsewhere else []
            answers[name] = _within_limit(NEXT_CELL.join(parts))
        return answers

    def whole(self) -> bytes:
        """Every cell, for `unpack_whole`. The figures that the course's cells drew are left out."""
        cells = []
        for cell in self._cells:
            added = written.own_part(cell) is not None
            cells.append(WholeCell(added, _within_limit(self._markdown(cell, pictures=added))))
        return zlib.compress(msgspec.json.encode(cells), 1)

    def attention(self, answers: Iterable[str]) -> list[str]:
        named = set(re.findall(r"\[Picture (\w+) cannot", " ".join(answers)))
        causes = dict.fromkeys(cause for name, cause in self.problems.items() if name in named)
        return [f"A picture cannot be shown: {cause}. Open the file itself." for cause in causes]

    @cached_property
    def _cells(self) -> list[Cell]:
        """A photo or a document that lies beside the notebook, unused, counts as a first cell."""
        used = {
            self._source(match[match.lastgroup], cell)
            for cell in self._own_cells
            if self._beside and cell.kind == "markdown"
            for match in _ADDRESS.finditer(cell.source)
            if match.lastgroup
        }
        loose = []
        for name, entry in self._beside.items():
            label = f"Handed in beside the notebook: a {name.rpartition('.')[2].lower()} file"
            if _PHOTO.fullmatch(name) and entry not in used:
                loose.append(f"{label}.\n\n{self._picture(entry)}")
            elif _DOCUMENT.fullmatch(name):
                loose.append(f"{label} of {entry.size:,} bytes. Open it from the submissions.")
        return [*(Cell("markdown", text) for text in loose), *self._own_cells]

    def _markdown(self, cell: Cell, pictures: bool = True) -> str:
        if cell.kind == "markdown" and not pictures:
            return _without_pictures(cell.source)
        if cell.kind == "markdown":
            return _ADDRESS.sub(lambda m: self._readdress(m, cell), cell.source).replace("\f", " ")
        parts = [_fenced(cell.source, "python")]
        parts += [_fenced(cell.shown, "output")] if cell.shown else []
        parts += map(self._picture, cell.pictures) if pictures else []
        return "\n\n".join(parts).replace("\f", " ")

    def _readdress(self, match: re.Match[str], cell: Cell) -> str:
        if not match.lastgroup or not (picture := self._source(match[match.lastgroup], cell)):
            return match[0]
        name = self._name(picture)
        if name in self.problems:
            return self._picture(picture)
        start, end = match.span(match.lastgroup)
        return (
            f"{match.string[match.start() : start]}{PICTURE}{name}{match.string[end : match.end()]}"
        )

    def _source(self, address: str, cell: Cell) -> str | Member | None:
        """The attachment or the file that an address names."""
        name = address.strip().removeprefix("attachment:")
        attached = cell.attachments.get(name) or cell.attachments.get(unquote(name))
        return attached or self._files.get(normpath(unquote(name)))

    def _picture(self, picture: str | Member) -> str:
        name = self._name(picture)
        if name in self.problems:
            return f"**[Picture {name} cannot be shown: {self.problems[name]}.]**"
        return f"![A picture]({PICTURE}{name})"

    def _name(self, picture: str | Member) -> str:
        if picture not in self._names:
            content: bytes | str = picture if isinstance(picture, str) else picture.name
            try:
                content = picture if isinstance(picture, str) else self._unpacker.read(picture)
                self._names[picture] = self.pictures.add(content)
            except Unreadable as cause:
                self._names[picture] = digest(content)
                self.problems[digest(content)] = str(cause)
        return self._names[picture]


@lru_cache(maxsize=4096)  # the course's own cells come round in every upload
def _without_pictures(source: str) -> str:
    return _ADDRESS.sub(lambda match: "(A picture.)" if match.lastgroup else match[0], source)


def _names(uploaded: str) -> set[str]:
    """Canvas adds -1 to a name that it has seen before, but a name may also end so by itself."""
    own, number = own_name(uploaded), re.search(r"-\d+\.\w+$", uploaded)
    return {own, own.rpartition(".")[0] + number[0]} if number and own != uploaded else {own}


def _fenced(text: str, language: str) -> str:
    fence = "~" * max([3, *map(len, re.findall("~+", text))]) + "~"
    return f"{fence}{language}\n{text}\n{fence}"


def _within_limit(text: str) -> str:
    if len(text) <= MAX_CHARACTERS:
        return text
    note = f"**[Over {MAX_CHARACTERS:,} characters: open the file for the rest ({digest(text)}).]**"
    return text[:MAX_CHARACTERS] + NEXT_CELL + note
