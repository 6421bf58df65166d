"""Fills in the HTML templates. All text is escaped or sanitised, also by the filters."""

from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from autograder.reports.answers import answer_html
from linclass.checks.verdict import prose_html
from linclass.markup import typed_html

ANSWER_STYLE = (Path(__file__).parent / "templates" / "answer.css").read_text("utf-8")


def _markdown(text: str, pictures: Mapping[str, bytes] | None = None) -> Markup:
    return Markup(answer_html(text, pictures or {}))


@lru_cache(maxsize=1024)  # a rubric's lines come round once for each student
def _typed(text: str) -> Markup:
    return Markup(typed_html(text))


def number(value: float | None) -> str:
    return "–" if value is None else f"{round(value, 2):g}"


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"markdown": _markdown, "typed": _typed, "number": number}
    environment.filters["prose"] = lambda text: Markup(prose_html(text))
    return environment


def render(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(values)
