"""Whatever a student did to a notebook, and whatever the author did to it since."""

import copy
import json
import re
from pathlib import Path
from random import Random

import nbformat
import pytest

from autograder.catalogue import catalogue
from linclass.corrections import questions
from linclass.corrections.document import Document
from linclass.corrections.merge import merge
from linclass.saved import notes
from linclass.saved.written import BEGIN, END
from tests.corrections.versions import cell, keyed_slots, rebuilt

GRADED = [name for name, notebook in catalogue().items() if notebook.keyed]


def corrected(blank, rng):
    """A new version, and the keyed questions that now ask something else."""
    cells, keyed, changed, gone = copy.deepcopy(blank.cells), keyed_slots(blank), set(), set()
    slots = questions.named(blank)
    if len(keyed) > 1 and rng.random() < 0.4:
        changed = set(rng.sample(list(keyed), 2))
        first, second = (keyed[name].prompt for name in sorted(changed))
        cells[first], cells[second] = cells[second], cells[first]
    for name, slot in slots.items():
        luck = rng.random()
        if luck < 0.15:
            cells[slot.prompt]["source"] = "Now otherwise. " + cells[slot.prompt]["source"]
            changed |= {name} & keyed.keys()
        elif luck < 0.25:
            gone |= {slot.prompt, slot.answer, slot.answer + 1}
        elif luck < 0.35:
            prompt = cells[slot.prompt]
            prompt["source"] = re.sub(r"\*\d+ points?", "*17 points", prompt["source"])
        elif luck < 0.45 and name not in keyed:
            cells[slot.answer]["source"] = "# New advice.\n" + cells[slot.answer]["source"]
    for slot in questions.written(blank):
        if rng.random() < 0.3:
            cells[slot.prompt]["source"] += "\n\nSay more."
    asking = {place for s in slots.values() for place in (s.prompt, s.answer, s.answer + 1)}
    asking |= {s.prompt + step for s in questions.written(blank) for step in range(3)}
    made = []
    for place, each in enumerate(cells):
        luck = 1 if place in asking or "Grader(" in each["source"] else rng.random()
        if luck < 0.1:
            each["source"] += "\n# Corrected."
        made += [] if place in gone or 0.1 <= luck < 0.15 else [each]
        made += [cell("markdown", f"New prose {place}.")] * (0.15 <= luck < 0.2)
    return rebuilt(made, blank, stamp="abcd1234"), changed


def worked_in(blank, rng):
    """The student's copy. Each thing that they add holds MINE and a number of its own."""
    cells, marks = copy.deepcopy(blank.cells), (f"MINE{n}x" for n in range(10**6))
    keyed = keyed_slots(blank)
    for name, slot in questions.named(blank).items():
        answer = f"{name} = '{next(marks)}'" if name in keyed else f"def {name}(): {next(marks)}"
        if (luck := rng.random()) < 0.7:
            cells[slot.answer]["source"] = answer
        elif luck < 0.85:
            cells.append(cell("code", answer, id=f"own-{name}"))
    for slot in questions.written(blank):
        cells[rng.choice([slot.prompt, slot.answer, slot.answer + 1])]["source"] += next(marks)
    for _ in range(rng.randrange(25)):
        place, kind = rng.randrange(len(cells)), rng.choice(["code", "markdown", "raw"])
        match rng.choice(["edit", "add", "copy", "move", "delete"]):
            case "edit":
                cells[place]["source"] += f"\n# {next(marks)}"
            case "add":
                cells.insert(place, cell(kind, next(marks), id=f"{rng.getrandbits(32):08x}"))
            case "copy":  # with its id, as some editors do
                edited = re.sub(r"MINE\d+x", "0", cells[place]["source"]) + f"\n# {next(marks)}"
                cells.insert(place + 1, copy.deepcopy(cells[place]) | {"source": edited})
            case "move":
                cells.insert(rng.randrange(len(cells)), cells.pop(place))
            case "delete":
                del cells[place]
    for each in cells:
        if each["cell_type"] == "code" and "MINE" in each["source"]:
            each["outputs"] = [{"output_type": "stream", "name": "stdout", "text": next(marks)}]
        elif each["cell_type"] == "markdown" and rng.random() < 0.05:
            each["attachments"] = {"drawing.png": {"image/png": next(marks)}}
    for dropped in ("id", "metadata"):  # by an editor
        if rng.random() < 0.2:
            cells = [{key: each[key] for key in each if key != dropped} for each in cells]
    return Document.parse(json.dumps({"cells": cells}).encode(), Path("mine.ipynb"))


def own_text(source):
    """Without what an update may change."""
    return re.sub(rf"earlier_|  # edition \w+|{BEGIN}|{END}", "", source)


@pytest.mark.parametrize("seed", range(60))
def test_an_update_loses_nothing_and_carries_no_answer_to_another_question(seed):
    rng = Random(seed)
    blank = Document.blank(rng.choice(GRADED))
    old, (new, changed) = worked_in(blank, rng), corrected(blank, rng)
    merged, changes = merge(copy.deepcopy(old), copy.deepcopy(new))
    nbformat.validate(json.loads(merged.text()))

    before, after = (re.findall(r"MINE\d+x", each.text()) for each in (old, merged))
    assert sorted(after) == sorted(before)
    kept = [(own_text(each["source"]), each.get("outputs")) for each in merged.cells]
    for each in old.cells:
        assert (
            "MINE" not in each["source"] or (own_text(each["source"]), each.get("outputs")) in kept
        )

    code = "\n".join(each["source"] for each in merged.cells if each["cell_type"] == "code")
    for name in changed & keyed_slots(new).keys():
        assert f"\n{name} = '" not in code and f"\n{name} = ..." in code
        if f"\nearlier_{name} = '" in code:
            assert name in changes.asked_again and notes.ASKED_AGAIN in merged.text()
    assert set(re.findall(r"# edition (\w+)", code)) == {"abcd1234"}

    # Every correction arrives.
    unchanged = {each["source"] for each in blank.cells}
    for each in new.cells:
        if each["source"] not in unchanged and not questions.is_tagged(each):
            assert any(source.startswith(own_text(each["source"])) for source, _ in kept)
