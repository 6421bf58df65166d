"""Evidence for the statements on notebook 09."""

import numpy as np
from scipy.special import softmax
from sklearn.linear_model import LogisticRegression
from sklearn.multiclass import OneVsRestClassifier

from linclass import datasets
from linclass.lessons.many_classes import digits
from linclass.quiz.demo_tools import column, curves, vector
from linclass.quiz.demos import Evidence

LINE = np.linspace(-3, 3, 121)
ROW, ROW_LABELS = column(-2.2, -1.8, -0.2, 0.2, 1.8, 2.2), np.repeat([0, 1, 2], 2)


def _by_class(values: np.ndarray) -> dict[str, np.ndarray]:
    return {f"class {c}": each for c, each in enumerate(values.T)}


def one_says_yes() -> Evidence:
    model = OneVsRestClassifier(LogisticRegression(C=10)).fit(ROW, ROW_LABELS)
    scores = model.decision_function(ROW)
    yeses = np.sum(scores > 0, axis=1)
    lines = _by_class(model.decision_function(LINE[:, None])) | {"zero": 0 * LINE}
    return Evidence(
        np.all(yeses == 1),
        f"Three classes lie in a row, with two points each. The numbers of classifiers that say "
        f"yes to the six points are {vector(yeses)}.",
        curves(LINE, lines, xlabel="feature x", ylabel="score"),
    )


def middle_class() -> Evidence:
    model = LogisticRegression(C=10).fit(ROW, ROW_LABELS)
    return Evidence(
        model.score(ROW, ROW_LABELS) == 1,
        f"The labels along the line are {vector(ROW_LABELS)}, so no threshold cuts off class 1. "
        f"Softmax predicts {vector(model.predict(ROW))}.",
        curves(LINE, _by_class(model.predict_proba(LINE[:, None])), xlabel="x", ylabel="p"),
    )


def rescaled_column() -> Evidence:
    X = datasets.with_constant(ROW)
    model = OneVsRestClassifier(digits.model(0.1)).fit(X, ROW_LABELS)
    before, after = (np.argmax(model.decision_function(X) * [1, c, 1], axis=1) for c in (1, 10))
    return Evidence(
        np.any(before != after),
        f"Six points in a row are predicted as {vector(before)}. With class 1's weights "
        f"multiplied by 10, they are predicted as {vector(after)}.",
    )


def doubled_scores() -> Evidence:
    scores = np.log([1, 3, 6])
    before, shifted, doubled = softmax(scores), softmax(scores + 7), softmax(2 * scores)
    return Evidence(
        np.allclose(before, doubled),
        f"The scores {vector(scores)} give {vector(before)}. Adding 7 to each gives "
        f"{vector(shifted)}, but doubling each gives {vector(doubled)}.",
    )


def score_up_probability_down() -> Evidence:
    S = np.outer(LINE, [0, 1, 3]) + [0, 1, -1]
    P = softmax(S, axis=1)
    return Evidence(
        np.all(np.diff(P[:, 1]) > 0),
        f"The scores are $0$, $x + 1$ and $3x - 1$. Class 1's score rises all the way, but its "
        f"probability peaks at $x = {LINE[P[:, 1].argmax()]:.1f}$ and ends at {P[-1, 1]:.2f}.",
        curves(LINE, _by_class(P), xlabel="feature x", ylabel="probability"),
    )


def columns_sum_to_zero() -> Evidence:
    X, y = datasets.with_constant(ROW + 1)[1:], ROW_LABELS[1:]
    W = digits.weights(X, y, 0.5)
    return Evidence(
        np.abs(W.sum(axis=1)).max() < 1e-6,
        f"For classes of 1, 2 and 2 points, the fitted slopes are {vector(W[0])} and the biases "
        f"are {vector(W[1])}. Their sums are {vector(W.sum(axis=1))}.",
    )


def _test_scores(l2: float) -> tuple[np.ndarray, np.ndarray]:
    train, _, (X, y) = digits.split()
    return X @ digits.weights(*train, l2), y


def temperature_and_accuracy() -> Evidence:
    S, y = _test_scores(1)
    temperatures = np.geomspace(0.1, 10, 21)
    accuracy = [np.mean(softmax(S / T, axis=1).argmax(axis=1) == y) for T in temperatures]
    lines = {
        "accuracy": accuracy,
        "mean confidence": [digits.confidence(S / T).mean() for T in temperatures],
    }
    return Evidence(
        max(accuracy) > min(accuracy),
        f"On the test digits, over 21 temperatures, the lowest accuracy is {min(accuracy):.1%} and "
        f"the highest is {max(accuracy):.1%}.",
        curves(temperatures, lines, xscale="log", xlabel="temperature T"),
    )


def accurate_but_timid() -> Evidence:
    S, y = _test_scores(10)
    accuracy, confidence = np.mean(S.argmax(axis=1) == y), digits.confidence(S).mean()
    return Evidence(
        accuracy > 0.9 and abs(accuracy - confidence) > 0.2,
        f"With $\\lambda = 10$, softmax reads {accuracy:.0%} of the test digits rightly. Its mean "
        f"confidence is {confidence:.0%}.",
    )


def temperature_on_training_data() -> Evidence:
    train, valid, (X, y) = digits.split()
    W = digits.weights(*train, 0.001)
    found = [digits.temperature(rows @ W, labels) for rows, labels in (train, valid)]
    losses = [digits.log_loss(X @ W / T, y) for T in found]
    return Evidence(
        losses[0] <= 1.1 * losses[1],
        f"With $\\lambda = 0.001$ every training digit is right, so they ask for a very low "
        f"temperature: {found[0]:.2f}. Validation digits ask for {found[1]:.2f}. The test log "
        f"losses are {losses[0]:.2f} and {losses[1]:.2f}.",
    )
