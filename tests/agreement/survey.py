"""Compares the grader with Jupyter itself, on notebooks that are made by chance.

python -m tests.agreement.survey 1000 [FIRST SEED]
"""

import json
import random
import re
import sys
import tempfile
from collections import Counter
from pathlib import Path

from autograder import samples, store
from autograder.catalogue import catalogue
from tests.agreement.kernel import run_each_cell
from tests.agreement.ways import DISTURBING, EXERCISES, PLACES, WRITING
from tests.grading.uploads import code, grade


def make(seed):
    """The exercise, whether it is meant to be right, the notebook, and the files beside it."""
    rng = random.Random(seed)
    name = rng.choice(list(EXERCISES))
    notebook, arguments, body = EXERCISES[name]
    value = rng.choice([1, 1, 1, -1])
    support, answer = WRITING[list(WRITING)[seed % len(WRITING)]]
    pieces = {place: [] for place in PLACES}
    pieces[rng.choice([*PLACES, *PLACES[:3] * 2])].append(support)
    for _ in range(rng.randint(0, 3)):
        pieces[rng.choice(PLACES)].insert(rng.randint(0, 1), rng.choice(DISTURBING))
    own = "\n".join(filter(None, [*pieces[PLACES[2]], answer, *pieces[PLACES[3]]]))
    check = f'grader.check("{name}")'
    block = [*pieces["above"], own, *pieces["below"], check]
    block = rng.choice([block] * 5 + [["\n".join(filter(None, block))], [check, *block]])
    setup, *cells = _short(notebook, name)
    here = cells.index(check)
    if rng.random() < 0.2:  # the stub is left where it was
        cells = [*cells, *block]
    else:
        cells[here - 1 : here + 1] = block
    words = {"NAME": name, "ARGS": arguments, "BODY": body, "VALUE": str(value)}
    cells = [
        code(re.sub("|".join(words), lambda word: words[word[0]], source))
        for source in [setup, *pieces["top"], *cells, *pieces["end"]]
        if source
    ]
    return (
        name,
        value == 1,
        {"nbformat": 4, "cells": cells},
        {"uploaded.py": f"K = {value}", "uploaded.txt": str(value)},
    )


def _short(notebook, name):
    """The set-up cell, then right answers up to this exercise's stub, each with its check."""
    names = catalogue()[notebook].names("exercise")
    names = names[: names.index(name) + 1]
    filled = samples.notebook(notebook, {other: samples.right(other)[0] for other in names[:-1]})
    sources = ["".join(c["source"]) for c in filled["cells"] if c["cell_type"] == "code"]
    checks = [sources.index(f'grader.check("{other}")') for other in names]
    return [sources[0], *(sources[i] for check in checks for i in (check - 1, check))]


def survey(seeds, folder):
    """How many notebooks had each outcome, and a line on each that breaks a promise."""
    made = {}
    for seed in seeds:
        name, right, notebook, files = make(seed)
        desk, upload = folder / "desks" / str(seed), folder / "in" / str(seed)
        for place in (desk, upload):
            place.mkdir(parents=True)
            for file, text in files.items():
                (place / file).write_text(text)
        (desk.parent / "one.txt").write_text("1")
        run_each_cell(notebook, desk)
        (upload / "work.ipynb").write_text(json.dumps(notebook))
        made[str(seed)] = name, right, f"{name} results: All test cases" in json.dumps(notebook)
    grade(folder / "in", folder / "out")
    counts, faults = Counter(), []
    for result in store.load(folder / "out"):
        name, right, ticked = made[result.student.id]
        (mark,) = (mark for mark in result.marks if mark.question == name)
        passed = mark.status == "passed"
        counts[("right" if right else "wrong", "tick" if ticked else "no tick", mark.status)] += 1
        if (ticked and not passed) or (passed and not (right or ticked)) or mark.score is None:
            faults.append(f"seed {result.student.id}: {mark.status}. {mark.message[:200]}")
    return counts, faults


if __name__ == "__main__":
    size, first = int(sys.argv[1]), int(sys.argv[2] if sys.argv[2:] else 0)
    with tempfile.TemporaryDirectory() as scratch:
        counts, faults = survey(range(first, first + size), Path(scratch))
    print(*(f"{n:5} {', '.join(kind)}" for kind, n in sorted(counts.items())), *faults, sep="\n")
    sys.exit(f"{len(faults)} of {size} disagree" if faults else 0)
