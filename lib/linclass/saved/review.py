"""The last cell's check: the notebook as it is on disk, read the way the grader reads it."""

import inspect
import os
import time
from functools import partial
from pathlib import Path
from typing import Any

from linclass.checks import live, recorded
from linclass.checks.calling import call
from linclass.checks.forms import problem
from linclass.checks.time_limit import TooSlow, within
from linclass.checks.trial import Trial
from linclass.checks.values import plain, show
from linclass.checks.verdict import Verdict
from linclass.errors import UserError
from linclass.saved.cells import read_cells
from linclass.saved.program import Program

PLACEHOLDER = "_Type your answer here, replacing this text._"  # otter's
LOAD_SECONDS = 5


def find_file(notebook: str, namespace: dict[str, Any]) -> Path:
    """The open notebook's file, as Jupyter or VS Code names it, or else the only candidate."""
    for named in (namespace.get("__vsc_ipynb_file__"), os.environ.get("JPY_SESSION_NAME")):
        if named and Path(Path(named).name).is_file():
            return Path(Path(named).name)
    marker = f'Grader(\\"{notebook}\\")'.encode()
    candidates = [path for path in Path().glob("*.ipynb") if marker in path.read_bytes()]
    if len(candidates) != 1:
        raise UserError(
            'I cannot tell which file this notebook is. Name it: grader.check_saved("NAME.ipynb")'
        )
    return candidates[0]


def review(path: Path, questions: list[dict[str, Any]], namespace: dict[str, Any]) -> str:
    cells = read_cells(path.read_bytes(), path.name)
    exercises = [question["name"] for question in questions if question["kind"] == "exercise"]
    program = Program([cell.source for cell in cells if cell.kind == "code"], exercises)
    saved_at = time.strftime("%H:%M on %d %B", time.localtime(path.stat().st_mtime))
    lines, differing = [f"{path.name}, as saved at {saved_at}:", ""], []
    for question in questions:
        name, differs = question["name"], False
        try:
            if question["kind"] == "exercise":
                state, differs = _exercise(name, program, namespace)
            elif question["kind"] == "written":
                blank = any(cell.source.strip() == PLACEHOLDER for cell in cells)
                state = "its cell still holds the placeholder" if blank else "for a person to mark"
            else:
                value = within(LOAD_SECONDS, partial(program.value, name))
                state = problem(value, question["labels"]) or f"answered {show(plain(value))}"
                running = namespace.get(name)
                differs = show(plain(value)) != show(plain(None if running is ... else running))
                state = "not attempted" if value is None else state
        except TooSlow:
            state = "needs a line that does not finish"
        lines.append(f"  {name}: {state}")
        differing += [name] * differs
    lines += ["", *program.skipped] if program.skipped else []
    if differing:
        lines += [
            "",
            f"WARNING: the saved file differs from what is running, for {', '.join(differing)}. "
            "The grader sees only the file. Save (Ctrl+S or Cmd+S) and run this cell again. If "
            "this warning stays, you edited or deleted a cell after running it: restart the "
            "kernel and run all cells.",
        ]
    else:
        lines += ["", "The saved answers agree with what is running."]
    return "\n".join(lines)


def _exercise(name: str, program: Program, namespace: dict[str, Any]) -> tuple[str, bool]:
    """How the saved answer fares, and whether it differs from the running one."""
    suite = recorded.suite(name)
    verdict, answer = Verdict("not_attempted"), None
    for reading in range(program.readings(name) if program.attempted(name) else 0):
        answer = within(LOAD_SECONDS, partial(program.load, name, reading=reading))
        verdict = Trial(suite, partial(call, answer, seconds=suite.seconds)).verdict()
        if verdict.status == "passed":
            break
    differs = live.verdict(name, namespace).status != verdict.status
    saved_source, running_source = _source(answer), _source(namespace.get(name))
    differs |= bool(saved_source and running_source and saved_source != running_source)
    state = {"passed": "passes", "not_attempted": "not attempted"}.get(verdict.status)
    return state or "FAILS. " + verdict.message.partition("\n")[0], differs


def _source(function: Any) -> list[str]:
    try:
        return inspect.getsource(function).split()
    except (TypeError, OSError):
        return []
