"""Whatever a user passes gives the right answer, or a ValueError that names the cause."""

import inspect
from importlib import import_module

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy import sparse

import linclass_reference as ref

# The functions whose checks docs/reference.md promises. A new exercise need not join them.
RELEASED = {
    "choosing_a_classifier": """
        best_threshold fit_lda fit_naive_bayes naive_bayes_log_odds roc_curve
    """,
    "soft_margin": """
        bias_from_dual dual_objective dual_qp fit_dual smo_step soft_margin_objective
        soft_margin_subgradient weights_from_dual
    """,
    "max_margin": """
        canonical_form geometric_margin hard_margin_qp margin_width project_onto_hyperplane
        signed_distance support_vectors
    """,
    "logistic_regression": """
        fit_logistic gradient_ascent log_likelihood log_likelihood_gradient
        log_likelihood_hessian sigmoid
    """,
    "kernels": """
        is_valid_gram kernel_decision_function polynomial_kernel quadratic_features rbf_kernel
        train_kernel_perceptron
    """,
    "start": """
        linear_scores
    """,
    "perceptron": """
        logistic_sgd_step mistake_bound perceptron_step pocket_perceptron predict
        train_perceptron
    """,
}
NAMES = " ".join(RELEASED.values()).split()

X = np.array([[1.0, 0.5], [2, -1], [3, 1], [-1, 0.2], [-2, 1], [-3, -2]])
SIGNS = np.array([1, 1, 1, -1, -1, -1])
BITS = (SIGNS + 1) // 2
K = X @ X.T
GOOD = {
    **dict.fromkeys(["theta", "theta0", "w", "u", "x"], np.array([1.0, 0.1])),
    **dict.fromkeys(["s", "scores"], X[:, 1]),
    **dict.fromkeys(["C", "c", "l2", "gamma", "tol", "learning_rate", "cost_fp", "cost_fn"], 0.5),
    **dict.fromkeys(["n_steps", "max_epochs", "degree", "i"], 2),
    "X": X,
    "Z": X[:3],
    "K": K,
    "b": 0.1,
    "j": 4,
    "alpha": ref.fit_dual(K, SIGNS, 0.5),
    **dict(zip(["priors", "means", "variances"], ref.fit_naive_bayes(X, BITS))),
}


def arguments(name):
    function = getattr(ref, name)
    parameters = inspect.signature(function).parameters
    zero_one = function.__module__.endswith(("logistic_regression", "choosing_a_classifier"))
    usual = GOOD | {"y": 1 if "x" in parameters else BITS if zero_one else SIGNS}
    return function, {parameter: usual[parameter] for parameter in parameters}


def flat(value):
    return np.concatenate([np.ravel(v) for v in (value if isinstance(value, tuple) else [value])])


def as_list(value):
    return np.asarray(value).tolist()


def as_pandas(value):
    return [lambda v: v, pd.Series, pd.DataFrame][np.ndim(value)](value)


def read_only(value):
    array = np.array(value, dtype=float, order="F")
    array.flags.writeable = False
    return array


@pytest.mark.parametrize("lesson", RELEASED)
def test_a_lessons_module_gives_the_same_functions_as_the_package(lesson):
    module = import_module(f"linclass_reference.{lesson}")
    for name in RELEASED[lesson].split():
        assert getattr(module, name) is getattr(ref, name) and name in ref.__all__


@pytest.mark.parametrize("name", NAMES)
def test_any_container_gives_the_bare_functions_answer(name):
    function, given = arguments(name)
    expected = flat(inspect.unwrap(function)(**given))
    for convert in as_list, as_pandas, read_only:
        assert_allclose(flat(function(*map(convert, given.values()))), expected, atol=1e-9)


@pytest.mark.parametrize("name", NAMES)
def test_a_missing_value_in_any_argument_is_named(name):
    function, given = arguments(name)
    for parameter, value in given.items():
        for bad in [np.nan] if parameter == "s" else [np.nan, np.inf, -np.inf]:
            spoilt = np.array(value, dtype=float)
            spoilt.flat[spoilt.size // 3] = bad
            with pytest.raises(ValueError, match=rf"^{parameter}\b"):
                function(**given | {parameter: spoilt})


@pytest.mark.parametrize("name", sorted(set(NAMES) - {"sigmoid"}))
def test_an_extra_axis_is_never_broadcast(name):
    function, given = arguments(name)
    for parameter, value in given.items():
        with pytest.raises(ValueError, match=f"^{parameter} has shape"):
            function(**given | {parameter: np.expand_dims(value, -1)})


@pytest.mark.parametrize("name", [name for name in NAMES if "y" in arguments(name)[1]])
def test_the_other_label_convention_is_refused(name):
    function, given = arguments(name)
    y = given["y"]
    with pytest.raises(ValueError, match="Labels must be"):
        function(**given | {"y": SIGNS if y is BITS else BITS if y is SIGNS else 0})


@pytest.mark.parametrize(
    "name, changes, message",
    [
        ("fit_logistic", {"y": BITS[:5]}, "X has n = 6"),
        ("fit_logistic", {"X": X[:0], "y": BITS[:0]}, "empty"),
        ("fit_logistic", {"y": list("aaabbb")}, "y must be a real number"),
        ("fit_logistic", {"X": X + 1j}, "complex"),
        ("fit_logistic", {"X": np.ma.masked_greater(X, 2)}, "masked"),
        ("fit_logistic", {"X": sparse.csr_array(X)}, "dense"),
        ("fit_logistic", {"X": pd.DataFrame(X, dtype="Float64").mask(X > 2)}, "missing"),
        ("fit_logistic", {"X": X * 1e200}, "no larger than"),
        ("fit_logistic", {"l2": -1}, "l2 must be 0 or more"),
        ("fit_logistic", {"l2": 0}, "separates"),
        ("fit_logistic", {"X": X[:, [1, 1]], "l2": 0}, "dependent"),
        ("fit_logistic", {"X": 1e12 * X[:, [1, 1]]}, "dependent"),
        ("gradient_ascent", {"n_steps": 1.5}, "whole number"),
        ("mistake_bound", {"u": [0, 1]}, "must separate"),
        ("canonical_form", {"b": 9}, "row 3"),
        ("signed_distance", {"w": [0, 0]}, "w is zero"),
        ("smo_step", {"j": 2}, "different indices"),
        ("smo_step", {"j": 6}, "below 6"),
        ("smo_step", {"alpha": 0.1 * BITS}, "not feasible"),
        ("bias_from_dual", {"alpha": np.ones(6)}, "between 0 and C"),
        ("bias_from_dual", {"alpha": np.zeros(6)}, "not optimal"),
        ("bias_from_dual", {"alpha": np.zeros(6), "C": 1e9}, "not optimal"),
        ("bias_from_dual", {"alpha": np.ones(6), "C": 1e9}, "not optimal"),
        ("fit_dual", {"C": 0}, "C must be above 0"),
        ("fit_dual", {"y": np.ones(6)}, "Both classes"),
        ("fit_dual", {"K": X}, r"shape \(n, n\)"),
        ("fit_dual", {"K": np.triu(K)}, "not symmetric"),
        ("fit_dual", {"K": (K - 1) ** 2}, "not positive semidefinite"),
        ("fit_dual", {"K": 1 - np.eye(6)}, "not positive semidefinite"),
        ("quadratic_features", {"c": -1}, "no kernel"),
        ("rbf_kernel", {"Z": X[:, :1]}, "X has d = 2"),
        ("rbf_kernel", {"gamma": -1}, "0 or more"),
        ("kernel_decision_function", {"K": K[:, :4]}, "alpha has n = 6"),
        ("fit_naive_bayes", {"X": np.full((6, 2), 0.1)}, "Column 0 of X is constant"),
        ("naive_bayes_log_odds", {"variances": np.zeros((2, 2))}, "above 0"),
        ("fit_lda", {"X": X[:, [0, 0]] * [1, 0.3] + [0, 7]}, "no inverse"),
        ("fit_lda", {"X": X * [1, 0] + 0.1}, "no inverse"),
        ("fit_lda", {"y": np.zeros(6)}, "Both classes"),
        ("roc_curve", {"y": np.ones(6)}, "Both classes"),
    ],
)
def test_the_error_names_the_cause(name, changes, message):
    function, given = arguments(name)
    with pytest.raises(ValueError, match=message):
        function(**given | changes)
    with pytest.raises(ValueError, match="NaN"):  # a failed call leaves the checks switched on
        ref.sigmoid(np.nan)


@pytest.mark.parametrize("fault", ["tanh kernel", "one asymmetric entry", "one NaN"])
def test_faults_in_a_large_gram_matrix(fault):
    points = np.random.default_rng(0).normal(size=(700, 3))
    gram = points @ points.T
    if fault == "tanh kernel":
        gram = np.tanh(gram)
    else:
        gram[500, 7] += np.nan if fault == "one NaN" else 0.1
    with pytest.raises(ValueError, match=r"^K\b"):
        ref.fit_dual(gram, np.sign(points[:, 0]), 1)
