"""The worked solutions are short and plain, and each tuned twin gives the same answers."""

import ast
import inspect
import re
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose, assert_equal

import linclass_reference as ref
from autograder.spec.source import source_of
from linclass_reference import _tuned

seeds = st.integers(0, 2**32)


def worked(name):
    return source_of(getattr(ref, name)).worked


@cache
def plain(name):
    """As in its worked notebook, where the functions that it calls are plain too."""
    lesson, namespace = getattr(ref, name).__module__, {"np": np}
    for other in ref.__all__:
        if getattr(ref, other).__module__ == lesson and re.search(rf"\b{other}\(", worked(name)):
            namespace[other] = other == name or plain(other)
    exec(f"from __future__ import annotations\n{worked(name)}", namespace)
    return namespace[name]


def statements(source):
    """Those that do something: not docstrings, imports, or the heads of definitions."""
    idle = ast.FunctionDef | ast.ClassDef | ast.Import | ast.ImportFrom
    return sum(
        isinstance(node, ast.stmt)
        and not isinstance(node, idle)
        and not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        for node in ast.walk(ast.parse(source))
    )


def sample(seed, n, d):
    rng = np.random.default_rng(seed)
    y = np.append([1, -1], rng.choice([1, -1], n - 2))
    return rng.normal(size=(n, d)) + y[:, None] / (2 * d**0.5), y


def test_worked_solutions_have_at_most_20_statements_and_usually_under_10():
    sizes = {name: statements(worked(name)) for name in ref.__all__}
    assert statements('def f(x):\n "Doc."\n for a in x:\n  if a: return a') == 3
    assert {name: size for name, size in sizes.items() if size > 20} == {}
    assert np.median(list(sizes.values())) < 10


@pytest.mark.parametrize(
    "name, earlier",
    [
        ("fit_logistic", "log_likelihood_gradient"),
        ("fit_logistic", "log_likelihood_hessian"),
        ("train_perceptron", "perceptron_step"),
        ("fit_dual", "smo_step"),
    ],
)
def test_unwrapping_gives_the_function_that_builds_on_earlier_exercises(name, earlier):
    assert earlier in inspect.unwrap(getattr(ref, name)).__code__.co_names


def test_a_twin_has_the_parameters_of_its_plain_function():
    twins = [name for name in ref.__all__ if hasattr(_tuned, name)]
    assert "fit_dual" in twins
    for name in twins:
        assert inspect.signature(getattr(_tuned, name)) == inspect.signature(getattr(ref, name))


@settings(max_examples=25)
@given(seeds, st.sampled_from([(30, 3), (5, 8), (2500, 4), (400, 60)]), st.floats(0.01, 10))
def test_logistic_twins(seed, size, l2):
    X, y = sample(seed, *size)
    theta = plain("fit_logistic")(X, y > 0, l2)
    assert_allclose(ref.fit_logistic(X, y > 0, l2), theta, atol=1e-6)
    hessian = plain("log_likelihood_hessian")(theta, X)
    assert_allclose(ref.log_likelihood_hessian(theta, X), hessian, atol=1e-10)


@pytest.mark.parametrize("kind", ["plain", "units", "correlated", "offset", "zeros", "repeats"])
@pytest.mark.parametrize("n, l2", [(40, 1), (600, 1e-3), (600, 1), (600, 1e4)])
def test_logistic_twins_on_wide_data(kind, n, l2):
    X, y = sample(n, n, 130)
    rng = np.random.default_rng(0)
    X = {
        "plain": X,
        "units": X * 10 ** rng.uniform(-4, 3, 130),
        "correlated": X @ rng.normal(size=(130, 130)) / 10,
        "offset": X + 30,
        "zeros": 0 * X,
        "repeats": X[:, np.arange(130) // 2],
    }[kind]
    theta, expected = ref.fit_logistic(X, y > 0, l2), plain("fit_logistic")(X, y > 0, l2)
    assert np.linalg.norm(theta - expected) <= 1e-4
    assert_allclose(X @ theta, X @ expected, atol=1e-4)


def test_wide_data_needs_no_hessian_unless_single_precision_overflows(monkeypatch):
    X, y = sample(0, 900, 130)
    assert_allclose(
        1e50 * ref.fit_logistic(1e50 * X, y > 0, 1), ref.fit_logistic(X, y > 0, 0), atol=1e-7
    )
    monkeypatch.delattr(_tuned, "log_likelihood_hessian")
    theta = ref.fit_logistic(X, y > 0, 1)
    assert np.linalg.norm(ref.log_likelihood_gradient(theta, X, y > 0) - theta) <= 1e-4


@settings(max_examples=40)
@given(seeds, st.integers(2, 12), st.integers(0, 6))
def test_perceptron_twins(seed, n, max_epochs):
    X, y = sample(seed, n, 3)
    X = X.round()  # so that scores of zero, and rows of zeros, occur
    for name in "train_perceptron", "pocket_perceptron":
        assert_equal(getattr(ref, name)(X, y, max_epochs), plain(name)(X, y, max_epochs))


@settings(max_examples=20)
@given(seeds, st.sampled_from([2, 9, 30, 150]), st.sampled_from([0.01, 0.3, 10]))
def test_kernel_and_dual_twins(seed, n, C):
    X, y = sample(seed, n, 12)
    K = plain("rbf_kernel")(X, X, 0.1)
    assert_allclose(ref.rbf_kernel(X, X, 0.1), K, rtol=1e-10)
    values = [ref.dual_objective(fit(K, y, C), K, y) for fit in (ref.fit_dual, plain("fit_dual"))]
    assert_allclose(*values, rtol=1e-4)


@settings(max_examples=40)
@given(seeds, st.integers(2, 20), st.integers(0, 5), st.integers(0, 5))
def test_threshold_twins(seed, n, cost_fp, cost_fn):
    X, y = sample(seed, n, 1)
    data = np.round(2 * X[:, 0]), y > 0
    assert_allclose(ref.roc_curve(*data), plain("roc_curve")(*data))
    costs = cost_fp, cost_fn
    assert ref.best_threshold(*data, *costs) == plain("best_threshold")(*data, *costs)
