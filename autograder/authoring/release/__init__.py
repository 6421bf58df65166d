"""What students get. It comes from an allow-list, and is scanned and tried first."""

import io
import re
import time
import zipfile
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

from autograder import keyed
from autograder.authoring import proving, update
from autograder.authoring.release import wheel
from autograder.authoring.release.running import run_worked
from autograder.authoring.release.scan import leaks
from autograder.settings import PROJECT
from linclass.errors import UserError
from linclass.files import HANDOUTS, PACKAGE, write_whole
from linclass.installing import WHEELS

HERE = Path(__file__).parent
SUFFIXES = {".py", ".js", ".css", ".html", ".md", ".toml", ".json", ".txt", ".csv", ".tsv", ".npz"}
WORKED = "_solutions.ipynb"  # so that one never replaces a student's own notebook
SOLUTIONS_FOLDER = "linclass-solutions"
ZIP_FOLDER = "linclass-course"  # the same each week, so that one release unpacks over the last
# The copies that nobody works in: `lab` hands them out, and an update reads them.
PACKAGED_HANDOUTS = "lib/linclass/handouts"


def make(folder: Path, notebooks: list[str], solutions: bool = False) -> Path:
    """Write the folder, and a zip beside it, unless anything is amiss. Returns the zip's path."""
    _check_folder(folder, solutions)
    if update.changes(notebooks):
        raise UserError("The generated files are out of date. Run `linclass build` first.")
    files = contents(notebooks)
    if found := leaks(files):
        raise UserError("Nothing was written, because students would get:\n" + "\n".join(found))
    proving.require_full_marks(notebooks)
    worked = run_worked(notebooks, files)
    if solutions:
        texts = {f"{name}{WORKED}": _explained(worked[name]) for name in notebooks}
        return _write_both(folder, texts, SOLUTIONS_FOLDER, texts)
    return write(folder, files)


def contents(notebooks: list[str]) -> dict[str, bytes]:
    sources = {name: PROJECT / name for name in ("course.py", "environment.yml", "LICENSE")}
    sources["README.md"] = HERE / "student_readme.md"
    lessons = {name.partition("_")[2] for name in notebooks}
    for path in _shippable(PACKAGE):
        top, *below = path.relative_to(PACKAGE).parts
        unreleased = top == "lessons" and len(below) > 1 and below[0] not in lessons
        if not unreleased and not path.is_relative_to(HANDOUTS):
            sources[f"lib/linclass/{path.relative_to(PACKAGE).as_posix()}"] = path
    for name in notebooks:
        for path in [HANDOUTS / f"{name}.ipynb", *_shippable(HANDOUTS / "tests" / name)]:
            sources[f"{PACKAGED_HANDOUTS}/{path.relative_to(HANDOUTS).as_posix()}"] = path
    files = {name: path.read_bytes() for name, path in sorted(sources.items())}
    return files | wheel.description(notebooks)


def write(folder: Path, files: dict[str, bytes]) -> Path:
    """What an earlier release left in the folder goes, but for anybody's work.

    The folder has the notebooks and the wheel at its top, for Git to merge. A zip is unpacked over
    the last, so there they have a folder that no other release has.
    """
    handouts = [name for name in files if Path(name).match(f"{PACKAGED_HANDOUTS}/*.ipynb")]
    loose = {Path(name).name: files[name] for name in handouts} | wheel.build(files)
    earlier = list(folder.glob(f"{PACKAGED_HANDOUTS}/*.ipynb"))
    copies = [folder / path.name for path in earlier]
    for path in [*copies, *folder.glob(WHEELS), *earlier, *_shippable(folder / "lib")]:
        if path.relative_to(folder).as_posix() not in files:
            path.unlink(missing_ok=True)
    for name in handouts:  # first, as they mark a release
        write_whole(folder / name, files[name])
    own = f"notebooks-{files[wheel.STAMP].decode()}"
    zipped = files | {f"{own}/{name}": content for name, content in loose.items()}
    return _write_both(folder, files | loose, ZIP_FOLDER, zipped)


def _write_both(folder: Path, files: dict[str, bytes], top: str, zipped: dict[str, bytes]) -> Path:
    for name, content in files.items():
        write_whole(folder / name, content)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in zipped.items():
            entry = zipfile.ZipInfo(f"{top}/{name}", time.localtime()[:6])
            entry.external_attr = 0o100644 << 16  # a plain file that all may read
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    zip_path = folder.resolve().with_name(f"{folder.resolve().name}.zip")
    write_whole(zip_path, packed.getvalue())
    return zip_path


def _check_folder(folder: Path, solutions: bool) -> None:
    """Solutions and a release never share a folder, or one would be handed out for the other."""
    present = [path.name for path in folder.glob("[!.]*")]
    if solutions and not all(name.endswith(WORKED) for name in present):
        raise UserError(f"{folder} holds other files. Name a new folder for the solutions.")
    if not solutions and present and not (folder / PACKAGED_HANDOUTS).is_dir():
        raise UserError(f"{folder} holds other files. Name a new folder, or an earlier release.")
    for path in folder.glob("[!.]*.ipynb") if not solutions else ():
        blank = folder / PACKAGED_HANDOUTS / path.name
        if not blank.is_file() or blank.read_bytes() != path.read_bytes():
            raise UserError(f"{path} is not as it was released. Move it away, if it is your work.")


def _shippable(folder: Path) -> list[Path]:
    return [
        path
        for path in folder.rglob("*")
        if path.suffix in SUFFIXES
        and path.name != "private.toml"  # an instructor's quiz questions, put here by mistake
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
    ]


def _explained(notebook: NotebookNode) -> bytes:
    """In place of a keyed question's check, which looks only at form, say why the key is right."""
    for place, cell in enumerate(notebook.cells):
        if item := keyed.questions().get(cell.source.removeprefix('grader.check("')[:-2]):
            text = re.sub(r"([\\*_$<\[`])", r"\\\1", item.explanation).replace("\n", "\n\n")
            notebook.cells[place] = new_markdown_cell(text, id=cell.id)
    return nbformat.writes(notebook).encode()
