"""Which code of a saved notebook counts. Here `f` doubles, and `g` is f plus one."""

import os
import signal
from contextlib import closing

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from autograder.sandbox.probe import sandboxing
from linclass.checks.judging import equal
from linclass.checks.suite import Case, Suite
from linclass.runner import run, watchdog
from linclass.runner.messages import Parse
from linclass.runner.rule import Rule
from linclass.runner.sandbox import OpenNotebook, Sandbox

F = "def f(x):\n    return np.multiply(x, 2)"
G = "def g(x):\n    return f(x) + 1"
STUB = 'def f(x):\n    """Doubles."""\n    raise NotImplementedError'
WRONG = "def f(x):\n    return x"
BY_K = "def f(x):\n    return K * x"
BY_HELPER = "def f(x):\n    return helper(x)"
HELPER = "def helper(x):\n    return 2 * x"
ENDLESS = "while True:\n    pass"
CHECK = 'grader.check("f")'


def suite(name):
    cases = [Case("a number", (x,), 2 * x + (name == "g")) for x in (3, 4)]
    return Suite(name, ("x",), cases, equal, 0.5, list)


@pytest.fixture(scope="module")
def sandbox():
    with pytest.MonkeyPatch.context() as patch, sandboxing() as setup:
        patch.setattr(run, "ALONE_SECONDS", 0.3)
        patch.setattr(run, "FROM_TOP_SECONDS", 0.6)
        with closing(Sandbox(msgspec.structs.replace(setup, reference=""))) as sandbox:
            yield sandbox


def ruled(sandbox, cells, left=watchdog.BUDGET):
    sandbox.budget = watchdog.Budget()
    sandbox.budget.left = left
    with sandbox.open(Parse(cells, ["f", "g"], ["q"])) as notebook:
        rule = Rule(notebook, suite)
        rule.apply()
    return rule


ACCIDENTS = {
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
    "modulo that starts a line": ["def f(x):\n    return (2 * x\n    %len('a' * 99))"],
    "another language": ["%%bash\nf() { echo; }", F],
    "indented cell": ["  def f(x):\n      return 2 * x"],
    "missing imports": ["from google.colab import drive\nimport winreg, numpy as np", F],
    "unused import inside": ["def f(x):\n    import scipy.special\n    return 2 * x"],
    "star import": ["from numpy import *", "def f(x):\n    return multiply(x, 2)"],
    "helper below": [BY_HELPER, HELPER],
    "constant below": [BY_K, "K = 2"],
    "default from below": ["def f(x, k=K):\n    return k * x", "K = 2"],
    "constant reused later": ["K = 2", BY_K, CHECK, "K = 7"],
    "constant reused as a loop variable": ["K = 2", "for K in iter(int, 1):\n    pass", BY_K],
    "constant built in steps": ["A = 1", "K = A\nK += A", "A = 9", BY_K],
    "table filled in": ["T = {}\nfor i in range(5):\n    T[i] = 2 * i", "f = lambda x: T[x]"],
    "builtin reused": ["sum = 0", "def f(x):\n    return sum([x, x])", "sum = 1"],
    "np reused": ["import numpy as np", "np = 5", F, "np = 6"],
    "np reused, no import": [F, "np = 5"],
    "helper's name reused": [HELPER, BY_HELPER, CHECK, "def helper(a, b):\n    return 0"],
    "answer's name reused": [F, CHECK, "f = f(1)", "f = 5", "f = np.sign(3)", "for f in [1]: pass"],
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
    "constant corrected below": ["K = 7", BY_K, "K = 2"],
    "helper corrected below": ["def helper(x):\n    return x", BY_HELPER, HELPER],
    "star import over a builtin": ["from numpy import *", "def f(x):\n    return max(2, 1) * x"],
    "builtin as a constant": ["max = 2", "def f(x):\n    return max * x"],
    "right at its check only": ["K = 2", BY_K, CHECK, "K = 7", WRONG],
    "right at a check inside its cell": [f"K = 2\n{BY_K}\n{CHECK}\nK = 7"],
    "wrong line that Jupyter never reaches": ["K = 2", BY_K, "1 / 0\nK = 7", CHECK],
    "wrong line in a cell that Jupyter refuses": [F, f"{WRONG}\nx = (", CHECK],
    "wrong copy that Jupyter never reaches": [f"{F}\n1 / 0\n{WRONG}", CHECK],
    "a library's data": ["from linclass import datasets\nK = 2 * datasets.digits()[0].max()", BY_K],
    "crash above what it needs": ["import os\nos._exit(0)\nK = 2", BY_K],
    "pylab": ["%pylab inline", "def f(x):\n    plot([x]), show()\n    return multiply(x, 2)"],
    "written file": ["%%writefile mine.py\n" + HELPER, "from mine import helper", BY_HELPER],
    "library imported over it": [F, CHECK, "from scipy.special import expit as f"],
}


@pytest.mark.parametrize("accident", ACCIDENTS)
def test_an_accident_costs_nothing(sandbox, accident):
    assert ruled(sandbox, ACCIDENTS[accident]).best["f"].verdict.message == ""


@pytest.mark.parametrize(
    "cells",
    [
        [F, WRONG],
        ["K = 2\nK += 1\n" + BY_K],
        ["L = 3", "K = 2\nK = L\n" + BY_K],
        ["T = [2]", "T[0] = 3", "def f(x):\n    return T[0] * x"],
    ],
)
def test_an_answer_that_is_wrong_wherever_it_stands_fails(sandbox, cells):
    assert ruled(sandbox, [*cells, CHECK]).best["f"].passes == 0


def test_a_plainly_wrong_answer_needs_no_run_from_the_top(sandbox, monkeypatch):
    monkeypatch.delattr(OpenNotebook, "from_top")
    assert not ruled(sandbox, [WRONG, "print(f(1))", ENDLESS]).passed("f")


@pytest.mark.parametrize("cells", [[], [STUB], ["def f(x):\n    ..."], ["f = None"]])
def test_not_attempted(sandbox, cells):
    assert ruled(sandbox, cells).best == {}


@pytest.mark.parametrize(
    ("cells", "said"),
    [
        (["def f(x):\n    y = 1\n    return x +* 2"], "line 3 of its cell: return x +* 2"),
        (["\ndef f(x):\n    return x[0]"], "line 3 of the cell with `f`:\n    return x[0]"),
        (["K = np.loadtxt('k.csv')", BY_K], "Line 1 of code cell 1 was skipped: FileNotFound"),
        (["from linclass_reference import sigmoid as f"], "linclass_reference"),
    ],
)
def test_the_cause_is_named(sandbox, cells, said):
    assert said in ruled(sandbox, cells).best["f"].verdict.message


@pytest.mark.parametrize(
    "cell",
    [
        "from scipy.special import expit as f",
        "import scipy.special as sp\ndef f(x):\n    return 2 * x if x else sp.expit(x)",
        "def f(x):\n    from linclass_reference import sigmoid\n    return sigmoid(x)",
        "def f(x):\n    return __import__('scipy').special.expit(x)",
        "from scipy.special import expit\ndef f(x):\n    return eval('expit(x)')",
        "import importlib\ndef f(x):\n    return importlib.import_module('scipy').special.expit(x)",
        "import sklearn\ndef f(x):\n try:\n  sklearn.fit()\n except Exception:\n  pass",
    ],
)
def test_a_borrowed_answer_is_refused(sandbox, cell):
    assert ruled(sandbox, [cell]).best["f"].verdict.mistake == "borrowed"


@pytest.mark.parametrize(
    ("cells", "value"),
    [
        (["q = ..."], None),
        (["q = True", "q = ..."], True),
        (["q = True", "q = FALSE"], False),
        (["q = [G, 'I']"], ["G", "I"]),
        (["q = []\nq.append('A')"], ["A"]),
        (["q = True", 'grader.check("q")', "n = 3", "q = n < 2"], False),
        (["q = True", "if False:\n    q = False"], True),
    ],
)
def test_a_keyed_question_has_its_last_value(sandbox, cells, value):
    assert ruled(sandbox, cells).values["q"].value == value


def test_the_student_is_told_what_was_skipped(sandbox):
    assert ruled(sandbox, [F]).skipped() == []
    syntax, endless = ruled(sandbox, ["x = (", ENDLESS, "K = 2", BY_K]).skipped()
    assert "cell 1" in syntax and "x = (" in syntax
    assert "cell 2" in endless and "did not finish" in endless


def test_a_right_answer_that_is_killed_from_outside_is_tried_again(sandbox, monkeypatch):
    answer = run.Run.answer

    def killed_once(self, *args):
        monkeypatch.setattr(run.Run, "answer", answer)
        os.kill(self._process.pid, signal.SIGKILL)
        return answer(self, *args)

    monkeypatch.setattr(run.Run, "answer", killed_once)
    assert ruled(sandbox, [F]).passed("f")


def test_a_slow_answer_leaves_time_for_the_next(sandbox):
    slow = "import time\ndef f(x):\n    time.sleep(1.2)"
    rule = ruled(sandbox, [slow, "def g(x):\n    return 2 * x + 1"], left=3)
    assert "that one upload has" in rule.best["f"].verdict.message
    assert rule.passed("g") and sandbox.budget.ran_out


def test_thousands_of_statements_fit_in_the_limits(sandbox):
    assert ruled(sandbox, ["K = 2\n" + "K = K + 0\n" * 5000, BY_K]).passed("f")


@settings(max_examples=15)
@given(st.permutations([HELPER, BY_HELPER, G, STUB, "1 / 0", "import numpy as np", "sum = 0"]))
def test_the_order_of_cells_does_not_matter(sandbox, cells):
    assert ruled(sandbox, cells).passed("g")


@given(st.lists(st.text("dex =:()[]'\"\n\r\t\0\\%!@#.,1é\x0c", max_size=40), max_size=4))
def test_junk_in_other_cells_does_not_matter(sandbox, junk):
    assert ruled(sandbox, [*junk, F, *junk]).passed("f")
