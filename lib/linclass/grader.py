"""The `grader` of every notebook: otter's own, with hints and two more kinds of check."""

import html
import sys
from pathlib import Path
from typing import Any

import otter
from IPython.core.getipython import get_ipython
from IPython.display import Markdown, display
from otter.test_files import TestFile

from linclass import installing
from linclass.checks import forbidden, live, own_numbers, recorded
from linclass.checks.diagnosis import CHANGED
from linclass.checks.libraries import reach
from linclass.checks.verdict import Verdict, prose_html
from linclass.errors import UserError
from linclass.saved import beside
from linclass.saved.cells import Unreadable


class Grader(otter.Notebook):
    """`check` and `check_all` are otter's. The tests come with the package, so the notebook may
    be renamed or moved."""

    def __init__(self, notebook: str) -> None:
        installing.check(notebook)
        self._name = notebook
        self._checked: dict[str, tuple[list[Any], Verdict]] = {}
        super().__init__(tests_dir=str(recorded.TESTS / notebook))
        if (shell := get_ipython()) and shell.display_formatter:
            forbidden.watch()
            shell.display_formatter.formatters["text/html"].for_type(TestFile, result_html)

    def hint(self, name: str) -> Markdown:
        """An exercise's hints, each folded inside the one before."""
        hints, text = recorded.record(name)["hints"], ""
        for number, hint in reversed(list(enumerate(hints, 1))):
            summary = f"<summary>Hint {number} of {len(hints)}</summary>"
            text = f"<details>{summary}\n\n{hint}\n\n{text}\n</details>"
        return Markdown(text)

    def my_numbers(self, name: str) -> None:
        """Show the numbers that this notebook's `my_draw` gives to a calculation."""
        draw = sys._getframe(1).f_globals.get(own_numbers.DRAW)
        for question in recorded.questions(self._name):
            if question["name"] == name and question["kind"] == "own":
                print(own_numbers.shown(name, question["given"], question["numbers"], draw))
                return
        print(f"This version of the course has no numbers for {name}.")

    def solved(self, *names: str) -> bool:
        """Whether a cell can rely on these exercises. If not, say which stand in the way."""
        namespace = sys._getframe(1).f_globals
        verdicts = {name: self._verdict(name, namespace) for name in names}
        missing = [name for name in names if verdicts[name].status != "passed"]
        in_place = [name for name in names if CHANGED in verdicts[name].message]
        if missing:
            print(f"This cell needs {', '.join(missing)}. Pass the check, then run it again.")
        if in_place:
            print(
                f"Your {', '.join(in_place)} earns full marks, but changes an argument in place, "
                "which would spoil this cell's data. Work on a copy, then run this cell again."
            )
        return not missing and not in_place

    def check_saved(self, path: str | None = None) -> None:
        """Check the notebook as it is saved on disk, which is all that the grader will see."""
        if self._grading_mode:
            return
        from linclass.corrections import offer, updating
        from linclass.saved import review

        namespace = sys._getframe(1).f_globals
        questions = recorded.questions(self._name)
        try:
            file = Path(path) if path else review.find_file(self._name, namespace)
            if not file:
                print(review.without_file(questions, namespace))
                return
            print(review.review(file, self._name, questions, namespace))
            if updating.is_outdated(file):
                display(offer.Offer(file))
        except (UserError, Unreadable, OSError) as error:
            print(f"The saved notebook was not checked. {error}")

    def _verdict(self, name: str, namespace: dict[str, Any]) -> Verdict:
        """Checks again only once the answer, or something that it uses, has been replaced."""
        used, _ = reach(namespace.get(name), namespace)
        parts = [namespace.get(part) for part in (name, *sorted(used))]
        before = self._checked[name][0] if name in self._checked else []
        if list(map(id, parts)) != list(map(id, before)):
            self._checked[name] = parts, live.verdict(name, namespace)
        return self._checked[name][1]


def result_html(result: TestFile) -> str:
    """A check's result without otter's line about the test file, and with all text escaped."""
    failures = [case.message for case in result.test_case_results if not case.passed]
    if failures:
        text = failures[0].partition("Feedback: ")[2] or failures[0]
        blank = text.startswith(("Not attempted", "Not answered"))
        sign, colour = ("○", "#888") if blank else ("✗", "#d55e00")
    else:
        text = result.test_cases[0].success_message or "Every public case passes."
        sign, colour = "✓", "#009e73"
        if shell := get_ipython():
            text += "\n" + beside.reminder(beside.in_folder(shell.user_ns["In"], Path()))
    headline, _, details = text.partition("\n")
    headline, details = prose_html(headline), html.escape(details)
    # The two classes stop MathJax from reading a student's dollar signs as maths.
    return (
        f'<div class="linclass-check tex2jax_ignore mathjax_ignore" '
        f'style="border-left: 4px solid {colour}; padding: 0.3em 0.8em">'
        f"<strong>{sign} {html.escape(result.name)}</strong>&ensp;{headline}"
        + (f'<pre style="white-space: pre-wrap; margin: 0">{details}</pre>' if details else "")
        + "</div>"
    )
