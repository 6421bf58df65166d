import html
import io
import re
import shutil
import subprocess
import zipfile
from xml.etree.ElementTree import fromstring

import pytest
from hatchling.builders.wheel import WheelBuilder

from autograder import lessons
from autograder.authoring import release
from autograder.authoring.site import practice
from autograder.cli import main
from autograder.gradescope import package
from autograder.papers import canvas, moodle, printed, wording
from autograder.papers.quiz import PRIVATE, draw
from autograder.settings import PROJECT
from linclass.markup import to_html, to_mathjax_html
from linclass.quiz import bank, text
from linclass.quiz.question import Calculation, Choice

NOTEBOOK = "02_perceptron"
BANK = list(bank.questions().values())
SECRET = "The moon is a support vector"
QUESTIONS = f"""notebook = "{NOTEBOOK}"
topic = "The perceptron"

[moon]
section = "The update"
ask = '''{SECRET} when $a < b$ & $c > 0$.'''
answer = false
why = '''It is too far away.'''
trap = '''It does look close.'''
"""


@pytest.fixture(scope="module")
def whole():
    return draw(BANK, len(BANK), 2, "Q&A <1/2>", seed=987654321)


@pytest.fixture
def private(tmp_path, monkeypatch):
    """A private file, in a copy of the staff's side of its lesson."""
    master = lessons.masters()[NOTEBOOK]
    folder = tmp_path / "autograder/lessons" / master.parent.name
    folder.mkdir(parents=True)
    shutil.copy(master, folder)
    (folder / PRIVATE).write_text(QUESTIONS)
    monkeypatch.setattr(lessons, "FOLDER", folder.parent)
    return folder / PRIVATE


def papers(folder, options):
    return main(["papers", str(folder), *options.split()])


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("seed", range(10))
def test_versions_share_their_questions_but_not_their_order(seed):
    quiz = draw(BANK, 2 * len(bank.topics()), 4, "Quiz", seed)
    orders = {tuple(posed.question.id for posed in version) for version in quiz.versions}
    assert len(orders) == 4 and len(set(map(frozenset, orders))) == 1
    topics = [posed.question.topic for posed in quiz.versions[0]]
    assert {topics.count(topic) for topic in bank.topics()} == {2}


def test_each_version_has_its_own_numbers(whole):
    for variants in whole.variants():
        assert len(variants) == (2 if isinstance(variants[0].question, Calculation) else 1)


def test_a_key_fits_its_paper_and_the_paper_gives_nothing_away(whole):
    grids = printed.keys(whole).split("</section>")[0].split("<h3>")[1:]
    for number, (version, grid) in enumerate(zip(whole.versions, grids, strict=True), 1):
        page = printed.paper(whole, number)
        answers = re.findall(r"\.</b>(.*?)</div>", grid, re.S)
        for posed, asked, answer in zip(version, page.split("<li>")[1:], answers, strict=True):
            assert to_html(posed.ask) in asked and to_html(posed.key.why) not in asked
            if isinstance(posed.question, Choice):
                answer = dict(re.findall(r"<b>(\w)</b><div>(.*?)</div>", asked, re.S))[answer[3]]
            assert answer == to_html(posed.key.text)
        assert "<math" in page and html.escape(whole.title) in page
        assert not re.search(rf"{whole.seed}|\$|<script|<link|src=|url\(", page)


def test_moodle_marks_and_explains_every_question(whole):
    root = fromstring(moodle.export(whole))
    assert root[0].findtext("*/text") == "$course$/top/Q&A <1//2> (seed 987654321)"
    found, category = {}, None
    for element in root:
        category = element.findtext("category/text") or category
        found[element.findtext("name/text")] = element, category
    for variants in whole.variants():
        for number, posed in enumerate(variants, 1):
            id, drawn = posed.question.id, isinstance(posed.question, Calculation)
            element, category = found[f"{id} {number}" if drawn else id]
            assert category.endswith(f"/{id}") == drawn
            assert to_mathjax_html(posed.ask) in element.findtext("questiontext/text")
            assert to_mathjax_html(posed.key.why) in element.findtext("generalfeedback/text")
            assert "$" not in "".join(element.itertext())  # Moodle does not typeset $x$
            for option, answer in zip(posed.options, element.findall("answer"), strict=True):
                assert answer.get("fraction") == ("100" if option.right else "0")
                said = answer.findtext("text")
                if drawn:
                    assert posed.match(said).why == option.why
                else:
                    assert said in (option.text.lower(), to_mathjax_html(option.text))
                if not option.right:
                    assert answer.findtext("feedback/text") == to_mathjax_html(option.why)


def test_canvas_marks_and_explains_every_question(whole):
    archive = zipfile.ZipFile(io.BytesIO(canvas.export(whole)))
    path = fromstring(archive.read("imsmanifest.xml")).find(".//{*}file").get("href")
    root = fromstring(re.sub(rb' xmlns="[^"]*"', b"", archive.read(path)))
    idents = [e.get("ident") for e in root.iter() if e.tag in ("item", "section")]
    assert len(set(idents)) == len(idents)
    for variants, entry in zip(whole.variants(), root.find("assessment/section"), strict=True):
        assert entry.findtext(".//selection_number") == ("1" if variants[1:] else None)
        for posed, item in zip(variants, entry.iter("item"), strict=True):
            assert to_mathjax_html(posed.ask) in item.findtext("presentation/material/mattext")
            said = {e.get("ident"): e.findtext(".//mattext") for e in item.iter("itemfeedback")}
            [scoring] = item.findall(".//respcondition[setvar]")
            if isinstance(posed.question, Calculation):
                [_] = item.iter("varequal")  # Canvas would give full marks for any other
                ends = [float(scoring.findtext(f".//{end}")) for end in ("vargte", "varlte")]
                assert ends == pytest.approx([posed.key.value + d for d in (-0.01, 0.01)], abs=1e-6)
                assert to_mathjax_html(text.explanation(posed)) in said["general_fb"]
                continue
            assert to_mathjax_html(posed.key.why) in said["general_fb"]
            for option, label in zip(posed.options, item.iter("response_label"), strict=True):
                assert label.findtext(".//mattext") in (option.text, to_mathjax_html(option.text))
                assert (scoring.findtext(".//varequal") == label.get("ident")) == option.right
                if not option.right:
                    assert said[f"{label.get('ident')}_fb"] == to_mathjax_html(option.why)


@pytest.mark.parametrize(
    ("value", "written"), [(100, "100"), (-1e-9, "0"), (0.1 + 0.2, "0.3"), (2e-5, "0.00002")]
)
def test_numbers_are_plain_decimals(value, written):
    assert wording.decimal(value) == written


def test_the_printed_seed_sets_the_same_quiz_and_none_is_replaced(tmp_path, capsys):
    assert papers(tmp_path / "a", "01 2") == papers(tmp_path / "b", "01 2") == 0
    first = files(tmp_path / "a")
    assert first["paper-2.html"] != files(tmp_path / "b")["paper-2.html"]
    seed = re.search(r"--seed \d+", capsys.readouterr().out)[0]
    assert papers(tmp_path / "c", f"perceptron 01 {seed}") == 0
    assert papers(tmp_path / "a", "01") == 2
    assert files(tmp_path / "c") == files(tmp_path / "a") == first


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("99", "no notebook '99'. Choose from"),
        ("00", "has no practice questions"),
        ("01 --length 0", "at least 1"),
        ("01 --length 5000", "Lower --length"),
        ("01 --versions 0", "from 1 to 100"),
        ("01 --versions 101", "from 1 to 100"),
        ("01 --title \a", "plain text"),
    ],
)
def test_bad_input_is_named_and_writes_nothing(tmp_path, capsys, options, message):
    assert papers(tmp_path / "quiz", options) == 2
    assert message in capsys.readouterr().err and not list(tmp_path.iterdir())


def test_a_private_question_is_set(private, tmp_path):
    private.write_text(QUESTIONS, "utf-8-sig", newline="\r\n")
    assert papers(tmp_path / "quiz", "02 --only private --length 1") == 0
    made = files(tmp_path / "quiz")
    assert SECRET.encode() in made["paper-1.html"] and b"(moon, private)" in made["keys.html"]
    length = 1 + sum(question.notebook == NOTEBOOK for question in BANK)
    assert papers(tmp_path / "both", f"02 --length {length}") == 0
    assert papers(tmp_path / "public", f"02 --length {length} --only practice") == 2


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("$c > 0$", "$c > 0", "question moon: its maths has a stray $"),
        ("trap", "tarp", "question moon"),
        ("[moon]", f"[{BANK[0].id}]", "a practice question has this id"),
        ('"02_', '"12_', "names the notebook 12_perceptron"),
    ],
)
def test_a_fault_in_a_private_file_is_placed(private, tmp_path, capsys, old, new, message):
    private.write_text(QUESTIONS.replace(old, new))
    assert papers(tmp_path / "quiz", "02") == 2
    said = capsys.readouterr().err
    assert f"perceptron/{PRIVATE}" in said and message in said


def test_students_get_no_private_question_nor_another_notebooks(private, monkeypatch):
    """A release's files are also all that the students' wheel and the book's notebooks get."""
    monkeypatch.undo()
    staff = private.parents[2]
    shutil.copytree(
        lessons.FOLDER, staff / "lessons", dirs_exist_ok=True, ignore=lambda *_: [PRIVATE]
    )
    monkeypatch.setattr(lessons, "FOLDER", staff / "lessons")
    monkeypatch.setattr(package, "PACKAGE", staff)
    released = b"".join(release.contents([NOTEBOOK]).values())
    assert SECRET.encode() not in released
    for question in BANK:
        assert (question.ask.encode() in released) == (question.notebook == NOTEBOOK), question.id
    assert "moon" not in [question.id for question in practice.of(NOTEBOOK)]
    names = [name for name, _ in package._contents(NOTEBOOK)]
    assert "autograder/lessons/perceptron/keyed.toml" in names
    assert not [name for name in names if PRIVATE in name]


def test_git_and_the_projects_wheel_leave_out_private_files_and_keys(private, tmp_path):
    wheel = WheelBuilder(str(tmp_path))
    assert papers(tmp_path / "quiz", "02") == 0
    for name in (".gitignore", "pyproject.toml"):
        shutil.copy(PROJECT / name, tmp_path)
    subprocess.run(["git", "init", "-q"], cwd=tmp_path, check=True)
    to_add = subprocess.check_output(["git", "add", "-n", "."], cwd=tmp_path, text=True)
    packed = str([file.path for file in wheel.recurse_selected_project_files()])
    for listing in (to_add, packed):
        assert NOTEBOOK in listing and PRIVATE not in listing and "keys.html" not in listing
