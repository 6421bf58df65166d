"""What "Show me" runs: one function for each statement, in its lesson's demos.py.

Students can read these, so they fit models with SciPy and scikit-learn, never by an exercise's
method.
"""

import io
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from linclass import lessons
from linclass.quiz.question import PracticeQuestion, TrueFalse

if TYPE_CHECKING:
    from matplotlib.axes import Axes


@dataclass(frozen=True)
class Evidence:
    holds: object  # whether the statement held in this run. A test compares it with the key
    text: str  # Markdown, quoting the run's numbers
    draw: Callable[["Axes"], object] | None = None

    def picture(self) -> bytes | None:
        """A PNG. It is drawn without pyplot, so the student's own figures are left alone."""
        if self.draw is None:
            return None
        from matplotlib.figure import Figure

        figure = Figure(figsize=(5.2, 3.2), dpi=150, layout="constrained", facecolor="white")
        axes = figure.subplots()
        self.draw(axes)
        if axes.get_legend_handles_labels()[0]:
            figure.legend(loc="outside upper center", ncols=3, frameon=False, fontsize="small")
        figure.savefig(png := io.BytesIO(), format="png")
        return png.getvalue()


def find(question: PracticeQuestion) -> Callable[[], Evidence]:
    if not isinstance(question, TrueFalse):
        raise ValueError("only a true/false question can have `show`.")
    return lessons.find(question.notebook, "demos", question.show)
