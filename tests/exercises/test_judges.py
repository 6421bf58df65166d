"""Judges accept every right form, and meet anything else with a message."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from autograder.lessons import specs
from linclass.checks import judging
from linclass.checks.quadratic_program import QuadraticProgram
from linclass.checks.values import Other
from tests.exercises.answers import BARE, hidden, passes, public, verdict

BY_PROPERTY = [name for name, e in specs().items() if e.judge is not judging.equal and not e.bars]
ODD_NUMBERS = [np.nan, np.inf, -np.inf, 1e308, -1e200, 1e99, 5e-324, 0.0, -1.0, 1e12]

shapes = arrays.array_shapes(min_dims=0, max_dims=3, min_side=0, max_side=4)
leaves = (
    st.sampled_from([None, True, "text", 10**400, 2**63, Other("dict"), object(), *ODD_NUMBERS])
    | arrays.arrays(st.sampled_from([float, int, bool]), shapes)
    | st.sets(st.integers(-1, 3) | st.just("a"))
)
junk = st.recursive(leaves, lambda v: st.lists(v, max_size=6) | st.tuples(v, v), max_leaves=8)


def first_cases(suite):
    return replace(suite, cases=suite.cases[:3], mistakes=list)


@pytest.mark.parametrize("name", [*BY_PROPERTY, "sigmoid", "train_perceptron", "roc_curve"])
@given(value=junk)
def test_junk_fails_with_a_short_message(name, value):
    for suite in public(name), hidden(name):
        found = verdict(suite, lambda *args: value)
        assert found.status == "failed"
        assert 0 < len(found.message) < 10_000


@pytest.mark.parametrize("name", [*(n for n in BY_PROPERTY if not specs()[n].usage), "fit_lda"])
@settings(max_examples=30)
@given(odd=st.sampled_from(ODD_NUMBERS), part=st.integers(0, 5), everywhere=st.booleans())
def test_an_odd_number_in_a_right_result_never_raises(name, odd, part, everywhere):
    def spoilt(*args):
        result = BARE[name](*args)
        parts = [np.array(p, float) for p in (result if isinstance(result, tuple) else [result])]
        parts[part % len(parts)].reshape(-1)[: None if everywhere else 1] = odd
        return tuple(parts) if isinstance(result, tuple) else parts[0]

    for suite in public(name), hidden(name):
        found = verdict(first_cases(suite), spoilt)
        assert found.status == "failed" or not np.isnan(odd)
        assert found.status == "passed" or found.message


def after(name, change):
    """The verdict on the right answer with its result changed."""
    return verdict(public(name), lambda *args: change(BARE[name](*args)))


@pytest.mark.parametrize(
    "name, change, words",
    [
        ("support_vectors", lambda i: [*i, *i], "occurs twice"),
        ("support_vectors", lambda i: (i,), "take the first"),
        ("support_vectors", lambda i: i[:, None], "a flat array"),
        ("support_vectors", lambda i: i + 1, "not the right rows"),
        ("is_valid_gram", lambda valid: 0.5, "True or False"),
        ("fit_logistic", lambda theta: 1.001 * theta, "near the maximiser"),
        ("fit_logistic", lambda theta: 1e9 * theta, "ran away"),
        ("fit_dual", lambda alpha: alpha - 0.01, "negative entry"),
        ("smo_step", lambda alpha: alpha + 9, "above C"),
        ("hard_margin_qp", lambda p: (*p[:3], 2 * p[3]), "Look at G and h"),
        ("hard_margin_qp", lambda p: (p[0], p[1][:, None], *p[2:]), "q has the wrong shape"),
        ("hard_margin_qp", lambda p: p[:3], "should return 4 values"),
        ("dual_qp", lambda p: (*p[:5], p[5] + 1000), "Nothing satisfies"),
        ("dual_qp", lambda p: (*p[:2], np.tile(p[2], (999, 1)), *p[3:]), "far more than"),
        ("bias_from_dual", lambda b: b + 1e-5, "exactly on its edge"),
        ("best_threshold", lambda t: np.nan, "NaN"),
    ],
)
def test_a_judge_says_what_is_wrong(name, change, words):
    assert words in after(name, change).message


@pytest.mark.parametrize(
    "name, change, wrong_by",
    [
        ("fit_dual", lambda a, by: a * (1 - by), 0.01),
        ("bias_from_dual", lambda b, by: b + by, 1e-5),
    ],
)
def test_the_stated_tolerance_is_the_one_applied(name, change, wrong_by):
    assert after(name, lambda result: change(result, wrong_by)).status == "failed"
    assert after(name, lambda result: change(result, wrong_by / 20)).status == "passed"


@pytest.mark.parametrize("gradient, right", [(0.99e-4, True), (1.3e-4, False)])
def test_public_and_hidden_judges_of_a_logistic_fit_agree_near_the_limit(gradient, right):
    def off_by_that_gradient(X, y, l2):
        theta = np.zeros(X.shape[1])
        for _ in range(15):
            slope = BARE["log_likelihood_gradient"](theta, X, y) - l2 * theta - gradient
            curvature = l2 * np.eye(len(theta)) - BARE["log_likelihood_hessian"](theta, X)
            theta += np.linalg.solve(curvature, slope)
        return theta

    for suite in public("fit_logistic"), hidden("fit_logistic"):
        assert passes(suite, off_by_that_gradient) == right


@pytest.mark.parametrize("name", ["hard_margin_qp", "dual_qp"])
def test_an_equivalent_program_passes_by_its_solution(name):
    def with_a_redundant_row(parts):
        P, q, G, h, *equalities = parts
        upper = np.triu(P) + np.triu(P, 1)  # the same quadratic form
        return upper, q, np.vstack([G, G[0] + G[-1]]), np.append(h, h[0] + h[-1] + 1), *equalities

    assert after(name, with_a_redundant_row).status == "passed"


def test_a_program_on_which_the_solver_stalls_is_still_solved():
    X, y = np.array([[1.5, -2, 0.5], [2, 2, 1.25], [2, 1.5, 2.375]]), np.array([-1, 1, -1])
    z = QuadraticProgram(BARE["hard_margin_qp"](X, y)).solve()
    assert (y * (X @ z[:-1] + z[-1])).min() == pytest.approx(1)
