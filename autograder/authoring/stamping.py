"""Records the edition that a build makes, and writes its name into the notebooks."""

import hashlib
import re
from collections.abc import Mapping
from pathlib import Path

import msgspec
import nbformat
from nbformat import NotebookNode

from autograder import editions, keyed
from autograder.authoring.generate import fingerprint
from autograder.catalogue import Notebook, Question
from autograder.editions import Asked, Edition
from autograder.settings import SOLUTIONS
from linclass.files import HANDOUTS
from linclass.saved.written import line_digest

_SET_UP = re.compile(r"^grader = Grader\(.*", re.MULTILINE)
_TERMS = re.compile(r"\n\*[\d.]+ points?\b.*")  # New points or limits start no edition.


def stamp(entry: Notebook, files: Mapping[Path, str]) -> dict[Path, str]:
    """The generated `files` that change, this edition's record, and that of the one it ends."""
    if not entry.questions:
        return {}
    paths = [root / f"{entry.name}.ipynb" for root in (HANDOUTS, SOLUTIONS)]
    blank, worked = (nbformat.reads(files[path], nbformat.NO_CONVERT) for path in paths)
    asked = {question.name: _asked(question, blank, worked) for question in entry.questions}
    wordings = sorted((name, own.wording) for name, own in asked.items())
    name = hashlib.sha256(msgspec.json.encode(wordings)).hexdigest()[:8]
    made = {path: _stamped(notebook, name) for path, notebook in zip(paths, (blank, worked))}
    edition = Edition(name, asked, _line_digests(blank))
    folder, record = editions.folder(entry.name), editions.CURRENT / f"{entry.name}.json"
    earlier = list(map(editions.read, folder.glob("[!.]*.json")))
    if record.exists() and (ended := editions.read(record)).name != name:
        # Before the record itself, so that an interrupted build cannot lose it.
        made[folder / f"{ended.name}.json"] = _text(ended)
        earlier.append(ended)
    # By these, the course's own earlier prose is not taken for a student's written answer.
    gone = sorted({line for other in earlier for line in other.lines} - edition.lines)
    made[HANDOUTS / "tests" / entry.name / "_earlier_lines.txt"] = " ".join(gone) + "\n"
    return made | {record: _text(edition)}


def _asked(question: Question, blank: NotebookNode, worked: NotebookNode) -> Asked:
    if question.kind == "written":
        return Asked(question.kind, question.prompt, question.points)
    if item := keyed.questions().get(question.name):
        return Asked(question.kind, item.prompt, question.points, item=msgspec.to_builtins(item))
    place = _answer_cell(question.name, blank)
    statement, stub = (cell.source for cell in blank.cells[place - 1 : place + 1])
    answer = worked.cells[_answer_cell(question.name, worked)].source
    wording = f"{_TERMS.sub('', statement)}\n```\n{stub}\n```"
    return Asked(question.kind, wording, question.points, worked=answer)


def _answer_cell(name: str, notebook: NotebookNode) -> int:
    """Otter puts each check straight after its answer."""
    return [cell.source for cell in notebook.cells].index(f'grader.check("{name}")') - 1


def _stamped(notebook: NotebookNode, name: str) -> str:
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.source = _SET_UP.sub(rf"\g<0>{editions.STAMP}{name}", cell.source)
    notebook.metadata.linclass.built = fingerprint(notebook)
    return nbformat.writes(notebook) + "\n"


def _line_digests(notebook: NotebookNode) -> str:
    lines = {line for cell in notebook.cells for line in cell.source.split("\n")}
    return " ".join(sorted(set(map(line_digest, lines))))


def _text(edition: Edition) -> str:
    return msgspec.json.format(msgspec.json.encode(edition)).decode() + "\n"
