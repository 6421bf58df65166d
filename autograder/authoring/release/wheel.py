"""The students' package, as a wheel for a Jupyter that someone else has set up.

An installer removes the earlier version of what it installs. So each choice of notebooks is a
distribution with a name of its own, which goes over the others just as its zip does.
"""

import json
import re
import tempfile
import time
import tomllib
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from autograder.settings import PROJECT
from linclass import installing
from linclass.files import write_whole

STAMP = f"lib/linclass/{installing.STAMP.name}"
TEMPLATE = Path(__file__).with_name("student_pyproject.txt")


def description(notebooks: list[str]) -> dict[str, bytes]:
    """The release's pyproject.toml, and when it was made, which ends its version."""
    staff = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))
    project, lowest = staff["project"], staff["dependency-groups"]["students"]
    names = {*map(package_name, lowest), "jupyterlab", "tqdm"}
    made = time.strftime("%Y%m%d%H%M%S", time.gmtime())
    text = TEMPLATE.read_text("utf-8").format(
        numbers="-".join(sorted(name.partition("_")[0] for name in notebooks)),
        version=f"{project['version']}.{made}",
        python=project["requires-python"],
        lowest=json.dumps(lowest, indent=4),
        lab=json.dumps([n for n in project["dependencies"] if package_name(n) in names], indent=4),
    )
    return {"pyproject.toml": text.encode(), STAMP: made.encode()}


def build(files: dict[str, bytes]) -> dict[str, bytes]:
    """The wheel of a release's files, by its name."""
    with tempfile.TemporaryDirectory() as scratch:
        for name, content in files.items():
            write_whole(Path(scratch, name), content)
        built = WheelBuilder(scratch).build(directory=scratch, versions=["standard"])
        return {path.name: path.read_bytes() for path in map(Path, built)}


def package_name(requirement: str) -> str:
    return re.split(r"[^\w-]", requirement)[0]
