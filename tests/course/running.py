"""Runs a notebook in a real kernel, as Run All does."""

import nbformat
from nbclient import NotebookClient


def run_all(path, kernel="python3"):
    """Everything that the cells showed, by their source. Raises if one ends in a traceback."""
    notebook = nbformat.read(path, 4)
    resources = {"metadata": {"path": str(path.parent)}}
    options = {"kernel_name": kernel, "timeout": 300, "store_widget_state": False}
    NotebookClient(notebook, resources=resources, **options).execute()
    return {
        cell.source: "".join(
            output.get("text") or output["data"].get("text/plain", "") for output in cell.outputs
        )
        for cell in notebook.cells
        if cell.cell_type == "code"
    }


def assert_all_blank(shown):
    for source, text in shown.items():
        if source.startswith("grader.check("):
            assert "Not attempted" in text or "Not answered" in text, source
        if "if grader.solved(" in source:
            assert "This cell needs" in text, source
        assert "NOT confirmed" not in text and "WARNING" not in text, source


def assert_all_worked(shown):
    for source, text in shown.items():
        if source.startswith("grader.check("):
            assert "All test cases passed" in text, source
        if source.startswith("grader.check_saved"):
            assert (
                "the grader will find" in text and "FAILS" not in text and "WARNING" not in text
            ), text
        for trouble in ("NOT confirmed", "This cell needs", "Warning"):
            assert trouble not in text, source
