"""Tells which notebooks have a newer version, and replaces one, keeping the old file."""

from itertools import count
from pathlib import Path

from linclass.corrections import questions
from linclass.corrections.document import Document
from linclass.corrections.merge import Changes, merge
from linclass.errors import UserError
from linclass.files import write_whole
from linclass.saved.cells import Unreadable

KEPT = "before_update"  # the folder of the old files, beside the notebook
SOLUTIONS = "_solutions.ipynb"  # how a worked notebook's name ends, once it is handed out


def outdated(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.glob("[!.]*.ipynb")) if is_outdated(path)]


def is_outdated(path: Path) -> bool:
    """Not so for a file that could not be updated. `update` says why."""
    if path.name.endswith(SOLUTIONS) or path.resolve().parent.name == KEPT:
        return False
    try:
        return _differ(*_read(path, path.read_bytes()))
    except (UserError, OSError):
        return False


def update(path: Path) -> str:
    """Returns what to tell the student."""
    data = path.read_bytes()
    old, blank = _read(path, data)
    if not _differ(old, blank):
        return f"{path.name} is up to date."
    merged, changes = merge(old, blank)
    copies = (path.parent / KEPT / f"{path.stem}_{n}{path.suffix}" for n in count(1))
    copy = next(copy for copy in copies if not copy.exists() or copy.read_bytes() == data)
    write_whole(copy, data)
    write_whole(path.resolve(), merged.text())
    done = f"{path.name} is updated, with your work in it. The old file is {KEPT}/{copy.name}."
    return "\n".join([done, *_advice(changes)])


def _read(path: Path, data: bytes) -> tuple[Document, Document]:
    try:
        old = Document.parse(data, path)
    except Unreadable as error:
        raise UserError(f"{path} was not updated: {error}.") from None
    if not old.notebook:
        raise UserError(f"{path} was not updated: it is none of the installed course's notebooks.")
    if old.is_of_unknown_edition:
        raise UserError(
            f"{path} was not updated: the installed course does not know its edition, so the "
            "notebook may be the newer of the two. Install the latest release."
        )
    return old, Document.blank(old.notebook)


def _differ(old: Document, blank: Document) -> bool:
    if old.version:
        return old.version != blank.version
    given = {cell["source"] for cell in blank.cells if not questions.is_tagged(cell)}
    return not given <= {cell["source"] for cell in old.cells}


def _advice(changes: Changes) -> list[str]:
    lists = {
        "ANSWER AGAIN, as the question has changed": changes.asked_again,
        "Reworded, so check your answer": changes.reworded,
        "New": changes.new,
        "No longer asked, though your answer is kept": changes.dropped,
    }
    return [f"  {what}: {', '.join(names)}" for what, names in lists.items() if names]
