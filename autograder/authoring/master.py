"""Reads a master and expands its directives, such as `%exercise sigmoid`, into otter's cells."""

import re
from dataclasses import dataclass, field
from pathlib import Path

import jupytext
import msgspec
import yaml
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell

from autograder import keyed
from autograder.authoring import questions, vetting
from autograder.blame import blaming
from autograder.catalogue import Kind, Question, RubricItem
from autograder.grading import hidden
from autograder.keyed.own import Own
from autograder.lessons import spec_files, specs
from autograder.settings import Points, settings
from autograder.spec import drawing
from autograder.spec.exercise import Exercise
from autograder.spec.source import source_of
from linclass import explore
from linclass.checks.suite import Suite
from linclass.quiz import bank, static_markdown

SETUP = """\
try:
    import linclass
except ModuleNotFoundError:
    from glob import glob

    wheel = max(glob("linclass_*.whl"), default=None)
    raise ModuleNotFoundError(
        f"Run `%pip install {{wheel}}` in a new cell, restart the kernel, and run this cell again."
        if wheel
        else "Put the course's .whl file beside this notebook (in Colab, drag it to the Files "
        "pane), and run this cell again. On your own computer, `python3 course.py lab` does it all."
    ) from None

import numpy as np

from linclass import datasets, explore, figures, quiz
from linclass.grader import Grader

grader = Grader("{notebook}")"""

GRADED = """\
Replace each `...` with your answer, and run its cell. Each question is marked all or nothing. \
Here the check looks only at the form of an answer: **a tick does not mean that it is right.**"""

SUBMIT = """\
## Before you hand in

The grader reads this notebook's file, not what is running. **Save** (Ctrl+S or Cmd+S), then run \
the cell below. It reads the saved file as the grader will, runs the public checks on it, and \
warns you if it differs from your live work. Then hand in the `.ipynb` file."""


class Written(msgspec.Struct, forbid_unknown_fields=True):
    prompt: str
    model_answer: str
    rubric: tuple[RubricItem, ...]
    points: Points | None = None


@dataclass
class Master:
    path: Path
    name: str
    title: str = ""
    cells: list[NotebookNode] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    labels: dict[str, tuple[str, ...]] = field(
        default_factory=dict
    )  # each keyed question's letters
    own: dict[str, dict[str, object]] = field(default_factory=dict)  # what `my_numbers` needs
    suites: dict[str, Suite] = field(default_factory=dict)  # each exercise's public one
    sections: list[str] = field(default_factory=lambda: [""])
    graded: bool = False


def read_master(path: Path) -> Master:
    """Raises ValueError for a mistake in the master itself."""
    if path.stem[3:] != path.parent.name or not path.parent.name.isidentifier():
        raise ValueError(
            "a master is called NN_LESSON.md, after its folder, which is a Python name."
        )
    text = path.read_text(encoding="utf-8-sig")
    master = Master(
        path,
        path.stem,
        text.partition("\n")[0].lstrip("# "),
        graded=bool(re.search("^%graded", text, re.M)),
    )
    try:
        for cell in jupytext.reads(text, fmt="md").cells:
            if cell.cell_type == "markdown":
                _add_prose(master, cell.source)
            elif directive := re.match(
                r"(?:# )?%(\w+) *([^\n]*?) *(?:\n|$)(.*)", cell.source, re.S
            ):
                _expand(master, *directive.groups())
            else:
                master.cells.append(new_code_cell(cell.source))
    except (ValueError, yaml.YAMLError) as error:
        raise ValueError(f"under {master.sections[-1]!r}: {error}") from None
    _check_links(master)
    code = [cell for cell in master.cells if cell.cell_type == "code"]
    vetting.check_code([cell.metadata.get("worked", cell.source) for cell in code])
    return master


def _add_prose(master: Master, source: str) -> None:
    """Each heading starts a cell, and practice questions close the section that they test."""
    for part in filter(str.strip, re.split(r"^(?=###? )", source, flags=re.M)):
        if heading := re.match("## (.*)", part):
            _add_practice(master)
            master.sections.append(heading[1].strip())
        master.cells.append(new_markdown_cell(part.strip()))


def _add_practice(master: Master) -> None:
    here = (master.name, master.sections[-1])
    ids = [q.id for q in bank.load() if q.in_notebook and (q.notebook, q.section) == here]
    if ids:
        call = "quiz.practice({})".format(", ".join(f'"{id}"' for id in ids))
        master.cells.append(new_code_cell(call, metadata={"static": static_markdown(*ids)}))


def _expand(master: Master, directive: str, name: str, body: str) -> None:
    match directive:
        case "setup":
            master.cells.append(new_code_cell(SETUP.format(notebook=master.name)))
        case "exercise":
            _add_exercise(master, name)
        case "reuse":
            names = name.split()
            worked = "\n\n\n".join(source_of(_spec(each).reference).worked for each in names)
            comment = f"# Paste your {', '.join(names)} here, with any helpers that they use.\n"
            master.cells.append(new_code_cell(comment, metadata={"worked": worked}))
        case "explorer":
            if name not in explore.NAMES:
                raise ValueError(f"there is no explorer called {name} in any lesson's explorers/")
            prompts = "\n".join(f"{i}. {text}" for i, text in enumerate(explore.prompts(name), 1))
            master.cells.append(new_markdown_cell(f"**Predict, then try.**\n\n{prompts}"))
            master.cells.append(new_code_cell(f"explore.{name}()"))
        case "graded":
            master.cells.append(new_markdown_cell(GRADED))
            for item in keyed.of_master(master.path):
                question = _add_question(master, item.name, item.kind, item.section, item.points)
                master.labels[item.name] = tuple(item.labels)
                master.cells += questions.keyed(question, item, has_draw=bool(master.own))
                if isinstance(item, Own):
                    master.own[item.name] = {"given": item.given, "numbers": item.numbers}
        case "written":
            _add_written(master, name, msgspec.convert(yaml.safe_load(body), Written))
        case "submit":
            master.cells += [new_markdown_cell(SUBMIT), new_code_cell("grader.check_saved()")]
        case _:
            raise ValueError(f"there is no directive %{directive}")


def _spec(name: str) -> Exercise:
    if name not in specs():
        raise ValueError(f"{name} has no spec. It belongs in this lesson's exercises/{name}.py.")
    return specs()[name]


def _add_exercise(master: Master, name: str) -> None:
    exercise = _spec(name)
    with blaming(spec_files()[name]):
        vetting.check_spec(exercise)
        suite = master.suites[name] = drawing.public(exercise)
        vetting.check_cases(exercise, suite, hidden.suite(name))
        suite.mistakes()  # here, so that a judge which breaks on one is blamed on the spec
    question = _add_question(master, name, "exercise", master.sections[-1], exercise.points)
    if not master.cells or master.cells[-1].cell_type != "markdown":
        raise ValueError(f"the text that sets the task must come just before %exercise {name}.")
    master.cells[-1].source += f"\n\n{questions.terms(question, master.graded)}"
    master.cells += questions.exercise(question)


def _add_question(
    master: Master, name: str, kind: Kind, section: str, own: float | None = None
) -> Question:
    master.questions.append(Question(name, kind, settings().points_for(name, kind, own), section))
    return master.questions[-1]


def _add_written(master: Master, name: str, written: Written) -> None:
    """The rubric's points are shares of what the settings give the question."""
    shares = [item.points for item in written.rubric]
    if not name.isidentifier():
        raise ValueError("%written needs a name for the question, such as `%written why_it_stops`.")
    if sum(shares) <= 0 or len({item.id for item in written.rubric}) < len(shares):
        raise ValueError(
            f"the rubric of {name} needs some points, and an id of its own for each item."
        )
    points = settings().points_for(name, "written", written.points)
    scale = points / sum(shares)
    rubric = tuple(RubricItem(item.id, item.text, item.points * scale) for item in written.rubric)
    prompt, answer = written.prompt.strip(), written.model_answer.strip()
    question = Question(name, "written", points, master.sections[-1], prompt, answer, rubric)
    master.questions.append(question)
    master.cells += questions.written(question)


def _check_links(master: Master) -> None:
    practice = [q for q in bank.load() if q.notebook[3:] == master.name[3:]]
    if practice and practice[0].notebook != master.name:
        raise ValueError(f'its practice.toml must start with notebook = "{master.name}".')
    links = [(f"{q.id} of practice.toml", q.section) for q in practice]
    for name, section in links + [(f"{q.name} of keyed.toml", q.section) for q in master.questions]:
        if section not in master.sections:
            raise ValueError(f"question {name} names the section {section!r}, which is not there.")
