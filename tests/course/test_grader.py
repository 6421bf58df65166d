"""`grader`, as a student uses it."""

import json

import pytest

from autograder import samples
from linclass.commands.lab import hand_out
from linclass.grader import Grader, result_html

NOTEBOOK = "01_logistic_regression"
RIGHT = "def sigmoid(s):\n    return np.exp(-np.logaddexp(0, -s))"
GRADIENT = "def log_likelihood_gradient(theta, X, y):\n    return X.T @ (y - sigmoid(X @ theta))"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Runs cells in one namespace, and returns what they printed."""
    monkeypatch.chdir(tmp_path)
    namespace = {"__name__": "__main__", "grader": Grader(NOTEBOOK), "html": result_html}

    def run(*cells):
        for cell in ("import numpy as np", *cells):
            exec(cell, namespace)
        return capsys.readouterr().out

    return run


def check(name):
    return f"print(html(grader.check({name!r})))"


def save(tmp_path, **answers):
    (tmp_path / "mine.ipynb").write_text(json.dumps(samples.notebook(NOTEBOOK, answers)))


@pytest.mark.parametrize(
    ("cell", "says"),
    [
        ("", "Not attempted"),
        ("def sigmoid(s):\n    raise NotImplementedError", "Not attempted"),
        ("sigmoid = 0.5", "no longer a function"),
        ("def sigmoid(s):\n    print(s)", "without `return`"),
        ("def sigmoid(s):\n    raise ValueError('<b>')", "ValueError: &lt;b&gt;"),
        ("from scipy.special import expit as sigmoid", "calls <code>scipy</code>"),
        ("def sigmoid(s):\n    while True:\n        pass", "did not finish"),
        (RIGHT, "✓ sigmoid"),
    ],
)
def test_what_a_check_says(run, cell, says):
    assert says in run(cell, check("sigmoid"))


def test_a_check_points_to_the_earlier_exercise_that_is_at_fault(run):
    said = run("sigmoid = np.tanh", GRADIENT, check("log_likelihood_gradient"))
    assert "uses <code>sigmoid</code>, which does not pass" in said


def test_a_true_or_false_check_gives_nothing_away(run):
    assert run("tf_01_a = True", check("tf_01_a")) == run("tf_01_a = False", check("tf_01_a"))
    assert "✗" in run("tf_01_a = 7", check("tf_01_a"))


def test_solved_follows_a_helper_that_is_mended(run):
    ask = "print(grader.solved('log_likelihood_gradient'))"
    assert "needs log_likelihood_gradient" in run("sigmoid = np.tanh", GRADIENT, ask)
    assert run(RIGHT, ask) == "True\n"


def test_an_answer_that_alters_its_argument_passes_but_is_kept_from_the_notebooks_data(run):
    answer = RIGHT.replace("    return", "    s *= -1\n    return").replace("-s", "s")
    said = run(answer, check("sigmoid"), "print(grader.solved('sigmoid'))")
    assert "✓ sigmoid" in said and "would spoil" in said and said.endswith("False\n")


def test_with_no_file_the_last_cell_checks_what_is_running(run):
    said = run(RIGHT, "tf_01_a = True", "grader.check_saved()")
    assert "out of reach" in said and "the grader will find" not in said
    assert "sigmoid: passes" in said and "tf_01_a: answered True" in said
    assert "sigmoid: FAILS" in run("sigmoid = np.tanh", "grader.check_saved()")


def test_the_last_cell_reads_the_saved_file(run, tmp_path):
    save(tmp_path)
    assert "WARNING, for sigmoid. What is running is not" in run(RIGHT, "grader.check_saved()")
    save(tmp_path, sigmoid=RIGHT, tf_01_a="tf_01_a = True")
    assert "WARNING, for tf_01_a. What is running is not" in run(
        "tf_01_a = False", "grader.check_saved()"
    )
    said = run("tf_01_a = True", "grader.check_saved()")
    assert "sigmoid: passes" in said and "WARNING" not in said


def test_the_last_cell_notices_a_deleted_helper(run, tmp_path):
    answer = "def sigmoid(s):\n    return helper(s)"
    save(tmp_path, sigmoid=answer)
    said = run(RIGHT.replace("sigmoid", "helper"), answer, "grader.check_saved()")
    assert "sigmoid: FAILS" in said and "'helper' is not defined" in said
    assert "passes in this kernel, but not from the file" in said and "restart" not in said


def test_the_last_cell_lets_a_library_read_its_own_data(run, tmp_path):
    data = "from linclass import datasets\nONE = datasets.digits()[0].max()\n"
    save(tmp_path, sigmoid=data + RIGHT.replace("return", "return ONE *"))
    assert "sigmoid: passes" in run("grader.check_saved()")


def test_the_lab_never_overwrites_work(tmp_path):
    first, second, *_ = hand_out(tmp_path)
    (tmp_path / first.name).write_text("mine")
    (tmp_path / second.name).unlink()
    assert hand_out(tmp_path) == [second]
    assert (tmp_path / first.name).read_text() == "mine"
