# ruff: noqa: E501
import threading
from fractions import Fraction

import numpy as np
import pytest

from linclass.checks.calling import call
from linclass.checks.libraries import reach
from linclass.checks.values import Other, plain


def notebook(source):
    namespace = {"__name__": "__main__"}
    exec(source, namespace)
    return namespace


ENDLESS = [
    "while True: pass",
    "import time\n while True: time.sleep(0.01)",
    "while True:\n  try: sum(range(99))\n  except Exception: pass",
    "while True:\n  try:\n   while True: pass\n  except: pass",
]


@pytest.mark.parametrize("body", ENDLESS)
def test_an_endless_loop_is_stopped_in_any_thread(body):
    answer = notebook(f"def f():\n {body}")["f"]
    replies = []
    thread = threading.Thread(target=lambda: replies.append(call(answer, (), 0.1)), daemon=True)
    thread.start()
    thread.join(30)
    assert replies[0].failure.kind == "timeout"
    assert call(answer, (), 0.1).failure.kind == "timeout"
    assert call(lambda: 1, (), 5).value == 1


def test_an_answer_gets_copies_and_its_prints_are_silenced(capsys):
    def double(x):
        print("working")
        x *= 2
        return x

    x = np.ones(2)
    reply = call(double, (x,))
    assert (reply.value.tolist(), reply.changed, x.tolist()) == ([2, 2], True, [1, 1])
    assert capsys.readouterr().out == ""


def test_exit_is_only_an_error():
    assert call(notebook("def f(): raise SystemExit")["f"], (), 5).failure.kind == "error"


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (np.array(2.5), 2.5),
        (np.True_, True),
        (np.longdouble(2), 2.0),
        (Fraction(1, 2), 0.5),
        (range(2), [0, 1]),
        ({np.int64(1)}, {1}),
        (np.array([1, None]), [1, None]),
        (np.complex128(2), 2.0),
        (iter([]), Other("list_iterator")),
    ],
)
def test_plain(value, expected):
    assert plain(value) == expected and type(plain(value)) is type(expected)


@pytest.mark.parametrize(
    ("source", "borrowed"),
    [
        ("from scipy.special import expit as f", {"scipy"}),
        ("import scipy.special\ndef h(x): return scipy.special.expit(x)\nf = lambda x: h(x)", {"scipy"}),
        ("def f(x):\n from sklearn.metrics import log_loss\n return log_loss(x, x)", {"sklearn"}),
        ("def f(x):\n import scipy.special as sp\n return [sp.expit(s) for s in x]", {"scipy"}),
        ("from linclass_reference import sigmoid as f", {"linclass_reference"}),
        ("from scipy.special import expit\nf = np.vectorize(lambda x, e=expit: e(x))", {"scipy"}),
        ("from scipy.special import expit\nclass F:\n __call__ = lambda s, x: expit(x)\nf = F()", {"scipy"}),
        ("from scipy.special import expit\ndef f(x):\n expit = x\n return np.exp(expit)", set()),
        ("def f(x):\n import scipy\n return x", set()),
        ("from numpy import exp\nfrom math import e\nf = np.vectorize(lambda x: exp(e))", set()),
        ("rng = np.random.default_rng()\nf = lambda: rng.random()", set()),
        ("from numpy.random import rand\nfrom random import random\nf = lambda: rand() + random()", set()),
        ("import functools\n@functools.cache\ndef f(x): return np.linalg.norm(x)", set()),
        ("import functools, scipy\n@functools.cache\ndef f(x): return scipy.special.expit(x)", {"scipy"}),
        ("from numpy import linalg, dot, sum, zeros, float64\nf = lambda: (linalg, dot, sum, zeros, float64)", set()),
        ("from tqdm import tqdm\nf = lambda x: tqdm(x)", set()),
    ],
)  # fmt: skip
def test_borrowing_is_seen_in_a_live_notebook(source, borrowed):
    namespace = notebook(f"import numpy as np\n{source}")
    assert reach(namespace["f"], namespace)[1] == borrowed
