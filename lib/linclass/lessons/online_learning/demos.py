"""Evidence for the statements on notebook 10."""

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import Perceptron, SGDClassifier
from sklearn.metrics import precision_recall_curve, precision_score, recall_score
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import Pipeline, make_pipeline

from linclass import datasets
from linclass.lessons.online_learning import data
from linclass.quiz.demo_tools import curves, perceptron, vector
from linclass.quiz.demos import Evidence

_ONE_PASS = {"fit_intercept": False, "shuffle": False, "tol": None, "max_iter": 1}


def _filter(smoothing: float = 1) -> Pipeline:
    model = make_pipeline(CountVectorizer(token_pattern="[a-z]+"), MultinomialNB(alpha=smoothing))
    return model.fit(*data.split(*data.sms_spam(), 1500)[0])


def _log_odds(model: Pipeline, texts: list[str]) -> np.ndarray:
    return np.diff(model.predict_log_proba(texts))[:, 0]


def _averaged(X: np.ndarray, y: np.ndarray, passes: int = 1) -> np.ndarray:
    rule = {"loss": "perceptron", "penalty": None, "learning_rate": "constant", "eta0": 1}
    model = SGDClassifier(average=True, **rule, **_ONE_PASS | {"max_iter": passes})
    return model.fit(X, y).coef_[0]


def _pegasos(X: np.ndarray, y: np.ndarray) -> np.ndarray:
    rule = {"alpha": 0.1, "learning_rate": "invscaling", "power_t": 1, "eta0": 10}
    return SGDClassifier(**rule, **_ONE_PASS).fit(X, y).coef_[0]


def word_order() -> Evidence:
    first, second = _log_odds(_filter(), ["free, not urgent", "urgent, not free"])
    return Evidence(
        abs(first - second) > 1e-9,
        f'"Free, not urgent" has log-odds {first:.3f}. "Urgent, not free" has {second:.3f}.',
    )


def said_twice() -> Evidence:
    empty, once, twice = _log_odds(_filter(), ["", "claim now", "claim now claim now"])
    return Evidence(
        np.isclose(twice, 2 * once),
        f'"Claim now" has log-odds {once:.2f}, and said twice {twice:.2f}. The words\' votes '
        f"double, but the prior's {empty:.2f} is counted once.",
    )


def heavy_smoothing() -> Evidence:
    smoothings = np.logspace(-2, 6, 5)
    largest = [abs(np.diff(_filter(s)[-1].feature_log_prob_, axis=0)).max() for s in smoothings]
    return Evidence(
        largest[-1] < 0.01,
        f"The largest weight in size is {largest[1]:.2f} with a smoothing of 1, and "
        f"{largest[-1]:.4f} with a million.",
        curves(smoothings, {"largest weight": largest}, xlabel="smoothing", xscale="log"),
    )


def precision_only_falls() -> Evidence:
    precision = precision_recall_curve([1, -1, 1, 1, -1], [5, 4, 3, 2, 1])[0][-2::-1]
    return Evidence(
        (np.diff(precision) <= 0).all(),
        "From the highest score down, the labels are spam, ham, spam, spam, ham. The precisions "
        f"are {vector(precision)}.",
        curves([1, 2, 3, 4, 5], {"precision": precision}, xlabel="flagged", xticks=range(1, 6)),
    )


def more_ham() -> Evidence:
    texts, y = data.split(*data.sms_spam(), 1500)[1]
    predicted, tenfold = _filter().predict(texts), np.where(y < 0, 10, 1)
    precision, recall = (
        [score(y, predicted, sample_weight=weights) for weights in (None, tenfold)]
        for score in (precision_score, recall_score)
    )
    return Evidence(
        precision[1] < precision[0] and np.isclose(*recall),
        f"We count each ham message ten times. Precision goes from {precision[0]:.0%} to "
        f"{precision[1]:.0%}, and recall from {recall[0]:.0%} to {recall[1]:.0%}.",
    )


def start_is_forgotten() -> Evidence:
    X, y = datasets.separable(20)
    ends = [
        Perceptron(**_ONE_PASS | {"max_iter": 200}).fit(X, y, coef_init=start).coef_[0]
        for start in ([0.0, 0.0], [-3.0, 9.0])
    ]
    return Evidence(
        np.allclose(*(end / np.linalg.norm(end) for end in ends)),
        f"On the same separable points in the same order, the start $(0, 0)$ ends at "
        f"{vector(ends[0])}, and the start $(-3, 9)$ at {vector(ends[1])}.",
    )


def average_keeps_moving() -> Evidence:
    X, y = datasets.separable(10, 0.1, seed=3)
    last = [perceptron(X, y, passes).coef_[0] for passes in (10, 100)]
    means = [_averaged(X, y, passes) for passes in (10, 100)]
    return Evidence(
        np.allclose(last[0], last[1]) and not np.allclose(means[0], means[1]),
        f"After 10 passes and after 100, the weights are {vector(last[0])} and {vector(last[1])}. "
        f"Their average goes from {vector(means[0])} to {vector(means[1])}.",
    )


def average_separates() -> Evidence:
    X, y = np.array([[1.0, 0], [2, 0], [3, 0], [0.75, -0.5]]), np.array([1, 1, 1, -1])
    last, mean = perceptron(X, y, 1).coef_[0], _averaged(X, y)
    right = [int(np.sum(y * (X @ theta) > 0)) for theta in (last, mean)]
    return Evidence(
        right[1] == 4 or right[0] < 4,
        f"After one pass over four points, the last weights {vector(last)} get {right[0]} right. "
        f"The average {vector(mean)} gets {right[1]}.",
    )


def shrinks_when_right() -> Evidence:
    X, y = np.array([[1.0, 1], [-1, -1], [3, 2]]), np.array([1, -1, 1])
    before, after = _pegasos(X[:2], y[:2]), _pegasos(X, y)
    return Evidence(
        np.allclose(before, after),
        f"With weights {vector(before)}, Pegasos visits a row whose margin is {X[2] @ before:g}. "
        f"The weights become {vector(after)}.",
    )


def step_can_climb() -> Evidence:
    X, y = datasets.blobs(30, distance=2, seed=1)
    visits = np.arange(8, 91)
    path = np.array([_pegasos(X[np.arange(t) % 30], y[np.arange(t) % 30]) for t in visits])
    F = 0.05 * np.sum(path**2, axis=1) + np.maximum(0, 1 - y * (path @ X.T)).mean(axis=1)
    rises = np.sum(np.diff(F) > 0)
    return Evidence(
        rises > 0,
        f"Of these {len(visits) - 1} steps, {rises} raise the objective.",
        curves(visits, {"objective": F}, xlabel="visit"),
    )
