"""Makes the text of every generated file of one notebook. It writes none into the project."""

import hashlib
import json
import tempfile
from collections import Counter
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_notebook, new_output, new_raw_cell
from otter.assign import main as otter_assign

from autograder.authoring import pictures
from autograder.authoring.master import Master
from autograder.lessons import specs
from autograder.settings import SOLUTIONS
from linclass.checks.recorded import encode
from linclass.checks.suite import Suite
from linclass.corrections.document import cell_id
from linclass.files import HANDOUTS, KERNEL

ASSIGNMENT_CONFIG = """\
# ASSIGNMENT CONFIG
init_cell: false
export_cell: false
generate: false
run_tests: false
suppress_no_tests_warning: true
tests: {ok_format: false, files: true}"""


def generate(master: Master) -> dict[Path, str]:
    files: dict[Path, str] = {}
    file_name = f"{master.name}.ipynb"
    cells = [new_raw_cell(ASSIGNMENT_CONFIG), *master.cells]
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        nbformat.write(
            new_notebook(cells=cells, metadata={"kernelspec": KERNEL}), scratch / file_name
        )
        otter_assign(str(scratch / file_name), str(scratch / "out"), no_pdfs=True)
        version = ""  # the blank's, which comes first. By it, students learn of a correction.
        for view, root in (("student", HANDOUTS), ("autograder", SOLUTIONS)):
            made = scratch / "out" / view
            notebook = nbformat.read(made / file_name, nbformat.NO_CONVERT)
            for cell in notebook.cells:
                if cell.cell_type == "markdown":
                    pictures.attach(cell, master.path.parent)
            _finish(notebook, worked=root == SOLUTIONS)
            version = version or _digest(notebook.cells)
            notebook.metadata.linclass = {
                "notebook": master.name,
                "built": fingerprint(notebook),
                "version": version,
            }
            files[root / file_name] = nbformat.writes(notebook) + "\n"
            for test in (made / "tests").glob("*.py"):
                files[root / "tests" / master.name / test.name] = test.read_text("utf-8")

    public = HANDOUTS / "tests" / master.name
    for number, (name, suite) in enumerate(master.suites.items()):
        files[public / f"{name}.json"] = _record(suite, earlier=list(master.suites)[:number])
    listing = [
        {"name": question.name, "kind": question.kind, "labels": master.labels.get(question.name)}
        | master.own.get(question.name, {})
        for question in master.questions
    ]
    files[public / "_questions.json"] = json.dumps(listing, indent=1) + "\n"
    return files


def fingerprint(notebook: NotebookNode) -> str:
    """Tells a notebook as it was built from one that somebody has worked in."""
    return _digest([cell.source for cell in notebook.cells])


def _digest(data: object) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


def _finish(notebook: NotebookNode, worked: bool) -> None:
    """Take our notes out of the cells, and replace otter's random cell ids with steady ones."""
    repeats: Counter[str] = Counter()
    for cell in notebook.cells:
        solution = cell.metadata.pop("worked", None)
        cell.source = solution if worked and solution else cell.source
        if static := cell.metadata.pop("static", None):
            cell.outputs = [new_output("display_data", {"text/markdown": static})]
        repeats[cell.source] += 1
        cell.id = cell_id(cell.source, repeats[cell.source])


def _record(suite: Suite, earlier: list[str]) -> str:
    """What `linclass.checks.recorded` reads: inputs and results, and no code."""
    record = {
        "parameters": suite.parameters,
        "judge": f"{suite.judge.__module__}:{suite.judge.__name__}",
        "seconds": suite.seconds,
        "if_endless": suite.if_endless,
        "libraries": suite.libraries,
        "bars": [[bar.least, bar.advice] for bar in suite.bars],
        "earlier": earlier,
        "hints": specs()[suite.name].hints,
        "cases": [[case.label, encode(case.args), encode(case.expected)] for case in suite.cases],
        "mistakes": [
            [known.name, known.message, [[i, encode(seen, 7)] for i, seen in known.seen.items()]]
            for known in suite.mistakes()
        ],
    }
    return json.dumps(record, separators=(",", ":")) + "\n"
