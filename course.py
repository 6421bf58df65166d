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
import signal
import subprocess
import tomllib
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INSTALLED = VENV / "installed.json"  # empty while an installation is under way
IS_STAFF = (ROOT / "autograder").is_dir()
EXTRAS = {"site": ["site"], "test": ["site", "test"]}  # by command
UV = "uv~=0.14"  # installs several times faster than pip
WINDOWS_FOLDER = 95  # of a path's 259 characters, .venv's deepest file takes 162
# Run once beside the first JupyterLab, so that the first cell does not wait for the compiler.
WARM_UP = "import linclass.grader, linclass.explore, linclass.figures, linclass.quiz, sklearn.svm"
FAILED = """Setting up failed. The messages above say why:
- No wheel, or no solution: a package is not built for this Python. Use an earlier one, from 3.11.
- No connection: it needs the network. To use a mirror, put its address in UV_DEFAULT_INDEX too.
- No ensurepip: on Debian or Ubuntu, install the package python3-venv.
Then run the same command again."""


def requirements(command: str) -> list[str]:
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    if not IS_STAFF:
        return settings["dependency-groups"]["lab"]
    project = settings["project"]
    extras = [project["optional-dependencies"][name] for name in EXTRAS.get(command, [])]
    return sum(extras, project["dependencies"])


def installed() -> list[str]:
    """What a finished installation holds. Nothing, if it was cut short or its Python has gone."""
    try:
        return json.loads(INSTALLED.read_bytes()) if PYTHON.exists() else []
    except (OSError, ValueError):
        return []


def obstacle(platform: str, folder: Path, long_paths: bool) -> str:
    """Why setting up cannot work on this Windows, if it cannot."""
    if platform in ("win-arm64", "win32"):
        return (
            "The course's solver needs the 64-bit Intel (x64) build of Python, which also runs on "
            "ARM Windows. Install 'Windows installer (64-bit)' from python.org, and use that."
        )
    if not long_paths and len(str(folder)) > WINDOWS_FOLDER:
        return (
            f"Windows limits the length of a path, and this folder's is too long: {folder}\n"
            f"Move it to a path of at most {WINDOWS_FOLDER} characters, such as C:\\linclass."
        )
    return ""


def long_paths_allowed() -> bool:
    if sys.platform != "win32":
        return True
    import winreg

    key = r"SYSTEM\CurrentControlSet\Control\FileSystem"
    with suppress(OSError), winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, key) as settings:
        return bool(winreg.QueryValueEx(settings, "LongPathsEnabled")[0])
    return False


def install(wanted: list[str]) -> None:
    import sqlite3
    import sysconfig
    import venv

    if problem := obstacle(sysconfig.get_platform(), ROOT, long_paths_allowed()):
        sys.exit(problem)
    # A lock that works on every system, and goes with its process: two first runs take turns.
    lock = sqlite3.connect(ROOT / ".venv.lock", timeout=3600)
    lock.execute("BEGIN EXCLUSIVE")
    present = installed()
    if not set(wanted) <= set(present):
        print("Installing into .venv. This takes a minute or so, once.", file=sys.stderr)
        if not present:
            venv.create(VENV, clear=True, with_pip=True, symlinks=os.name != "nt")
        INSTALLED.write_bytes(b"")
        options = ["install", "--quiet", "--only-binary=:all:"]
        pip = [str(PYTHON), "-m", "pip", "--disable-pip-version-check", *options]
        uv = [str(PYTHON), "-m", "uv", "pip", *options, "--system-certs", "--python", str(PYTHON)]
        if IS_STAFF:  # a confined answer cannot save bytecode, and would compile on its own clock
            uv.append("--compile-bytecode")
        for command in ([*pip, UV], [*uv, *wanted]):
            subprocess.run(command, check=True, stdout=sys.stderr)
        site = Path(sysconfig.get_path("purelib", "venv", vars={"base": str(VENV)}))
        point_to_sources(site, links=sys.platform == "darwin")
        INSTALLED.write_text(json.dumps(wanted), "ascii")
    lock.close()


def point_to_sources(site: Path, links: bool) -> None:
    """By relative paths, so that the folder may be moved and its name may be in any alphabet.

    iCloud flags the files in a dot-folder as hidden, and Python skips a hidden .pth file. It
    follows a hidden link.
    """
    sources = [os.path.relpath(folder, site) for folder in (ROOT / "lib", ROOT)]
    (site / "linclass.pth").write_text("\n".join(sources) + "\n", "ascii")
    for package in [*ROOT.glob("lib/linclass*"), *ROOT.glob("autograder")] if links else []:
        (site / package.name).unlink(missing_ok=True)
        (site / package.name).symlink_to(os.path.relpath(package, site))


def main(arguments: list[str]) -> None:
    testing = IS_STAFF and arguments[:1] == ["test"]
    wanted = requirements(arguments[0] if arguments else "")
    if not set(wanted) <= set(installed()):
        try:
            install(wanted)
        except KeyboardInterrupt:
            sys.exit("\nInterrupted. Run the same command again to finish setting up.")
        except OSError as error:
            sys.exit(f"Setting up failed: {error}. Run the same command to try again.")
        except subprocess.CalledProcessError:
            sys.exit(FAILED)
        if arguments[:1] == ["lab"]:
            subprocess.Popen([PYTHON, "-P", "-c", WARM_UP])
    if testing:
        os.chdir(ROOT)
        command = ["-m", "pytest", "--numprocesses=auto", "--dist=loadfile", *arguments[1:]]
    else:  # -P: a file in the current folder, such as a student's upload, is never imported
        command = ["-P", "-m", "autograder" if IS_STAFF else "linclass", *arguments]
    if testing or os.name == "nt":  # Ctrl-C is for the command, even if we began by ignoring it
        signal.signal(signal.SIGINT, lambda number, frame: None)
    if os.name == "nt":  # Windows cannot replace a process
        sys.exit(subprocess.call([str(PYTHON), *command]))
    os.execv(PYTHON, [str(PYTHON), *command])


if __name__ == "__main__":
    main(sys.argv[1:])
