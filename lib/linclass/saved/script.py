"""Finds the cells in a notebook that was saved as a Python script.

Jupyter starts a code cell with `# In[3]:` and writes prose as comments. Jupytext and VS Code
start each cell with `# %%`. Colab marks nothing, and writes prose as triple-quoted strings.
Jupytext's own reader knows only its formats, and takes seconds to import.
"""

import ast
import re
from collections.abc import Iterator
from itertools import islice

Parts = tuple[str, str, tuple[str, ...]]  # a cell's kind, source and tags

_MARKER = re.compile(
    r"^# ?(In ?\[[ \d*]*\]:? *|%%(?: .*)?|\+(?: \[\w+\])?(?: \w+=.*)?|-)$", re.MULTILINE
)
_PROSE_MARKER = re.compile(r"\[(markdown|md|raw)\]")
_COLAB_MAGIC = "# Commented out IPython magic to ensure Python compatibility.\n"
_JUPYTER_MAGIC = "get_ipython().run_cell_magic("
# Prose stands alone at the left margin. Other strings and comments are matched only to step over.
_PIECE = re.compile(
    r'''(?:\A|(?<=\n\n))(?:(?P<comments>\#(?>(?s:.*?)(?:\n(?!\#)|\Z)))(?=\n|\Z)
                          |r?"""(?>(?P<quoted>(?s:.*?))""")(?=\n|\Z|"))
    |^(?P<magic>get_ipython\(\)\.run_cell_magic\(.*)
    |\#.*|"""(?s:.*?)(?:"""|\Z)|\'\'\'(?s:.*?)(?:\'\'\'|\Z)
    |"(?:.*?(?<!\\)"|.*)|'(?:.*?(?<!\\)'|.*)''',
    re.MULTILINE | re.VERBOSE,
)
# What Jupyter, Jupytext and Colab put at the top, which is not the student's prose.
_HEADER = re.compile(
    r'''\A(?:\#!.*\n)?(?:\#.*coding[:=].*\n)?
    (?:\#\ ---\n(?:\#.*\n)*?\#\ ---\n
      |""".*\n\nAutomatically\ generated\ by\ Colab.*\n
       (?:\nOriginal\ file\ .*\n.*\n)?(?P<end>"""\n)?)?''',
    re.VERBOSE,
)
_NEXT_CODE = re.compile(r"^[ \t]*+[^\s#]|\Z", re.MULTILINE)


def split(text: str, limit: int) -> list[Parts]:
    """The first `limit` cells of a script."""
    return list(islice((parts for parts in _cells(text) if parts[1].strip()), limit))


def _cells(text: str) -> Iterator[Parts]:
    # Colab goes on with the first cell's prose in the header's own string.
    text = _HEADER.sub(lambda head: '"""' * ('"""' in head[0] and not head["end"]), text)
    pieces = ["", *_MARKER.split(re.sub(r"(?m)^[ \t]++$", "", text))]
    for marker, body in zip(pieces[::2], pieces[1::2]):
        body = body.strip("\n")
        listed = re.search(r"tags=\[([^][]*+)\]", marker)
        tags = tuple(re.findall(r"[\w-]+", listed[1])) if listed else ()
        if _PROSE_MARKER.search(marker):
            yield "markdown", _uncomment(body).removeprefix('"""').removesuffix('"""'), tags
        else:
            yield from ((kind, source.strip("\n"), tags) for kind, source in _separate(body))


def _separate(body: str) -> Iterator[tuple[str, str]]:
    """Takes the prose out from between the code, and undoes the wrapping of `%%time` cells."""
    start = next_code = 0
    following = ""
    for piece in _PIECE.finditer(body):
        if not piece.lastgroup:
            continue
        if piece.end() >= next_code and (ahead := _NEXT_CODE.search(body, piece.end())):
            next_code, following = ahead.end(), ahead[0][:1]
        if following in (" ", "\t", ")", "]", "}") and not piece[0].startswith(_COLAB_MAGIC):
            continue  # in the middle of a statement
        yield "code", body[start : piece.start()]
        start = piece.end()
        if piece[0].startswith(_COLAB_MAGIC):
            yield "code", _uncomment(piece[0].removeprefix(_COLAB_MAGIC))
        elif piece["magic"]:
            yield "code", _unwrap(piece["magic"])
        else:
            yield "markdown", piece["quoted"] or _uncomment(piece["comments"] or "")
    yield "code", body[start:]


def _uncomment(text: str) -> str:
    return re.sub(r"(?m)^# ?", "", text)


def _unwrap(call: str) -> str:
    try:
        name, line, cell = ast.literal_eval("(" + call.removeprefix(_JUPYTER_MAGIC))
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return call
    return f"%%{name} {line}".rstrip() + f"\n{cell}".encode(errors="replace").decode()
