"""Ways of writing, placing and disturbing an answer. All are model-written.

In a way of writing, NAME(ARGS) is the exercise, BODY is an expression that is right when the name K
is 1, and VALUE is what K is meant to be. A way is its support, which may stand anywhere, and then
the answer.
"""

EXERCISES = {
    "sigmoid": ("01_logistic_regression", "s", "1 / (1 + np.exp(-K * np.asarray(s, float)))"),
    "log_likelihood_gradient": (
        "01_logistic_regression",
        "theta, X, y",
        "X.T @ (y - K * sigmoid(X @ theta))",
    ),
    "predict": ("02_perceptron", "theta, X", "np.where(K * (X @ theta) >= 0, 1, -1)"),
}


def defined(*lines):
    return "def NAME(ARGS):\n" + "".join(f"    {line}\n" for line in [*lines, "return BODY"])


PLAIN = defined("K = VALUE")
WRITING = {
    "plain": ("", PLAIN),
    "constant": ("K = VALUE", defined()),
    "constant in steps": ("K = 1\nK *= VALUE", defined()),
    "walrus": ("print(K := VALUE)", defined()),
    "loop variable": ("for K in (5, VALUE):\n    pass", defined()),
    "set by a helper": ("def setup():\n    global K\n    K = VALUE\nsetup()", defined()),
    "set by exec": ("exec('K = VALUE')", defined()),
    "set through globals": ("globals().update(K=VALUE)", defined()),
    "set by a magic": ("%time K = VALUE", defined()),
    "dictionary": ("C = {}\ndef fill(d):\n    d['k'] = VALUE\nfill(C)", defined("K = C['k']")),
    "list": ("C = [1]\nC.append(VALUE)", defined("K = C[-1]")),
    "array changed through an alias": ("C = np.ones(1)\nD = C\nD *= VALUE", defined("K = C[0]")),
    "class attribute": ("class C:\n    k = 1\nC.k = VALUE", defined("K = C.k")),
    "dataclass": (
        "from dataclasses import dataclass\n@dataclass\nclass C:\n    k: int = VALUE",
        defined("K = C().k"),
    ),
    "helper": ("def helper():\n    return VALUE", defined("K = helper()")),
    "cached helper": (
        "import functools\n@functools.cache\ndef helper():\n    return VALUE",
        defined("K = helper()"),
    ),
    "default argument": ("C = VALUE", defined().replace("ARGS", "ARGS, K=C")),
    "decorator": ("def wrap(f):\n    return lambda *a: f(*a)", "@wrap\n" + PLAIN),
    "lambda": ("K = VALUE", "NAME = lambda ARGS: BODY"),
    "alias": (PLAIN.replace("NAME", "mine"), "NAME = mine"),
    "factory": ("def make(K):\n    return lambda ARGS: BODY", "NAME = make(VALUE)"),
    "partial": (
        "from functools import partial",
        "NAME = partial(lambda K, ARGS: BODY, VALUE)",
    ),
    "object": (
        "class Mine:\n    def __call__(self, ARGS, K=VALUE):\n        return BODY",
        "NAME = Mine()",
    ),
    "function attribute": ("", defined("K = NAME.k") + "NAME.k = VALUE"),
    "attribute of numpy": ("np.mine = VALUE", defined("K = np.mine")),
    "import with a fallback": (
        "try:\n    import cupy as xp\nexcept ImportError:\n    import numpy as xp",
        defined("K = xp.sign(VALUE)"),
    ),
    "star import": ("from math import *", defined("K = copysign(1, VALUE)")),
    "pylab": ("%pylab inline", defined("K = sign(VALUE)")),
    "the course's data": ("C = datasets.challenger()[0]", defined("K = VALUE * C.ndim / 2")),
    "own file": ("%%writefile mine.py\nK = VALUE", "from mine import K\n" + defined()),
    "uploaded file": ("from uploaded import K", defined()),
    "run file": ("%run uploaded.py", defined()),
    "saved array": ("np.save('k.npy', VALUE)", defined("K = np.load('k.npy')")),
    "uploaded data": ("", defined("K = np.loadtxt('uploaded.txt')")),
    "file outside the folder": ("", defined("K = VALUE * np.loadtxt('../one.txt')")),
    "log folder": (
        "import os",
        defined("K = VALUE", "os.makedirs('logs', exist_ok=True)", "np.savetxt('logs/k', [K])"),
    ),
    "temporary file": (
        "import tempfile",
        defined("K = VALUE", "with tempfile.NamedTemporaryFile() as file: file.write(b'k')"),
    ),
    "plot": (
        "import matplotlib.pyplot as plt",
        defined("K = VALUE", "plt.close(plt.figure(figsize=(1, 1)))"),
    ),
    "progress bar": (
        "from tqdm.auto import tqdm",
        defined("bar = tqdm(total=2)", "bar.update(1)", "K = VALUE * bar.n"),
    ),
    "display": ("", defined("K = VALUE", "display(K)")),
    "threads": (
        "from multiprocessing.pool import ThreadPool",
        defined("with ThreadPool(1) as pool: K = pool.apply(int, [VALUE])"),
    ),
    "another process": ("import subprocess", defined("K = VALUE", "subprocess.run(['true'])")),
    "deep recursion": (
        "import sys\nsys.setrecursionlimit(10**4)",
        "def deep(n):\n    return deep(n - 1) if n else VALUE\n" + defined("K = deep(3500)"),
    ),
    "computed by scipy": ("from scipy.special import cbrt\nK = float(cbrt(VALUE))", defined()),
    "scipy in a dead branch": ("import scipy", defined("K = VALUE if np.pi else scipy.pi")),
    "in a block": ("", "if True:\n    " + PLAIN.replace("\n", "\n    ")),
    "timed": ("", "%%time\n" + PLAIN),
    "captured": ("", "%%capture\n" + PLAIN),
    "indented": ("", "  " + PLAIN.replace("\n", "\n  ")),
    "python prompts": ("", ">>> " + PLAIN.rstrip().replace("\n", "\n... ")),
    "ipython prompts": ("", "In [1]: " + PLAIN.rstrip().replace("\n", "\n   ...: ")),
    "annotated": ("from typing import Any", PLAIN.replace("):", ") -> Any:", 1)),
}

WRONG = "def NAME(*a):\n    return 0"
DISTURBING = [
    "1 / 0",
    "print(undefined)",
    "x = (",
    "assert False",
    "raise SystemExit",
    "input()",
    "import seaborn",
    "from google.colab import drive",
    "!true",
    "%matplotlib inline",
    "%load_ext autoreload\n%autoreload 2",
    "%timeit -n 1 -r 1 1 + 1",
    "np.exp?",
    "np = 5",
    "import numpy as np",
    "sum = max = len = range = 0",
    "K = 7",
    "del K",
    "C = None",
    "def helper():\n    return 7",
    "for K in range(5, 8):\n    pass",
    "from numpy import *",
    "from scipy.special import expit as NAME",
    "NAME = 3",
    "del NAME",
    WRONG,
    f"1 / 0\n{WRONG}",
    f"{WRONG}\nx = (",
    "if False:\n    " + WRONG.replace("\n", "\n    "),
    "def NAME(*a):\n    raise NotImplementedError",
    "np.seterr(all='raise')",
    "import warnings\nwarnings.simplefilter('error')",
    "X, y, theta, s = np.ones((2, 2)), np.ones(2), np.ones(2), 0.0\nprint(NAME(ARGS))",
    "import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.close()",
    "import os\nos.makedirs('results', exist_ok=True)",
    "grader.check('NAME')",
]
# Where a piece may stand. The two in the middle are the answer's own cell.
PLACES = ["top", "above", "start of the cell", "end of the cell", "below", "end"]
