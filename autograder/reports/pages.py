"""Fills in the HTML templates. All text is escaped, also by `markdown` and `prose`."""

from functools import cache, lru_cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from linclass.checks.verdict import prose_html
from linclass.markup import to_html


@lru_cache(maxsize=1024)  # a question's text comes round once for each student
def _markdown(text: str) -> Markup:
    return Markup(to_html(text))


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
    environment.filters |= {"markdown": _markdown, "number": number}
    environment.filters["prose"] = lambda text: Markup(prose_html(text))
    return environment


def render(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(values)
