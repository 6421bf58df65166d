"""A quiz's papers and keys, as pages that need no script and no network."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined, Template
from markupsafe import Markup

from autograder.papers import wording
from autograder.papers.quiz import Quiz
from linclass import markup
from linclass.quiz import bank, text
from linclass.quiz.numbers import TOLERANCE
from linclass.quiz.question import Calculation, Choice


def paper(quiz: Quiz, version: int) -> str:
    """The seed is not on it: with that, anyone who has the course could make the key."""
    questions = quiz.versions[version - 1]
    return _template("paper.html").render(title=quiz.title, version=version, questions=questions)


def keys(quiz: Quiz) -> str:
    return _template("keys.html").render(title=quiz.title, quiz=quiz, public=bank.questions())


@cache
def _template(name: str) -> Template:
    environment = Environment(
        loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined
    )
    environment.filters["markdown"] = cache(lambda source: Markup(markup.to_html(source)))
    environment.tests["calculation"] = lambda posed: isinstance(posed.question, Calculation)
    environment.tests["choice"] = lambda posed: isinstance(posed.question, Choice)
    return environment.get_template(
        name, globals={"text": text, "wording": wording, "tolerance": TOLERANCE}
    )
