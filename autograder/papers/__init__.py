"""Sets a class quiz from the bank: papers to print, their keys, and files for Moodle and Canvas."""

from pathlib import Path

from autograder.papers import canvas, moodle, printed
from autograder.papers.quiz import Quiz
from linclass.errors import UserError
from linclass.files import write_whole


def write(folder: Path, quiz: Quiz) -> None:
    """Never over an earlier quiz, whose papers may be printed and waiting for their keys."""
    if folder.is_file() or any(folder.glob("[!.]*")) or (folder / ".git").exists():
        raise UserError(f"{folder} holds other files. Name a new folder for each quiz.")
    files: dict[str, str | bytes] = {
        ".gitignore": "*\n",  # so that no key is committed by accident
        "keys.html": printed.keys(quiz),
        **{f"paper-{n}.html": printed.paper(quiz, n) for n in range(1, len(quiz.versions) + 1)},
        "moodle.xml": moodle.export(quiz),
        "canvas.zip": canvas.export(quiz),
    }
    for name, content in files.items():
        write_whole(folder / name, content)
