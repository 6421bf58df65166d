"""A student's Markdown as JupyterLab shows it, as HTML that runs no script and loads nothing."""

import html
import re
from base64 import b64encode
from collections.abc import Mapping
from functools import lru_cache

import nh3
from markdown_it import MarkdownIt

from autograder.intake.pictures import media_type
from autograder.intake.written import NEXT_CELL, PICTURE
from linclass import markup

MAX_TYPESET = 100_000  # characters of one answer; the cells after that are shown as typed

_MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
# As in JupyterLab, maths is set aside before Markdown is read, and never spans a blank line.
_INSIDE = r"(?:\\.|(?!\n[ \t]*\n)[^\\]){1,5000}?"
_MATHS = re.compile(
    rf"""^[ ]{{0,3}}(?P<fence>```++(?!.*`)|~~~++)(?s:.*?)(?:\n[ ]{{0,3}}(?P=fence)|\Z)
    |(?<!`)(?P<ticks>`++)[^\n]{{1,5000}}?(?<!`)(?P=ticks)(?!`)
    |(?s:(?P<environment>\\begin\{{(?P<name>[a-z]+\*?)\}}{_INSIDE}\\end\{{(?P=name)\}})
        |\$\$(?P<dollars>{_INSIDE})\$\$
        |\$(?P<dollar>{_INSIDE})\$
        |\\\\\[(?P<brackets>{_INSIDE})\\\\\]
        |\\\\\((?P<parentheses>{_INSIDE})\\\\\))
    |\\[\\$`]""",
    re.VERBOSE | re.MULTILINE,
)
_SET_ASIDE = re.compile("\ue000(\\d+)\ue001")
_CODE_TAG_OR_MATHS = re.compile(f"(<code[^<>]*>[^<]*|<[^<>]*>)|{_SET_ASIDE.pattern}")
_IMAGE = re.compile(r"<img\b[^<>]*>")
_SOURCE = re.compile(r' src="([^"]*)"')
_MATHML = {
    *("math", "menclose", "mfrac", "mi", "mmultiscripts", "mn", "mo", "mover", "mpadded"),
    *("mphantom", "mroot", "mrow", "mspace", "msqrt", "mstyle", "msub", "msubsup", "msup"),
    *("mtable", "mtd", "mtext", "mtr", "munder", "munderover"),
}


def _attribute(tag: str, name: str, value: str) -> str | None:
    if tag in _MATHML and name != "alttext":
        return value if markup.is_layout(name, value) else None
    if tag == "math":
        return value.replace("<", r"\lt ").replace(">", r"\gt ")
    if tag == "a" and name == "href" and not value.startswith(("http://", "https://")):
        return None
    return re.sub("[<>]", "", value)  # so that `_IMAGE` can match only a real tag


_CLEANER = nh3.Cleaner(
    tags=(nh3.ALLOWED_TAGS - {"area", "map"}) | {"font", "tfoot"} | _MATHML,
    attributes={
        "*": {"style"},
        "a": {"href"},
        "details": {"open"},
        "font": {"color"},
        "img": {"src", "alt", "width"},
        "ol": {"start"},
        **dict.fromkeys(["td", "th"], {"colspan", "rowspan", "align"}),
        **dict.fromkeys(_MATHML, {*markup.LAYOUT, *markup.SPACING, "alttext"}),
    },
    attribute_filter=_attribute,
    allowed_classes={"code": {"language-output"}},
    set_tag_attribute_values={"a": {"target": "_blank"}},
    url_schemes={"http", "https", "attachment", PICTURE.rstrip(":")},
    filter_style_properties={
        *("color", "background-color", "font-style", "font-weight"),
        *("text-align", "text-decoration"),
    },
)


def answer_html(answer: str, pictures: Mapping[str, bytes]) -> str:
    """Each cell stands alone, so that a tag or a fence left open hides nothing in the next."""
    parts, length = [], 0
    for cell in answer.split(NEXT_CELL):
        length += len(cell)
        parts.append(_cell_html(cell) if length <= MAX_TYPESET else _as_typed(cell))
    shown: set[str] = set()
    return _IMAGE.sub(lambda tag: _with_picture(tag[0], pictures, shown), "".join(parts))


def _as_typed(cell: str) -> str:
    names = re.findall(rf"{PICTURE}[0-9a-f]+", cell)
    return f"<pre>{html.escape(cell)}</pre>" + "".join(f'<img src="{name}">' for name in names)


@lru_cache(maxsize=2048)  # the course's own cells come round in every upload
def _cell_html(cell: str) -> str:
    formulas: list[re.Match[str]] = []

    def set_aside(match: re.Match[str]) -> str:
        if match.lastgroup in (None, "fence", "ticks"):
            return match[0]
        formulas.append(match)
        return f"\ue000{len(formulas) - 1}\ue001"

    def as_typed(place: re.Match[str]) -> str:
        return html.escape(formulas[int(place[1])][0])

    def put_back(place: re.Match[str]) -> str:
        if place[1]:
            return _SET_ASIDE.sub(as_typed, place[1])
        match = formulas[int(place[2])]
        assert match.lastgroup
        latex = re.sub(r"\n[ ]*>", "\n", match[match.lastgroup])  # within a quotation
        return markup.mathml(latex, match.lastgroup not in ("dollar", "parentheses"))

    text = _MATHS.sub(set_aside, re.sub("(?i)\ue000|&#(?:x0*e000|0*57344);", "", cell))
    return _CLEANER.clean(_CODE_TAG_OR_MATHS.sub(put_back, _MARKDOWN.render(text)))


def _with_picture(tag: str, pictures: Mapping[str, bytes], shown: set[str]) -> str:
    source = _SOURCE.search(tag)
    address = source[1] if source else ""
    picture = pictures.get(address.removeprefix(PICTURE))
    if not picture:
        return f"<b>[A picture that is not in the upload: <code>{address}</code>]</b>"
    if address in shown:  # or a few lines could make a page of gigabytes
        return "<b>[The same picture again.]</b>"
    shown.add(address)
    data = f' src="data:{media_type(picture)};base64,{b64encode(picture).decode()}"'
    return _SOURCE.sub(lambda _: data, tag)
