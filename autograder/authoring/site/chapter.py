"""One notebook as a page.

Every word and line of code comes from the blank notebook. The worked one gives only the outputs
of the cells that the two have in common, so that no answer can come with them.
"""

import base64
import inspect
import re
from collections.abc import Collection, Iterator
from urllib.parse import unquote

import nbformat
from nbformat import NotebookNode

from autograder.authoring import master
from autograder.authoring.site import markdown, practice
from autograder.authoring.site.gallery import Gallery
from linclass import figures
from linclass.corrections import questions
from linclass.corrections.document import Document
from linclass.files import HANDOUTS
from linclass.live import WAKE
from linclass.quiz import bank
from linclass.saved.written import END

FOR_MARKS = "*The questions for marks are in the notebook.*"
NEEDS_KERNEL = "*This part works only in the notebook.*"
STILL = "*A still of the explorer. In the notebook, it moves.*"
WIDGET = "application/vnd.jupyter.widget-view+json"

_FIGURE = re.compile(r"figures\.(\w+)\.(\w+)\(")
_ONLY_DRAWS = re.compile(r"(figures\.\w+|explore)\.\w+\(\)")
_TO_NOTEBOOK = re.compile(r"\[([^][]*)\]\((?:(\w+)\.ipynb|(?=#))(?:#([^)]*))?\)")
_COLOURS = re.compile(r"\x1b\[[\d;]*m")


class Chapter:
    def __init__(self, name: str, book: Collection[str], gallery: Gallery) -> None:
        """`book` is the names of all its notebooks."""
        self.name, self.book, self.gallery = name, book, gallery

    def page(self, worked: NotebookNode) -> str:
        outputs = {cell.id: cell.get("outputs", []) for cell in worked.cells}
        cells = nbformat.read(HANDOUTS / f"{self.name}.ipynb", nbformat.NO_CONVERT).cells
        hidden = _for_marks(self.name)
        parts = [
            self.prose(cell) if cell.cell_type == "markdown" else self._code(cell, outputs)
            for place, cell in enumerate(cells)
            if place not in hidden and cell.cell_type != "raw"
        ]
        if more := practice.of(self.name):
            words = f"All {len(more)} practice questions on this chapter"
            parts += ["## More practice", markdown.link(words, practice.page_name(self.name))]
        return "\n\n".join(filter(None, parts))

    def prose(self, cell: NotebookNode) -> str:
        text = {master.GRADED: FOR_MARKS, master.SUBMIT: ""}.get(cell.source, cell.source)
        text = text.replace(END, "").strip()
        for name, bundle in cell.get("attachments", {}).items():
            content = base64.b64decode(next(iter(bundle.values())))
            path = self.gallery.add(content, name.rpartition(".")[2])
            text = text.replace(f"attachment:{name}", path)
        return _TO_NOTEBOOK.sub(self._link, text)

    def _link(self, found: re.Match[str]) -> str:
        words, notebook, heading = found.groups("")
        page = notebook or self.name
        return markdown.link(words, page, unquote(heading)) if page in self.book else words

    def _code(self, cell: NotebookNode, outputs: dict[str, list[NotebookNode]]) -> str:
        source = cell.source
        if re.fullmatch(r'grader\.check\("\w+"\)|grader\.check_saved\(\)', source):
            return ""
        if questions.is_tagged(cell):
            return markdown.fenced(source, "python")
        if source.startswith("quiz.practice("):
            return practice.cards(bank.find(re.findall(r'"([^"]+)"', source)), self.gallery)
        if source == "quiz.by_topic()":
            return self._topics()
        if re.fullmatch(r"quiz\.\w+\(.*\)", source):
            return NEEDS_KERNEL
        shown = list(self._outputs(source, outputs.get(cell.id, [])))
        if source.startswith("explore."):
            shown.append(STILL)
        if not (_ONLY_DRAWS.fullmatch(source) or source.startswith("grader.hint(")):
            shown.insert(0, markdown.folded("Code", markdown.fenced(source, "python"), "code"))
        return "\n\n".join(shown)

    def _topics(self) -> str:
        topics = {q.topic: q.notebook for name in self.book for q in practice.of(name)}
        links = (markdown.link(topic, practice.page_name(name)) for topic, name in topics.items())
        return "\n".join(f"- {link}" for link in links)

    def _outputs(self, source: str, outputs: list[NotebookNode]) -> Iterator[str]:
        printed = ""
        for output in [*outputs, NotebookNode()]:
            if output.get("name") == "stdout":  # which comes in pieces, cut anywhere
                printed += output.text
            elif output.get("name") != "stderr":  # a warning names this machine's files
                yield from filter(None, [_printed(printed), self._rich(source, output)])
                printed = ""

    def _rich(self, source: str, output: NotebookNode) -> str:
        data = output.get("data", {})
        if WIDGET in data or data.get("text/plain") == WAKE:
            return ""
        for kind in ("image/png", "image/jpeg"):
            if kind in data:
                said = output.metadata.get(kind, {})
                alt = said.get("alt") or _description(source)
                return self.gallery.figure(base64.b64decode(data[kind]), alt, said.get("width"))
        if "text/markdown" in data:
            return data["text/markdown"]
        if "text/latex" in data:
            return data["text/latex"]
        if "text/html" in data:
            return markdown.boxed(markdown.fenced(data["text/html"], "{raw} html"), "wide")
        return _printed(data.get("text/plain", ""))


def _for_marks(name: str) -> set[int]:
    """The places of the keyed and written questions, which are for the class alone."""
    blank = Document.blank(name)
    keyed = [
        slot
        for question, slot in questions.named(blank).items()
        if slot.answer and questions.is_keyed(blank.cells[slot.answer], question)
    ]
    slots = keyed + questions.written(blank)
    ends = {place for slot in slots for place in (slot.prompt, slot.answer) if place is not None}
    return ends.union(*(range(s.prompt, s.answer) for s in keyed if s.prompt and s.answer))


def _printed(text: str) -> str:
    text = _COLOURS.sub("", text)
    kind = "printed columns" if re.search(r"\S {3,}\S", text) else "printed"  # which must not wrap
    return text.strip() and markdown.boxed(markdown.fenced(text, "none"), kind)


def _description(source: str) -> str:
    """For a reader who cannot see the figure: what the function that draws it says of itself."""
    call = _FIGURE.search(source)
    said = call and inspect.getdoc(getattr(getattr(figures, call[1]), call[2]))
    return said.partition("\n\n")[0] if said else "A figure, which the text describes"
