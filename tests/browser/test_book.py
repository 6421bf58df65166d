"""The book: what is in it, what is not, and how it reads on a phone."""

import base64
import os
from urllib.parse import unquote, urlsplit

import nbformat
import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from autograder import keyed
from autograder.authoring import site
from autograder.authoring.site import markdown, practice
from autograder.authoring.site.chapter import Chapter
from autograder.authoring.site.gallery import Gallery
from autograder.catalogue import catalogue
from autograder.cli import main
from autograder.settings import PROJECT, SOLUTIONS
from linclass.errors import UserError
from linclass.quiz.question import Calculation, Choice

RUN, GRADED = "00_start", "02_perceptron"


def worked(name):
    return nbformat.read(SOLUTIONS / f"{name}.ipynb", 4)


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    """One small notebook is really run. A graded one joins it, as if each cell printed itself."""
    folder, graded, run = tmp_path_factory.mktemp("book"), worked(GRADED), site.run_worked
    for cell in graded.cells:
        if cell.cell_type == "code":
            cell.outputs = [nbformat.v4.new_output("stream", text=f"RAN {cell.source}")]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(site, "run_worked", lambda *given: run(*given) | {GRADED: graded})
        assert main(["site", str(folder), RUN[:2]]) == 0
    return folder


def parse(path):
    return BeautifulSoup(path.read_bytes(), "html.parser")


def test_it_has_the_figures_the_stills_and_the_results(book):
    page = parse(book / f"{RUN}.html")
    alts = [image["alt"] for image in page.select("img.plot")]
    assert len(set(alts)) == 2 and "A still of the explorer" in page.text
    assert "Confirmed: your scores match" in page.text and "raise NotImplementedError" in page.text
    assert not list(book.glob("01_*")) and not (book / "_sources").exists()


def test_it_has_nothing_of_the_questions_for_marks(book):
    text = parse(book / f"{GRADED}.html").text
    assert "RAN X, y" in text and "Summary" in text
    for absent in ("RAN def predict", "RAN grader.check", "In your own words", "Put the proof in"):
        assert absent not in text
    for name in catalogue()[GRADED].keyed:
        assert name not in text + (book / "searchindex.js").read_text("utf-8")
        assert max(keyed.questions()[name].prompt.split("$"), key=len)[-30:] not in text


def test_a_leak_stops_the_book():
    answer = next(cell.source for cell in worked(GRADED).cells if "def predict" in cell.source)
    page = f"# Leak\n\n{markdown.fenced(answer, 'python')}"
    with pytest.raises(UserError, match="the solution of predict, in the text of index.html"):
        site.build({"index.md": page.encode()})


def test_every_link_leads_somewhere(book):
    pages = {path.name: parse(path) for path in book.glob("*.html")}
    ids = {name: {tag["id"] for tag in page.select("[id]")} for name, page in pages.items()}
    for name, page in pages.items():
        assert not page.select(".xref.myst")  # as MyST marks one that it could not resolve
        for tag in page.select("[href], [src]"):
            url = urlsplit(tag.get("href") or tag["src"])
            if url.netloc:
                assert tag.name == "a"
            else:
                assert (book / unquote(url.path or name)).is_file(), (name, url)
                assert not url.fragment or unquote(url.fragment) in ids[url.path or name]


def test_a_masters_links_and_pictures_work_as_in_jupyter(monkeypatch):
    monkeypatch.setattr(site, "leaks", lambda files: [])
    gallery, png = Gallery(), (PROJECT / "docs/images/book.png").read_bytes()
    cell = nbformat.v4.new_markdown_cell(
        "# Title\n\n## Is `θ` large?\n\n[here](#Is-θ-large%3F), [there](a.ipynb#Is-θ-large?), "
        "[later](b.ipynb) ![A drawing](attachment:picture1.png)",
        attachments={"picture1.png": {"image/png": base64.b64encode(png).decode()}},
    )
    text = Chapter("a", ["a"], gallery).prose(cell)
    files = site.build({"index.md": b"# Front", "a.md": text.encode()} | gallery.files)
    page = BeautifulSoup(files["a.html"], "html.parser").article
    section = page.select("section")[-1]
    assert [a["href"] for a in section.p.select("a")] == [f"#{section['id']}"] * 2
    assert files[page.img["src"]] == png and "later" in section.text


def test_a_later_book_replaces_only_an_earlier_one(tmp_path, capsys):
    site.write(tmp_path, {"index.html": b"1", "dropped.html": b"1"})
    (tmp_path / "CNAME").write_text("mine")
    site.write(tmp_path, {"index.html": b"2"})
    assert sorted(os.listdir(tmp_path)) == [site.LISTING, "CNAME", "index.html"]
    (tmp_path / site.LISTING).unlink()
    assert main(["site", str(tmp_path)]) == 2 and "holds other files" in capsys.readouterr().err


@pytest.mark.browser
def test_on_a_phone_it_fits_and_answers_with_no_other_host(book, browser):
    with browser.new_context(viewport={"width": 360, "height": 740}, offline=True) as phone:
        page, requests = phone.new_page(), []
        page.on("request", lambda request: requests.append(request.url))
        for name in (GRADED, practice.page_name(GRADED)):
            page.goto((book / f"{name}.html").as_uri())
            page.evaluate("MathJax.startup.promise")
            assert page.locator("mjx-math").count() and not page.locator("mjx-merror").count()
            assert page.evaluate("document.documentElement.scrollWidth") == 360

        def card(kind):
            question = next(q for q in practice.of(GRADED) if isinstance(q, kind))
            return question.standard(), page.locator(f"#question-{question.id}")

        posed, choice = card(Choice)
        expect(choice.get_by_text("The answer is")).to_be_hidden()
        for number, option in enumerate(posed.options):
            choice.locator("input").nth(number).click()
            expect(choice.get_by_role("status")).to_contain_text("✓" if option.right else "✗")
        expect(choice.get_by_text("The answer is")).to_be_visible()

        posed, calculation = card(Calculation)
        value = posed.key.value
        for typed, said in ((" ", "not one"), (f"{value + 0.02}", "✗"), (f"{2 * value}/2", "✓")):
            calculation.get_by_role("textbox").fill(typed)
            calculation.get_by_role("textbox").press("Enter")
            expect(calculation.get_by_role("status")).to_contain_text(said)

        page.goto(f"{(book / 'search.html').as_uri()}?q=pocket")
        expect(page.locator(f"ul.search a[href^='{GRADED}.html']").first).to_be_visible()
    assert all(url.startswith(book.as_uri()) for url in requests)
