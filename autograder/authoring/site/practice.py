"""Practice questions as cards, which static/practice.js lets a reader answer."""

import html
from collections.abc import Sequence
from functools import cache

from autograder.authoring.site import markdown
from autograder.authoring.site.gallery import Gallery
from linclass.quiz import bank, demos, numbers, text
from linclass.quiz.card import PLOT
from linclass.quiz.question import Calculation, Posed, PracticeQuestion


def of(notebook: str) -> list[PracticeQuestion]:
    return [question for question in bank.questions().values() if question.notebook == notebook]


def page_name(notebook: str) -> str:
    return f"{notebook}_practice"


def page(notebook: str, gallery: Gallery) -> str:
    """All of a lesson's questions, by section."""
    questions = of(notebook)
    parts = [f"# Practice: {questions[0].topic}", "Decide *why* before you choose."]
    for section in dict.fromkeys(question.section for question in questions):
        parts += [f"## {section}", cards([q for q in questions if q.section == section], gallery)]
    return "\n\n".join(parts)


def cards(questions: Sequence[PracticeQuestion], gallery: Gallery) -> str:
    return "\n\n".join(_card(question.standard(), gallery) for question in questions)


def _card(posed: Posed, gallery: Gallery) -> str:
    question = posed.question
    reasons = [text.explanation(posed)]
    if question.show:
        said, png = _evidence(question.id)
        run = [said, gallery.figure(png, PLOT, width=520) if png else ""]
        reasons.append(markdown.folded("Show me", "\n\n".join(run), "run"))
    reasons.append(
        f"Reread: {markdown.link(question.section, question.notebook, question.section)}"
    )
    parts = [
        text.prompt(posed),
        f'<form>{_controls(posed)}<p role="status"></p></form>',
        markdown.folded("Show the answer", "\n\n".join(reasons), "answer"),
    ]
    start = f'<div class="practice" id="question-{html.escape(question.id)}">'
    return "\n\n".join([start, *parts, "</div>"])


def _controls(posed: Posed) -> str:
    """A button's label is an attribute, which keeps it out of the search."""
    if isinstance(posed.question, Calculation):
        return (
            f'<input name="number" aria-label="Your answer" autocomplete="off" '
            f'data-answer="{posed.key.value}" data-tolerance="{numbers.TOLERANCE}" '
            f'data-help="{html.escape(numbers.HELP)}"><input type="submit" value="Answer">'
        )
    return "".join(
        f'<input type="submit" value="{text.label(posed, option)}"{" data-right" * option.right}>'
        for option in posed.options
    )


@cache
def _evidence(id: str) -> tuple[str, bytes | None]:
    evidence = demos.find(bank.questions()[id])()
    return evidence.text, evidence.picture()
