from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from linclass.markup import to_html

HOSTILE = [
    "<script>alert(1)</script>",
    r"$\text{<script>alert(1)</script>}$",
    r"$\text{&lt;img src=x onerror=alert(1)&gt;}$",
    r"$\href{javascript:alert(1)}{x}$",
    r"$\style{position:fixed}{x}$",
    r"$\hspace{90000em}x$",
    "![x](https://example.org/x.png)",
    "[x](javascript:alert(1))",
    r"$\frac{<img src=x>$",
]


def active_parts(page):
    found = []

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attrs):
            found.extend([tag] if tag in {"script", "img", "iframe", "style"} else [])
            found.extend(k for k, v in attrs if k.startswith("on") or k in {"style", "src"})
            found.extend(v for _, v in attrs if "javascript" in v or "90000" in v)

    Reader().feed(page)
    return found


def test_maths_becomes_mathml():
    page = to_html(r"If $a_i < \lVert w\rVert$ then" + "\n\n$$x^2$$")
    assert "<msub>" in page and "&lt;" in page and "‖" in page
    assert '<math display="block">' in page and "$" not in page


@pytest.mark.parametrize("latex", ["x^2^3", r"\newcommand{\a}{xx}\a", r"\def\a{xx}\a"])
def test_bad_latex_and_macros_are_shown_as_typed(latex):
    assert latex in to_html(f"${latex}$")


@pytest.mark.parametrize("text", HOSTILE)
def test_text_stays_text(text):
    assert active_parts(to_html(text)) == []


@given(st.lists(st.sampled_from([*HOSTILE, "$", "$$", "{", "}", "\\text{", "\n", "`"])))
def test_no_mixture_becomes_active(parts):
    assert active_parts(to_html("".join(parts))) == []
