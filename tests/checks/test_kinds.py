"""Exercises that take a function or text, are a class, use a library, or are scored by bars."""

from functools import partial

import msgspec
import numpy as np
import pytest

from autograder.spec import Bar, Exercise, drawing, reference
from autograder.spec.source import given, source_of
from linclass.checks import live
from linclass.checks.calling import call
from linclass.checks.trial import Trial
from linclass.checks.values import Given
from linclass.runner import wire


def tried(exercise, source):
    """The live verdict, which must also be the verdict on arguments that crossed the wire."""
    suite, namespace = drawing.public(exercise), {"__name__": "__main__", "np": np}
    exec(source, namespace)
    trial = live.trial(suite, namespace)

    def far(args):
        sent = msgspec.msgpack.decode(wire.encode([*map(wire.pack, args)]), type=list[wire.Value])
        return call(namespace[suite.name], [*map(wire.unpack, sent)])

    if trial.verdict().mistake != "borrowed":
        assert Trial(suite, far).verdict() == trial.verdict()
    return trial


def apply_to(f, texts):
    return [f(text) for text in texts]


def vowels(text):
    return sum(letter in "aeé" for letter in text)


APPLY = Exercise(apply_to, (), lambda rng: [("words", (vowels, ["éa", "", "b"]))])


def test_a_function_and_text_arrive_whole_and_fresh_for_each_call():
    found = tried(
        APPLY, "def apply_to(f, t): return [f(t.pop(0)) for _ in range(len(t))]"
    ).verdict()
    assert found.status == "passed" and "in place" in found.message


def test_a_failure_shows_the_given_function_and_the_students_own_line():
    message = tried(APPLY, "def apply_to(f, t): return f(3)").verdict().message
    assert "f = vowels" in message and "def vowels(text):" in message
    assert "the cell with `apply_to`" in message


def test_a_given_function_cannot_carry_a_solution():
    with pytest.raises(ValueError, match="is a solution"):
        given(getattr(reference, reference.__all__[0]))
    with pytest.raises(ValueError, match="uses apply_to"):
        given(leaning)


def leaning(text):
    return apply_to(len, text)


@pytest.mark.parametrize("value", [Given("f", "1"), [Given("f", "1")]])
def test_source_in_a_reply_is_refused(value):
    with pytest.raises(wire.Garbled):
        wire.read_reply(wire.encode(wire.Returned(wire.pack(value))))


class Nearest:
    """Predicts by the nearer mean."""

    def fit(self, x, y):
        """Learn."""
        self.cut = self._middle(x, y)

    def _middle(self, x, y):
        return (x[y > 0].mean() + x[y < 0].mean()) / 2

    def predict(self, x):
        """Say."""
        return np.where(x > self.cut, 1, -1)


def fit_then_predict(Nearest, x, y, new):
    model = Nearest()
    model.fit(x, y)
    return model.predict(new)


def splits(rng):
    y = np.tile([1, -1], 100)
    for number in range(3):
        x = y + rng.normal(size=200)
        yield f"split {number}", (x[:100], y[:100], x[100:]), y[100:]


BARS = (Bar({"recall": 0.7}), Bar({"recall": 0.7, "precision": 0.7}, "Look at x."))
TASK = Exercise(Nearest, (), splits, usage=fit_then_predict, bars=BARS, libraries=("scipy",))
WORKED = source_of(Nearest).worked


def test_a_class_is_shown_by_its_documented_methods_alone():
    shown = "".join(head for head, _ in source_of(Nearest).parts)
    assert "def fit" in shown and "def predict" in shown and "_middle" not in shown


def test_each_bar_is_a_share_and_the_first_one_missed_gives_advice():
    assert tried(TASK, WORKED).verdict().status == "passed"
    trial = tried(TASK, WORKED.replace("x > self.cut", "x > -99"))
    assert [trial.passes(index) for index in range(trial.suite.tests)] == [True, False]
    assert "recall 1, precision 0.5" in trial.verdict().message
    assert trial.verdict().message.endswith("Look at x.")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("1, -1)", "1, 0)", "one of the labels [-1, 1]"),
        ("def predict", "def guess", "no attribute 'predict'"),
        ("self.cut = self._middle(x, y)", "raise NotImplementedError", "Not attempted yet"),
        ("self.cut =", "import sklearn; sklearn; self.cut =", "may use NumPy, scipy, the standard"),
    ],
)
def test_an_answer_that_cannot_be_scored_earns_nothing_and_is_told_why(old, new, words):
    trial = tried(TASK, WORKED.replace(old, new))
    assert words in trial.verdict().message and not trial.passes(0)


def test_a_named_library_is_allowed():
    source = WORKED.replace("self.cut =", "import scipy; scipy; self.cut =")
    assert tried(TASK, source).verdict().status == "passed"


def test_the_labels_to_predict_are_no_part_of_a_call():
    suite, sent = drawing.public(TASK), []
    Trial(suite, lambda args: sent.append(args) or partial(call, Nearest)(args)).verdict()
    assert [len(args) for args in sent] == [4, 4, 4]  # three inputs, and the class's usage


def test_an_endless_loop_is_located_in_its_own_function():
    namespace = {"__name__": "__main__"}
    exec("def step():\n sum(range(500))\ndef loop():\n while True: step()", namespace)
    assert "`loop`" in call(namespace["loop"], (), seconds=0.4).failure.where
