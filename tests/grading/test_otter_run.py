"""Stock `otter run`, on the same test files, agrees with our runner about ordinary work."""

import json
import os
import subprocess
import sys
from random import Random

import pytest

from autograder import intake, keyed, samples, store
from autograder.catalogue import catalogue
from autograder.grading.batch import grade
from linclass.checks.own_numbers import new_draw
from tests.grading.otter_peer import PEER_ENVIRONMENT, otter_zip
from tests.grading.uploads import FIRST, SECOND, answered, blank, hand_in, place_of


def mixed(name):
    """Right, wrong and blank answers. No other exercise builds on the wrong or blank ones."""
    exercises = catalogue()[name].names("exercise")
    truths = catalogue()[name].names("truth")
    stub = blank(name)["cells"][place_of(blank(name), exercises[-1])]["source"]
    answers = {exercise: samples.right(exercise)[-1] for exercise in exercises}
    answers |= {exercises[3]: next(iter(samples.wrong(exercises[3]).values())), exercises[-1]: stub}
    answers |= {truths[0]: f"{truths[0]} = ...", truths[1]: f"{truths[1]} = True"}
    own = catalogue()[name].names("own")[0]  # right for this draw, or only for the worked one
    answers[own] = samples.keyed_answer(own, True, new_draw(Random(0)))
    if name == SECOND:
        answers[own] += f"\n{own} = {keyed.questions()[own].key}"
    if name == FIRST:  # right but for extreme scores, so it earns part of the marks
        answers["log_likelihood"] = (
            "def log_likelihood(theta, X, y):\n"
            "    p = sigmoid(X @ theta)\n"
            "    return np.sum(np.log(np.where(y == 1, p, 1 - p)))"
        )
    return answered(name=name, **answers)


@pytest.mark.parametrize("name", [FIRST, SECOND])
def test_otter_run_gives_the_same_scores(tmp_path, name):
    upload = hand_in(tmp_path, {"ada.ipynb": mixed(name)}) / "ada.ipynb"
    grade(intake.collect(upload), tmp_path / "out", progress=False)
    (result,) = store.load(tmp_path / "out")
    ours = {mark.question: mark.score for mark in result.marks if mark.status != "unmarked"}
    assert {"passed", "failed", "not_attempted"} <= {mark.status for mark in result.marks}

    arguments = ["run", upload, "-a", otter_zip(name, tmp_path), "-o", tmp_path]
    environment = os.environ | PEER_ENVIRONMENT
    subprocess.run([sys.executable, "-m", "otter", *arguments], check=True, env=environment)
    tests = json.loads((tmp_path / "results.json").read_bytes())["tests"]
    theirs = {test["name"]: test["score"] for test in tests if "score" in test}
    assert ours == pytest.approx(theirs, abs=1e-4)
