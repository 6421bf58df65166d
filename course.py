#!/usr/bin/env python3
"""Sets the course up in .venv on first use, and then runs it. Needs only Python 3.11 or newer.

python3 course.py lab       open JupyterLab on the course
python3 course.py test      run the tests (further arguments go to pytest)
python3 course.py --help    every other command
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("linclass needs Python 3.11 or newer, and this is " + sys.version.split()[0])

import json
import os
import subprocess
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INSTALLED = VENV / "installed.json"  # empty while an installation is under way
IS_STAFF = (ROOT / "autograder").is_dir()
EXTRAS = {"site": ["site"], "test": ["site", "test"]} if IS_STAFF else {}  # by command


def requirements(command: str) -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = [project["optional-dependencies"][name] for name in EXTRAS.get(command, [])]
    return sum(extras, project["dependencies"])


def installed() -> list[str]:
    """What a finished installation holds. Nothing, if it was cut short or its Python has gone."""
    try:
        return json.loads(INSTALLED.read_bytes()) if PYTHON.exists() else []
    except (OSError, ValueError):
        return []


def install(wanted: list[str]) -> None:
    import sqlite3
    import sysconfig
    import venv

    # A lock that works on every system, and goes with its process: two first runs take turns.
    lock = sqlite3.connect(ROOT / ".venv.lock", timeout=3600)
    lock.execute("BEGIN EXCLUSIVE")
    present = installed()
    if not set(wanted) <= set(present):
        print("Installing into .venv. This takes a minute or two, once.", file=sys.stderr)
        if not present:
            venv.create(VENV, clear=True, with_pip=True, symlinks=os.name != "nt")
        INSTALLED.write_bytes(b"")
        pip = [str(PYTHON), "-m", "pip", "--disable-pip-version-check", "install", "--quiet"]
        subprocess.run(pip + wanted, check=True, stdout=sys.stderr)
        # Relative paths, so that the folder may be moved and its name may be in any alphabet.
        site = Path(sysconfig.get_path("purelib", "venv", vars={"base": str(VENV)}))
        sources = [os.path.relpath(folder, site) for folder in (ROOT / "lib", ROOT)]
        (site / "linclass.pth").write_text("\n".join(sources) + "\n", "ascii")
        INSTALLED.write_text(json.dumps(wanted), "ascii")
    lock.close()


def main(arguments: list[str]) -> None:
    testing = IS_STAFF and arguments[:1] == ["test"]
    wanted = requirements(arguments[0] if arguments else "")
    if not set(wanted) <= set(installed()):
        try:
            install(wanted)
        except KeyboardInterrupt:
            sys.exit("\nInterrupted. Run the same command again to finish setting up.")
        except (subprocess.CalledProcessError, OSError) as error:
            cause = error if isinstance(error, OSError) else "see the messages above"
            sys.exit(
                f"Setting up failed: {cause}. It needs the network, and on Debian or Ubuntu the "
                "python3-venv package. Run the same command to try again."
            )
    if testing:
        os.chdir(ROOT)
        command = ["-m", "pytest", "--numprocesses=auto", "--dist=loadfile", *arguments[1:]]
    else:  # -P: a file in the current folder, such as a student's upload, is never imported
        command = ["-P", "-m", "autograder" if IS_STAFF else "linclass", *arguments]
    if os.name == "nt":  # Windows cannot replace a process
        sys.exit(subprocess.call([str(PYTHON), *command]))
    os.execv(PYTHON, [str(PYTHON), *command])


if __name__ == "__main__":
    main(sys.argv[1:])
