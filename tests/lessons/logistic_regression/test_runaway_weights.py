import numpy as np

from linclass import datasets
from linclass.lessons.logistic_regression.explorers.runaway_weights import fit
from tests.explore.looking import REFERENCE


def test_the_target_is_the_maximum_even_where_the_exercise_is_not_judged():
    for seed in range(10):
        X, y = datasets.separable(20, 0.4, seed=seed)
        X, y = datasets.with_constant(X), datasets.zero_one(y)
        theta, _ = fit(X, y, 1e-4)
        assert np.allclose(
            REFERENCE["log_likelihood_gradient"](theta, X, y), 1e-4 * theta, atol=1e-8
        )
