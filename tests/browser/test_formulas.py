"""A displayed formula does not wrap, so it must fit a small window with the file browser open."""

import re

import nbformat
import pytest
from playwright.sync_api import expect

from linclass.files import HANDOUTS, KERNEL
from tests.browser.lab import WINDOWS

pytestmark = pytest.mark.browser

EXCESS = """cell => [...cell.querySelectorAll("mjx-container")].map(
    formula => formula.firstChild.offsetWidth - formula.offsetWidth)"""


def test_no_formula_is_clipped(lab):
    formulas = [
        (path.stem, formula)
        for path in sorted(HANDOUTS.glob("*.ipynb"))
        for cell in nbformat.read(path, 4).cells
        if cell.cell_type == "markdown"
        for formula in re.findall(r"\$\$.+?\$\$", cell.source, re.DOTALL)
    ]
    cell = nbformat.v4.new_markdown_cell("\n\n".join(formula for _, formula in formulas))
    path = lab.folder / "formulas.ipynb"
    nbformat.write(nbformat.v4.new_notebook(cells=[cell], metadata={"kernelspec": KERNEL}), path)
    notebook = lab.open(path)
    notebook.resize(*min(WINDOWS))
    expect(notebook.cell(0).locator("mjx-container")).to_have_count(len(formulas))
    notebook.page.evaluate("document.fonts.ready")
    excess = notebook.cell(0).evaluate(EXCESS)
    notebook.close()
    clipped = [
        f"{name}, by {over} px: {tex}" for (name, tex), over in zip(formulas, excess) if over > 0
    ]
    assert not clipped, "Break these over two lines, with `aligned`:\n" + "\n".join(clipped)
