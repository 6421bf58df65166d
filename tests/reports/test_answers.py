"""A student's Markdown looks as it does in JupyterLab, and can do nothing else."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.intake.written import NEXT_CELL
from autograder.reports.answers import MAX_TYPESET, answer_html
from linclass.markup import typed_html
from tests.quiz.test_markup import HOSTILE, active_parts

ROWS = r"a &= b \\ c &= d"


def page(text):
    return re.sub(r' alttext="[^"]*"', "", answer_html(text, {}))


@pytest.mark.parametrize(
    "text",
    [
        rf"\begin{{align}} {ROWS} \end{{align}}",
        rf"So \begin{{eqnarray*}} {ROWS} \nonumber \end{{eqnarray*}} holds.",
        rf"$$\begin{{aligned}} {ROWS} \end{{aligned}}$$",
        rf"\begin{{equation}}\begin{{split}} {ROWS} \end{{split}}\label{{x}}\end{{equation}}",
        "Then\n$$\na\n=\nb \\\\\n- c\n$$",
        r"\begin{gather} a \\ b \end{gather}",
    ],
)
def test_an_environment_keeps_its_rows(text):
    assert page(text).count("<mtr>") == 2 and not re.search(r"\\|&amp;|\$|<h1", page(text))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (r"\\(x\\)", '<math display="inline">'),
        (r"\\[x\\]", '<math display="block">'),
        ("$a*b$ and $c*d$", "</math> and <math"),
        ("$a<b$ and $c>d$", "<mo>&lt;</mo>"),
        (r"\$5 and \$6", "$5 and $6"),
        ("$5\n\nand $6", "and $6"),
        ("x<sup>2</sup>", "x<sup>2</sup>"),
        ("~~no~~", "<s>no</s>"),
        ('<span style="color:red;position:fixed">a</span>', '<span style="color:red">'),
        ("|a|b|\n|-|-|\n|$|x|$|2|", "<td>2</td>"),
        ("`$a$ 2*b*c`", "<code>$a$ 2*b*c</code>"),
        ("```\n$a\n```\n$b$", "<code>$a\n</code></pre>\n<p><math"),
        ("    $a<b$", "<code>$a&lt;b$"),
        ("![x](https://example.org/x.png)", "not in the upload: <code>https://example.org/x.png"),
        (f"<!-- open{NEXT_CELL}<details>{NEXT_CELL}seen", "</details><p>seen</p>"),
        ("word " * 5000 + "*end*", "<em>end</em>"),
        ("w" * MAX_TYPESET + " <end>", "&lt;end&gt;"),
    ],
    ids=range(17),
)
def test_as_jupyterlab_shows_it(text, expected):
    assert expected in page(text)


def test_a_comment_stays_as_typed():
    assert typed_html("2*a*b, _c_ <i>\n# d") == "<p>2*a*b, _c_ &lt;i&gt;<br>\n# d</p>\n"


PIECES = [
    *HOSTILE,
    *(
        "$",
        "$$",
        "\n",
        "\n\n",
        "`",
        '"',
        "<",
        ">",
        "\ue000",
        "\ue001",
        "7",
        "&#xE000;",
        "%EE%80%80",
    ),
    *('<a href="', '<img alt="', " onerror=alert(1) ", "<math>", "<mtext>", "<table>", "<style>"),
    *("<svg>", "<iframe src=x>", '<p style="background:url(x)">', "<img src=//example.org/a>"),
]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12))
def test_no_mixture_runs_or_loads_anything(pieces):
    shown = page("".join(pieces)).replace(' style=""', "")
    assert active_parts(shown) == []
