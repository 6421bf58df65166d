"""Markdown with `$` maths, as HTML that needs no script and no network. Safe for anyone's text."""

import html
import re
from collections.abc import Callable, Mapping
from functools import cache
from xml.etree.ElementTree import tostring

from latex2mathml.converter import convert_to_element
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

# LaTeX can also set links, classes and styles (\href, \class, \style). Only layout is kept.
_LAYOUT = frozenset(
    {"accent", "columnalign", "display", "displaystyle", "fence", "form", "linethickness"}
    | {"mathvariant", "movablelimits", "scriptlevel", "stretchy"}
)
_SPACING = frozenset({"lspace", "rspace", "width", "minsize", "maxsize"})


def _is_layout(name: str, value: str) -> bool:
    small = value.endswith("em") and value.lstrip("-")[:2] in {"0e", "0.", "1e", "1.", "2e", "2."}
    return name in _LAYOUT or (name in _SPACING and small)


def _mathml(latex: str, options: Mapping[str, bool]) -> str:
    as_typed = f'<code class="latex">{html.escape(latex)}</code>'
    if re.search(
        r"\\(def|newcommand|newenvironment)", latex
    ):  # a few nested macros can expand to gigabytes
        return as_typed
    try:
        root = convert_to_element(latex, display="block" if options["display_mode"] else "inline")
        for element in root.iter():
            # The converter's own serialiser undoes all escaping, so \text{<b>} would become a tag.
            element.text = html.unescape(element.text or "")
            element.attrib = {k: v for k, v in element.attrib.items() if _is_layout(k, v)}
        return tostring(root, encoding="unicode", short_empty_elements=False)
    except Exception:  # it has no common error class
        return as_typed


def _mathjax(latex: str, options: Mapping[str, bool]) -> str:
    return (r"\[{}\]" if options["display_mode"] else r"\({}\)").format(html.escape(latex))


@cache
def _parser(maths: Callable[[str, Mapping[str, bool]], str]) -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
    return parser.use(dollarmath_plugin, allow_labels=False, double_inline=True, renderer=maths)


def to_html(markdown: str) -> str:
    """Maths becomes MathML. Raw HTML is shown as text, and an image becomes a link."""
    return _parser(_mathml).render(markdown)


def to_mathjax_html(markdown: str) -> str:
    """For a viewer that has MathJax, as Anki does. Use it only on the course's own text."""
    return _parser(_mathjax).render(markdown)
