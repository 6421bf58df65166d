"""Notebook 06: generative classifiers, the ROC curve and costs. Labels are 0 and 1."""

import numpy as np

from linclass_reference import _tuned
from linclass_reference._arguments import ZERO_ONE, checked
from linclass_reference._conditions import (
    both_classes,
    finite_scores,
    has_invertible_covariance,
    varies_in_each_class,
)


def _are_priors(old_prior: float, new_prior: float, **_: object) -> None:
    for name, prior in [("old_prior", old_prior), ("new_prior", new_prior)]:
        if not 0 < prior < 1:
            raise ValueError(f"{name} must be strictly between 0 and 1, not {prior:g}.")


@checked(both_classes, varies_in_each_class, labels=ZERO_ONE)
def fit_naive_bayes(X: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Fit Gaussian naive Bayes by maximum likelihood, with no smoothing.

    X: points, one a row, shape (n, d).
    y: labels, 0 or 1, shape (n,). Both occur.

    Returns (priors, means, variances), with shapes (2,), (2, d) and (2, d), class 0 first.
    """
    classes = [X[y == 0], X[y == 1]]
    priors = np.array([len(rows) / len(X) for rows in classes])
    means = np.array([rows.mean(axis=0) for rows in classes])
    variances = np.array([rows.var(axis=0) for rows in classes])  # divides by the class size
    return priors, means, variances


@checked()
def naive_bayes_log_odds(
    priors: np.ndarray, means: np.ndarray, variances: np.ndarray, X: np.ndarray
) -> np.ndarray:
    """Score points with a fitted Gaussian naive Bayes model.

    priors, means, variances: as fit_naive_bayes returns them; shapes (2,), (2, d) and (2, d).
    X: points, one a row, shape (n, d). They may lie so far out that the densities underflow.

    Returns log P(y = 1 | x) - log P(y = 0 | x) for each point, shape (n,).
    """
    log_joint = []
    for prior, mean, variance in zip(priors, means, variances):
        # Add the features' log-densities: a product of the densities would underflow.
        log_density = -np.log(2 * np.pi * variance) / 2 - (X - mean) ** 2 / (2 * variance)
        log_joint.append(np.log(prior) + log_density.sum(axis=1))
    return log_joint[1] - log_joint[0]  # log p(x) is in both posteriors, and cancels


@checked(both_classes, has_invertible_covariance, labels=ZERO_ONE)
def fit_lda(X: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, float]:
    """Fit linear discriminant analysis. The pooled covariance divides by n.

    X: points, one a row, shape (n, d).
    y: labels, 0 or 1, shape (n,). Both occur, and their shares are the priors.

    Returns (w, b), shape (d,) and a number, such that the log-odds of class 1 are w.x + b.
    """
    mean_0, mean_1 = X[y == 0].mean(axis=0), X[y == 1].mean(axis=0)
    centred = X - np.where(y[:, None] == 1, mean_1, mean_0)  # each row less its class's mean
    covariance = centred.T @ centred / len(X)
    w = np.linalg.solve(covariance, mean_1 - mean_0)
    b = -w @ (mean_0 + mean_1) / 2 + np.log(np.sum(y == 1) / np.sum(y == 0))
    return w, float(b)


@checked(finite_scores, both_classes, labels=ZERO_ONE, unbounded="scores")
@_tuned.twin
def roc_curve(scores: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Trace the ROC curve, predicting 1 where the score is at least the threshold.

    scores: any finite numbers, shape (n,). They may tie.
    y: labels, 0 or 1, shape (n,). Both occur.

    Returns (fpr, tpr), each of shape (k + 1,) for k distinct scores: the point (0, 0), then one
    point for each distinct score as the threshold, from high to low.
    """
    thresholds = np.append(np.inf, np.unique(scores)[::-1])  # infinity gives the point (0, 0)
    fpr = np.array([np.mean(scores[y == 0] >= t) for t in thresholds])
    tpr = np.array([np.mean(scores[y == 1] >= t) for t in thresholds])
    return fpr, tpr


@checked(finite_scores, labels=ZERO_ONE, unbounded="scores")
@_tuned.twin
def best_threshold(scores: np.ndarray, y: np.ndarray, cost_fp: float, cost_fn: float) -> float:
    """Choose the cheapest threshold, predicting 1 where the score is at least the threshold.

    scores: any finite numbers, shape (n,). They may tie.
    y: labels, 0 or 1, shape (n,).
    cost_fp: the cost of each false positive.
    cost_fn: the cost of each false negative.

    Returns a threshold with the lowest total cost. It may be infinite: predicting no 1 at all
    can be best.
    """
    thresholds = np.append(np.inf, np.unique(scores)[::-1])  # those of the ROC curve
    fp = np.array([np.sum(scores[y == 0] >= t) for t in thresholds])
    fn = np.array([np.sum(scores[y == 1] < t) for t in thresholds])
    return float(thresholds[np.argmin(cost_fp * fp + cost_fn * fn)])


@checked(_are_priors, log_odds="n")
def adjust_for_prior(log_odds: np.ndarray, old_prior: float, new_prior: float) -> np.ndarray:
    """Correct a model's log-odds for a change in how common class 1 is.

    log_odds: the log-odds of class 1 under the old prior, shape (n,).
    old_prior, new_prior: P(y = 1) before and after. Each class's density stays as it was.

    Returns the log-odds under the new prior, shape (n,).
    """
    # By Bayes' rule, the log-odds are the prior's log-odds plus a term from the densities.
    evidence = log_odds - np.log(old_prior / (1 - old_prior))
    return evidence + np.log(new_prior / (1 - new_prior))
