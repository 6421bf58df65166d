"""A quiz as Moodle XML, for the question bank's Import page."""

from xml.etree.ElementTree import Element

from autograder.papers import wording
from autograder.papers.elements import document, tag
from autograder.papers.quiz import Quiz
from linclass.markup import to_mathjax_html
from linclass.quiz.numbers import TOLERANCE
from linclass.quiz.question import Calculation, Option, Posed, TrueFalse


def export(quiz: Quiz) -> bytes:
    """Each calculation has a subcategory, from which the quiz draws one set of numbers."""
    name = f"{quiz.title} (seed {quiz.seed})"  # a second import adds to a category of its name
    fixed, drawn = [_category(name)], []
    for variants in quiz.variants():
        question = variants[0].question
        if isinstance(question, Calculation):
            drawn.append(_category(name, question.id))
            drawn += [_question(p, f"{question.id} {n}") for n, p in enumerate(variants, 1)]
        else:
            fixed.append(_question(variants[0], question.id))
    return document(tag("quiz", *fixed, *drawn))


def _category(*names: str) -> Element:
    path = "/".join(["$course$", "top", *(name.replace("/", "//") for name in names)])
    return tag("question", tag("category", tag("text", path)), type="category")


def _question(posed: Posed, name: str) -> Element:
    if isinstance(posed.question, TrueFalse):
        kind = "truefalse"
        parts = [_answer(option, option.text.lower()) for option in posed.options]
    elif isinstance(posed.question, Calculation):
        kind = "numerical"
        parts = [
            _answer(option, wording.decimal(option.value), tag("tolerance", str(TOLERANCE)))
            for option in posed.options
        ]
    else:
        kind = "multichoice"
        parts = [tag("single", "true"), tag("shuffleanswers", "true")]
        parts.append(tag("answernumbering", "abc"))
        parts += [_answer(o, to_mathjax_html(o.text), format="html") for o in posed.options]
    return tag(
        "question",
        tag("name", tag("text", name)),
        _html("questiontext", wording.on_screen(posed)),
        _html("generalfeedback", f"{wording.answer(posed)}\n\n{wording.reread(posed)}"),
        tag("defaultgrade", "1"),
        *parts,
        type=kind,
    )


def _answer(option: Option, text: str, *more: Element, **attributes: str) -> Element:
    feedback = _html("feedback", "Right." if option.right else option.why)
    fraction = "100" if option.right else "0"
    return tag("answer", tag("text", text), *more, feedback, fraction=fraction, **attributes)


def _html(name: str, markdown: str) -> Element:
    return tag(name, tag("text", to_mathjax_html(markdown)), format="html")
