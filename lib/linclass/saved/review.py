"""The last cell: the grader's own code, run on the saved file in a fresh process."""

import inspect
import os
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import Any

from linclass.checks import forms, live, own_numbers, recorded
from linclass.checks.values import plain, show
from linclass.checks.verdict import Verdict
from linclass.errors import UserError
from linclass.runner.messages import Parse
from linclass.runner.processes import Fault
from linclass.runner.rule import Rule
from linclass.runner.sandbox import Sandbox, TooMuchCode
from linclass.runner.setup import Setup
from linclass.saved import beside
from linclass.saved.cells import read_cells
from linclass.saved.code import to_run
from linclass.saved.written import what_the_marker_finds

MEMORY_MB, REPLY_BYTES = 1024, 2_000_000  # the grader's usual limits
SKIPPED = "The grader skips these lines. That costs nothing, unless the list above says so."
UNSAVED = (
    "What is running is not what the file holds. Save (Ctrl+S or Cmd+S) and run this cell again. "
    "If you edited or deleted its cell after running it, the file is what counts."
)
ONLY_HERE = (
    "It passes in this kernel, but not from the file. The grader has only the file's cells, in "
    "their order, the files that they name, and no other program or network. Its reason follows."
)
OUT_OF_REACH = (
    "This notebook's file is out of reach, as it always is in Colab, so it was NOT checked. "
    "These are the answers that are running now:"
)
BY_HAND = (
    "The grader has only the file. Restart, run all cells, and see that this list stays the same. "
    "Then download the notebook as .ipynb. To check that file, put it in this kernel's folder and "
    'run grader.check_saved("NAME.ipynb").'
)


def find_file(notebook: str, namespace: dict[str, Any]) -> Path | None:
    """The open notebook's file, as Jupyter or VS Code names it, or else the only candidate."""
    for named in (namespace.get("__vsc_ipynb_file__"), os.environ.get("JPY_SESSION_NAME")):
        for path in (Path(named), Path(Path(named).name)) if named else ():
            if path.is_file():  # Jupyter's name is relative to its root, and not to the kernel
                return path
    marker = f'Grader(\\"{notebook}\\")'.encode()
    candidates = [path for path in Path().glob("*.ipynb") if marker in path.read_bytes()]
    if len(candidates) > 1:
        raise UserError(
            'I cannot tell which file this notebook is. Name it: grader.check_saved("NAME.ipynb")'
        )
    return candidates[0] if candidates else None


def without_file(questions: list[dict[str, Any]], namespace: dict[str, Any]) -> str:
    lines = [f"  {question['name']}: {_running(question, namespace)}" for question in questions]
    return "\n\n".join([OUT_OF_REACH, "\n".join(lines), BY_HAND])


def _running(question: dict[str, Any], namespace: dict[str, Any]) -> str:
    if question["kind"] == "written":
        return "cannot be seen from here"
    if question["kind"] == "exercise":
        return _exercise_state(live.verdict(question["name"], namespace))
    value = namespace.get(question["name"])
    draw = own_numbers.read_draw(namespace.get(own_numbers.DRAW))
    return "not attempted" if forms.blank(value) else _keyed_state(question, plain(value), draw)


def _exercise_state(verdict: Verdict) -> str:
    known = {"passed": "passes", "not_attempted": "not attempted"}
    return known.get(verdict.status) or "FAILS. " + verdict.message.partition("\n")[0]


def _keyed_state(question: dict[str, Any], value: Any, draw: int | None) -> str:
    problem = forms.problem(value, question["labels"] or (), question["kind"])
    if problem or question["kind"] != "own":
        return problem or f"answered {show(value)}"
    return f"answered {show(value)}, for draw {draw}" if draw else f"FAILS. {own_numbers.NO_DRAW}"


def review(
    path: Path, notebook: str, questions: list[dict[str, Any]], namespace: dict[str, Any]
) -> str:
    cells = read_cells(path.read_bytes(), path.name)
    kinds = {question["name"]: question["kind"] for question in questions}
    written = [name for name in kinds if kinds[name] == "written"]
    exercises = [name for name in kinds if kinds[name] == "exercise"]
    variables = [name for name in kinds if name not in written + exercises]
    files = beside.in_folder([cell.source for cell in cells if cell.kind == "code"], path.parent)
    rule = _grade(to_run(cells, notebook, exercises, [*variables, own_numbers.DRAW], files))
    states = what_the_marker_finds(cells, notebook, written)
    warnings = {}
    for question in questions:
        if (name := question["name"]) in exercises:
            states[name], warnings[name] = _exercise(name, rule, namespace)
        elif name in variables:
            states[name], warnings[name] = _keyed(question, rule, namespace)
    saved_at = time.strftime("%H:%M on %d %B", time.localtime(path.stat().st_mtime))
    parts = [
        f"{path.name}, as saved at {saved_at}:",
        "\n".join(f"  {name}: {states[name]}" for name in kinds),
        "\n".join([SKIPPED, *rule.skipped()]) if rule.skipped() else "",
        beside.reminder(files),
        *(f"WARNING, for {name}. {warning}" for name, warning in warnings.items() if warning),
        "That is what the grader will find. If you have typed since that time, save and run this "
        "cell again.",
    ]
    return "\n\n".join(filter(None, parts))


def _grade(request: Parse) -> Rule:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        setup = Setup(folder, MEMORY_MB, REPLY_BYTES, fork=sys.platform == "linux")
        setup.scratches.mkdir()
        try:
            with closing(Sandbox(setup)) as sandbox, sandbox.open(request) as opened:
                rule = Rule(opened, recorded.suite)
                rule.apply()
                return rule
        except TooMuchCode:
            raise UserError("It holds too much code to read. Is data pasted into a cell?") from None
        except Fault as fault:
            raise UserError(f"The check itself failed: {fault}.") from None


def _exercise(name: str, rule: Rule, namespace: dict[str, Any]) -> tuple[str, str]:
    """How the saved answer fares, and a warning if the running one is another."""
    best, running = rule.best.get(name), namespace.get(name)
    status = best.verdict.status if best else "not_attempted"
    state = _exercise_state(best.verdict) if best else "not attempted"
    if status not in ("passed", "not_attempted") and (earlier := rule.at_fault(name)):
        state += f" If that is only because of {' and '.join(earlier)}, it keeps its marks."
    if _is_unsaved(running, rule.notebook.request.cells):
        return state, UNSAVED
    if status == "passed" or live.verdict(name, namespace).status != "passed":
        return state, ""
    return state, f"{ONLY_HERE}\n{best.verdict.message}" if best else UNSAVED


def _is_unsaved(function: Any, saved: list[str]) -> bool:
    if not inspect.isfunction(function) or function.__module__ != "__main__":
        return False
    try:
        lines = inspect.getsource(function).splitlines()
    except OSError:
        return False
    # IPython rewrites magics, and takes off prompts and indents.
    typed = [line.strip() for line in lines if "get_ipython()" not in line]
    return not any(all(line in cell for line in typed) for cell in saved)


def _keyed(question: dict[str, Any], rule: Rule, namespace: dict[str, Any]) -> tuple[str, str]:
    name = question["name"]
    reply, running = rule.values[name], namespace.get(name)
    if reply.failure:
        state = f"cannot be worked out. {reply.failure.text}"
        return state, "" if forms.blank(running) else f"{ONLY_HERE}\n{reply.failure.text}"
    draw = own_numbers.read_draw(rule.values[own_numbers.DRAW].value)
    state = _keyed_state(question, reply.value, draw)
    same = forms.blank(running) or show(plain(running)) == show(reply.value)
    if question["kind"] == "own":
        same &= own_numbers.read_draw(namespace.get(own_numbers.DRAW)) in (draw, None)
    return "not attempted" if forms.blank(reply.value) else state, "" if same else UNSAVED
