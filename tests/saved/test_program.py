"""Which code of a saved notebook runs for an answer. Here `f` doubles, and `g` is f plus one."""

from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from linclass.checks.calling import call
from linclass.checks.time_limit import within
from linclass.saved.program import Program

F = "def f(x):\n    return np.multiply(x, 2)"
G = "def g(x):\n    return f(x) + 1"
STUB = 'def f(x):\n    """Doubles."""\n    raise NotImplementedError'
WRONG = "def f(x):\n    return x"
BY_K = "def f(x):\n    return K * x"
BY_HELPER = "def f(x):\n    return helper(x)"
HELPER = "def helper(x):\n    return 2 * x"
ENDLESS = "while True:\n    pass"


def replies(cells, name="f", **options):
    program = Program(cells, ["f", "g"])
    for reading in range(program.readings(name)):
        yield call(within(5, partial(program.load, name, reading=reading, **options)), (3,), 5)


def first(cells, name="f", **options):
    return next(replies(cells, name, **options))


FIRST_READING = {
    "no set-up cell": [F],
    "trouble elsewhere": [ENDLESS, F, "input()", "exit()", "x = [0] * 10**12"],
    "trouble in its own cell": [f"{F}\n{ENDLESS}"],
    "syntax error elsewhere": ["def (:", F, "print('a"],
    "syntax error below": [f"{F}\n\nprint(f(1)"],
    "syntax error above": [f"print(1\n{F}"],
    "bad indent below": [f"{F}\n  print(f(1))"],
    "syntax error, and a flush docstring": ['def f(x):\n    """a\nb c\n"""\n    return 2*x\nx ='],
    "broken later copy": [F, "def f(x)\n    return x"],
    "magics": ["!pip install x\n%matplotlib inline", f"%%time\n{F}\n%timeit f(1)\nf?"],
    "magic inside": ["def f(x):\n    %time y = 2 * x\n    !ls\n    return y"],
    "modulo that starts a line": ["def f(x):\n    return (2 * x\n    %len('a' * 99))"],
    "another language": ["%%bash\nf() { echo; }", F],
    "indented cell": ["  def f(x):\n      return 2 * x"],
    "missing imports": ["from google.colab import drive\nimport winreg, numpy as np", F],
    "unused import inside": ["def f(x):\n    import scipy.special\n    return 2 * x"],
    "star import": ["from numpy import *", "def f(x):\n    return multiply(x, 2)"],
    "helper below": [BY_HELPER, HELPER],
    "constant below": [BY_K, "K = 2"],
    "default from below": ["def f(x, k=K):\n    return k * x", "K = 2"],
    "constant reused later": ["K = 2", BY_K, "K = 7"],
    "constant reused as a loop variable": ["K = 2", "for K in iter(int, 1):\n    pass", BY_K],
    "constant built in steps": ["A = 1", "K = A\nK += A", "A = 9", BY_K],
    "table filled in": ["T = {}\nfor i in range(5):\n    T[i] = 2 * i", "f = lambda x: T[x]"],
    "builtin reused": ["sum = 0", "def f(x):\n    return sum([x, x])", "sum = 1"],
    "np reused": ["import numpy as np", "np = 5", F, "np = 6"],
    "np reused, no import": [F, "np = 5"],
    "helper's name reused": [HELPER, BY_HELPER, "def helper(a, b):\n    return 0"],
    "answer's name reused": [F, "f = f(1)", "f = 5", "f = np.sign(3)", "for f in [1]: pass"],
    "answer's name for a slow result": [F, "def slow():\n    while True: pass", "f = slow()"],
    "answer's name in a loop": [F, "while True:\n    f = 3"],
    "later star import": ["from math import *", "f = lambda x: fabs(2 * x)", "from cmath import *"],
    "pasted prompts": [">>> def f(x):\n...     return 2 * x"],
    "empty return below": [F, "def f(x):\n    return None"],
    "factory": [WRONG, "def make():\n    return lambda x: 2 * x", "f = make()"],
    "last definition": [WRONG, F],
    "stub below": [F, STUB],
    "pass below": [F, "def f(x):\n    pass"],
    "alias": [HELPER, "f = helper"],
    "wrapped": ["def f(x):\n    return 2 * x\nf = np.vectorize(f)"],
    "builds on its old self": [WRONG, "old = f", "def f(x):\n    return 2 * old(x)"],
    "callable object": ["class F:\n    def __call__(self, x):\n        return 2 * x\nf = F()"],
    "function attribute": ["def f(x):\n    return f.k * x\nf.k = 2"],
    "in a block": ["try:\n    def f(x):\n        return 2 * x\nexcept ImportError:\n    pass"],
    "unknown annotation": ["def f(x: Vector) -> pd.Series:\n    return 2 * x"],
    "dataclass": [
        "from dataclasses import dataclass\n@dataclass\nclass C:\n    k: int = 2",
        "def f(x):\n    return C().k * x",
    ],
    "progress bar and plots": [
        "from tqdm import tqdm\nimport matplotlib.pyplot as plt",
        "def f(x):\n    fig, ax = plt.subplots()\n    ax.plot([x])\n"
        "    return sum(x for _ in tqdm(range(2), desc='a'))",
    ],
    "compiler": ["from numba import njit", "@njit(cache=True)\ndef f(x):\n    return 2 * x"],
}


@pytest.mark.parametrize("accident", FIRST_READING)
def test_an_accident_costs_nothing(accident):
    assert first(FIRST_READING[accident]).value == 6


@pytest.mark.parametrize(
    "cells",
    [
        ["K = 7", BY_K, "K = 2"],
        ["def helper(x):\n    return x", BY_HELPER, HELPER],
        ["from numpy import *", "def f(x):\n    return max(2, 1) * x"],
        ["T = [2]", "T.clear()", "def f(x):\n    return T[0] * x"],
        ["max = 2", "def f(x):\n    return max * x"],
    ],
)
def test_another_reading_finds_what_was_meant(cells):
    assert 6 in [reply.value for reply in replies(cells)]


@pytest.mark.parametrize(
    "later", [WRONG, "f = lambda x: x", "f = abs", "f = np.vectorize(lambda x: x)"]
)
def test_a_later_wrong_definition_counts(later):
    assert [reply.value for reply in replies([F, later])] == [3]


@pytest.mark.parametrize("cells", [[], [STUB], [STUB, "f = 3"], ["def f(x):\n    ..."]])
def test_not_attempted(cells):
    assert not Program(cells, ["f"]).attempted("f")


def test_a_syntax_error_in_the_answer_is_reported_at_its_line():
    cells = ["def f(x):\n    y = 1\n    return x +* 2"]
    assert Program(cells, ["f"]).attempted("f")
    assert "line 3 of its cell: return x +* 2" in first(cells).failure.text


def test_an_exception_is_reported_at_the_students_line():
    failure = first(["x = 1", "\ndef f(x):\n    return np.reshape(x, (2, 2))"]).failure
    assert failure.where == "line 3 of the cell with `f`:\n    return np.reshape(x, (2, 2))"


@pytest.mark.parametrize(
    "cell",
    [
        "from scipy.special import expit as f",
        "import scipy.special as sp\ndef f(x):\n    return sp.expit(x)",
        "def f(x):\n    from linclass_reference import sigmoid\n    return sigmoid(x)",
        "def f(x):\n    return __import__('scipy').special.expit(x)",
        "import importlib\ndef f(x):\n    return importlib.import_module('scipy').special.expit(x)",
        "import sklearn\ndef f(x):\n try:\n  sklearn.fit()\n except Exception:\n  pass",
    ],
)
def test_a_borrowed_answer_is_refused(cell):
    assert first([cell]).failure.kind == "borrowed"


def test_an_earlier_exercise_can_be_stood_in_for():
    cells = [STUB, "alias = f", "def g(x):\n    return alias(x) + 1"]
    assert Program(cells, ["f", "g"]).uses("g") == ["f"]
    assert first(cells, "g").failure.text == "f"
    assert first(cells, "g", given={"f": lambda x: 2 * x}).value == 7


def test_answers_share_no_state():
    program = Program(["seen = []", "def f(x):\n    seen.append(x)\n    return len(seen)"], ["f"])
    assert [program.load("f")(0), program.load("f")(0)] == [1, 1]


@pytest.mark.parametrize(
    ("cells", "value", "literal"),
    [
        (["q = ..."], None, True),
        (["q = True", "q = ..."], True, True),
        (["q = True", "q = false"], False, True),
        (["q = ['A', 'B']"], ["A", "B"], True),
        (["q = []\nq.append('A')"], ["A"], False),
        (["n = 3", "q = n > 2"], True, False),
    ],
)
def test_values(cells, value, literal):
    program = Program(cells, ["f"])
    assert (program.value("q"), program.is_literal("q")) == (value, literal)


def test_the_student_is_told_what_was_skipped():
    assert Program([F], ["f"]).skipped == []
    magic, syntax = Program(["!ls", "x = (", F], ["f"]).skipped
    assert "cell 1" in magic and "cell 2" in syntax and "x = (" in syntax


@given(st.permutations([HELPER, BY_HELPER, G, STUB, ENDLESS, "import numpy as np", "sum = 0"]))
def test_the_order_of_cells_does_not_matter(cells):
    assert first(cells, "g").value == 7


@given(st.lists(st.text("dex =:()[]'\"\n\r\t\0\\%!@#.,1é\x0c", max_size=40), max_size=4))
def test_junk_in_other_cells_does_not_matter(junk):
    assert first([*junk, F, *junk]).value == 6
