"""What a student is told about a wrong answer that is none of the known mistakes."""

from dataclasses import replace

import numpy as np
import pytest

from autograder.samples import right
from linclass.checks import live
from tests.exercises.answers import BARE, define, public, verdict


def told(name, answer):
    return verdict(replace(public(name), mistakes=list), answer)


@pytest.mark.parametrize(
    "name, change, relation",
    [
        ("signed_distance", lambda r, *args: -r, "negated"),
        ("weights_from_dual", lambda r, *args: 3 * r, "constant factor"),
        ("linear_scores", lambda r, *args: r + 1, "constant offset"),
        ("log_likelihood", lambda r, theta, X, y: r / len(X), "divided by n"),
        ("log_likelihood", lambda r, theta, X, y: -r / len(X), "negated mean"),
        ("log_likelihood_hessian", lambda r, theta, X: r * len(X), "multiplied by n"),
        ("canonical_form", lambda r, *args: (r[0], -r[1]), "negated"),
        ("rbf_kernel", lambda r, *args: r.T if r.shape[0] == r.shape[1] else r, "transposed"),
    ],
)
def test_a_simple_relation_to_the_right_result_is_named(name, change, relation):
    assert told(name, lambda *args: change(BARE[name](*args), *args)).mistake == relation


@pytest.mark.parametrize(
    "name, change, words",
    [
        ("signed_distance", lambda r: r[:, None], "extra axis of length 1"),
        ("signed_distance", lambda r: r[:, None] + r, "broadcasting"),
        ("signed_distance", np.sum, "an axis too few"),
        ("margin_width", lambda r: [r], "should be a single number"),
        ("margin_width", lambda r: None, "Printing is not returning"),
        ("polynomial_kernel", np.transpose, "transposed"),
        ("polynomial_kernel", np.squeeze, "An axis is missing"),
        ("fit_lda", lambda r: r[0].tolist() * 3, "should return 2 values"),
        ("fit_lda", lambda r: (r[0], r[1] ** 2), "The second returned value is not right"),
        ("sigmoid", lambda r: np.round(r, 5), "close, but not within"),
        (
            "gradient_ascent",
            lambda r: np.vstack([r[:4], r[4:] ** 3]),
            "wrong entry is [4, 0]",
        ),
    ],
)
def test_a_wrong_shape_or_value_is_explained(name, change, words):
    assert words in told(name, lambda *args: change(BARE[name](*args))).message


@pytest.mark.parametrize(
    "name, body, words",
    [
        ("linear_scores", "w @ X + b", "is a transpose missing"),
        ("weights_from_dual", "(alpha * y * X).sum(axis=0)", "make the n numbers a column"),
        ("log_likelihood", "np.sum(y * (s := X * theta))", "the matrix product `@`"),
        ("log_likelihood", "np.sum(y * (s := X * theta))", "y (3,), s (3, 2)"),
        ("log_likelihood_gradient", "X.T @ (y.reshape(-1, 1) - X @ theta)", "keep both flat"),
        ("log_likelihood_gradient", "(y.reshape(-1, 1) - X @ theta) * X", "keep both flat"),
        ("predict", "1 if X @ theta >= 0 else -1", "entry by entry"),
        ("sigmoid", "[1 / (1 + np.exp(-t)) for t in s]", "A plain number"),
        ("sigmoid", "np.zeros(len(s))", "A plain number"),
        ("margin_width", "2 / norm(w)", "Check the spelling"),
        ("fit_lda", "np.linalg.inv(np.cov(X[:, 0]))", "With one feature"),
        ("fit_logistic", "np.linalg.inv(0 * X.T @ X)", "a term is missing"),
        ("bias_from_dual", "y[alpha > C].max()", "came out empty"),
    ],
)
def test_a_common_exception_comes_with_its_usual_cause(name, body, words):
    source = f"def {name}({', '.join(public(name).parameters)}): return {body}"
    assert words in told(name, define(name, source)).message


@pytest.mark.parametrize("tiny", [1e-15, 1e-12, 1e-10, 1e-8])
def test_a_constant_added_for_safety_is_recognised_whatever_its_size(tiny):
    def answer(theta, X, y):
        p = BARE["sigmoid"](X @ theta)
        return np.sum(y * np.log(p + tiny) + (1 - y) * np.log(1 - p + tiny))

    assert "tiny constant" in verdict(public("log_likelihood"), answer).message


def test_the_median_of_the_candidates_is_no_bias():
    """It is right when the classes are of equal size, so the cases must not all be."""

    def answer(alpha, K, y, C):
        candidates, free = y - K @ (alpha * y), (alpha > 0) & (alpha < C)
        return candidates[free].mean() if free.any() else np.median(candidates)

    assert verdict(public("bias_from_dual"), answer).status == "failed"


def test_a_caller_that_trips_over_a_right_list_is_told_so():
    namespace = {"__name__": "__main__", "np": np, "right": define("sigmoid", right("sigmoid")[0])}
    exec(
        "def sigmoid(s): return np.asarray(right(s)).tolist()\n"
        "def log_likelihood_hessian(theta, X):\n"
        "    p = sigmoid(X @ theta)\n"
        "    return -(X.T * p * (1 - p)) @ X",
        namespace,
    )
    with pytest.raises(live.Feedback, match="`sigmoid` is right, but returns a list"):
        live.check("log_likelihood_hessian", namespace)
