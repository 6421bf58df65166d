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
LAYOUT = frozenset(
    {"accent", "columnalign", "display", "displaystyle", "fence", "form", "linethickness"}
    | {"mathvariant", "movablelimits", "notation", "scriptlevel", "stretchy"}
)
SPACING = frozenset({"lspace", "rspace", "width", "minsize", "maxsize"})
# A few nested macros can expand to gigabytes.
_MACRO = re.compile(r"\\(def|(re)?newcommand|newenvironment|DeclareMathOperator)")
_ALIGNED = re.compile(r"\\(begin|end)\{(?:(?:fl)?align(?:ed)?(?:at)?|eqnarray)\*?\}(?:\{\d\})?")
_GATHERED = re.compile(r"\\(begin|end)\{(?:gather(?:ed)?|multline)\*?\}")
_BARE_LETTER = re.compile(r"(\\math(?:bb|bf|cal)) +([A-Za-z])")
_NUMBERING = re.compile(r"\\(?:nonumber|notag|label\{[^{}]*\}|(?:begin|end)\{equation\*?\})")


def is_layout(name: str, value: str) -> bool:
    small = value.endswith("em") and value.lstrip("-")[:2] in {"0e", "0.", "1e", "1.", "2e", "2."}
    return name in LAYOUT or (name in SPACING and small)


def mathml(latex: str, display: bool, keep_source: bool = True) -> str:
    """One formula. If it cannot be converted, it is shown as typed."""
    as_typed = f'<code class="latex">{html.escape(latex)}</code>'
    if _MACRO.search(latex):
        return as_typed
    try:
        root = convert_to_element(_simplified(latex), display="block" if display else "inline")
        for element in root.iter():
            # The converter's own serialiser undoes all escaping, so \text{<b>} would become a tag.
            element.text = html.unescape(element.text or "")
            element.attrib = {k: v for k, v in element.attrib.items() if is_layout(k, v)}
        if keep_source:  # for a viewer without MathML
            root.set("alttext", latex)
        return tostring(root, encoding="unicode", short_empty_elements=False)
    except Exception:  # it has no common error class
        return as_typed


def _simplified(latex: str) -> str:
    """The same formula, in the forms that the converter and browsers get right."""
    latex = _BARE_LETTER.sub(r"\1{\2}", latex)
    latex = _NUMBERING.sub("", latex)
    latex = _ALIGNED.sub(r"\\\1{align*}", latex)
    latex = _GATHERED.sub(r"\\\1{matrix}", latex)
    if r"\\" in latex and r"\begin" not in latex and r"\substack" not in latex:
        return rf"\begin{{matrix}}{latex}\end{{matrix}}"
    return latex


def _mathml(latex: str, options: Mapping[str, bool]) -> str:
    return mathml(latex, options["display_mode"], keep_source=False)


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


def typed_html(text: str) -> str:
    """Plain text, in which only `code` and $maths$ are special, so that 2*a*b keeps its signs."""
    return _TYPED.render(text)


_TYPED = MarkdownIt("zero", {"breaks": True}).enable(["backticks", "newline"])
_TYPED.use(
    dollarmath_plugin,
    allow_labels=False,
    double_inline=True,
    renderer=lambda latex, options: mathml(latex, options["display_mode"]),
)
