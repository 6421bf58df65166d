"""A `fit_logistic` that may stop too soon gets one verdict, from the check and on every seed."""

import numpy as np
import pytest

from tests.exercises.answers import BARE, hidden, passes, public


def climb(steps, newton=True, done=lambda gradient: False):
    def answer(X, y, l2):
        theta, identity = np.zeros(X.shape[1]), np.eye(X.shape[1])
        for _ in range(steps):
            gradient = BARE["log_likelihood_gradient"](theta, X, y) - l2 * theta
            if done(gradient):
                break
            bend = -BARE["log_likelihood_hessian"](theta, X) if newton else X.T @ X / 4
            theta = theta + np.linalg.solve(bend + l2 * identity, gradient)
        return theta

    return answer


@pytest.mark.parametrize(
    "answer, right",
    [
        *[(climb(steps), steps >= 8) for steps in range(4, 10)],
        (climb(100, newton=False), False),
        (climb(50, done=lambda gradient: abs(gradient).min() < 1e-8), False),
        (climb(50, done=lambda gradient: gradient.max() < 1e-8), False),
        (climb(50, done=lambda gradient: abs(gradient).max() < 1e-3), False),
        (climb(50, done=lambda gradient: abs(gradient).max() <= 1e-4), True),
    ],
)
def test_the_check_and_the_grader_agree(answer, right):
    for suite in [public("fit_logistic"), *(hidden("fit_logistic", seed) for seed in range(1, 9))]:
        assert passes(suite, answer) == right
