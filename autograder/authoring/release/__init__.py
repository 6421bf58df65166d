"""What students get. It is made from an allow-list, and scanned before anything is written."""

import io
import json
import tomllib
import zipfile
from pathlib import Path

from autograder.authoring.release.scan import leaks
from autograder.settings import PROJECT
from linclass.errors import UserError
from linclass.files import HANDOUTS, PACKAGE, write_whole

HERE = Path(__file__).parent
PACKAGE_SUFFIXES = {".py", ".js", ".css", ".toml", ".csv", ".md"}
ZIP_FOLDER = "linclass-course"  # the same each week, so that one release unpacks over the last
# The blank notebooks hide in the package, and `lab` copies them out. So no student works in a
# file that the next release will replace.
PACKAGED_HANDOUTS = "lib/linclass/handouts"


def contents(notebooks: list[str]) -> dict[str, bytes]:
    sources = {name: PROJECT / name for name in ("course.py", "environment.yml", "LICENSE")}
    sources["README.md"] = HERE / "student_readme.md"
    for path in PACKAGE.rglob("*"):
        inside = path.relative_to(PACKAGE)
        hidden = any(part.startswith(".") for part in inside.parts)
        if path.suffix in PACKAGE_SUFFIXES and not hidden and not path.is_relative_to(HANDOUTS):
            sources[f"lib/linclass/{inside.as_posix()}"] = path
    for name in notebooks:
        tests = [p for p in HANDOUTS.glob(f"tests/{name}/*") if p.suffix in (".py", ".json")]
        for path in [HANDOUTS / f"{name}.ipynb", *tests]:
            sources[f"{PACKAGED_HANDOUTS}/{path.relative_to(HANDOUTS).as_posix()}"] = path
    files = {name: path.read_bytes() for name, path in sorted(sources.items())}
    return files | {"pyproject.toml": _student_pyproject().encode()}


def write(folder: Path, notebooks: list[str]) -> Path:
    """Write the folder, and a zip beside it. Returns the zip's path."""
    if folder.exists() and any(folder.iterdir()) and not (folder / PACKAGED_HANDOUTS).is_dir():
        raise UserError(f"{folder} holds other files. Name a new folder, or an earlier release.")
    files = contents(notebooks)
    if found := leaks(files):
        raise UserError("Nothing was written, because students would get:\n" + "\n".join(found))
    (folder / PACKAGED_HANDOUTS).mkdir(parents=True, exist_ok=True)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            write_whole(folder / name, content)
            archive.write(folder / name, f"{ZIP_FOLDER}/{name}")
    zip_path = folder.resolve().with_name(f"{folder.resolve().name}.zip")
    write_whole(zip_path, packed.getvalue())
    return zip_path


def _student_pyproject() -> str:
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
    anywhere = [need for need in project["dependencies"] if "sys_platform" not in need]
    return (
        (HERE / "student_pyproject.txt")
        .read_text("utf-8")
        .format(
            version=project["version"],
            python=project["requires-python"],
            dependencies=json.dumps(anywhere, indent=4),
        )
    )
