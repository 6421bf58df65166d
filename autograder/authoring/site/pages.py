"""Every page of the book, as the Markdown that Sphinx reads."""

import re
from collections.abc import Iterable
from pathlib import Path

from nbformat import NotebookNode

from autograder.authoring.site import markdown, practice
from autograder.authoring.site.chapter import Chapter
from autograder.authoring.site.gallery import Gallery
from autograder.catalogue import catalogue
from linclass.files import PACKAGE

FRONT = Path(__file__).with_name("front.md")
MATHJAX = "The maths is set by [MathJax](https://www.mathjax.org), under the Apache License 2.0."


def sources(worked: dict[str, NotebookNode]) -> dict[str, bytes]:
    """The pages and their pictures. `worked` is the book's notebooks, with their outputs."""
    gallery = Gallery()
    pages = {name: Chapter(name, worked, gallery).page(worked[name]) for name in worked}
    chapters = {name: f"{name.partition('_')[0]} · {catalogue()[name].title}" for name in worked}
    topics = {}
    for name in filter(practice.of, worked):
        pages[practice.page_name(name)] = practice.page(name, gallery)
        topics[practice.page_name(name)] = practice.of(name)[0].topic
    pages["credits"] = _credits(worked)
    parts = {"Chapters": chapters, "Practice": topics, "About": {"credits": "Credits"}}
    contents = [_contents(caption, titles) for caption, titles in parts.items() if titles]
    pages["index"] = "\n\n".join([FRONT.read_text("utf-8"), *contents])
    return {f"{name}.md": text.encode() for name, text in pages.items()} | gallery.files


def _credits(notebooks: Iterable[str]) -> str:
    folders = [PACKAGE / "lessons" / name.partition("_")[2] for name in notebooks]
    files = [path for top in [PACKAGE / "datasets", *folders] for path in top.rglob("CREDITS.md")]
    texts = [re.sub("^#", "##", path.read_text("utf-8"), flags=re.MULTILINE) for path in files]
    return "\n\n".join(["# Credits", MATHJAX, *texts])


def _contents(caption: str, titles: dict[str, str]) -> str:
    entries = "\n".join(f"{title} <{page}>" for page, title in titles.items())
    return markdown.fenced(f":caption: {caption}\n:maxdepth: 1\n\n{entries}", "{toctree}")
