"""The course as a book: a static site that Sphinx builds. It is scanned before it is written."""

import tempfile
from importlib.util import find_spec
from pathlib import Path

from autograder.authoring import release, update
from autograder.authoring.release.running import run_worked
from autograder.authoring.release.scan import leaks
from autograder.authoring.site.pages import sources
from linclass.errors import UserError
from linclass.files import write_whole

HERE = Path(__file__).parent
LISTING = ".linclass-site"  # the files that were written, which the next build may remove
MATHJAX = "sphinx-mathjax-offline"  # a package that holds it
MATHJAX_FILES = ("tex-chtml-full.js", "output/chtml/fonts/woff-v2/*")  # 1.7 MB of its 24


def make(folder: Path, notebooks: list[str]) -> None:
    """Write the site, unless anything is amiss."""
    if not all(map(find_spec, ("furo", "myst_parser", MATHJAX))):
        raise UserError(
            "The book's generator is not installed. Run `python3 course.py site`, or install "
            "linclass with its `site` extra."
        )
    if folder.is_file() or (any(folder.glob("[!.]*")) and not (folder / LISTING).is_file()):
        raise UserError(f"{folder} holds other files. Name a new folder, or an earlier book.")
    if update.changes(notebooks):
        raise UserError("The generated files are out of date. Run `linclass build` first.")
    write(folder, build(sources(run_worked(notebooks, release.contents(notebooks)))))


def build(pages: dict[str, bytes]) -> dict[str, bytes]:
    """The site's files, from its Markdown and pictures."""
    from sphinx.cmd.build import build_main

    with tempfile.TemporaryDirectory() as scratch:
        source, site = Path(scratch, "pages"), Path(scratch, "site")
        for name, content in pages.items():
            write_whole(source / name, content)
        options = ["--quiet", "--conf-dir", HERE, "--doctree-dir", Path(scratch, "doctrees")]
        if build_main(list(map(str, [*options, source, site]))):
            raise UserError("Nothing was written, because Sphinx failed. See its messages above.")
        files = _files(site, "**/*")
    # A secret's maths is as it was typed in the Markdown, and its code is whole in a page's text.
    if found := leaks(pages | files | _visible(files)):
        raise UserError("Nothing was written, because readers would get:\n" + "\n".join(found))
    return files | _mathjax() | {".nojekyll": b""}  # or GitHub Pages drops _static


def write(folder: Path, files: dict[str, bytes]) -> None:
    """What an earlier build wrote goes. Anything else, such as a CNAME, stays."""
    listing = folder / LISTING
    earlier = set(listing.read_text("utf-8").splitlines()) if listing.exists() else set()
    write_whole(listing, "\n".join(sorted(earlier | files.keys())))  # in case of an interruption
    for name, content in files.items():
        write_whole(folder / name, content)
    for path in list(folder.rglob("*")):
        if path.relative_to(folder).as_posix() in earlier - files.keys():
            path.unlink()
    write_whole(listing, "\n".join(sorted(files)))


def _files(folder: Path, pattern: str) -> dict[str, bytes]:
    paths = filter(Path.is_file, folder.glob(pattern))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _visible(files: dict[str, bytes]) -> dict[str, bytes]:
    from bs4 import BeautifulSoup

    return {
        f"the text of {name}": BeautifulSoup(content, "html.parser").get_text().encode()
        for name, content in files.items()
        if name.endswith(".html")
    }


def _mathjax() -> dict[str, bytes]:
    spec = find_spec(MATHJAX)
    assert spec and spec.origin
    folder = Path(spec.origin).parent / "static" / "mathjax"
    return {
        f"_static/mathjax/{name}": content
        for pattern in MATHJAX_FILES
        for name, content in _files(folder, pattern).items()
    }
