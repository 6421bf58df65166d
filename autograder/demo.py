"""A synthetic class, as Canvas would hand it to a TA. No real student wrote any of it."""

import json
import random
import zipfile
from pathlib import Path

from autograder import samples
from autograder.catalogue import Question, catalogue
from autograder.spreadsheet import write_csv
from linclass.checks.own_numbers import new_draw

NOTEBOOK = next(name for name, notebook in catalogue().items() if notebook.questions)
FIRST_ID = 9000
# What goes wrong, by a student's number. Each happens once in a class of 60.
LATE, RESUBMITS, MISSING, NOT_A_NOTEBOOK, NOT_ENROLLED, SHELL_COMMAND, ENDLESS = range(3, 10)
ONLY_KEYED = 11  # so one grade is ready for the gradebook before any marking
COPIES = 10  # the published written answer


def make_class(folder: Path, students: int) -> tuple[Path, Path]:
    """Write the bulk download and the gradebook export, and return their paths."""
    rng = random.Random(0)
    download, gradebook = folder / "submissions.zip", folder / "gradebook.csv"
    folder.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(download, "w", zipfile.ZIP_DEFLATED) as archive:
        for number in range(1, students + 1):
            for name, content in _files(number, rng).items():
                archive.writestr(name, content)
    possible = sum(question.points for question in catalogue()[NOTEBOOK].questions)
    rows: list[list[object]] = [
        ["Student", "ID", "SIS Login ID", "Section", f"{catalogue()[NOTEBOOK].title} (4711)"],
        ["    Points Possible", "", "", "", possible],
    ]
    rows += [
        [f"Synthetic {number:03}, Student", FIRST_ID + number, f"synthetic{number}", "Demo", ""]
        for number in range(1, students + 1)
        if number != NOT_ENROLLED
    ]
    write_csv(gradebook, rows)
    return download, gradebook


def answers(notebook: str, skill: float, rng: random.Random) -> dict[str, str]:
    """Model-written answers, each right with probability `skill`. A few are left blank."""
    draw = new_draw(rng)
    return {
        question.name: _answer(question, rng.random() < skill, draw, rng)
        for question in catalogue()[notebook].questions
        if rng.random() > (1 - skill) / 5
    }


def _answer(question: Question, right: bool, draw: int, rng: random.Random) -> str:
    name = question.name
    if question.kind == "exercise":
        if right:
            return rng.choice(samples.right(name))
        wrong = list(samples.wrong(name).values())
        return rng.choices(wrong, weights=[0.5**rank for rank in range(len(wrong))])[0]
    if question.kind == "written":
        sentences = [item.text for item in question.rubric]
        return " ".join(sentences if right else sentences[: rng.randint(1, len(sentences))])
    return samples.keyed_answer(name, right, draw)


def _files(number: int, rng: random.Random) -> dict[str, str]:
    who = f"synthetic{number:03}student{'_LATE' * (number == LATE)}_{FIRST_ID + number}"
    first = f"{who}_{50000 + 2 * number}_{NOTEBOOK}"
    own = answers(NOTEBOOK, rng.betavariate(5, 2), rng)
    exercises = catalogue()[NOTEBOOK].names("exercise")
    if number == SHELL_COMMAND:
        own[exercises[0]] = f"!pip install numpy\n{samples.right(exercises[0])[0]}"
    if number == ENDLESS:
        own[exercises[1]] = f"def {exercises[1]}(*arguments):\n    while True:\n        pass"
    if number == ONLY_KEYED:
        own = {name: own[name] for name in own if name in catalogue()[NOTEBOOK].keyed}
    if number == COPIES:
        own |= {q.name: q.model_answer for q in catalogue()[NOTEBOOK].questions if q.model_answer}
    text = json.dumps(samples.notebook(NOTEBOOK, own))
    if number == MISSING:
        return {}
    if number == NOT_A_NOTEBOOK:
        return {f"{first}.pdf": "%PDF-1.7\n"}
    if number == RESUBMITS:
        earlier = json.dumps(samples.notebook(NOTEBOOK, answers(NOTEBOOK, 0.3, rng)))
        return {f"{first}.ipynb": earlier, f"{who}_{50001 + 2 * number}_{NOTEBOOK}-1.ipynb": text}
    return {f"{first}.ipynb": text}
